package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Geometry;
import dev.carom.physics.ColliderId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a pair that overlaps deeply and is not pushed apart. It looks at every fifth tick. */
final class OverlapDetector implements Detector {
    private static final int TICKS_PER_LOOK = 5;
    private static final int MIN_TICKS = 15;
    /** An overlap is deep from this share of the body's thickness, and from this many metres. */
    private static final double DEEP_SHARE = 0.2;

    private static final double MIN_DEPTH = 0.02;
    /** An overlap that has shrunk to less than this share is being resolved. */
    private static final double RESOLVING = 0.8;

    /** When an overlap was first seen, and how deep. */
    private record Sighting(long tick, double depth) {}

    private static final class Overlaps {
        long lookedAt = -TICKS_PER_LOOK;
        Map<ColliderId, Sighting> deep = Map.of();
        boolean isReported;
    }

    @Override
    public void inspect(TrackedBody body, TrackedTick tick) {
        Overlaps known = body.note(Overlaps.class, Overlaps::new);
        if (known.isReported || tick.number < known.lookedAt + TICKS_PER_LOOK) {
            return;
        }
        known.lookedAt = tick.number;
        Map<ColliderId, Sighting> deep = new HashMap<>();
        depths(body, tick).forEach((other, depth) -> {
            Sighting first = known.deep.get(other);
            Sighting since =
                    first == null || depth < RESOLVING * first.depth ? new Sighting(tick.number, depth) : first;
            deep.put(other, since);
            if (tick.number - since.tick >= MIN_TICKS && !known.isReported) {
                known.isReported = true;
                tick.find(other).ifPresent(partner -> partner.note(Overlaps.class, Overlaps::new).isReported = true);
                tick.report(
                        "deep-overlap",
                        since.tick,
                        body.position(),
                        List.of(body.id, other),
                        "%s is %s m deep in %s, which is %s%% of its thickness, and has been for %s ticks. Move them apart where they spawn, even out the masses that press on it, or raise the solver's iterations.",
                        body.id,
                        depth,
                        other,
                        Math.round(50 * depth / body.halfThickness),
                        tick.number - since.tick);
            }
        });
        known.deep = deep;
    }

    /** Measures the shapes, since an engine's own depth may be unknown or stale. Without contacts, only the level is searched. */
    private static Map<ColliderId, Double> depths(TrackedBody body, TrackedTick tick) {
        double deep = Math.max(MIN_DEPTH, 2 * DEEP_SHARE * body.halfThickness);
        PosedCollider own = body.collider;
        Set<ColliderId> suspects = body.touches.stream()
                .filter(touch -> !(touch.depth() < deep / 2))
                .map(TrackedBody.Touching::other)
                .collect(Collectors.toSet());
        if (tick.view.knowsContacts() && suspects.isEmpty()) {
            return Map.of();
        }
        Map<ColliderId, Double> depths = new LinkedHashMap<>();
        Stream.concat(
                        tick.levelIn(own.shape().bounds(own.pose()))
                                .filter(other -> !tick.view.knowsContacts() || suspects.contains(other.id())),
                        suspects.stream()
                                .filter(tick::isDynamic)
                                .flatMap(id -> tick.find(id).stream())
                                .filter(TrackedBody::isFinite)
                                .map(other -> other.collider))
                .forEach(other -> {
                    double depth = -Geometry.separation(own.shape(), own.pose(), other.shape(), other.pose())
                            .gap();
                    if (depth >= deep && (suspects.contains(other.id()) || tick.shouldCollide(own, other))) {
                        depths.put(other.id(), depth);
                    }
                });
        return depths;
    }
}
