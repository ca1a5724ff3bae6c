package dev.carom.physics.internal;

import java.util.Arrays;

/** One thread's search of the grid, and the pairs that it has found. */
final class Seeker implements BodyGrid.Visitor {
    /** A body that has found this many candidates tests any more exactly before it lists them. */
    private static final int EASY_PAIRS = 16;

    /**
     * A body stops searching once it lies deep inside this many more, none of them much smaller. No packing of solid
     * balls comes close, but a heap born at one point would otherwise have pairs by the square of its size.
     */
    private static final int MOST_DEEP_OVERLAPS = 48;

    /** Such a body keeps only so many of its pairs. With all, a heap parts twice as fast and each tick costs eight times as much. */
    private static final int KEPT_WHEN_CROWDED = 8;

    /** Neighbours that wait for their test. They fit the fastest cache. */
    private static final int BATCH = 1024;

    /** A body with more neighbours than this tests them at once, so that it can stop early. */
    private static final int MOST_BATCHED = 128;

    long[] found = new long[256];
    int size;

    /** The bodies that stopped searching. */
    int crowded;

    private final Space space;
    private final Bodies bodies;
    private final BodyGrid grid;

    /** Pairs of entries: the seeking one, and a neighbour. */
    private final long[] batch = new long[BATCH + MOST_BATCHED + 4];

    private int entry;
    private int firstFound;
    private int candidates;
    private int deepOverlaps;

    Seeker(Space space, BodyGrid grid) {
        this.space = space;
        this.grid = grid;
        bodies = space.bodies;
    }

    /**
     * Looks at half of the 27 cells around each body, in five rows, so that each pair is met from one side.
     *
     * <p>Whether a row holds anybody is a coin toss, which the processor cannot predict. So neighbours are first listed,
     * and then tested, both without branches.
     */
    void searchOwnLevel(GridLevel level, int first, int end) {
        int[] starts = grid.starts();
        int base = level.firstBucket;
        int mask = level.mask;
        int waiting = 0;
        entry = -1;
        for (int seeking = first; seeking < end; seeking++) {
            int own = grid.bucket(seeking);
            int above = base + ((own - base - 1 + level.strideY) & mask);
            int aheadLow = base + ((own - base - 1 + level.strideZ - level.strideY) & mask);
            int ahead = base + ((own - base - 1 + level.strideZ) & mask);
            int aheadHigh = base + ((own - base - 1 + level.strideZ + level.strideY) & mask);
            boolean wraps = Math.max(Math.max(own, above), Math.max(aheadLow, Math.max(ahead, aheadHigh))) + 3
                    > level.endBucket();
            if (wraps
                    || starts[own + 2]
                                    - seeking
                                    + rowSize(starts, above)
                                    + rowSize(starts, aheadLow)
                                    + rowSize(starts, ahead)
                                    + rowSize(starts, aheadHigh)
                            > MOST_BATCHED) {
                searchRows(level, seeking);
                continue;
            }
            waiting = BucketSort.listRun(batch, waiting, seeking, seeking + 1, starts[own + 2]);
            waiting = BucketSort.listRun(batch, waiting, seeking, starts[above], starts[above + 3]);
            waiting = BucketSort.listRun(batch, waiting, seeking, starts[aheadLow], starts[aheadLow + 3]);
            waiting = BucketSort.listRun(batch, waiting, seeking, starts[ahead], starts[ahead + 3]);
            waiting = BucketSort.listRun(batch, waiting, seeking, starts[aheadHigh], starts[aheadHigh + 3]);
            if (waiting >= BATCH) {
                test(waiting);
                waiting = 0;
            }
        }
        test(waiting);
    }

    private static int rowSize(int[] starts, int bucket) {
        return starts[bucket + 3] - starts[bucket];
    }

    private void test(int waiting) {
        int hits = 0;
        for (int at = 0; at < waiting; at++) {
            long pair = batch[at];
            batch[hits] = pair;
            hits += (int)
                    (~Double.doubleToRawLongBits(grid.overlap(BucketSort.key(pair), BucketSort.value(pair))) >>> 63);
        }
        for (int at = 0; at < hits; at++) {
            if (BucketSort.key(batch[at]) != entry) {
                begin(BucketSort.key(batch[at]));
            }
            offer(BucketSort.value(batch[at]));
        }
    }

    /** Searches the same five rows one neighbour at a time. */
    private void searchRows(GridLevel level, int seeking) {
        begin(seeking);
        int bucket = grid.bucket(seeking) - level.firstBucket;
        visit(seeking + 1, grid.start(grid.bucket(seeking) + 1));
        grid.visitRow(level, (bucket + 1) & level.mask, 1, this);
        grid.visitRow(level, (bucket - 1 + level.strideY) & level.mask, 3, this);
        for (int row = -1; row <= 1; row++) {
            grid.visitRow(level, (bucket - 1 + level.strideZ + row * level.strideY) & level.mask, 3, this);
        }
    }

    void searchOtherLevel(GridLevel target, int first, int end) {
        double[] spheres = grid.spheres;
        for (int seeking = first; seeking < end; seeking++) {
            begin(seeking);
            int at = seeking * Bodies.SPHERE;
            grid.search(target, spheres[at], spheres[at + 1], spheres[at + 2], spheres[at + Bodies.RADIUS], this);
        }
    }

    private void begin(int seeking) {
        entry = seeking;
        firstFound = size;
        candidates = 0;
        deepOverlaps = 0;
    }

    @Override
    public void visit(int firstEntry, int endEntry) {
        for (int other = firstEntry; other < endEntry && deepOverlaps <= MOST_DEEP_OVERLAPS; other++) {
            if (grid.overlap(entry, other) >= 0) {
                offer(other);
            }
        }
    }

    private void offer(int otherEntry) {
        int body = grid.body(entry);
        int other = grid.body(otherEntry);
        if (body != other && (++candidates <= EASY_PAIRS || isWorthListing(body, other))) {
            add(Math.min(body, other), Math.max(body, other));
        }
    }

    private boolean isWorthListing(int body, int other) {
        if (deepOverlaps > MOST_DEEP_OVERLAPS || !PairFilter.allows(bodies, body, other)) {
            return false;
        }
        double touching = bodies.radius(body) + bodies.radius(other);
        double gap = SpherePairs.distance(bodies, body, other) - touching;
        if (gap < -bodies.radius(body) / 2
                && bodies.radius(other) >= bodies.radius(body) / 2
                && ++deepOverlaps > MOST_DEEP_OVERLAPS) {
            crowded++;
            size = Math.min(size, firstFound + KEPT_WHEN_CROWDED);
            return false;
        }
        return gap <= space.settings.slop
                || SpherePairs.entry(bodies, body, other, Bodies.HEADING, touching) != SpherePairs.NEVER;
    }

    private void add(int lower, int higher) {
        if (size == found.length) {
            found = Arrays.copyOf(found, 2 * size);
        }
        found[size++] = BucketSort.item(lower, higher);
    }
}
