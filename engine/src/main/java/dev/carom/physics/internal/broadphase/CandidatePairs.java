package dev.carom.physics.internal.broadphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Bodies;

/**
 * One thread's list of a block's candidate pairs, less those that plainly miss. They are weeded out without a branch, so
 * that the loads of the far-flung other bodies overlap.
 */
public final class CandidatePairs {
    public static final int NONE = -1;

    /** Leaves what rounding could decide to the exact test. */
    private static final double DOUBT = 1 + 1e-9;

    /** In rising order, and ended by one that is above all. */
    private long[] pairs = {};

    private int next;

    /**
     * Returns 1 if a point that starts at p and moves by d may come within a distance of the origin, and otherwise 0. It
     * cannot if it starts further off and stays behind the plane that faces it: (p + d)·p / |p| > distance.
     */
    static int mayReach(double px, double py, double pz, double dx, double dy, double dz, double distance) {
        double limit = distance * distance * DOUBT;
        double start = px * px + py * py + pz * pz;
        double end = start + px * dx + py * dy + pz * dz;
        long misses = Double.doubleToRawLongBits(limit - start)
                & Double.doubleToRawLongBits(limit * start - end * Math.abs(end));
        return (int) (~misses >>> 63);
    }

    public void find(Bodies bodies, BucketSort candidates, int firstBody, int endBody, double slop) {
        int first = candidates.starts[firstBody];
        int end = candidates.starts[endBody];
        pairs = Capacity.fit(pairs, end - first + 1);
        double[] place = bodies.spheres;
        float[] path = bodies.path;
        int kept = 0;
        for (int at = first; at < end; at++) {
            long pair = candidates.items[at];
            int a = BucketSort.key(pair) * Bodies.SPHERE;
            int b = BucketSort.value(pair) * Bodies.SPHERE;
            int pathA = BucketSort.key(pair) * Bodies.PATH + Bodies.PREDICTED;
            int pathB = BucketSort.value(pair) * Bodies.PATH + Bodies.PREDICTED;
            pairs[kept] = pair;
            kept += mayReach(
                    place[a] - place[b],
                    place[a + 1] - place[b + 1],
                    place[a + 2] - place[b + 2],
                    path[pathA] - path[pathB],
                    path[pathA + 1] - path[pathB + 1],
                    path[pathA + 2] - path[pathB + 2],
                    place[a + Bodies.RADIUS] + place[b + Bodies.RADIUS] + slop);
        }
        BucketSort.sortWithinKeys(pairs, kept);
        pairs[kept] = Long.MAX_VALUE;
        next = 0;
    }

    /** Returns the next body that has a partner, or a number above all. */
    public int nextBody() {
        return BucketSort.key(pairs[next]);
    }

    /** Takes a body's next partner, if that is below a limit. Bodies must be asked for in rising order, and each in full. */
    public int take(int body, int below) {
        long pair = pairs[next];
        if (pair >= BucketSort.item(body, below)) {
            return NONE;
        }
        while (pairs[next] == pair) {
            next++;
        }
        return BucketSort.value(pair);
    }
}
