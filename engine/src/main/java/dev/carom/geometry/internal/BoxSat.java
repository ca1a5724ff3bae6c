package dev.carom.geometry.internal;

/** The separating-axis test of two boxes: three face normals of each, and nine cross products of their edges. */
final class BoxSat {
    /** In the smaller box's half extents: how much better than a face another axis must be, so that rounding picks none. */
    private static final double PREFERENCE = 1e-3;

    /** The squared sine below which two edges are parallel, and their cross product is no axis. */
    private static final double PARALLEL = 1e-6;

    /** B's axes in a's space, and the way from b to a there. */
    private final Vec3d[] axes = Vec3d.array(3);

    private final Vec3d offset = new Vec3d();

    /** Returns the widest gap along any axis, or the first above the limit, and writes that axis from b toward a. */
    double measure(ConvexPiece a, ConvexPiece b, double limit, Vec3d normal) {
        RigidTransform frame = a.transform;
        Vec3d halfA = a.half;
        Vec3d halfB = b.half;
        Vec3d u = frame.unrotate(b.transform.x, axes[0]);
        Vec3d v = frame.unrotate(b.transform.y, axes[1]);
        Vec3d w = frame.unrotate(b.transform.z, axes[2]);
        frame.toLocal(b.transform.position, offset).scale(-1);
        double preference = PREFERENCE * Math.min(least(halfA), least(halfB));
        double best = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < 3; index++) {
            Vec3d axis = axes[index];
            double gap = Math.abs(offset.dot(axis)) - halfB.get(index) - reach(halfA, axis.x, axis.y, axis.z);
            if (gap > best) {
                best = gap;
                normal.set(axis);
            }
        }
        for (int index = 0; index < 3 && best <= limit; index++) {
            double gap = Math.abs(offset.get(index))
                    - halfA.get(index)
                    - reach(halfB, u.get(index), v.get(index), w.get(index));
            if (gap > best + preference / 8 || gap > limit) {
                best = gap;
                normal.set(index == 0 ? 1 : 0, index == 1 ? 1 : 0, index == 2 ? 1 : 0);
            }
        }
        for (int index = 0; index < 3 && best <= limit; index++) {
            Vec3d edge = axes[index];
            best = tryEdges(halfA, halfB, 0, -edge.z, edge.y, best, preference, normal);
            best = tryEdges(halfA, halfB, edge.z, 0, -edge.x, best, preference, normal);
            best = tryEdges(halfA, halfB, -edge.y, edge.x, 0, best, preference, normal);
        }
        frame.rotate(normal.scale(normal.dot(offset) < 0 ? -1 : 1), normal);
        return best;
    }

    private double tryEdges(
            Vec3d halfA, Vec3d halfB, double x, double y, double z, double best, double preference, Vec3d normal) {
        double squared = x * x + y * y + z * z;
        double scaled = Math.abs(dot(offset, x, y, z))
                - reach(halfA, x, y, z)
                - reach(halfB, dot(axes[0], x, y, z), dot(axes[1], x, y, z), dot(axes[2], x, y, z));
        double needed = best + preference;
        if (scaled * Math.abs(scaled) <= needed * Math.abs(needed) * squared || squared < PARALLEL) {
            return best;
        }
        double inverse = 1 / Math.sqrt(squared);
        normal.set(x * inverse, y * inverse, z * inverse);
        return scaled * inverse;
    }

    private static double dot(Vec3d vector, double x, double y, double z) {
        return vector.x * x + vector.y * y + vector.z * z;
    }

    private static double reach(Vec3d half, double x, double y, double z) {
        return half.x * Math.abs(x) + half.y * Math.abs(y) + half.z * Math.abs(z);
    }

    private static double least(Vec3d half) {
        return half.x < half.y ? (half.x < half.z ? half.x : half.z) : (half.y < half.z ? half.y : half.z);
    }
}
