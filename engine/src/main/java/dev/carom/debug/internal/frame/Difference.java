package dev.carom.debug.internal.frame;

/**
 * The first difference between two runs.
 *
 * @param entity the name of what differs, or of the singleton
 * @param field such as {@code LocalTransform.position}
 * @param first its value in the first run, as text
 */
public record Difference(long tick, String entity, String field, String first, String second) {
    @Override
    public String toString() {
        return "Tick " + tick + ": " + (entity.isEmpty() ? "the runs differ" : entity + " differs") + " in " + field
                + ", " + first + " against " + second;
    }
}
