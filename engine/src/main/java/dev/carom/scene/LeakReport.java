package dev.carom.scene;

import java.util.List;

/**
 * What a {@link LeakTest} found.
 *
 * @param dropped the number of balls, which is 0 if the scene has no ground to drop them on
 * @param leaks the worst first
 */
public record LeakReport(int dropped, List<Leak> leaks) {
    public LeakReport {
        leaks = List.copyOf(leaks);
    }

    /** Returns the number of balls that fell out. */
    public int escaped() {
        return leaks.stream().mapToInt(Leak::balls).sum();
    }
}
