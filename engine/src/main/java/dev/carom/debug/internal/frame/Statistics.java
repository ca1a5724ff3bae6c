package dev.carom.debug.internal.frame;

import dev.carom.scene.internal.Counts;
import java.util.List;

/**
 * The counts and times of one tick. A count that the source does not tell is {@link #UNKNOWN}, and a time NaN.
 *
 * @param listsContacts whether the tick has its contacts, and not only their count
 * @param stages milliseconds for each stage and system, in the order in which they ran
 * @param drops how many were dropped by each cap that dropped any
 */
public record Statistics(
        int entities,
        int bodies,
        int sleeping,
        int candidates,
        int contacts,
        boolean listsContacts,
        double tickMillis,
        List<Figure> stages,
        List<Figure> drops) {

    public static final Statistics NONE = new Statistics(0, 0, 0, 0, 0, true, 0, List.of(), List.of());

    public static final int UNKNOWN = -1;

    /** The label of the one drop that counts bodies, not contacts. */
    public static final String MAX_BODIES = "maxBodies";

    /** Returns a count as text, or a dash where it is unknown. */
    public static String text(int count) {
        return count == UNKNOWN ? "–" : Counts.text(count);
    }

    /** A number with its label. */
    public record Figure(String label, double value) {}

    public long dropped() {
        return (long) drops.stream().mapToDouble(Figure::value).sum();
    }
}
