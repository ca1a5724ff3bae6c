package dev.carom.physics.internal.broadphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hash grid of the dynamic bodies, sorted by cell anew in each pass. Bodies of very different reach go to different
 * levels, so that one huge or fast body does not widen the cells of the rest.
 */
public final class BodyGrid {
    /** Is told of each run of entries that a search should test. */
    @FunctionalInterface
    interface Visitor {
        void visit(int firstEntry, int endEntry);
    }

    private static final int MAX_SIZES = 16;
    private static final int CHUNK = 4096;

    /** A level spans up to this multiple of its median reach. More makes its typical body test more unrelated bodies. */
    private static final double ABOVE_MEDIAN = 1.6;

    /** And up to this multiple of its small bodies' reach, so that a cloud of them cannot crowd one cell. */
    private static final double ABOVE_SMALL = 4;

    /** So few small bodies are no cloud. */
    private static final int FEW = 64;

    public final GridLevel[] levels =
            Stream.generate(GridLevel::new).limit(2 * MAX_SIZES).toArray(GridLevel[]::new);
    public int levelCount;

    /** The bodies' swept spheres in the order of their cells. */
    public double[] spheres = {};

    public int entryCount;

    private final PhysicsContext context;
    private final BucketSort sort;
    public final WrittenBodies written;
    private final SweptBounds sweptBounds;
    private final ExtentEstimate extent = new ExtentEstimate();
    private final int[] counts = new int[2 * RadiusBins.COUNT];
    private final GridLevel[] levelOfBin = new GridLevel[2 * RadiusBins.COUNT];
    private final Workers.Task hashTask;
    private final Workers.Task gatherTask = (chunk, worker) -> gather(chunk);

    public BodyGrid(PhysicsContext context, SweptBounds sweptBounds) {
        this.sweptBounds = sweptBounds;
        this.context = context;
        hashTask = context.overEntities((from, to, worker) -> hash(from, to));
        sort = new BucketSort(context);
        written = new WrittenBodies(context.bodies);
    }

    int body(int entry) {
        return BucketSort.value(sort.items[entry]);
    }

    public int bucket(int entry) {
        return BucketSort.key(sort.items[entry]);
    }

    int[] starts() {
        return sort.starts;
    }

    /** Returns the first entry of a bucket. */
    public int start(int bucket) {
        return sort.starts[bucket];
    }

    /** Sorts the bodies by their present swept spheres. */
    public void build() {
        written.clear();
        extent.measure(context.bodies);
        int buckets = planLevels();
        sort.reserve(context.bodies.count);
        context.forEachBlock(hashTask);
        sort.sort(context.bodies.count, buckets);
        entryCount = start(buckets);
        spheres = Capacity.fit(spheres, entryCount * Bodies.SPHERE);
        context.threads.run(Workers.chunks(entryCount, CHUNK), gatherTask);
    }

    /** Returns the level with the most bodies, if there are any. */
    public @Nullable GridLevel busiest() {
        GridLevel busiest = null;
        for (int level = 0; level < levelCount; level++) {
            busiest = busiest == null || levels[level].count > busiest.count ? levels[level] : busiest;
        }
        return busiest;
    }

    public GridLevel levelOf(int body) {
        Bodies bodies = context.bodies;
        if (levelCount == 1) {
            return levels[0];
        }
        return levelOfBin[
                2 * RadiusBins.of(bodies.swept[body * Bodies.SPHERE + Bodies.RADIUS])
                        + (bodies.has(body, Bodies.ASLEEP) ? 1 : 0)];
    }

    private int planLevels() {
        int left = 0;
        Arrays.fill(counts, 0);
        for (int worker = 0; worker < sweptBounds.counts.size(); worker++) {
            int[] bins = sweptBounds.counts.get(worker);
            for (int bin = 0; bin < counts.length; bin++) {
                counts[bin] += bins[bin];
                left += bins[bin];
            }
        }
        levelCount = 0;
        int buckets = 0;
        double fixed = context.settings.fixedCellSize;
        for (int size = 0, first = 0; left > 0; size++) {
            boolean isFixed = size == 0 && fixed > 0;
            int end = isFixed
                    ? RadiusBins.of(fixed / 2)
                    : size == MAX_SIZES - 1 ? RadiusBins.COUNT : endOfSizeClass(first, left);
            for (int asleep = 0; asleep < 2; asleep++) {
                GridLevel level = collect(first, end, asleep);
                if (level.count > 0) {
                    level.cellSize = isFixed ? fixed : Math.max(fixed, 2 * level.reach);
                    buckets = level.layOut(buckets, context.settings.gridOrigin, extent);
                    left -= level.count;
                    levelCount++;
                }
            }
            first = end;
        }
        return buckets;
    }

    private int endOfSizeClass(int first, int left) {
        double median = RadiusBins.top(binOfRank(first, left / 2));
        double small = RadiusBins.top(binOfRank(first, Math.min(FEW, left / 2)));
        double limit = Math.min(ABOVE_MEDIAN * median, ABOVE_SMALL * small);
        // A last few that are hardly larger are cheaper here than in a level of their own.
        int last = binOfRank(first, left - 1);
        return RadiusBins.top(last) <= 1.25 * limit ? last + 1 : RadiusBins.of(limit);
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
                level.reach = RadiusBins.top(bin);
                levelOfBin[2 * bin + asleep] = level;
            }
        }
        return level;
    }

    private void hash(int from, int to) {
        double[] reach = context.bodies.swept;
        for (int body = from; body < to; body++) {
            if (context.bodies.isActive(body)) {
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
        double[] reach = context.bodies.swept;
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

    /** Returns a number that is negative unless the swept spheres of two entries meet. */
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
