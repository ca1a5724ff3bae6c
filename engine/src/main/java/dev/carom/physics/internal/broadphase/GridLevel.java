package dev.carom.physics.internal.broadphase;

import dev.carom.math.Vec3;

/**
 * The bodies of one size class, awake or asleep, in cells wide enough that only neighbouring cells can hold a pair.
 *
 * <p>The hash is linear: a step along any axis always moves the same number of buckets. So the three cells of a row are
 * adjacent in memory, and a walk through the buckets reads each neighbouring row as a stream.
 */
public final class GridLevel {
    /** Buckets for each body, at least. Fewer put more unrelated bodies into each bucket. */
    private static final int ROOM = 3;

    /** Cells for each bucket, past which a compact crowd gets twice the buckets, and past which it is not compact. */
    private static final double FOLDS_IN_USUAL_TABLE = 1.4;

    private static final double MAX_FOLDS = 3;

    public double cellSize;

    /** No body here reaches further. */
    public double reach;

    int count;
    boolean isAsleep;
    public int firstBucket;
    int mask;
    int strideY;
    int strideZ;

    /** As bits: the levels in which this one's bodies look for partners. */
    long targets;

    private double inverseCell;
    private Vec3 origin = Vec3.ZERO;

    /** Sets the level up, and returns the bucket after its last. A wrong guess of the spread costs only time. */
    int layOut(int first, Vec3 gridOrigin, ExtentEstimate extent) {
        inverseCell = 1 / cellSize;
        int buckets = 2 * Integer.highestOneBit(Math.max(32, ROOM * count));
        double cells = cellsAcross(extent.along(0)) * cellsAcross(extent.along(1)) * cellsAcross(extent.along(2));
        if (cells <= MAX_FOLDS * buckets) {
            // The cells of a compact crowd lie row after row, and so few of them share a bucket.
            buckets *= cells > FOLDS_IN_USUAL_TABLE * buckets ? 2 : 1;
            strideY = (int) cellsAcross(extent.along(0));
            strideZ = strideY * (int) cellsAcross(extent.along(1));
        } else {
            // The reciprocals of the plastic number and of its square spread rows more evenly than any other pair.
            strideY = (int) (buckets * 0.7548776662466927);
            strideZ = (int) (buckets * 0.5698402909980532);
        }
        firstBucket = first;
        mask = buckets - 1;
        origin = gridOrigin;
        targets = 0;
        return first + buckets;
    }

    /** At least three, so that the rows around a cell do not overlap. */
    private double cellsAcross(double metres) {
        return Math.floor(metres * inverseCell) + 3;
    }

    public int endBucket() {
        return firstBucket + mask + 1;
    }

    public long cellX(double x) {
        return (long) Math.floor((x - origin.x()) * inverseCell);
    }

    public long cellY(double y) {
        return (long) Math.floor((y - origin.y()) * inverseCell);
    }

    public long cellZ(double z) {
        return (long) Math.floor((z - origin.z()) * inverseCell);
    }

    /** Returns a cell's bucket, counted from the level's first. */
    int bucket(long x, long y, long z) {
        return ((int) x + (int) y * strideY + (int) z * strideZ) & mask;
    }

    /** Estimates the work for one sphere of this reach to find its partners here. */
    double searchCost(double otherReach) {
        double rows = 2 * (reach + otherReach) * inverseCell + 1;
        return Math.min(count, 4 * rows * rows);
    }
}
