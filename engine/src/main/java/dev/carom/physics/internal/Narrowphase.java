package dev.carom.physics.internal;

import dev.carom.geometry.internal.PieceList;
import dev.carom.physics.BodyType;

/**
 * Turns candidates into the manifold. A pair that touches gets the plane between its nearest points. One that does not
 * is swept, and gets the plane of its impact only if there is one, so a near miss deflects nothing.
 */
final class Narrowphase {
    private final Space space;
    private final Bodies bodies;
    private final BucketSort pairs;
    private final WarmStart warmStart;
    private final Workers.Task task = this::detect;

    private boolean keepsSleepingPairs;
    private boolean isTick;

    Narrowphase(Space space, PairSearch search) {
        this.space = space;
        bodies = space.bodies;
        pairs = search.pairs;
        warmStart = new WarmStart(bodies);
    }

    /** Gives every block a new manifold, and leaves the last one as its old manifold. Outside a tick it wakes nobody. */
    void run(boolean inTick, boolean keepSleepingPairs) {
        isTick = inTick;
        keepsSleepingPairs = keepSleepingPairs;
        space.forEachBlock(task);
    }

    private void detect(int index, int worker) {
        Block block = space.blocks[index];
        Scratch scratch = space.scratch[worker];
        scratch.pairs.find(bodies, pairs, block.first, space.end(block), space.settings.slop);
        boolean wasStill = block.isStill;
        block.isStill = keepsSleepingPairs && block.awake == 0 && !space.hasIntervals;
        if (!wasStill
                || !block.isStill
                || scratch.pairs.nextBody() < space.end(block)
                || !Stillness.holds(space, block, scratch)) {
            rebuild(block, scratch);
        }
    }

    private void rebuild(Block block, Scratch scratch) {
        block.swapManifolds();
        block.manifold.clear();
        space.solids.beginBlock(bodies, block.first, space.end(block), space.settings.slop, scratch);
        boolean visitsAll = space.solids.hasUnlisted() || (keepsSleepingPairs && block.asleep > 0);
        int earlier = 0;
        for (int body = nextBody(block.first, visitsAll, scratch), end = space.end(block);
                body < end;
                body = nextBody(body + 1, visitsAll, scratch)) {
            if (bodies.isActive(body)) {
                if (keepsSleepingPairs && bodies.has(body, Bodies.ASLEEP)) {
                    earlier = keepPairs(block, body, earlier, scratch.pairs);
                }
                meetCandidates(block, body, Integer.MAX_VALUE, scratch.pairs);
                if (space.solids.listBlockers(bodies.reach, body, scratch)) {
                    meetSolids(block, body, scratch);
                }
            }
        }
        if (isTick) {
            warmStart.match(block.manifold, block.oldManifold);
        }
    }

    /** Most bodies of a sparse scene are near nothing, and need no visit. */
    private static int nextBody(int from, boolean visitsAll, Scratch scratch) {
        return visitsAll ? from : Math.min(scratch.pairs.nextBody(), scratch.statics.nextBody(from));
    }

    /** Tests a body's next candidates, up to some other body. */
    private void meetCandidates(Block block, int body, int below, LikelyPairs likely) {
        for (int other = likely.take(body, below); other != LikelyPairs.NONE; other = likely.take(body, below)) {
            meetBody(block, body, other);
        }
    }

    /**
     * Copies a sleeper's contacts with other sleepers, which have not moved either, and tests its awake candidates between
     * them. Takes and returns how far the old manifold has been read.
     */
    private int keepPairs(Block block, int body, int readSoFar, LikelyPairs likely) {
        ContactList old = block.oldManifold;
        int contact = readSoFar;
        for (; contact < old.size && old.self(contact) <= body; contact++) {
            int other = old.other(contact);
            if (old.self(contact) == body && Codes.isDynamic(other) && Sleep.isSleeper(bodies, other)) {
                meetCandidates(block, body, other, likely);
                block.manifold.append(old, contact, contact + 1);
            }
        }
        return contact;
    }

