package dev.carom.physics.internal.broadphase;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ContactBlock;

/**
 * One thread's list of the statics near each body of a block. Whether a body's cell holds a static, and whether that one
 * is near, are unpredictable for the processor. So the whole block is first listed and then tested, without branches, which
 * also lets the lookups wait for memory together.
 */
public final class StaticCandidates {
    /** In place of a static: the index's grid cannot answer for this body. */
    private static final int ASK = -1;

    /** A body whose cell holds more statics is looked up alone. */
    private static final int MAX_LISTED = 16;

    /** Metres by which bounds may be off, at the edge of the world. */
    private static final double ROUNDING = 1e-7;

    private static final long END = Long.MAX_VALUE;

    /** Pairs of a body and a static, by body. */
    private final long[] pairs = new long[ContactBlock.SIZE * MAX_LISTED + 4];

    private int next;

    /** Takes what was read only to bring it into the cache, so that the compiler keeps those reads. */
    @SuppressWarnings("UnusedVariable")
    private double sink;

    /** Finds the statics that some bodies, at most a block of them, may meet along their predicted moves. */
    void find(ColliderIndex index, Bodies bodies, int first, int end, double slop) {
        int listed = list(index, bodies.swept, first, end);
        int near = keepNear(index, bodies.swept, listed);
        int likely = keepLikely(index, bodies, near, slop);
        pairs[likely] = END;
        next = 0;
        for (int at = 0; at < likely; at++) {
            int proxy = BucketSort.value(pairs[at]);
            sink += proxy == ASK ? 0 : index.proxy(proxy).prefetch();
        }
    }

    /** Keeps the pairs whose bounds meet, and turns their entries into statics. */
    private int keepNear(ColliderIndex index, double[] reach, int count) {
        int kept = 0;
        for (int at = 0; at < count; at++) {
            int body = BucketSort.key(pairs[at]);
            int entry = BucketSort.value(pairs[at]);
            if (entry == ASK) {
                pairs[kept++] = pairs[at];
            } else {
                int proxy = index.proxyAt(entry);
                int sphere = body * Bodies.SPHERE;
                pairs[kept] = BucketSort.item(body, proxy);
                kept += index.meets(proxy, reach[sphere], reach[sphere + 1], reach[sphere + 2], reach[sphere + 3]);
            }
        }
        return kept;
    }

    /** Keeps the pairs whose body may reach the static's bounds, which needs no look at the static itself. */
    private int keepLikely(ColliderIndex index, Bodies bodies, int count, double slop) {
        int kept = 0;
        for (int at = 0; at < count; at++) {
            int proxy = BucketSort.value(pairs[at]);
            int place = BucketSort.key(pairs[at]) * Bodies.SPHERE;
            int path = BucketSort.key(pairs[at]) * Bodies.PATH + Bodies.PREDICTED;
            pairs[kept] = pairs[at];
            kept += proxy == ASK
                    ? 1
                    : CandidatePairs.mayReach(
                            index.outside(proxy, 0, bodies.spheres[place]),
                            index.outside(proxy, 1, bodies.spheres[place + 1]),
                            index.outside(proxy, 2, bodies.spheres[place + 2]),
                            bodies.path[path],
                            bodies.path[path + 1],
                            bodies.path[path + 2],
                            bodies.spheres[place + Bodies.RADIUS] + slop + ROUNDING);
        }
        return kept;
    }

    private int list(ColliderIndex index, double[] reach, int first, int end) {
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
            if (bucket < 0 || index.end(bucket) - index.start(bucket) > MAX_LISTED) {
                pairs[listed++] = BucketSort.item(body, 0) | Integer.toUnsignedLong(ASK);
            } else {
                listed = BucketSort.listRun(pairs, listed, body, index.start(bucket), index.end(bucket));
            }
        }
        return listed;
    }

    /** Returns the first body from one on that has a static, or a number above all. Ask in rising order. */
    public int nextBody(int from) {
        while (BucketSort.key(pairs[next]) < from) {
            next++;
        }
        return BucketSort.key(pairs[next]);
    }

    /** Adds a body's statics to the query's list. */
    void addTo(ColliderQuery query, ColliderIndex index, double[] reach, int body) {
        for (; nextBody(body) == body; next++) {
            int proxy = BucketSort.value(pairs[next]);
            if (proxy == ASK) {
                int at = body * Bodies.SPHERE;
                index.near(reach[at], reach[at + 1], reach[at + 2], reach[at + 3], query);
            } else {
                query.proxies.add(index.proxy(proxy));
            }
        }
    }
}
