package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.IntList;
import dev.carom.physics.BodyType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.BucketSort;
import dev.carom.physics.internal.broadphase.CandidatePairs;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.PairFinder;
import dev.carom.physics.internal.broadphase.SphereToi;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;

/**
 * Turns candidate pairs into contacts. A pair that touches gets the plane between its nearest points. One that does
 * not is swept, and gets a speculative contact only if it hits, so a near miss deflects nothing.
 */
public final class Narrowphase {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final BucketSort pairs;
    private final ContactMatcher matcher;
    private final ManifoldReuse reuse;
    private final ColliderBroadphase broadphase;
    private final PerWorker<NarrowphaseScratch> scratches;
    private final Workers.Task task = this::detect;

    private boolean keepsSleepingPairs;
    private boolean isTick;

    public Narrowphase(PhysicsContext context, PairFinder search, ColliderBroadphase broadphase) {
        this.broadphase = broadphase;
        scratches = context.perWorker(() -> new NarrowphaseScratch(context, broadphase));
        this.context = context;
        bodies = context.bodies;
        pairs = search.pairs;
        matcher = new ContactMatcher(bodies);
        reuse = new ManifoldReuse(context, broadphase);
    }

    /** Gives every block a new contact list, and leaves the last one as its old contact list. Outside a tick it wakes nobody. */
    public void run(boolean inTick, boolean keepSleepingPairs) {
        isTick = inTick;
        keepsSleepingPairs = keepSleepingPairs;
        context.forEachBlock(task);
    }

    private void detect(int index, int worker) {
        ContactBlock block = context.blocks[index];
        NarrowphaseScratch scratch = scratches.get(worker);
        scratch.pairs.find(bodies, pairs, block.first, context.end(block), context.settings.slop);
        boolean wasStill = block.isStill;
        block.isStill = keepsSleepingPairs && block.awake == 0 && !context.hasIntervals;
        if (!wasStill
                || !block.isStill
                || scratch.pairs.nextBody() < context.end(block)
                || !SleepingBlocks.holds(context, block, broadphase, scratch.query)) {
            rebuild(block, scratch);
        }
    }

    private void rebuild(ContactBlock block, NarrowphaseScratch scratch) {
        block.swapContacts();
        block.contacts.clear();
        scratch.query.beginBlock(bodies, block.first, context.end(block), context.settings.slop);
        boolean visitsAll =
                broadphase.hasUnlisted() || (keepsSleepingPairs && block.asleep > 0) || bodies.rigidCount > 0;
        int earlier = 0;
        for (int body = nextBody(block.first, visitsAll, scratch), end = context.end(block);
                body < end;
                body = nextBody(body + 1, visitsAll, scratch)) {

            if (bodies.isActive(body)) {
                if (keepsSleepingPairs && bodies.has(body, Bodies.ASLEEP | Bodies.UNEDITED)) {
                    earlier = keepPairs(block, body, earlier, scratch);
                }
                collideCandidates(block, body, Integer.MAX_VALUE, scratch);
                if (bodies.has(body, Bodies.SETTLED) && reuse.keepsColliders(block, body, earlier, scratch.query)) {
                    continue;
                }
                if (scratch.query.listBlockers(bodies.swept, body)) {
                    if (bodies.has(body, Bodies.RIGID)) {
                        scratch.manifolds.collide(block, body, scratch.query.proxies);
                    } else {
                        collideWithColliders(block, body, scratch);
                    }
                }
            }
        }
        if (isTick) {
            matcher.match(block.contacts, block.oldContacts);
        }
    }

    /** Most bodies of a sparse scene are near nothing, and need no visit. */
    private static int nextBody(int from, boolean visitsAll, NarrowphaseScratch scratch) {
        return visitsAll ? from : Math.min(scratch.pairs.nextBody(), scratch.query.nearby.nextBody(from));
    }

    /** Tests a body's next candidates, up to some other body. */
    private void collideCandidates(ContactBlock block, int body, int below, NarrowphaseScratch scratch) {
        for (int other = scratch.pairs.take(body, below);
                other != CandidatePairs.NONE;
                other = scratch.pairs.take(body, below)) {
            if (bodies.rigidCount > 0 && ((bodies.flags[body] | bodies.flags[other]) & Bodies.RIGID) != 0) {
                if (!(keepsSleepingPairs && reuse.areBothStill(body, other)) && mayPair(block, body, other)) {
                    scratch.manifolds.collide(block.contacts, body, other);
                }
            } else {
                collideBalls(block, body, other);
            }
        }
    }

    /**
     * Copies those contacts of a body with other bodies that still stand, and tests its other candidates between
     * them. Takes and returns how far the old contact list has been read.
     */
    private int keepPairs(ContactBlock block, int body, int readSoFar, NarrowphaseScratch scratch) {
        ContactList old = block.oldContacts;
        int contact = readSoFar;
        for (;
                contact < old.size && old.pair(contact) < ContactList.pair(body, ColliderCodes.ofCollider(0));
                contact++) {
            int other = old.other(contact);
            if (old.self(contact) == body && reuse.stands(old, contact)) {
                collideCandidates(block, body, other, scratch);
                scratch.pairs.take(body, other + 1);
                reuse.keep(block, contact);
            }
        }
        return contact;
    }

