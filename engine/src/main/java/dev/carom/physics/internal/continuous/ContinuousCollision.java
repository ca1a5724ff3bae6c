package dev.carom.physics.internal.continuous;

import static dev.carom.physics.internal.continuous.CollideAndSlide.ALLOWED_DEPTH;
import static dev.carom.physics.internal.continuous.CollideAndSlide.MAX_DEPTH;

import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.internal.IntList;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidBody;
import dev.carom.physics.internal.body.RigidCollider;
import dev.carom.physics.internal.broadphase.BodyGrid;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.NearbyBodies;
import dev.carom.physics.internal.broadphase.SphereToi;
import dev.carom.physics.internal.narrowphase.SphereCaster;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Slices;
import dev.carom.physics.internal.parallel.Workers;

/**
 * Continuous collision: re-sweeps bodies that the solver deflected from their predicted path, along which their
 * speculative contacts were found. It changes moves and not velocities, and the next pass meets the obstacle as a
 * contact.
 */
public final class ContinuousCollision {
    /** In radii: a body that ends further than this from its predicted move is deflected. */
    private static final double DEFLECTION = 0.25;

    /** In radii: the reach of a body that moves by half its radius, too little to sink far into a shallow ramp. */
    private static final double FAR = 1.25;

    private static final int MAX_ROUNDS = 8;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final NearbyBodies nearby;
    private final ColliderBroadphase broadphase;
    private final PerWorker<Scratch> scratches;
    private final IntList suspects = new IntList();
    private final Workers.Task task = this::sweepBlock;
    private final Slices.Work listWork = this::listSuspects;

    private static final class Scratch {
        final CollideAndSlide slide;
        final IntList toSweep = new IntList();
        final IntList listed = new IntList();
        final float[] pull = new float[3];

        Scratch(CollideAndSlide slide) {
            this.slide = slide;
        }
    }

    public ContinuousCollision(PhysicsContext context, BodyGrid grid, ColliderBroadphase broadphase) {
        this.broadphase = broadphase;
        this.context = context;
        bodies = context.bodies;
        nearby = new NearbyBodies(grid);
        scratches = context.perWorker(() -> new Scratch(new CollideAndSlide(context, broadphase)));
    }

