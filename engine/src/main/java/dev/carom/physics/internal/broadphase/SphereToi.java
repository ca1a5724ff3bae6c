package dev.carom.physics.internal.broadphase;

import dev.carom.physics.internal.body.Bodies;

/** The time of impact of two spheres on straight paths. */
public final class SphereToi {
    public static final double NEVER = -1;

    private SphereToi() {}

    /**
     * Returns the fraction of a move d at which a point that starts at p, outside a sphere about the origin, enters it.
     * The smaller root of |p + t·d|² = r² is taken in the form that does not cancel.
     */
    static double entry(double px, double py, double pz, double dx, double dy, double dz, double radius) {
        double closing = -(px * dx + py * dy + pz * dz);
        double outside = px * px + py * py + pz * pz - radius * radius;
        double discriminant = closing * closing - (dx * dx + dy * dy + dz * dz) * outside;
        if (closing <= 0 || discriminant < 0) {
            return NEVER;
        }
        double time = Math.max(0, outside) / (closing + Math.sqrt(discriminant));
        return time <= 1 ? time : NEVER;
    }

    /** Returns when the centres of two bodies come within a distance, along their predicted moves or their moves. */
    public static double entry(Bodies bodies, int a, int b, int field, double distance) {
        int placeA = a * Bodies.SPHERE;
        int placeB = b * Bodies.SPHERE;
        int pathA = a * Bodies.PATH + field;
        int pathB = b * Bodies.PATH + field;
        double[] place = bodies.spheres;
        float[] path = bodies.path;
        return entry(
                place[placeA] - place[placeB],
                place[placeA + 1] - place[placeB + 1],
                place[placeA + 2] - place[placeB + 2],
                path[pathA] - path[pathB],
                path[pathA + 1] - path[pathB + 1],
                path[pathA + 2] - path[pathB + 2],
                distance);
    }

    /** Returns the distance between two bodies' centres at the start of the pass. */
    public static double distance(Bodies bodies, int a, int b) {
        double[] place = bodies.spheres;
        double x = place[a * Bodies.SPHERE] - place[b * Bodies.SPHERE];
        double y = place[a * Bodies.SPHERE + 1] - place[b * Bodies.SPHERE + 1];
        double z = place[a * Bodies.SPHERE + 2] - place[b * Bodies.SPHERE + 2];
        return Math.sqrt(x * x + y * y + z * z);
    }
}
