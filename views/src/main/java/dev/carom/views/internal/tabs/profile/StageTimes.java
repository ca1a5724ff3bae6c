package dev.carom.views.internal.tabs.profile;

import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.Statistics;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The time of each stage over the last ticks that were shown. */
final class StageTimes {
    static final int WINDOW = 120;

    private final Deque<Statistics> ticks = new ArrayDeque<>();
    private RunStatus seen = RunStatus.INITIAL;

    /**
     * One stage or system, in milliseconds.
     *
     * @param share of the mean tick, from 0 to 1
     */
    record Stage(String name, double last, double mean, double worst, double share) {}

    /** Takes in a tick, once however many frames show it. Another run starts afresh. */
    void add(RunStatus status, Statistics statistics) {
        boolean isNewRun = status.historyVersion() != seen.historyVersion();
        if (isNewRun || status.mode() == RunStatus.Mode.EDITING) {
            ticks.clear();
        }
        if ((isNewRun || status.tick() != seen.tick())
                && status.tick() > 0
                && !statistics.stages().isEmpty()) {
            ticks.addLast(statistics);
        }
        if (ticks.size() > WINDOW) {
            ticks.removeFirst();
        }
        seen = status;
    }

    int count() {
        return ticks.size();
    }

    DoubleSummaryStatistics wholeTicks() {
        return ticks.stream().mapToDouble(Statistics::tickMillis).summaryStatistics();
    }

    /** Returns the stages, the slowest on average first. */
    List<Stage> stages() {
        Map<String, double[]> times = new LinkedHashMap<>();
        int at = 0;
        for (Statistics tick : ticks) {
            for (Statistics.Figure stage : tick.stages()) {
                times.computeIfAbsent(stage.label(), unused -> new double[ticks.size()])[at] += stage.value();
            }
            at++;
        }
        double whole = wholeTicks().getAverage();
        return times.entrySet().stream()
                .map(stage -> summarize(stage.getKey(), stage.getValue(), whole))
                .sorted(Comparator.comparingDouble(Stage::mean).reversed())
                .toList();
    }

    private static Stage summarize(String name, double[] times, double whole) {
        DoubleSummaryStatistics all = Arrays.stream(times).summaryStatistics();
        return new Stage(
                name,
                times[times.length - 1],
                all.getAverage(),
                all.getMax(),
                whole > 0 ? all.getAverage() / whole : 0);
    }
}
