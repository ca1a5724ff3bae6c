package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where two runs' bodies first drift apart by more than a tolerance. It works across engines. */
public final class PositionDiff {
    private PositionDiff() {}

    /** Compares the dynamic and kinematic bodies, paired by name, in the ticks that both runs hold. */
    public static Optional<Difference> between(RecordedTimeline one, RecordedTimeline other, double tolerance) {
        long from = Math.max(one.first(), other.first());
        long to = Math.min(one.last(), other.last());
        if (from > to) {
            return Optional.of(new Difference(
                    from, "", "ticks", one.first() + " to " + one.last(), other.first() + " to " + other.last()));
        }
        for (long tick = from; tick <= to; tick++) {
            one.goTo(tick);
            other.goTo(tick);
            Map<String, Vec3> first = one.guarded(() -> positions(one.view()));
            Map<String, Vec3> second = other.guarded(() -> positions(other.view()));
            for (String name : Stream.concat(first.keySet().stream(), second.keySet().stream())
                    .distinct()
                    .toList()) {
                Vec3 here = first.get(name);
                Vec3 there = second.get(name);
                if (here == null || there == null) {
                    return Optional.of(new Difference(
                            tick,
                            name,
                            "existence",
                            here == null ? "absent" : "alive",
                            there == null ? "absent" : "alive"));
                }
                if (!here.equals(there) && !(here.distanceTo(there) <= tolerance)) {
                    return Optional.of(new Difference(
                            tick, name, "LocalTransform.position", ValueText.value(here), ValueText.value(there)));
                }
            }
        }
        return Optional.empty();
    }

    private static Map<String, Vec3> positions(TickView view) {
        NameTable names = new NameCache().names(view);
        FrameBodies bodies = new FrameBodies();
        view.listBodies(bodies, FrameRequest.NOTHING);
        Map<String, Vec3> positions = new LinkedHashMap<>();
        Stream.concat(
                        view.kinematics().stream().map(PosedCollider::id),
                        IntStream.range(0, bodies.count).mapToObj(bodies::id))
                .forEach(id -> positions.put(
                        names.of(id),
                        view.find(id, LocalTransform.class)
                                .orElse(LocalTransform.DEFAULT)
                                .position()));
        return positions;
    }
}