    public void run() {
        context.forEachBlock(task);
        suspects.clear();
        for (int index = 0; index < context.blockCount; index++) {
            IntList deflected = context.blocks[index].deflected;
            for (int at = 0; at < deflected.size(); at++) {
                suspects.add(deflected.get(at));
            }
        }
        int firstCut = suspects.size();
        int next = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            for (int end = suspects.size(); next < end; next++) {
                stopAtBodies(suspects.get(next));
            }
        }
        // A body that was cut short may now stand in the way of a moving collider.
        for (int cut = firstCut; cut < suspects.size() && broadphase.hasKinematics(); cut++) {
            scratches.get(0).slide.slide(suspects.get(cut), MAX_DEPTH);
        }
    }

    private void sweepBlock(int index, int worker) {
        ContactBlock block = context.blocks[index];
        Scratch scratch = scratches.get(worker);
        scratch.toSweep.clear();
        holdOutside(block.contacts, true, scratch);
        holdOutside(block.contacts, false, scratch);
        for (int at = 0; at < scratch.toSweep.size(); at++) {
            scratch.slide.slide(scratch.toSweep.get(at), MAX_DEPTH);
        }
        block.deflected.clear();
        boolean hasCrushed = bodies.rigidCount > 0 && isCrushed(block.contacts, 0, block.contacts.size);
        scratch.listed.clear();
        Slices.run(block.first, context.end(block), worker, listWork);
        for (int at = 0; at < scratch.listed.size(); at++) {
            sweep(block, scratch.listed.get(at), hasCrushed, scratch);
        }
    }

    /** Lists the solved bodies that need a closer look. This loop is hot, and the compiler must not draw that look into it. */
    private void listSuspects(int from, int to, int worker) {
        IntList found = scratches.get(worker).listed;
        for (int body = from; body < to; body++) {
            if (bodies.slots[body] != 0 && (bodies.has(body, Bodies.RIGID) || isDeflected(body))) {
                found.add(body);
            }
        }
    }

    private void sweep(ContactBlock block, int body, boolean hasCrushed, Scratch scratch) {
        if (bodies.has(body, Bodies.RIGID)) {
            if (bodies.has(body, Bodies.COMPOUND)
                    ? mayTunnel(bodies.rigid(body))
                    : isFast(body) || (hasCrushed && isCrushed(body))) {
                scratch.slide.slide(bodies.rigid(body));
            }
        } else {
            scratch.slide.slide(body, ALLOWED_DEPTH);
            if (!bodies.has(body, Bodies.OUTSIDE | Bodies.IDLE) && mayPassThroughBody(body, scratch)) {
                block.deflected.add(body);
            }
        }
    }

    /**
     * Notes a body whose contact plane says too little about a long move: a piece that is flush at its seam may rise
     * behind it, and a turning collider swings its plane around.
     */
    private void markForSweep(int body, boolean isSolidFast, IntList toSweep) {
        boolean isNew = toSweep.size() == 0 || toSweep.get(toSweep.size() - 1) != body;
        boolean goesFar = bodies.swept[body * Bodies.SPHERE + Bodies.RADIUS] > FAR * bodies.radius(body);
        if (isNew && bodies.slots[body] != 0 && (goesFar || isSolidFast)) {
            toSweep.add(body);
        }
    }

    /** Statics go last, so that a moving one cannot squeeze a body through them. */
    private void holdOutside(ContactList contacts, boolean moving, Scratch scratch) {
        for (int contact = 0; contact < contacts.size && (!moving || broadphase.hasKinematics()); contact++) {
            if (ColliderCodes.isDynamic(contacts.other(contact)) || contacts.has(contact, ContactList.MANIFOLD)) {
                continue;
            }
            if (contacts.get(contact, ContactList.CONSTRAINT) < 0) {
                if (!moving && contacts.has(contact, ContactList.INTERNAL)) {
                    markForSweep(contacts.self(contact), contacts.proxies[contact].isMoving, scratch.toSweep);
                }
                continue;
            }
            if (contacts.proxies[contact].isMoving != moving) {
                continue;
            }
            ColliderProxy proxy = contacts.proxies[contact];
            int body = contacts.self(contact);
            if (moving && proxy.turn.length() > 0) {
                markForSweep(body, proxy.segments > 1, scratch.toSweep);
            }
            int move = body * Bodies.PATH + Bodies.MOVE;
            float[] path = bodies.path;
            double gap = contacts.number(contact, ContactList.GAP);
            double endGap = gap
                    + contacts.along(contact, path[move], path[move + 1], path[move + 2])
                    - proxy.travelAlong(contacts, contact);
            double excess = Math.min(gap, -MAX_DEPTH * bodies.radius(body)) - endGap;
            if (moving && excess > 0) {
                markForSweep(body, true, scratch.toSweep);
            }
            for (int axis = 0; axis < 3 && excess > 0; axis++) {
                path[move + axis] += (float) (excess * contacts.number(contact, ContactList.NORMAL + axis));
            }
            if (proxy.shape instanceof ReverseSphere bowl) {
                BowlProjection.follow(context, contacts, contact, bowl, scratch.pull);
            }
            for (int axis = 0;
                    axis < 3 && proxy.angularDrag > 0 && contacts.has(contact, ContactList.TOUCHING);
                    axis++) {
                bodies.motion[body * Bodies.MOTION + Bodies.SPIN + axis] *=
                        Bodies.decay(proxy.angularDrag * (float) context.settings.passSeconds);
            }
        }
    }

    private boolean mayTunnel(RigidBody body) {
        for (RigidCollider collider : body.colliders) {
            if (isFast(collider.entity) || isCrushed(collider.entity)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether a rigid collider moves by more than a part of its smallest extent. */
    private boolean isFast(int collider) {
        double limit = DEFLECTION * bodies.innerRadius(collider);
        return Float3.squaredLength(bodies.path, collider * Bodies.PATH + Bodies.MOVE) > limit * limit;
    }

    /** Tells whether it is pressed that far into a static or a kinematic. */
    private boolean isCrushed(int collider) {
        ContactList contacts = context.blockOf(collider).contacts;
        return isCrushed(
                contacts,
                contacts.lowerBound(ContactList.pair(collider, 0)),
                contacts.lowerBound(ContactList.pair(collider + 1, 0)));
    }

    private boolean isCrushed(ContactList contacts, int from, int to) {
        for (int contact = from; contact < to; contact++) {
            if (!ColliderCodes.isDynamic(contacts.other(contact))
                    && contacts.depth(contact) > DEFLECTION * bodies.innerRadius(contacts.self(contact))) {
                return true;
            }
        }
        return false;
    }

    private boolean isDeflected(int body) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        int heading = body * Bodies.PATH + Bodies.PREDICTED;
        double x = bodies.path[move] - bodies.path[heading];
        double y = bodies.path[move + 1] - bodies.path[heading + 1];
        double z = bodies.path[move + 2] - bodies.path[heading + 2];
        double squared = x * x + y * y + z * z;
        double limit = DEFLECTION * bodies.radius(body);
        return squared > limit * limit && squared < Double.POSITIVE_INFINITY;
    }

    /** A body that hardly moves passes through nothing, and a neighbour that runs into it has a contact with it or is deflected. */
    private boolean mayPassThroughBody(int body, Scratch scratch) {
        scratch.slide.caster.setPath(bodies, body, Bodies.MOVE);
        return 2 * scratch.slide.caster.halfLength() > DEFLECTION * bodies.radius(body)
                || bodies.swept[body * Bodies.SPHERE + Bodies.RADIUS] > 2 * bodies.radius(body);
    }

    /** Stops a body and the first one that it would sink into, both at that moment. This runs on one thread. */
    private void stopAtBodies(int body) {
        SphereCaster caster = scratches.get(0).slide.caster;
        caster.setPath(bodies, body, Bodies.MOVE);
        IntList others = nearby.near(
                caster.middle(0), caster.middle(1), caster.middle(2), caster.halfLength() + bodies.radius(body));
        double earliest = 1;
        int struck = -1;
        for (int index = 0; index < others.size(); index++) {
            int other = others.get(index);
            if (other == body
                    || bodies.has(other, Bodies.OUTSIDE | Bodies.IDLE | Bodies.RIGID)
                    || !PairFilter.allows(bodies, body, other)
                    || context.wasDropped(body, other)) {
                continue;
            }
            double smaller = Math.min(bodies.radius(body), bodies.radius(other));
            double start =
                    Math.min(bodies.radius(body) + bodies.radius(other), SphereToi.distance(bodies, body, other));
            if (start > smaller
                    && SphereToi.entry(bodies, body, other, Bodies.MOVE, start - smaller) != SphereToi.NEVER) {
                double time = SphereToi.entry(bodies, body, other, Bodies.MOVE, start - ALLOWED_DEPTH * smaller);
                if (time != SphereToi.NEVER && time < earliest) {
                    earliest = time;
                    struck = other;
                }
            }
        }
        if (struck >= 0) {
            cutShort(body, earliest);
            cutShort(struck, earliest);
        }
    }

    private void cutShort(int body, double time) {
        scratches.get(0).slide.cutShort(body, time);
        suspects.add(body);
    }
}
