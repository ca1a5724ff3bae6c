package dev.carom.scene;

import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * A likely mistake that {@link SceneCheck} found.
 *
 * @param code names the kind, such as {@code starts-overlapping}
 * @param entryIds the entries concerned, the likely culprit first
 * @param entities their names
 * @param where the place to look at, if there is one
 */
public record Problem(
        String code, List<Integer> entryIds, List<String> entities, String message, Optional<Vec3> where) {
    public Problem {
        entryIds = List.copyOf(entryIds);
        entities = List.copyOf(entities);
    }
}
