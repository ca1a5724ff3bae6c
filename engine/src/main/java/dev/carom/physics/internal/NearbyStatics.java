package dev.carom.physics.internal;

/**
 * One thread's list of the statics near each body of a block. Whether a body's cell holds a static, and whether that one
 * is near, are coin tosses for the processor. So the whole block is first listed and then tested, without branches, which
 * also lets the lookups wait for memory together.
 */
final class NearbyStatics {
    /** In place of a static: the index's grid cannot answer for this body. */
    private static final int ASK = -1;

    /** A body whose cell holds more statics is looked up alone. */
    private static final int MOST_LISTED = 16;

    private static final long END = Long.MAX_VALUE;

    /** Pairs of a body and a static, by body. */
    private final long[] pairs = new long[Block.SIZE * MOST_LISTED + 4];

    private int next;

    /** Finds the statics near the reaches of some bodies, at most a block of them. */
    void find(SolidIndex index, double[] reach, int first, int end) {
        int kept = 0;
        for (int at = 0, listed = list(index, reach, first, end); at < listed; at++) {
            int body = BucketSort.key(pairs[at]);
            int entry = BucketSort.value(pairs[at]);
            if (entry == ASK) {
                pairs[kept++] = pairs[at];
            } else {
                int solid = index.solidAt(entry);
                int sphere = body * Bodies.SPHERE;
                pairs[kept] = BucketSort.item(body, solid);
                kept += index.meets(solid, reach[sphere], reach[sphere + 1], reach[sphere + 2], reach[sphere + 3]);
            }
        }
        pairs[kept] = END;
        next = 0;
    }

    private int list(SolidIndex index, double[] reach, int first, int end) {
        int listed = 0;
        for (int body = first; body < end; body++) {
            int sphere = body * Bodies.SPHERE;
            double x = reach[sphere];
            double y = reach[sphere + 1];
            double z = reach[sphere + 2];
            boolean isClear = index.isClear(x, y, z, reach[sphere + 3]);
            if (isClear && index.hasFew()) {
                continue;
            }
            int bucket = isClear && index.serves(reach[sphere + 3]) ? index.bucketAt(x, y, z) : -1;
            if (bucket < 0 || index.start(bucket + 1) - index.start(bucket) > MOST_LISTED) {
                pairs[listed++] = BucketSort.item(body, 0) | Integer.toUnsignedLong(ASK);
            } else {
                listed = BucketSort.listRun(pairs, listed, body, index.start(bucket), index.start(bucket + 1));
            }
        }
        return listed;
    }

    /** Tells whether any static may be near a body. Bodies must be asked for in rising order. */
    boolean hasAny(int body) {
        while (BucketSort.key(pairs[next]) < body) {
            next++;
        }
        return BucketSort.key(pairs[next]) == body;
    }

    /** Adds a body's statics to the scratch's list. */
    void addTo(Scratch scratch, SolidIndex index, double[] reach, int body) {
        for (; hasAny(body); next++) {
            int solid = BucketSort.value(pairs[next]);
            if (solid == ASK) {
                int at = body * Bodies.SPHERE;
                index.near(reach[at], reach[at + 1], reach[at + 2], reach[at + 3], scratch);
            } else {
                scratch.solids.add(index.solids()[solid]);
            }
        }
    }
}