    private boolean mayPair(Block block, int body, int other) {
        int flags = bodies.flags[body] | bodies.flags[other];
        return (flags & Bodies.OUTSIDE) == 0
                && PairFilter.allows(bodies, body, other)
                && ((flags & Bodies.IDLE) == 0 || block.oldManifold.find(body, other) >= 0);
    }

    private void meetBody(Block block, int body, int other) {
        double[] place = bodies.place;
        int a = body * Bodies.SPHERE;
        int b = other * Bodies.SPHERE;
        double x = place[a] - place[b];
        double y = place[a + 1] - place[b + 1];
        double z = place[a + 2] - place[b + 2];
        double touching = place[a + Bodies.RADIUS] + place[b + Bodies.RADIUS];
        double near = touching + space.settings.slop;
        boolean isTouching = x * x + y * y + z * z <= near * near;
        double time = isTouching ? 0 : SpherePairs.entry(bodies, body, other, Bodies.HEADING, touching);
        if (time == SpherePairs.NEVER || !mayPair(block, body, other)) {
            return;
        }
        ContactList manifold = block.manifold;
        float[] path = bodies.path;
        int pathA = body * Bodies.PATH + Bodies.HEADING;
        int pathB = other * Bodies.PATH + Bodies.HEADING;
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
        int contact = manifold.add(
                body, bodies.versions[body], other, bodies.versions[other], 0, isTouching ? ContactList.TOUCHING : 0);
        manifold.setPlane(contact, nx, ny, nz, x * nx + y * ny + z * nz - touching, time);
        double radius = place[b + Bodies.RADIUS];
        manifold.setPoint(
                contact,
                place[b] + path[pathB] * time + nx * radius,
                place[b + 1] + path[pathB + 1] * time + ny * radius,
                place[b + 2] + path[pathB + 2] * time + nz * radius);
    }

    private void meetSolids(Block block, int body, Scratch scratch) {
        int first = block.manifold.size;
        scratch.probe.setPath(bodies, body, Bodies.HEADING);
        for (int index = 0; index < scratch.solids.size(); index++) {
            Solid solid = scratch.solids.get(index);
            PieceList pieces = scratch.probe.aim(solid, bodies.radius(body) + space.settings.slop);
            for (int piece = 0; piece < pieces.size(); piece++) {
                if (scratch.probe.meets(solid, pieces.get(piece), bodies.radius(body), space.settings.slop)
                        && PairFilter.blocks(bodies, body, solid, block.oldManifold)) {
                    addSolid(block.manifold, body, solid, pieces.get(piece), scratch.probe);
                }
            }
        }
        if (block.manifold.size - first > 1) {
            Seams.shadow(
                    block.manifold, first, Math.min(space.settings.slop, 0.02 * bodies.radius(body)), bodies, scratch);
        }
    }

    private void addSolid(ContactList manifold, int body, Solid solid, int piece, SolidProbe probe) {
        double radius = bodies.radius(body);
        boolean isTouching = probe.time == 0;
        int flags = (isTouching ? ContactList.TOUCHING : 0)
                | (probe.onFace ? 0 : ContactList.ON_EDGE)
                | (solid.type == BodyType.SURFACE ? ContactList.SURFACE : 0);
        int contact = manifold.add(body, bodies.versions[body], solid.code, solid.version, piece, flags);
        manifold.solids[contact] = solid;
        probe.describe(manifold, contact, probe.distance - radius);
        if (!isTouching) {
            // The gap that the two, moving steadily, close at just the time of impact.
            int at = body * Bodies.PATH + Bodies.HEADING;
            double closing = solid.travelAlong(manifold, contact)
                    - manifold.along(contact, bodies.path[at], bodies.path[at + 1], bodies.path[at + 2]);
            probe.describe(manifold, contact, Math.max(0, closing * probe.time));
        }
    }
}
