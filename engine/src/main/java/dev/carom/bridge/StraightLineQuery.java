package dev.carom.bridge;

import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;

/** The query that needs no navmesh: every path is one straight line, through whatever is in the way. */
public final class StraightLineQuery implements NavQuery {
    /** Makes the query. It has no state. */
    public StraightLineQuery() {}

    @Override
    public Optional<List<Vec3>> findPath(Vec3 from, Vec3 to) {
        return Optional.of(List.of(from, to));
    }
}
