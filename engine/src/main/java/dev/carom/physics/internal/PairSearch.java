package dev.carom.physics.internal;

import java.util.stream.Stream;

/**
 * Finds the pairs of dynamic bodies whose reaches meet, and sorts them by their lower body. The order in which the grid
 * gave them is thus lost, and so the cell size changes no result.
 */
final class PairSearch {
    private static final int CHUNK = 1024;

    /** A level looks for its partners among smaller awake ones only if it has no more bodies than this. */
    private static final int FEW_SEEKERS = 32;

    /** By lower body, with the higher one as the value. A pair may be listed twice. */
    final BucketSort pairs;

    int pairCount;

    /** The bodies that stopped searching in this pass. */
    int crowded;

    private final Space space;
    private final Bodies bodies;
    private final BodyGrid grid;
    private final Workers.Task task = this::search;
    private Seeker[] seekers = {};

    PairSearch(Space space, BodyGrid grid) {
        this.space = space;
        this.grid = grid;
        bodies = space.bodies;
        pairs = new BucketSort(space);
    }

    /** Lists the pairs. Two sleepers are not searched for, unless asked: the narrowphase keeps the pairs that they had. */
    void run(boolean searchSleepers) {
        if (seekers.length != space.workers.count()) {
            seekers = Stream.generate(() -> new Seeker(space, grid))
                    .limit(space.workers.count())
                    .toArray(Seeker[]::new);
        }
        chooseTargets(searchSleepers);
        for (Seeker seeker : seekers) {
            seeker.size = 0;
            seeker.crowded = 0;
        }
        space.workers.run(Workers.chunks(grid.entryCount, CHUNK), task);

        pairCount = 0;
        crowded = 0;
        for (Seeker seeker : seekers) {
            pairs.reserve(pairCount + seeker.size);
            System.arraycopy(seeker.found, 0, pairs.items, pairCount, seeker.size);
            pairCount += seeker.size;
            crowded += seeker.crowded;
        }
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
        Seeker seeker = seekers[worker];
        for (int index = 0; index < grid.levelCount; index++) {
            GridLevel level = grid.levels[index];
            int first = Math.max(chunk * CHUNK, grid.start(level.firstBucket));
            int end = Math.min((chunk + 1) * CHUNK, grid.start(level.endBucket()));
            for (long targets = level.targets; targets != 0 && first < end; targets &= targets - 1) {
                int target = Long.numberOfTrailingZeros(targets);
                if (target == index) {
                    seeker.searchOwnLevel(level, first, end);
                } else {
                    seeker.searchOtherLevel(grid.levels[target], first, end);
                }
            }
        }
    }
}
