package dev.carom.views.internal.tabs.timeline;

import dev.carom.debug.Diagnosis;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.scene.internal.Bookmark;
import dev.carom.scene.internal.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What is known of each tick of the history: the run's own counts, what its log told, and what a search found. */
final class TimelineMarkers {
    static final Set<Metric> MEASURES =
            Set.of(Metric.BEGINS, Metric.DEATHS, Metric.EDITS, Metric.DROPS, Metric.BREAKS, Metric.MARKS);

    private static final int QUIET_TICKS = 120;
    private static final int MAX_TOLD = 10_000;

    private final NavigableMap<Long, TimelineMarker> alarms = new TreeMap<>();
    private final NavigableMap<Long, TimelineMarker> edits = new TreeMap<>();
    private final NavigableMap<Long, TimelineMarker> found = new TreeMap<>();
    private final NavigableMap<Long, TimelineMarker> bookmarks = new TreeMap<>();
    private final NavigableMap<Long, TimelineMarker> ofGame = new TreeMap<>();
    private final NavigableMap<Long, TimelineMarker> problems = new TreeMap<>();
    private Map<Metric, Plot> measures = Map.of();

    void setMeasures(Map<Metric, Plot> measures) {
        this.measures = measures;
    }

    void setBookmarks(Stream<Bookmark> shown) {
        bookmarks.clear();
        shown.forEach(each -> bookmarks.putIfAbsent(
                each.tick(),
                new TimelineMarker(
                        each.tick(),
                        TimelineMarker.Kind.BOOKMARK,
                        each.name() + (each.note().isEmpty() ? "" : ": " + each.note()))));
    }

    void setFindings(List<Finding> findings) {
        found.clear();
        findings.forEach(finding -> found.put(
                finding.tick(), new TimelineMarker(finding.tick(), TimelineMarker.Kind.FOUND, finding.text())));
    }

    void setProblems(List<Diagnosis> findings) {
        problems.clear();
        findings.forEach(finding -> problems.putIfAbsent(
                finding.tick(),
                new TimelineMarker(
                        finding.tick(),
                        TimelineMarker.Kind.PROBLEM,
                        finding.code() + ": " + String.join(", ", finding.entities()))));
    }

    /** Takes note of an event, and tells whether that changed anything. */
    boolean hear(DebugEvent event, boolean canBeRewritten) {
        long tick = event.tick();
        switch (event.kind()) {
            case BREAKPOINT ->
                keep(alarms, new TimelineMarker(tick, TimelineMarker.Kind.ALARM, "Breakpoint: " + event.text()));
            case ERROR, NOT_FINITE, BREAK ->
                keep(alarms, new TimelineMarker(tick, TimelineMarker.Kind.ALARM, event.text()));
            case EDIT -> keep(edits, new TimelineMarker(tick, TimelineMarker.Kind.EDIT, event.text()));
            case MARK -> keep(ofGame, new TimelineMarker(tick, TimelineMarker.Kind.GAME, event.text()));
            case REWRITTEN -> {
                if (tick < 0 || canBeRewritten) {
                    alarms.tailMap(tick, false).clear();
                    ofGame.tailMap(tick, false).clear();
                    edits.tailMap(tick, true).clear();
                    measures = tick < 0 ? Map.of() : measures;
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Returns how many contacts began in a tick. */
    float begins(long tick) {
        return count(Metric.BEGINS, tick);
    }

    /** Returns the marks from one tick to another, both included: the first of each kind. */
    List<TimelineMarker> within(long from, long to) {
        List<TimelineMarker> marks = new ArrayList<>();
        first(Metric.DROPS, from, to)
                .ifPresent(tick -> marks.add(new TimelineMarker(
                        tick,
                        TimelineMarker.Kind.DROP,
                        Counts.text((long) count(Metric.DROPS, tick)) + " dropped by caps")));
        first(Metric.DEATHS, from, to)
                .ifPresent(tick -> marks.add(new TimelineMarker(
                        tick,
                        TimelineMarker.Kind.DEATH,
                        Counts.text((long) count(Metric.DEATHS, tick), "death", "deaths"))));
        first(found, from, to).ifPresent(marks::add);
        first(bookmarks, from, to).ifPresent(marks::add);
        first(problems, from, to).ifPresent(marks::add);
        first(Metric.MARKS, from, to)
                .ifPresent(tick -> marks.add(ofGame.getOrDefault(
                        tick, new TimelineMarker(tick, TimelineMarker.Kind.GAME, "The game's mark"))));
        // An edit is counted with the tick that follows it. A game's and a recording's have no line in the log.
        first(edits, from, to)
                .or(() -> first(Metric.EDITS, from + 1, to + 1).stream()
                        .filter(this::followsQuiet)
                        .mapToObj(tick ->
                                new TimelineMarker(tick - 1, TimelineMarker.Kind.EDIT, "The world was written to"))
                        .findFirst())
                .ifPresent(marks::add);
        first(alarms, from, to)
                .or(() -> first(Metric.BREAKS, from, to).stream()
                        .mapToObj(tick -> new TimelineMarker(
                                tick,
                                TimelineMarker.Kind.ALARM,
                                Counts.text((long) count(Metric.BREAKS, tick), "joint breaks", "joints break")))
                        .findFirst())
                .ifPresent(marks::add);
        return marks;
    }

    /** A game that moves its player writes in almost every tick, so only the first write after a pause is marked. */
    private boolean followsQuiet(long tick) {
        return LongStream.rangeClosed(1, QUIET_TICKS).noneMatch(back -> count(Metric.EDITS, tick - back) > 0);
    }

    private float count(Metric metric, long tick) {
        Plot plot = measures.get(metric);
        return plot != null && plot.at(tick) > 0 ? plot.at(tick) : 0;
    }

    private OptionalLong first(Metric metric, long from, long to) {
        Plot plot = measures.get(metric);
        for (long tick = from; plot != null && tick <= to; tick++) {
            if (plot.at(tick) > 0) {
                return OptionalLong.of(tick);
            }
        }
        return OptionalLong.empty();
    }

    private static Optional<TimelineMarker> first(NavigableMap<Long, TimelineMarker> marks, long from, long to) {
        return Optional.ofNullable(marks.ceilingEntry(from))
                .map(Map.Entry::getValue)
                .filter(mark -> mark.tick() <= to);
    }

    private static void keep(NavigableMap<Long, TimelineMarker> marks, TimelineMarker mark) {
        marks.put(mark.tick(), mark);
        if (marks.size() > MAX_TOLD) {
            marks.pollFirstEntry();
        }
    }
}