    private boolean mayPair(ContactBlock block, int body, int other) {
        int flags = bodies.flags[body] | bodies.flags[other];
        return (flags & Bodies.OUTSIDE) == 0
                && PairFilter.allows(bodies, body, other)
                && ((flags & Bodies.IDLE) == 0 || block.oldContacts.find(body, other) >= 0);
    }

    private void collideBalls(ContactBlock block, int body, int other) {
        double[] place = bodies.spheres;
        int a = body * Bodies.SPHERE;
        int b = other * Bodies.SPHERE;
        double x = place[a] - place[b];
        double y = place[a + 1] - place[b + 1];
        double z = place[a + 2] - place[b + 2];
        double touching = place[a + Bodies.RADIUS] + place[b + Bodies.RADIUS];
        double near = touching + context.settings.slop;
        boolean isTouching = x * x + y * y + z * z <= near * near;
        double time = isTouching ? 0 : SphereToi.entry(bodies, body, other, Bodies.PREDICTED, touching);
        if (time == SphereToi.NEVER || !mayPair(block, body, other)) {
            return;
        }
        ContactList contacts = block.contacts;
        float[] path = bodies.path;
        int pathA = body * Bodies.PATH + Bodies.PREDICTED;
        int pathB = other * Bodies.PATH + Bodies.PREDICTED;
        double nx = x + (path[pathA] - path[pathB]) * time;
        double ny = y + (path[pathA + 1] - path[pathB + 1]) * time;
        double nz = z + (path[pathA + 2] - path[pathB + 2]) * time;
        if (nx * nx + ny * ny + nz * nz < 1e-24) {
            // Balls at one point have no line between them. Each pair gets its own, so that a heap parts evenly.
            long bits = (body * 0x9E3779B97F4A7C15L + other) * 0xD1B54A32D192ED03L;
            nx = (byte) (bits >> 56) + 0.5;
            ny = (byte) (bits >> 48) + 0.5;
            nz = (byte) (bits >> 40) + 0.5;
        }
        double inverse = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
        nx *= inverse;
        ny *= inverse;
        nz *= inverse;
        int contact = contacts.add(
                body, bodies.versions[body], other, bodies.versions[other], 0, isTouching ? ContactList.TOUCHING : 0);
        contacts.setPlane(contact, nx, ny, nz, x * nx + y * ny + z * nz - touching, time);
        double radius = place[b + Bodies.RADIUS];
        contacts.setPoint(
                contact,
                place[b] + path[pathB] * time + nx * radius,
                place[b + 1] + path[pathB + 1] * time + ny * radius,
                place[b + 2] + path[pathB + 2] * time + nz * radius);
    }

    private void collideWithColliders(ContactBlock block, int body, NarrowphaseScratch scratch) {
        int first = block.contacts.size;
        scratch.caster.setPath(bodies, body, Bodies.PREDICTED);
        for (int index = 0; index < scratch.query.proxies.size(); index++) {
            ColliderProxy proxy = scratch.query.proxies.get(index);
            IntList pieces = scratch.caster.aim(proxy, bodies.radius(body) + context.settings.slop);
            for (int piece = 0; piece < pieces.size(); piece++) {
                if (scratch.caster.meets(proxy, pieces.get(piece), bodies.radius(body), context.settings.slop)
                        && PairFilter.blocks(bodies, body, proxy, block.oldContacts)) {
                    addContact(block.contacts, body, proxy, pieces.get(piece), scratch.caster);
                }
            }
        }
        if (block.contacts.size - first > 1) {
            InternalEdges.markInternal(
                    block.contacts,
                    first,
                    Math.min(context.settings.slop, 0.02 * bodies.radius(body)),
                    bodies,
                    scratch);
            scratch.bends.trace(block.contacts, first, bodies);
        }
    }

    private void addContact(ContactList contacts, int body, ColliderProxy proxy, int piece, SphereCaster caster) {
        double radius = bodies.radius(body);
        boolean isTouching = caster.time == 0;
        int flags = (isTouching ? ContactList.TOUCHING : 0)
                | (caster.onFace ? 0 : ContactList.ON_EDGE)
                | (proxy.type == BodyType.SURFACE ? ContactList.SURFACE : 0);
        int contact = contacts.add(body, bodies.versions[body], proxy.code, proxy.version, piece, flags);
        contacts.proxies[contact] = proxy;
        caster.describe(contacts, contact, caster.distance - radius);
        if (!isTouching) {
            // The gap that the two, moving steadily, close at just the time of impact.
            int at = body * Bodies.PATH + Bodies.PREDICTED;
            double closing = proxy.travelAlong(contacts, contact)
                    - contacts.along(contact, bodies.path[at], bodies.path[at + 1], bodies.path[at + 2]);
            caster.describe(contacts, contact, Math.max(0, closing * caster.time));
        }
    }
}
