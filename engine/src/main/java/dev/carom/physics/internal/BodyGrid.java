package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hash grid of the dynamic bodies, sorted by cell anew in each pass. Bodies of very different reach go to different
 * levels, so that one huge or fast body does not widen the cells of the rest.
 */
final class BodyGrid {
    /** Is told of each run of entries that a search should test. */
    @FunctionalInterface
    interface Visitor {
        void visit(int firstEntry, int endEntry);
    }

    private static final int MOST_SIZES = 16;
    private static final int CHUNK = 4096;

    /** A level spans up to this multiple of its median reach. More makes its typical body test more strangers. */
    private static final double ABOVE_MEDIAN = 1.6;

    /** And up to this multiple of its small bodies' reach, so that a cloud of them cannot crowd one cell. */
    private static final double ABOVE_SMALL = 4;

    /** So few small bodies are no cloud. */
    private static final int FEW = 64;

    final GridLevel[] levels =
            Stream.generate(GridLevel::new).limit(2 * MOST_SIZES).toArray(GridLevel[]::new);
    int levelCount;

    /** The bodies' reaches in the order of their cells. */
    double[] spheres = {};

    int entryCount;

    private final Space space;
    private final BucketSort sort;
    private final Spread spread = new Spread();
    private final int[] counts = new int[2 * ReachBins.COUNT];
    private final GridLevel[] levelOfBin = new GridLevel[2 * ReachBins.COUNT];
    private final Workers.Task hashTask = (block, worker) -> hash(block);
    private final Workers.Task gatherTask = (chunk, worker) -> gather(chunk);

    BodyGrid(Space space) {
        this.space = space;
        sort = new BucketSort(space);
    }

    int body(int entry) {
        return BucketSort.value(sort.items[entry]);
    }

    int bucket(int entry) {
        return BucketSort.key(sort.items[entry]);
    }

    int[] starts() {
        return sort.starts;
    }

    /** Returns the first entry of a bucket. */
    int start(int bucket) {
        return sort.starts[bucket];
    }

    /** Sorts the bodies by their present reaches. */
    void build() {
        spread.measure(space.bodies);
        int buckets = planLevels();
        sort.reserve(space.bodies.count);
        space.forEachBlock(hashTask);
        sort.sort(space.bodies.count, buckets);
        entryCount = start(buckets);
        spheres = Capacity.fit(spheres, entryCount * Bodies.SPHERE);
        space.workers.run(Workers.chunks(entryCount, CHUNK), gatherTask);
    }

    /** Returns the level with the most bodies, if there are any. */
    @Nullable
    GridLevel busiest() {
        GridLevel busiest = null;
        for (int level = 0; level < levelCount; level++) {
            busiest = busiest == null || levels[level].count > busiest.count ? levels[level] : busiest;
        }
        return busiest;
    }

    GridLevel levelOf(int body) {
        Bodies bodies = space.bodies;
        if (levelCount == 1) {
            return levels[0];
        }
        return levelOfBin[
                2 * ReachBins.of(bodies.reach[body * Bodies.SPHERE + Bodies.RADIUS])
                        + (bodies.has(body, Bodies.ASLEEP) ? 1 : 0)];
    }

    private int planLevels() {
        int left = 0;
        Arrays.fill(counts, 0);
        for (Scratch scratch : space.scratch) {
            for (int bin = 0; bin < counts.length; bin++) {
                counts[bin] += scratch.reachCounts[bin];
                left += scratch.reachCounts[bin];
            }
        }
        levelCount = 0;
        int buckets = 0;
        double fixed = space.settings.fixedCellSize;
        for (int size = 0, first = 0; left > 0; size++) {
            boolean isFixed = size == 0 && fixed > 0;
            int end = isFixed
                    ? ReachBins.of(fixed / 2)
                    : size == MOST_SIZES - 1 ? ReachBins.COUNT : endOfSizeClass(first, left);
            for (int asleep = 0; asleep < 2; asleep++) {
                GridLevel level = collect(first, end, asleep);
                if (level.count > 0) {
                    level.cellSize = isFixed ? fixed : Math.max(fixed, 2 * level.reach);
                    buckets = level.layOut(buckets, space.settings.gridOrigin, spread);
                    left -= level.count;
                    levelCount++;
                }
            }
            first = end;
        }
        return buckets;
    }

