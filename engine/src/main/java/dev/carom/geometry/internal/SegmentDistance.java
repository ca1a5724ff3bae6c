package dev.carom.geometry.internal;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;

/** The signed distance from a piece to a segment, which is the core of a capsule. */
final class SegmentDistance {
    /** Closer than this, in metres, the nearest point's normal is mostly rounding, and the segment counts as in. */
    private static final double ENTERED = 1e-9;

    /** How far a segment is lifted clear, in metres, to find the point of it that leaves last. */
    private static final double LIFT = 1e-6;

    /** A segment whose angle to the surface is below this, in radians, lies level with it. */
    private static final double LEVEL = 1e-12;

    private static final int HALVINGS = 52;

    private SegmentDistance() {}

    /**
     * Measures from a piece to the segment between a and b. When the segment enters the piece, the distance is minus
     * the shortest move that frees it, and the normal is that move's direction.
     *
     * @return the fraction from a to b of the nearest or deepest point; of a level stretch, a point toward the middle
     */
    static double measure(
            Shape shape, int piece, double ax, double ay, double az, double bx, double by, double bz, Proximity out) {
        out.startX = ax;
        out.startY = ay;
        out.startZ = az;
        out.spanX = bx - ax;
        out.spanY = by - ay;
        out.spanZ = bz - az;
        double lengthSquared = out.spanX * out.spanX + out.spanY * out.spanY + out.spanZ * out.spanZ;
        if (lengthSquared == 0) {
            return measureAt(shape, piece, 0.5, out);
        }
        if (shape instanceof Plane) {
            return measureAt(shape, piece, ay < by ? 0 : ay > by ? 1 : 0.5, out);
        }
        if (shape instanceof ReverseSphere) {
            return measureAt(shape, piece, ax * ax + ay * ay + az * az >= bx * bx + by * by + bz * bz ? 0 : 1, out);
        }

        double level = LEVEL * Math.sqrt(lengthSquared);
        double fraction = shape instanceof Sphere
                ? measureAt(shape, piece, Segments.fraction(-startDotSpan(out), lengthSquared), out)
                : nearest(shape, piece, level, out);
        return out.distance + coreRadius(shape) > ENTERED ? fraction : deepest(shape, piece, level, out);
    }

    private static double startDotSpan(Proximity out) {
        return out.startX * out.spanX + out.startY * out.spanY + out.startZ * out.spanZ;
    }

    /** Returns the depth down to which the nearest point also gives the shortest way out. */
    private static double coreRadius(Shape shape) {
        return shape instanceof Sphere sphere ? sphere.radius() : shape instanceof Capsule round ? round.radius() : 0;
    }

    /** The distance is convex along the segment, so its slope changes sign once, and halving finds where. */
    private static double nearest(Shape shape, int piece, double level, Proximity out) {
        if (slopeAt(shape, piece, 0, out) > level) {
            return 0;
        }
        if (slopeAt(shape, piece, 1, out) < -level) {
            return 1;
        }
        double fraction = 0.5;
        double step = 0.25;
        for (int halving = 0; halving < HALVINGS; halving++) {
            double slope = slopeAt(shape, piece, fraction, out);
            if (Math.abs(slope) <= level) {
                break;
            }
            fraction += slope > 0 ? -step : step;
            step /= 2;
        }
        return fraction;
    }

    private static double deepest(Shape shape, int piece, double level, Proximity out) {
        SegmentEscape.find(shape, piece, out);
        double distance = out.distance;
        double nx = out.nx;
        double ny = out.ny;
        double nz = out.nz;
        double lift = LIFT - distance;
        out.startX += lift * nx;
        out.startY += lift * ny;
        out.startZ += lift * nz;
        double slope = out.normalDot(out.spanX, out.spanY, out.spanZ);
        double fraction = Math.abs(slope) > level
                ? measureAt(shape, piece, slope > 0 ? 0 : 1, out)
                : nearest(shape, piece, level, out);
        out.set(distance, nx, ny, nz, out.onFace);
        return fraction;
    }

    private static double slopeAt(Shape shape, int piece, double fraction, Proximity out) {
        measureAt(shape, piece, fraction, out);
        return out.normalDot(out.spanX, out.spanY, out.spanZ);
    }

    private static double measureAt(Shape shape, int piece, double fraction, Proximity out) {
        double x = out.startX + fraction * out.spanX;
        double y = out.startY + fraction * out.spanY;
        double z = out.startZ + fraction * out.spanZ;
        PointDistance.measure(shape, piece, x, y, z, out);
        return fraction;
    }
}
