package dev.carom.debug;

import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.List;

/**
 * A likely physics bug in a run.
 *
 * @param code {@code tunnel}, {@code ghost-contact}, {@code jitter}, {@code launch}, {@code deep-overlap}, {@code fell-out}, {@code stuck} or {@code nan}
 * @param colliders the body, and then what it met, if anything
 * @param entities their names
 * @param message the evidence in numbers, and the usual cure
 * @param where the place to look at
 */
public record Diagnosis(
        String code, long tick, List<ColliderId> colliders, List<String> entities, String message, Vec3 where) {
    public Diagnosis {
        colliders = List.copyOf(colliders);
        entities = List.copyOf(entities);
    }
}
