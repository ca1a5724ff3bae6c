package dev.carom.geometry.internal;

/** The contact points of two pieces that share a normal. */
public final class Manifold {
    public static final int MAX_POINTS = 4;

    /** Before the reduction. Clipping two polygons gives no more. */
    public static final int CAPACITY = 3 * HullTopology.MAX_CORNERS + 2;

    /** From b toward a. */
    public final Vec3d normal = new Vec3d();

    /** On b's surface. */
    public final Vec3d[] points;

    /** Along the normal, negative in an overlap. */
    public final double[] gaps;

    public int count;

    private final Vec3d edge = new Vec3d();
    private final Vec3d side = new Vec3d();
    private final Vec3d spare = new Vec3d();

    public Manifold(int capacity) {
        points = Vec3d.array(capacity);
        gaps = new double[capacity];
    }

    public void add(Vec3d point, double gap) {
        points[count].set(point);
        gaps[count++] = gap;
    }

    public int deepest() {
        int deepest = 0;
        for (int point = 1; point < count; point++) {
            deepest = gaps[point] < gaps[deepest] ? point : deepest;
        }
        return deepest;
    }

    /**
     * Keeps at most four points: a deepest one, the farthest from it, and on each side of those the one that adds the most
     * area. Gaps and lengths within the tolerance count as equal, so that a resting pair keeps its choice.
     */
    public void reduce(double tolerance) {
        if (count <= 1) {
            return;
        }
        double level = gaps[deepest()] + tolerance;
        side.perpendicular(normal).add(edge.cross(normal, side), 0.618);
        int first = -1;
        for (int point = 0; point < count; point++) {
            first = gaps[point] <= level && (first < 0 || side.dotDifference(points[point], points[first]) > 0)
                    ? point
                    : first;
        }
        swap(0, Math.max(0, first));
        int second = 1;
        for (int point = 2; point < count; point++) {
            second = points[point].squaredDistance(points[0]) > points[second].squaredDistance(points[0])
                    ? point
                    : second;
        }
        swap(1, second);
        double length =
                side.cross(normal, edge.difference(points[1], points[0])).length();
        int kept = length > tolerance ? 2 : 1;
        for (int sign = -1; sign <= 1 && kept > 1; sign += 2) {
            int widest = -1;
            double width = tolerance * length;
            for (int point = kept; point < count; point++) {
                double across = sign * side.dotDifference(points[point], points[0]);
                if (across > width) {
                    width = across;
                    widest = point;
                }
            }
            if (widest >= 0) {
                swap(kept++, widest);
            }
        }
        count = kept;
    }

    private void swap(int first, int second) {
        spare.set(points[first]);
        points[first].set(points[second]);
        points[second].set(spare);
        double gap = gaps[first];
        gaps[first] = gaps[second];
        gaps[second] = gap;
    }
}
