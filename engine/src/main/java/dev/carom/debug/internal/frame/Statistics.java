package dev.carom.debug.internal.frame;

import java.util.List;

/**
 * The counts and times of one tick.
 *
 * @param stages milliseconds for each stage and system, in the order in which they ran
 * @param drops how many were dropped by each cap that dropped any
 */
public record Statistics(
        int entities,
        int bodies,
        int sleeping,
        int candidates,
        int contacts,
        double tickMillis,
        List<Figure> stages,
        List<Figure> drops) {

    public static final Statistics NONE = new Statistics(0, 0, 0, 0, 0, 0, List.of(), List.of());

    /** The label of the one drop that counts bodies, not contacts. */
    public static final String MAX_BODIES = "maxBodies";

    /** A number with its label. */
    public record Figure(String label, double value) {}

    public long dropped() {
        return (long) drops.stream().mapToDouble(Figure::value).sum();
    }
}
