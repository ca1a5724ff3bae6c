package dev.carom.debug.internal.tick;

import dev.carom.ecs.World;
import dev.carom.physics.Physics;
import dev.carom.physics.internal.Probe;
import dev.carom.physics.internal.query.CastRecord;
import dev.carom.stream.internal.OutputBuffer;
import dev.carom.stream.internal.TickOutput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers what a game draws, logs and queries for each new tick. What its systems say when a tick runs again is dropped. */
public final class OutputCollector implements AutoCloseable {
    private final World world;
    private final OutputBuffer.Subscription subscription;
    private TickOutput waiting = TickOutput.NONE;
    private List<CastRecord> seenCasts = List.of();

    public OutputCollector(World world) {
        this.world = world;
        subscription = OutputBuffer.of(world).subscribe();
    }

    /** Runs a tick again. What the game said before it is kept for the next new tick. */
    public void repeat(Runnable tick) {
        waiting = join(waiting, subscription.take(), List.of());
        try {
            tick.run();
        } finally {
            subscription.take();
            seenCasts = Probe.of(world).recentCasts();
        }
    }

    /** Returns the output of the tick that has just run for the first time, with the physics' own casts as queries. */
    public TickOutput take() {
        TickOutput output = join(waiting, subscription.take(), newCasts());
        waiting = TickOutput.NONE;
        return output;
    }

    private List<TickOutput.ReportedQuery> newCasts() {
        Set<CastRecord> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(seenCasts);
        seenCasts = Probe.of(world).recentCasts();
        List<TickOutput.ReportedQuery> queries = new ArrayList<>();
        for (CastRecord cast : seenCasts) {
            if (!seen.contains(cast)) {
                List<String> hits = cast.hits().stream()
                        .map(hit -> Physics.of(world).name(hit.collider()))
                        .toList();
                queries.add(new TickOutput.ReportedQuery(
                        "cast " + (queries.size() + 1),
                        cast.from(),
                        cast.to(),
                        cast.shape(),
                        cast.rotation(),
                        cast.mask(),
                        hits));
            }
        }
        return queries;
    }

    private static TickOutput join(TickOutput first, TickOutput second, List<TickOutput.ReportedQuery> casts) {
        if (first.equals(TickOutput.NONE) && casts.isEmpty()) {
            return second;
        }
        Map<String, Double> values = new LinkedHashMap<>(first.values());
        values.putAll(second.values());
        return new TickOutput(
                join(first.drawings(), second.drawings()),
                join(first.log(), second.log()),
                values,
                join(first.marks(), second.marks()),
                join(join(first.queries(), second.queries()), casts));
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    @Override
    public void close() {
        subscription.close();
    }
}
