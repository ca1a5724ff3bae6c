package dev.carom.physics;

/**
 * Runs on every enabled body, on several threads at once. The result is deterministic as long as it writes only the
 * body that it is given, or that body's own place in an array, and leaves the world alone.
 */
@FunctionalInterface
public interface BodyJob {
    void execute(BodyView body);
}
