package dev.carom.physics.internal.broadphase;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.parallel.Workers;
import java.util.stream.Stream;

/**
 * Finds the pairs of dynamic bodies whose swept spheres meet, and sorts them by their lower body. The order in which the grid
 * gave them is thus lost, and so the cell size changes no result.
 */
public final class PairFinder {
    private static final int CHUNK = 1024;

    /** A level looks for its partners among smaller awake ones only if it has no more bodies than this. */
    private static final int FEW_SEEKERS = 32;

    /** By lower body, with the higher one as the value. A pair may be listed twice. */
    public final BucketSort pairs;

    public int pairCount;

    /** The bodies whose pairs {@link Crowding} limited in this pass. */
    public int crowded;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final BodyGrid grid;
    private final Crowding crowding;
    private final Workers.Task task = this::search;
    private CellScanner[] scanners = {};

    public PairFinder(PhysicsContext context, BodyGrid grid) {
        this.context = context;
        this.grid = grid;
        bodies = context.bodies;
        pairs = new BucketSort(context);
        crowding = new Crowding(bodies, grid);
    }

    /** Lists the pairs. Two sleepers are not searched for, unless asked: the narrowphase keeps the pairs that they had. */
    public void run(boolean searchSleepers) {
        if (scanners.length != context.threads.count()) {
            scanners = Stream.generate(() -> new CellScanner(context, grid))
                    .limit(context.threads.count())
                    .toArray(CellScanner[]::new);
        }
        chooseTargets(searchSleepers);
        for (CellScanner scanner : scanners) {
            scanner.size = 0;
            scanner.hasMetCrowd = false;
        }
        context.threads.run(Workers.chunks(grid.entryCount, CHUNK), task);

        pairCount = 0;
        boolean isPartial = false;
        for (CellScanner scanner : scanners) {
            pairs.reserve(pairCount + scanner.size);
            System.arraycopy(scanner.found, 0, pairs.items, pairCount, scanner.size);
            pairCount += scanner.size;
            isPartial |= scanner.hasMetCrowd;
        }
        pairCount = crowding.limit(pairs, pairCount, isPartial, searchSleepers);
        crowded = crowding.crowdedCount();
        pairs.sort(pairCount, bodies.count);
    }

    /** Decides, for each two levels, which of them does the looking. Levels come in order of size. */
    private void chooseTargets(boolean searchSleepers) {
        for (int first = 0; first < grid.levelCount; first++) {
            grid.levels[first].targets = 0;
        }
        for (int first = 0; first < grid.levelCount; first++) {
            for (int second = first; second < grid.levelCount; second++) {
                GridLevel small = grid.levels[first];
                GridLevel large = grid.levels[second];
                if (small.isAsleep && large.isAsleep && !searchSleepers) {
                    continue;
                }
                boolean mayLargeSeek = small.isAsleep || large.count <= FEW_SEEKERS;
                if (mayLargeSeek
                        && large.count * small.searchCost(large.reach) < small.count * large.searchCost(small.reach)) {
                    large.targets |= 1L << first;
                } else {
                    small.targets |= 1L << second;
                }
            }
        }
    }

    private void search(int chunk, int worker) {
        CellScanner scanner = scanners[worker];
        for (int index = 0; index < grid.levelCount; index++) {
            GridLevel level = grid.levels[index];
            int first = Math.max(chunk * CHUNK, grid.start(level.firstBucket));
            int end = Math.min((chunk + 1) * CHUNK, grid.start(level.endBucket()));
            for (long targets = level.targets; targets != 0 && first < end; targets &= targets - 1) {
                int target = Long.numberOfTrailingZeros(targets);
                if (target == index) {
                    scanner.searchOwnLevel(level, first, end);
                } else {
                    scanner.searchOtherLevel(grid.levels[target], first, end);
                }
            }
        }
    }
}
