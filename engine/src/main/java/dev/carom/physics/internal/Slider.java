package dev.carom.physics.internal;

import dev.carom.geometry.internal.PieceList;
import org.jspecify.annotations.Nullable;

/** Bends one body's move along the solids in its way, so that it ends on the side of each that it started on. */
final class Slider {
    /** In radii: how deep a stray may sink into a solid. Less would stop those that only slide along one. */
    static final double SINKING = 0.1;

    /** In radii: how deep any weight may press a body into a solid. At 1 it would go through a thin one. */
    static final double CRUSHING = 0.5;

    /** A hit is its normal, its time, how far the solid moves along that normal, and where it carries the centre. */
    static final int HIT = 8;

    private static final int TIME = 3;
    private static final int TRAVEL = 4;
    private static final int RIDE = 5;

    /** Keeps a sweep from starting in touch, which would stop even a body that leaves. */
    private static final double NEARLY = 0.999;

    private static final int MOST_SLIDES = 3;

    private final Space space;
    private final Bodies bodies;

    Slider(Space space) {
        this.space = space;
        bodies = space.bodies;
    }

    /**
     * A body that no slide frees is in a corner, and stays where it hit. On a moving solid that place moves on, so the body
     * rides along, as far as the solids that stand still let it.
     */
    void slide(int body, double sinking, Scratch scratch) {
        double[] hit = scratch.hit;
        Solid corner = slideFreely(body, sinking, true, scratch);
        if (corner != null && corner.isMoving) {
            ride(body, corner, hit);
            corner = slideFreely(body, sinking, false, scratch);
        }
        if (corner != null) {
            cutShort(body, hit[TIME]);
        }
    }

    /** A turning solid also gives its velocity. The body's own would go nowhere, and grow with each blow of the walls. */
    private void ride(int body, Solid solid, double[] hit) {
        int path = body * Bodies.PATH;
        for (int axis = 0; axis < 3; axis++) {
            bodies.path[path + Bodies.MOVE + axis] =
                    (float) (hit[RIDE + axis] - bodies.place[body * Bodies.SPHERE + axis]);
            if (solid.turn.length() > 0) {
                bodies.path[path + Bodies.END_VELOCITY + axis] =
                        (float) (solid.travel(axis, 1, hit, RIDE) / space.settings.passSeconds);
            }
        }
    }

    /** Returns the solid that is still in the way after the last slide, if any. */
    private @Nullable Solid slideFreely(int body, double sinking, boolean meetsMoving, Scratch scratch) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        float[] path = bodies.path;
        double[] hit = scratch.hit;
        Solid solid = findFirst(body, sinking, meetsMoving, scratch);
        for (int slide = 0; slide < MOST_SLIDES && solid != null; slide++) {
            double closing = hit[TRAVEL] - (path[move] * hit[0] + path[move + 1] * hit[1] + path[move + 2] * hit[2]);
            addToMove(body, closing * (1 - hit[TIME]) + SINKING * bodies.radius(body) / 2, hit[0], hit[1], hit[2]);
            solid = findFirst(body, sinking, meetsMoving, scratch);
        }
        return solid;
    }

    /** Keeps only this share of a body's move. */
    void cutShort(int body, double share) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        addToMove(body, share - 1, bodies.path[move], bodies.path[move + 1], bodies.path[move + 2]);
    }

    private void addToMove(int body, double scale, double x, double y, double z) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        bodies.path[move] += (float) (scale * x);
        bodies.path[move + 1] += (float) (scale * y);
        bodies.path[move + 2] += (float) (scale * z);
    }

    /** Returns the first solid on a body's move, and leaves the hit in the scratch. */
    private @Nullable Solid findFirst(int body, double sinking, boolean meetsMoving, Scratch scratch) {
        SolidProbe probe = scratch.probe;
        double radius = bodies.radius(body);
        probe.setPath(bodies, body, Bodies.MOVE);
        SolidList solids = space.solids.blockersNear(
                probe.middle(0), probe.middle(1), probe.middle(2), probe.halfLength() + radius, scratch);
        Solid first = null;
        scratch.hit[TIME] = Double.POSITIVE_INFINITY;
        for (int index = 0; index < solids.size(); index++) {
            Solid solid = solids.get(index);
            if ((solid.isMoving && !meetsMoving)
                    || !PairFilter.blocks(bodies, body, solid, space.blockOf(body).manifold)
                    || space.wasDropped(body, solid.code)) {
                continue;
            }
            PieceList pieces = probe.aim(solid, radius);
            for (int piece = 0; piece < pieces.size(); piece++) {
                probe.measureStart(solid, pieces.get(piece));
                double core = core(radius, probe.distance, sinking);
                if (core > 0 && probe.sweep(solid, pieces.get(piece), core) && probe.time < scratch.hit[TIME]) {
                    keep(probe, solid, scratch.hit);
                    first = solid;
                }
            }
        }
        return first;
    }

    private static void keep(SolidProbe probe, Solid solid, double[] hit) {
        probe.point(hit, 0);
        hit[TRAVEL] = solid.travel(0, probe.time, hit, 0) * probe.nx
                + solid.travel(1, probe.time, hit, 0) * probe.ny
                + solid.travel(2, probe.time, hit, 0) * probe.nz;
        hit[0] = probe.nx;
        hit[1] = probe.ny;
        hit[2] = probe.nz;
        hit[TIME] = probe.time;
        if (solid.isMoving) {
            probe.carry(solid, SINKING * probe.distance, hit, RIDE);
        }
    }

    /**
     * Returns the radius that must stay clear of a solid at this distance. It stops shrinking at the crushing depth, or a
     * body that is cut short in pass after pass would sink a little further in each, and then through.
     */
    private static double core(double radius, double distance, double sinking) {
        return Math.max(
                Math.min(radius, distance) - sinking * radius, NEARLY * Math.min(distance, (1 - CRUSHING) * radius));
    }
}
