package dev.carom.debug.internal.run;

import dev.carom.debug.internal.analysis.Approach;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.ConditionMatcher;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.analysis.TickNumber;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.debug.internal.diagnosis.Diagnoser;
import dev.carom.debug.internal.diagnosis.DiagnosisReport;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.history.TickSeries;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.Predictor;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** The questions that need the history: searches, the closest approach, and the plots of single bodies. */
final class HistoryAnalyses implements AutoCloseable {
    private static final int MAX_PLOTS = 8;
    private static final int FIRST_LOOK_BACK = 64;
    private static final long DIAGNOSIS_SLICE_NANOS = 60_000_000;

    private final TimelineScanner scanner;
    private final Predictor predictor = new Predictor();
    /** For each number that was plotted lately: its value in each tick, and a 1 where the tick was looked at. */
    private final Map<TickNumber, TickSeries> plots = new LinkedHashMap<>();

    private BooleanSupplier cancelled = () -> false;
    private Diagnoser diagnoser = new Diagnoser();

    /** It is -1 until the run is first diagnosed. From then on, each tick that the run passes is. */
    private long nextToDiagnose = -1;

    HistoryAnalyses(TimelineScanner scanner) {
        this.scanner = scanner;
    }

    /** Says how to tell that the question at hand is no longer wanted. */
    void setCancelled(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    void pass(TickView view) {
        if (view.tick() == nextToDiagnose) {
            diagnoser.observe(view);
            nextToDiagnose++;
        }
        plots.forEach((number, series) -> series.set(view.tick(), (float) number.read(view), 1));
    }

    void dropAfter(long tick) {
        if (tick < 0) {
            diagnoser = new Diagnoser();
            nextToDiagnose = -1;
        } else if (tick + 1 < nextToDiagnose) {
            diagnoser.dropAfter(tick);
            nextToDiagnose = tick + 1;
        }
        plots.values().forEach(series -> series.dropAfter(tick));
    }

    private void scan(Timeline timeline, long from, long to, Predicate<TickView> visitor) {
        scanner.scan(timeline, from, to, cancelled, visitor);
    }

    List<Finding> search(Timeline timeline, Condition condition) {
        ConditionMatcher matcher = new ConditionMatcher(List.of(condition));
        List<Finding> found = new ArrayList<>();
        scan(timeline, timeline.first(), timeline.last(), view -> {
            matcher.match(view).ifPresent(found::add);
            return found.size() < Analyses.MAX_FINDINGS;
        });
        return found;
    }

    Optional<Finding> nextContact(Timeline timeline, ColliderId body) {
        List<Finding> found = new ArrayList<>();
        NameCache names = new NameCache();
        if (timeline.tick() < timeline.last()) {
            scan(timeline, timeline.tick() + 1, timeline.last(), view -> {
                beginning(view, body, names).ifPresent(found::add);
                return found.isEmpty();
            });
        }
        return found.stream().findFirst();
    }

    /** Searches backward in ranges that double, so that a recent contact is found at once. */
    Optional<Finding> previousContact(Timeline timeline, ColliderId body) {
        long here = timeline.tick();
        NameCache names = new NameCache();
        return scanner.excursion(timeline, () -> {
            Deque<Finding> found = new ArrayDeque<>();
            long to = here - 1;
            for (long length = FIRST_LOOK_BACK; found.isEmpty() && to >= timeline.first(); length *= 2) {
                long from = Math.max(timeline.first(), to - length);
                scanner.visit(timeline, from, to, cancelled, view -> {
                    beginning(view, body, names).ifPresent(found::add);
                    return true;
                });
                to = from - 1;
            }
            return Optional.ofNullable(found.peekLast());
        });
    }

    private static Optional<Finding> beginning(TickView view, ColliderId body, NameCache names) {
        long key = ColliderKeys.of(body);
        int at = view.events().indexOf(TickEvents.BEGIN, (first, second) -> first == key || second == key);
        return at < 0
                ? Optional.empty()
                : Optional.of(Finding.of(names.resolver(view).event(view, at)));
    }

    Optional<Approach> closestApproach(Timeline timeline, ColliderId a, ColliderId b) {
        AtomicReference<Approach> closest = new AtomicReference<>();
        scan(timeline, timeline.first(), timeline.last(), view -> {
            Approach.in(view, a, b)
                    .ifPresent(
                            now -> closest.updateAndGet(best -> best == null || now.gap() < best.gap() ? now : best));
            return true;
        });
        return Optional.ofNullable(closest.get());
    }

    Plot plot(Timeline timeline, TickNumber number) {
        TickSeries series = Objects.requireNonNullElseGet(plots.remove(number), () -> new TickSeries(2));
        plots.put(number, series);
        if (plots.size() > MAX_PLOTS) {
            plots.remove(plots.keySet().iterator().next());
        }
        series.dropBefore(timeline.first());
        pass(timeline.view());
        long[] unseen = LongStream.rangeClosed(timeline.first(), timeline.last())
                .filter(tick -> Float.isNaN(series.get(tick, 1)))
                .toArray();
        if (unseen.length > 0) {
            scan(timeline, unseen[0], unseen[unseen.length - 1], view -> true);
        }
        return new Plot(timeline.first(), series.column(0, timeline.first(), timeline.last()));
    }

    /** Diagnoses on for a moment, so that a long history does not block the run. */
    DiagnosisReport diagnose(Timeline timeline) {
        nextToDiagnose = Math.max(nextToDiagnose, timeline.first());
        long from = nextToDiagnose;
        AtomicLong end = new AtomicLong();
        if (from <= timeline.last()) {
            scan(timeline, from, timeline.last(), view -> {
                // The way to the first tick does not count, or a slow one would leave no time for any other.
                if (view.tick() == from) {
                    end.set(System.nanoTime() + DIAGNOSIS_SLICE_NANOS);
                }
                return System.nanoTime() - end.get() < 0;
            });
        }
        return new DiagnosisReport(diagnoser.findings(), diagnoser.unlisted(), nextToDiagnose - 1);
    }

    TickStages stages(Timeline timeline, ColliderId body) {
        return StageAnalysis.of(timeline, scanner, body);
    }

    List<Vec3> predict(Timeline timeline, Function<World, Entity> launch, int ticks) {
        return predictor.path(timeline.view().physics(), launch, ticks, cancelled);
    }

    @Override
    public void close() {
        predictor.close();
    }
}
