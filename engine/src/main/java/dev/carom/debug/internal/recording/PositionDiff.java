package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where two runs' bodies first drift apart by more than a tolerance. It works across engines. */
public final class PositionDiff {
    private final double tolerance;
    private final NameCache firstNames = new NameCache();
    private final NameCache secondNames = new NameCache();
    private final FrameBodies bodies = new FrameBodies();

    public PositionDiff(double tolerance) {
        this.tolerance = tolerance;
    }

    /** Compares the ticks that both runs hold. */
    public Optional<Difference> between(RecordedTimeline one, RecordedTimeline other) {
        long from = Math.max(one.first(), other.first());
        long to = Math.min(one.last(), other.last());
        if (from > to) {
            return Optional.of(new Difference(
                    from, "", "ticks", one.first() + " to " + one.last(), other.first() + " to " + other.last()));
        }
        Optional<Difference> found = Optional.empty();
        for (long tick = from; tick <= to && found.isEmpty(); tick++) {
            found = in(tick, one, other);
        }
        return found;
    }

    /** Compares the dynamic and kinematic bodies of one tick, paired by name. A tick that either game skipped has no difference. */
    public Optional<Difference> in(long tick, RecordedTimeline one, RecordedTimeline other) {
        one.goTo(tick);
        other.goTo(tick);
        if (ExternalEngine.isSkipped(one.view()) || ExternalEngine.isSkipped(other.view())) {
            return Optional.empty();
        }
        Map<String, Vec3> first = one.guarded(() -> positions(one.view(), firstNames));
        Map<String, Vec3> second = other.guarded(() -> positions(other.view(), secondNames));
        for (Map.Entry<String, Vec3> body : first.entrySet()) {
            Vec3 here = body.getValue();
            Vec3 there = second.remove(body.getKey());
            if (there == null) {
                return Optional.of(new Difference(tick, body.getKey(), "existence", "alive", "absent"));
            }
            if (!here.equals(there) && !(here.distanceTo(there) <= tolerance)) {
                return Optional.of(new Difference(
                        tick, body.getKey(), "LocalTransform.position", ValueText.value(here), ValueText.value(there)));
            }
        }
        return second.keySet().stream()
                .findFirst()
                .map(name -> new Difference(tick, name, "existence", "absent", "alive"));
    }

    private Map<String, Vec3> positions(TickView view, NameCache cache) {
        NameTable names = cache.names(view);
        view.listBodies(bodies, FrameRequest.NOTHING);
        ComponentColumns transforms = view.columns(LocalTransform.class);
        Map<String, Vec3> positions = new LinkedHashMap<>();
        Stream.concat(
                        view.kinematics().stream().map(PosedCollider::id),
                        IntStream.range(0, bodies.count).mapToObj(bodies::id))
                .forEach(id -> {
                    int row = transforms == null
                            ? -1
                            : transforms.rowOf(id.entity().index());
                    positions.put(
                            names.of(id),
                            transforms == null || row < 0
                                    ? Vec3.ZERO
                                    : Packed.vector(transforms.doubles("position"), 3 * row));
                });
        return positions;
    }
}
