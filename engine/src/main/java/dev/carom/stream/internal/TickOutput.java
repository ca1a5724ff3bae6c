package dev.carom.stream.internal;

import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Quat;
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

    /** A ray, a sweep of a convex shape, or with equal ends an overlap test. A ray's shape is a sphere of radius 0. The hits are names, nearest first. */
    public record ReportedQuery(
            String name, Vec3 from, Vec3 to, Shape shape, Quat rotation, int mask, List<String> hits) {
        public ReportedQuery(String name, Vec3 from, Vec3 to, double radius, int mask, List<String> hits) {
            this(
                    name,
                    from,
                    to,
                    new Sphere(radius > 0 && Double.isFinite(radius) ? radius : 0),
                    Quat.IDENTITY,
                    mask,
                    hits);
        }

        /** Returns the radius of a sphere, and 0 for any other shape. */
        public double radius() {
            return shape instanceof Sphere sphere ? sphere.radius() : 0;
        }
    }
}
