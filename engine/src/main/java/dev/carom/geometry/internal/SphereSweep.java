package dev.carom.geometry.internal;

import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;

/**
 * When a moving sphere first touches a piece.
 *
 * <p>The gap to a convex piece is a convex function of time, so Newton's method reaches its first root from below and
 * cannot step over it: each step goes to the plane that supports the piece at its nearest point. That takes one step
 * for a face and a few for anything round, and a gap that has stopped shrinking proves a miss.
 */
public final class SphereSweep {
    public static final double MISS = -1;

    /** A gap this small, in metres, is a touch. It only has to exceed the rounding of a distance. */
    private static final double TOUCH = 1e-12;

    /** What each metre between the origin and the sphere adds to {@link #TOUCH}. */
    private static final double ROUNDING = 2e-15;

    /** The worst case, a perfect graze, halves what is left of the way at each step. */
    private static final int MAX_STEPS = 96;

    private SphereSweep() {}

    /**
     * Moves a sphere from p to p + d.
     *
     * @param out the shape's proximity to the sphere's centre at the touch
     * @return the fraction of the way at the first touch, 0 if it starts in touch, or {@link #MISS}
     */
    public static double cast(
            Shape shape,
            int piece,
            double x,
            double y,
            double z,
            double dx,
            double dy,
            double dz,
            double radius,
            Proximity out) {
        PointDistance.measure(shape, piece, x, y, z, out);
        if (out.distance <= radius) {
            return 0;
        }
        double time;
        if (shape instanceof Sphere sphere) {
            time = out.normalDot(dx, dy, dz) < 0 ? crossing(x, y, z, dx, dy, dz, sphere.radius() + radius, -1) : MISS;
        } else if (shape instanceof ReverseSphere room) {
            time = crossing(x, y, z, dx, dy, dz, room.radius() - radius, 1);
        } else {
            return advance(shape, piece, x, y, z, dx, dy, dz, radius, out);
        }
        if (time != MISS) {
            PointDistance.measure(shape, piece, x + time * dx, y + time * dy, z + time * dz, out);
        }
        return time;
    }

    /** Returns when a point enters (side −1) or leaves (side 1) a ball around the origin. */
    private static double crossing(
            double x, double y, double z, double dx, double dy, double dz, double reach, int side) {
        double speedSquared = dx * dx + dy * dy + dz * dz;
        if (speedSquared == 0) {
            return MISS;
        }
        // Measuring from the closest approach keeps the digits that the textbook discriminant loses far away.
        double closest = -(x * dx + y * dy + z * dz) / speedSquared;
        double cx = x + closest * dx;
        double cy = y + closest * dy;
        double cz = z + closest * dz;
        double passing = Math.sqrt(cx * cx + cy * cy + cz * cz);
        if (passing > reach + TOUCH) {
            return MISS;
        }
        double time = closest + side * Math.sqrt(Math.max(0, reach - passing) * (reach + passing) / speedSquared);
        return time <= 1 + ROUNDING ? Segments.fraction(time, 1) : MISS;
    }

    private static double advance(
            Shape shape,
            int piece,
            double x,
            double y,
            double z,
            double dx,
            double dy,
            double dz,
            double radius,
            Proximity out) {
        double touch = TOUCH + ROUNDING * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        double length = Math.abs(dx) + Math.abs(dy) + Math.abs(dz);
        double time = 0;
        for (int step = 0; step < MAX_STEPS; step++) {
            double gap = out.distance - radius;
            double closing = -out.normalDot(dx, dy, dz);
            if (!(closing > 0 && gap <= (1 - time) * closing + touch)) {
                return MISS;
            }
            time = Math.min(1, time + gap / closing);
            double nx = out.nx;
            double ny = out.ny;
            double nz = out.nz;
            boolean onFace = out.onFace;
            PointDistance.measure(shape, piece, x + time * dx, y + time * dy, z + time * dz, out);

            // Only rounding can carry a ray through something flat, or leave it on an edge facing away.
            boolean throughFlat = out.normalDot(nx, ny, nz) < -0.5;
            boolean touching = out.distance - radius <= touch + ROUNDING * time * length;
            if (throughFlat || (touching && radius <= touch && out.normalDot(dx, dy, dz) >= 0)) {
                out.set(radius, nx, ny, nz, onFace);
                return time;
            }
            if (touching) {
                return time;
            }
        }
        return time;
    }
}
