package dev.carom.bridge;

import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;

/** Finds paths. For a replay to agree, the answer must depend only on the arguments and the world. */
@FunctionalInterface
public interface NavQuery {
    /** Returns the corners of a path, with its start and its end, or nothing if the target cannot be reached. */
    Optional<List<Vec3>> findPath(Vec3 from, Vec3 to);
}
