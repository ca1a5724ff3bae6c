package dev.carom.physics.internal;

import dev.carom.math.Vec3;

/**
 * The bodies of one size class, awake or asleep, in cells wide enough that only neighbouring cells can hold a pair.
 *
 * <p>The hash is linear: a step along any axis always moves the same number of buckets. So the three cells of a row are
 * adjacent in memory, and a walk through the buckets reads each neighbouring row as a stream.
 */
final class GridLevel {
    /** Buckets for each body, at least. Fewer put more strangers into each bucket. */
    private static final int ROOM = 3;

    double cellSize;

    /** No body here reaches further. */
    double reach;

    int count;
    boolean isAsleep;
    int firstBucket;
    int mask;
    int strideY;
    int strideZ;

    /** As bits: the levels in which this one's bodies look for partners. */
    long targets;

    private double inverseCell;
    private Vec3 origin = Vec3.ZERO;

    /** Sets the level up, and returns the bucket after its last. */
    int layOut(int first, Vec3 gridOrigin) {
        int buckets = 2 * Integer.highestOneBit(Math.max(32, ROOM * count));
        firstBucket = first;
        mask = buckets - 1;
        // The reciprocals of the plastic number and of its square spread rows more evenly than any other pair.
        strideY = (int) (buckets * 0.7548776662466927);
        strideZ = (int) (buckets * 0.5698402909980532);
        inverseCell = 1 / cellSize;
        origin = gridOrigin;
        targets = 0;
        return first + buckets;
    }

    int endBucket() {
        return firstBucket + mask + 1;
    }

    long cellX(double x) {
        return (long) Math.floor((x - origin.x()) * inverseCell);
    }

    long cellY(double y) {
        return (long) Math.floor((y - origin.y()) * inverseCell);
    }

    long cellZ(double z) {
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
