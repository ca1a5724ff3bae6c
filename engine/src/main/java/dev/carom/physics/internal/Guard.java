package dev.carom.physics.internal;

import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.internal.PieceList;

/**
 * Stops what the solver could not foresee. Contacts were found along each body's heading, so one that was knocked far
 * off it is swept once more along its real move. Only moves are cut short: no speed is lost, and the next pass meets
 * the obstacle as a contact.
 */
final class Guard {
    /** In radii: a body that ends further than this from its heading is a stray. */
    private static final double STRAYING = 0.25;

    /** In radii: how deep a stray may sink into a solid. Less would stop those that only slide along one. */
    private static final double SINKING = 0.1;

    /** In radii: how deep any weight may press a body into a solid. At 1 it would go through a thin one. */
    private static final double CRUSHING = 0.5;

    /** In radii: the reach of a body that moves by half its radius, too little to sink far into a shallow ramp. */
    private static final double FAR = 1.25;

    /** Keeps a sweep from starting in touch, which would stop even a body that leaves. */
    private static final double NEARLY = 0.999;

    private static final int MOST_SLIDES = 3;
    private static final int MOST_ROUNDS = 8;

    private final Space space;
    private final Bodies bodies;
    private final NearbyBodies nearby;
    private final PieceList suspects = new PieceList();
    private final Workers.Task task = this::guard;

    Guard(Space space, BodyGrid grid) {
        this.space = space;
        bodies = space.bodies;
        nearby = new NearbyBodies(grid);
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
        int next = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            for (int end = suspects.size(); next < end; next++) {
                stopAtBodies(suspects.get(next));
            }
        }
    }

    private void guard(int index, int worker) {
        Block block = space.blocks[index];
        Scratch scratch = space.scratch[worker];
        scratch.unsure.clear();
        holdOutside(block.manifold, true, scratch);
        holdOutside(block.manifold, false, scratch);
        for (int at = 0; at < scratch.unsure.size(); at++) {
            slideAlongSolids(block, scratch.unsure.get(at), CRUSHING, scratch);
        }
        block.strays.clear();
        for (int body = block.first, end = space.end(block); body < end; body++) {
            if (bodies.slots[body] != 0 && hasStrayed(body)) {
                slideAlongSolids(block, body, SINKING, scratch);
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
    private void doubt(int body, boolean isSolidSliding, PieceList unsure) {
        boolean isNew = unsure.size() == 0 || unsure.get(unsure.size() - 1) != body;
        boolean goesFar = bodies.reach[body * Bodies.SPHERE + Bodies.RADIUS] > FAR * bodies.radius(body);
        if (isNew && bodies.slots[body] != 0 && (goesFar || isSolidSliding)) {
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
                doubt(body, false, scratch.unsure);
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

    private void addToMove(int body, double scale, double x, double y, double z) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        bodies.path[move] += (float) (scale * x);
        bodies.path[move + 1] += (float) (scale * y);
        bodies.path[move + 2] += (float) (scale * z);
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

    private void slideAlongSolids(Block block, int body, double sinking, Scratch scratch) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        float[] path = bodies.path;
        double[] hit = scratch.hit;
        for (int slide = 0; slide <= MOST_SLIDES && findFirstSolid(block, body, sinking, scratch); slide++) {
            if (slide == MOST_SLIDES) {
                addToMove(body, hit[3] - 1, path[move], path[move + 1], path[move + 2]);
            } else {
                double closing = hit[4] - (path[move] * hit[0] + path[move + 1] * hit[1] + path[move + 2] * hit[2]);
                addToMove(body, closing * (1 - hit[3]) + SINKING * bodies.radius(body) / 2, hit[0], hit[1], hit[2]);
            }
        }
    }

    /** Leaves the first hit in the scratch: its normal, its time, and how far the solid moves along that normal. */
    private boolean findFirstSolid(Block block, int body, double sinking, Scratch scratch) {
        SolidProbe probe = scratch.probe;
        double radius = bodies.radius(body);
        probe.setPath(bodies, body, Bodies.MOVE);
        SolidList solids = space.solids.blockersNear(
                probe.middle(0), probe.middle(1), probe.middle(2), probe.halfLength() + radius, scratch);
        double[] hit = scratch.hit;
        hit[3] = Double.POSITIVE_INFINITY;
        for (int index = 0; index < solids.size(); index++) {
            Solid solid = solids.get(index);
            if (!PairFilter.blocks(bodies, body, solid, block.manifold) || wasDropped(body, solid.code)) {
                continue;
            }
            PieceList pieces = probe.aim(solid, radius);
            for (int piece = 0; piece < pieces.size(); piece++) {
                probe.measureStart(solid, pieces.get(piece));
                double core = core(radius, probe.distance, sinking);
                if (core > 0 && probe.sweep(solid, pieces.get(piece), core) && probe.time < hit[3]) {
                    probe.point(hit, 0);
                    hit[4] = solid.travel(0, probe.time, hit, 0) * probe.nx
                            + solid.travel(1, probe.time, hit, 0) * probe.ny
                            + solid.travel(2, probe.time, hit, 0) * probe.nz;
                    hit[0] = probe.nx;
                    hit[1] = probe.ny;
                    hit[2] = probe.nz;
                    hit[3] = probe.time;
                }
            }
        }
        return hit[3] <= 1;
    }

    /**
     * Returns the radius that must stay clear of a solid at this distance. It stops shrinking at the crushing depth, or a
     * body that is cut short in pass after pass would sink a little further in each, and then through.
     */
    private static double core(double radius, double distance, double sinking) {
        return Math.max(
                Math.min(radius, distance) - sinking * radius, NEARLY * Math.min(distance, (1 - CRUSHING) * radius));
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
                    || wasDropped(body, other)) {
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

    private boolean wasDropped(int body, int other) {
        ContactList manifold = space.blockOf(Math.min(body, other)).manifold;
        int contact =
                space.settings.lod.tiers().isEmpty() ? -1 : manifold.find(Math.min(body, other), Math.max(body, other));
        return contact >= 0 && manifold.has(contact, ContactList.DROPPED);
    }

    private void cutShort(int body, double time) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        addToMove(body, time - 1, bodies.path[move], bodies.path[move + 1], bodies.path[move + 2]);
        suspects.add(body);
    }
}
