package dev.carom.views.internal.tabs.profile;

import dev.carom.debug.internal.frame.Cells;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the bodies are spread over the occupied cells.
 *
 * @param bins how many cells hold a number of bodies in each of {@link #BINS}
 */
record GridLoad(int cells, double cellSize, double mean, int highest, List<Integer> bins) {
    static final List<String> BINS = List.of("1", "2", "3–4", "5–8", "9–16", "17–32", "33+");

    static GridLoad of(Cells cells) {
        int[] bins = new int[BINS.size()];
        long bodies = 0;
        for (int cell = 0; cell < cells.count; cell++) {
            int load = cells.loads[cell];
            bodies += load;
            // Each bin ends at a power of two.
            bins[Math.min(bins.length - 1, Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, load - 1)))]++;
        }
        return new GridLoad(
                cells.count,
                cells.size,
                bodies / (double) Math.max(1, cells.count),
                cells.highestLoad(),
                IntStream.of(bins).boxed().toList());
    }
}
