package dev.carom.physics.internal;

import static dev.carom.physics.internal.Slider.CRUSHING;
import static dev.carom.physics.internal.Slider.SINKING;

import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.internal.PieceList;

/**
 * Stops what the solver could not foresee. Contacts were found along each body's heading, so one that was knocked far
 * off it is swept once more along its real move. Moves are bent or cut short, not speeds, and the next pass meets
 * the obstacle as a contact.
 */
final class Guard {
    /** In radii: a body that ends further than this from its heading is a stray. */
    private static final double STRAYING = 0.25;

    /** In radii: the reach of a body that moves by half its radius, too little to sink far into a shallow ramp. */
    private static final double FAR = 1.25;

    private static final int MOST_ROUNDS = 8;

    private final Space space;
    private final Bodies bodies;
    private final NearbyBodies nearby;
    private final Slider slider;
    private final PieceList suspects = new PieceList();
    private final Workers.Task task = this::guard;

    Guard(Space space, BodyGrid grid) {
        this.space = space;
        bodies = space.bodies;
        nearby = new NearbyBodies(grid);
        slider = new Slider(space);
    }

    void run() {
        space.forEachBlock(task);
        suspects.clear();
        for (int index = 0; index < space.blockCount; index++) {
            PieceList strays = space.blocks[index].strays;
            for (int stray = 0; stray < strays.size(); stray++) {
                suspects.add(strays.get(stray));
            }
        }
        int firstCut = suspects.size();
        int next = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            for (int end = suspects.size(); next < end; next++) {
                stopAtBodies(suspects.get(next));
            }
        }
        // A body that was cut short may now stand in the way of a moving solid.
        for (int cut = firstCut; cut < suspects.size() && space.solids.hasKinematics(); cut++) {
            slider.slide(suspects.get(cut), CRUSHING, space.scratch[0]);
        }
    }

    private void guard(int index, int worker) {
        Block block = space.blocks[index];
        Scratch scratch = space.scratch[worker];
        scratch.unsure.clear();
        holdOutside(block.manifold, true, scratch);
        holdOutside(block.manifold, false, scratch);
        for (int at = 0; at < scratch.unsure.size(); at++) {
            slider.slide(scratch.unsure.get(at), CRUSHING, scratch);
        }
        block.strays.clear();
        for (int body = block.first, end = space.end(block); body < end; body++) {
            if (bodies.slots[body] != 0 && hasStrayed(body)) {
                slider.slide(body, SINKING, scratch);
                if (!bodies.has(body, Bodies.OUTSIDE | Bodies.IDLE) && mayPassThroughBody(body, scratch)) {
                    block.strays.add(body);
                }
            }
        }
    }

    /**
     * Notes a body whose contact plane says too little about a long move: a piece that is flush at its seam may rise
     * behind it, and a turning solid swings its plane around.
     */
    private void doubt(int body, boolean isSolidFast, PieceList unsure) {
        boolean isNew = unsure.size() == 0 || unsure.get(unsure.size() - 1) != body;
        boolean goesFar = bodies.reach[body * Bodies.SPHERE + Bodies.RADIUS] > FAR * bodies.radius(body);
        if (isNew && bodies.slots[body] != 0 && (goesFar || isSolidFast)) {
            unsure.add(body);
        }
    }

    /** Solids that stand still go last, so that a moving one cannot squeeze a body through them. */
    private void holdOutside(ContactList manifold, boolean moving, Scratch scratch) {
        for (int contact = 0; contact < manifold.size && (!moving || space.solids.hasKinematics()); contact++) {
            if (Codes.isDynamic(manifold.other(contact))) {
                continue;
            }
            if (manifold.get(contact, ContactList.CONSTRAINT) < 0) {
                if (!moving && manifold.has(contact, ContactList.SHADOWED)) {
                    doubt(manifold.self(contact), manifold.solids[contact].isMoving, scratch.unsure);
                }
                continue;
            }
            if (manifold.solids[contact].isMoving != moving) {
                continue;
            }
            Solid solid = manifold.solids[contact];
            int body = manifold.self(contact);
            if (moving && solid.turn.length() > 0) {
                doubt(body, solid.segments > 1, scratch.unsure);
            }
            int move = body * Bodies.PATH + Bodies.MOVE;
            float[] path = bodies.path;
            double gap = manifold.number(contact, ContactList.GAP);
            double endGap = gap
                    + manifold.along(contact, path[move], path[move + 1], path[move + 2])
                    - solid.travelAlong(manifold, contact);
            double excess = Math.min(gap, -CRUSHING * bodies.radius(body)) - endGap;
            for (int axis = 0; axis < 3 && excess > 0; axis++) {
                path[move + axis] += (float) (excess * manifold.number(contact, ContactList.NORMAL + axis));
            }
            if (solid.shape instanceof ReverseSphere bowl) {
                Bowls.follow(space, manifold, contact, bowl, scratch.pull);
            }
            for (int axis = 0;
                    axis < 3 && solid.angularDrag > 0 && manifold.has(contact, ContactList.TOUCHING);
                    axis++) {
                bodies.motion[body * Bodies.MOTION + Bodies.SPIN + axis] *=
                        Flight.decay(solid.angularDrag * (float) space.settings.passSeconds);
            }
        }
    }

    private boolean hasStrayed(int body) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        int heading = body * Bodies.PATH + Bodies.HEADING;
        double x = bodies.path[move] - bodies.path[heading];
        double y = bodies.path[move + 1] - bodies.path[heading + 1];
        double z = bodies.path[move + 2] - bodies.path[heading + 2];
        double squared = x * x + y * y + z * z;
        double limit = STRAYING * bodies.radius(body);
        return squared > limit * limit && squared < Double.POSITIVE_INFINITY;
    }

    /** A body that hardly moves passes through nothing, and a neighbour that runs into it has a contact with it or is a stray. */
    private boolean mayPassThroughBody(int body, Scratch scratch) {
        scratch.probe.setPath(bodies, body, Bodies.MOVE);
        return 2 * scratch.probe.halfLength() > STRAYING * bodies.radius(body)
                || bodies.reach[body * Bodies.SPHERE + Bodies.RADIUS] > 2 * bodies.radius(body);
    }

    /** Stops a body and the first one that it would sink into, both at that moment. This runs on one thread. */
    private void stopAtBodies(int body) {
        SolidProbe probe = space.scratch[0].probe;
        probe.setPath(bodies, body, Bodies.MOVE);
        PieceList others = nearby.near(
                probe.middle(0), probe.middle(1), probe.middle(2), probe.halfLength() + bodies.radius(body));
        double earliest = 1;
        int struck = -1;
        for (int index = 0; index < others.size(); index++) {
            int other = others.get(index);
            if (other == body
                    || bodies.has(other, Bodies.OUTSIDE | Bodies.IDLE)
                    || !PairFilter.allows(bodies, body, other)
                    || space.wasDropped(body, other)) {
                continue;
            }
            double smaller = Math.min(bodies.radius(body), bodies.radius(other));
            double start =
                    Math.min(bodies.radius(body) + bodies.radius(other), SpherePairs.distance(bodies, body, other));
            if (start > smaller
                    && SpherePairs.entry(bodies, body, other, Bodies.MOVE, start - smaller) != SpherePairs.NEVER) {
                double time = SpherePairs.entry(bodies, body, other, Bodies.MOVE, start - SINKING * smaller);
                if (time != SpherePairs.NEVER && time < earliest) {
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
        slider.cutShort(body, time);
        suspects.add(body);
    }
}