    private int endOfSizeClass(int first, int left) {
        double median = ReachBins.top(binOfRank(first, left / 2));
        double small = ReachBins.top(binOfRank(first, Math.min(FEW, left / 2)));
        double limit = Math.min(ABOVE_MEDIAN * median, ABOVE_SMALL * small);
        // A last few that are hardly larger are cheaper here than in a level of their own.
        int last = binOfRank(first, left - 1);
        return ReachBins.top(last) <= 1.25 * limit ? last + 1 : ReachBins.of(limit);
    }

    /** Returns the bin of the body that has so many before it, counting from a bin. */
    private int binOfRank(int first, int rank) {
        int bin = first;
        for (int seen = counts[2 * bin] + counts[2 * bin + 1];
                seen <= rank;
                seen += counts[2 * bin] + counts[2 * bin + 1]) {
            bin++;
        }
        return bin;
    }

    private GridLevel collect(int firstBin, int endBin, int asleep) {
        GridLevel level = levels[levelCount];
        level.isAsleep = asleep == 1;
        level.count = 0;
        for (int bin = firstBin; bin < endBin; bin++) {
            if (counts[2 * bin + asleep] > 0) {
                level.count += counts[2 * bin + asleep];
                level.reach = ReachBins.top(bin);
                levelOfBin[2 * bin + asleep] = level;
            }
        }
        return level;
    }

    private void hash(int index) {
        Block block = space.blocks[index];
        double[] reach = space.bodies.reach;
        for (int body = block.first, end = space.end(block); body < end; body++) {
            if (space.bodies.isActive(body)) {
                GridLevel level = levelOf(body);
                int at = body * Bodies.SPHERE;
                int bucket =
                        level.bucket(level.cellX(reach[at]), level.cellY(reach[at + 1]), level.cellZ(reach[at + 2]));
                sort.items[body] = BucketSort.item(level.firstBucket + bucket, body);
            } else {
                sort.items[body] = BucketSort.SKIP;
            }
        }
    }

    private void gather(int chunk) {
        double[] reach = space.bodies.reach;
        for (int entry = chunk * CHUNK, end = Math.min(entryCount, entry + CHUNK); entry < end; entry++) {
            int from = body(entry) * Bodies.SPHERE;
            int to = entry * Bodies.SPHERE;
            spheres[to] = reach[from];
            spheres[to + 1] = reach[from + 1];
            spheres[to + 2] = reach[from + 2];
            spheres[to + 3] = reach[from + 3];
        }
    }

    /** Visits the entries of a level that may meet a sphere. Some may be visited twice. */
    void search(GridLevel level, double x, double y, double z, double reach, Visitor visitor) {
        if (level.searchCost(reach) >= level.count) {
            visitor.visit(start(level.firstBucket), start(level.endBucket()));
            return;
        }
        double span = reach + level.reach;
        long lowX = level.cellX(x - span);
        long lowY = level.cellY(y - span);
        long lowZ = level.cellZ(z - span);
        int length = (int) (level.cellX(x + span) - lowX) + 1;
        int rows = (int) (level.cellY(y + span) - lowY) + 1;
        int slabs = (int) (level.cellZ(z + span) - lowZ) + 1;
        for (int slab = 0; slab < slabs; slab++) {
            for (int row = 0; row < rows; row++) {
                visitRow(level, level.bucket(lowX, lowY + row, lowZ + slab), length, visitor);
            }
        }
    }

    /** Visits some consecutive buckets, which may wrap around the end of the level. */
    void visitRow(GridLevel level, int bucket, int length, Visitor visitor) {
        int first = level.firstBucket + bucket;
        int excess = first + length - level.endBucket();
        if (excess <= 0) {
            visitor.visit(start(first), start(first + length));
        } else {
            visitor.visit(start(first), start(level.endBucket()));
            visitor.visit(start(level.firstBucket), start(level.firstBucket + excess));
        }
    }

    /** Returns a number that is negative unless the reaches of two entries meet. */
    double overlap(int entry, int other) {
        int at = other * Bodies.SPHERE;
        return overlap(entry, spheres[at], spheres[at + 1], spheres[at + 2], spheres[at + Bodies.RADIUS]);
    }

    /** Returns the same for an entry and any sphere. */
    double overlap(int entry, double x, double y, double z, double reach) {
        int at = entry * Bodies.SPHERE;
        double dx = spheres[at] - x;
        double dy = spheres[at + 1] - y;
        double dz = spheres[at + 2] - z;
        double limit = spheres[at + Bodies.RADIUS] + reach;
        return limit * limit - (dx * dx + dy * dy + dz * dz);
    }
}
