package dev.carom.physics.internal.broadphase;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.Arrays;

/** One thread's scan of neighbouring grid cells, and the pairs that it has found. */
final class CellScanner implements BodyGrid.Visitor {
    /** A body that has found this many candidates tests any more exactly before it lists them. */
    private static final int EASY_PAIRS = 16;

    /** Bodies whose rows wait for their tests together. They fit the fastest cache. */
    private static final int BATCH = 128;

    /** A body with more neighbours than this may be crowded, so it tests them at once and can stop early. */
    private static final int MAX_BATCHED = EASY_PAIRS + Crowding.MAX_DEEP_OVERLAPS;

    private static final int ROWS = 5;

    /** A run is a seeking entry, a neighbouring one, and the number of those after it: 28, 28 and 8 bits. */
    private static final int SEEKER_SHIFT = 36;

    private static final int OTHER_SHIFT = 8;
    private static final int ENTRY_MASK = (1 << 28) - 1;
    private static final int REST_MASK = (1 << OTHER_SHIFT) - 1;

    long[] found = new long[256];
    int size;

    /** Whether a body lay deep inside so many others that the scan gave up. */
    boolean hasMetCrowd;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final BodyGrid grid;

    private final long[] runs = new long[BATCH * ROWS];
    private final long[] hits = new long[BATCH * ROWS];

    private int entry;
    private int candidates;
    private int deepOverlaps;

    CellScanner(PhysicsContext context, BodyGrid grid) {
        this.context = context;
        this.grid = grid;
        bodies = context.bodies;
    }

    /**
     * Looks at half of the 27 cells around each body, in five rows, so that each pair is met from one side.
     *
     * <p>Whether a row holds anybody is unpredictable, which the processor cannot predict. So the rows are first listed,
     * and then tested one neighbour deep at a time, both without branches.
     */
    void searchOwnLevel(GridLevel level, int first, int end) {
        for (int from = first; from < end; from += BATCH) {
            int waiting = listRows(level, from, Math.min(end, from + BATCH));
            while (waiting > 0) {
                waiting = testHeads(waiting);
            }
        }
    }

    /** Lists the rows that hold anybody, and returns their number. */
    private int listRows(GridLevel level, int first, int end) {
        int[] starts = grid.starts();
        int base = level.firstBucket;
        int mask = level.mask;
        int waiting = 0;
        for (int seeking = first; seeking < end; seeking++) {
            int own = grid.bucket(seeking) - base;
            int above = (own - 1 + level.strideY) & mask;
            int ahead = (own - 1 + level.strideZ) & mask;
            int aheadLow = (ahead - level.strideY) & mask;
            int aheadHigh = (ahead + level.strideY) & mask;
            boolean wraps = ((own + 2) | (above + 2) | (ahead + 2) | (aheadLow + 2) | (aheadHigh + 2)) > mask;
            if (wraps) {
                searchRows(level, seeking);
                continue;
            }
            int inOwn = starts[base + own + 2] - seeking - 1;
            int inAbove = rowSize(starts, base + above);
            int inAheadLow = rowSize(starts, base + aheadLow);
            int inAhead = rowSize(starts, base + ahead);
            int inAheadHigh = rowSize(starts, base + aheadHigh);
            if (inOwn + inAbove + inAheadLow + inAhead + inAheadHigh > MAX_BATCHED) {
                searchRows(level, seeking);
                continue;
            }
            waiting = listRun(waiting, seeking, seeking + 1, inOwn);
            waiting = listRun(waiting, seeking, starts[base + above], inAbove);
            waiting = listRun(waiting, seeking, starts[base + aheadLow], inAheadLow);
            waiting = listRun(waiting, seeking, starts[base + ahead], inAhead);
            waiting = listRun(waiting, seeking, starts[base + aheadHigh], inAheadHigh);
        }
        return waiting;
    }

    private static int rowSize(int[] starts, int bucket) {
        return starts[bucket + 3] - starts[bucket];
    }

    /** An empty run is written too, and then overwritten by the next. */
    private int listRun(int waiting, int seeking, int firstOther, int length) {
        runs[waiting] = ((long) seeking << SEEKER_SHIFT) + ((long) firstOther << OTHER_SHIFT) + length - 1;
        return waiting + (-length >>> 31);
    }

    /** Tests the first neighbour of each run, keeps the runs that have more, and returns their number. */
    private int testHeads(int waiting) {
        int left = 0;
        int hitCount = 0;
        for (int at = 0; at < waiting; at++) {
            long run = runs[at];
            hits[hitCount] = run;
            hitCount += (int) (~Double.doubleToRawLongBits(grid.overlap(seekerOf(run), otherOf(run))) >>> 63);
            runs[left] = run + (1 << OTHER_SHIFT) - 1;
            left += -((int) run & REST_MASK) >>> 31;
        }
        for (int at = 0; at < hitCount; at++) {
            int body = grid.body(seekerOf(hits[at]));
            int other = grid.body(otherOf(hits[at]));
            if (body != other) {
                add(Math.min(body, other), Math.max(body, other));
            }
        }
        return left;
    }

    private static int seekerOf(long run) {
        return (int) (run >>> SEEKER_SHIFT);
    }

    private static int otherOf(long run) {
        return (int) (run >>> OTHER_SHIFT) & ENTRY_MASK;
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

        candidates = 0;
        deepOverlaps = 0;
    }

    @Override
    public void visit(int firstEntry, int endEntry) {
        for (int other = firstEntry; other < endEntry && deepOverlaps <= Crowding.MAX_DEEP_OVERLAPS; other++) {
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
        if (deepOverlaps > Crowding.MAX_DEEP_OVERLAPS || !PairFilter.allows(bodies, body, other)) {
            return false;
        }
        double touching = bodies.radius(body) + bodies.radius(other);
        double gap = SphereToi.distance(bodies, body, other) - touching;
        if (Crowding.liesDeepIn(bodies, body, other) && ++deepOverlaps > Crowding.MAX_DEEP_OVERLAPS) {
            hasMetCrowd = true;
            return false;
        }
        return gap <= context.settings.slop
                || SphereToi.entry(bodies, body, other, Bodies.PREDICTED, touching) != SphereToi.NEVER;
    }

    private void add(int lower, int higher) {
        if (size == found.length) {
            found = Arrays.copyOf(found, 2 * size);
        }
        found[size++] = BucketSort.item(lower, higher);
    }
}
