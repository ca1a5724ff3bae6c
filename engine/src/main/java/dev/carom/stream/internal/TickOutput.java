package dev.carom.stream.internal;

import dev.carom.math.Vec3;
import java.util.List;
import java.util.Map;

/** All that a game drew, logged, plotted, marked and queried in one tick. */
public record TickOutput(
        List<Drawing> drawings,
        List<String> log,
        Map<String, Double> values,
        List<String> marks,
        List<ReportedQuery> queries) {
    public static final TickOutput NONE = new TickOutput(List.of(), List.of(), Map.of(), List.of(), List.of());

    /** A ray, a sphere cast, or with equal ends an overlap test. The hits are names, nearest first. */
    public record ReportedQuery(String name, Vec3 from, Vec3 to, double radius, int mask, List<String> hits) {}
}
