package dev.carom.geometry.internal;

import dev.carom.geometry.Separation;
import dev.carom.geometry.Shape;
import dev.carom.geometry.internal.Polytope.Face;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * GJK and EPA for two bounded convex pieces, in b's space. Their Minkowski difference a − b holds the origin just when
 * they overlap. GJK finds its distance from the origin, and EPA the penetration when that is zero.
 */
final class GjkEpa {
    /** Both searches stop within this share of the pieces' size. Flat-sided pieces finish exactly, long before. */
    private static final double TOLERANCE = 1e-11;

    private static final int MAX_STEPS = 256;

    private final Shape a;
    private final int pieceA;
    private final Pose poseA;
    private final Shape b;
    private final int pieceB;

    /** A point of the difference, with the point of b that it came from. */
    private record Corner(Vec3 point, Vec3 onB) {
        Corner plus(Corner other, double weight) {
            return new Corner(point.plus(other.point.times(weight)), onB.plus(other.onB.times(weight)));
        }
    }

    /** The point of a simplex nearest to the origin, and the fewest corners that span it. */
    private record Nearest(Corner mix, List<Corner> corners) {
        double distance() {
            return mix.point.length();
        }
    }

    GjkEpa(Shape a, int pieceA, Pose poseA, Shape b, int pieceB) {
        this.a = a;
        this.pieceA = pieceA;
        this.poseA = poseA;
        this.b = b;
        this.pieceB = pieceB;
    }

    Separation separation() {
        Nearest nearest = nearestOn(List.of(corner(Vec3.Y)));
        double tolerance = TOLERANCE * size();
        for (int step = 0; step < MAX_STEPS && nearest.distance() > tolerance; step++) {
            Vec3 normal = outward(nearest);
            Corner next = corner(normal.negated());
            List<Corner> corners = new ArrayList<>(nearest.corners);
            corners.add(next);
            Nearest closer = nearestOn(corners);
            if (nearest.distance() - normal.dot(next.point) <= tolerance || closer.distance() >= nearest.distance()) {
                // Stalled short of a separating plane, the search is on the edge of an overlap.
                return normal.dot(next.point) > 0
                        ? new Separation(nearest.mix.onB, normal, nearest.distance())
                        : overlap(nearest, tolerance);
            }
            nearest = closer;
        }
        return nearest.distance() > tolerance
                ? new Separation(nearest.mix.onB, outward(nearest), nearest.distance())
                : overlap(nearest, tolerance);
    }

    private double size() {
        return corner(Vec3.X).point.length()
                + corner(Vec3.X.negated()).point.length()
                + corner(Vec3.Y).point.length();
    }

    private Corner corner(Vec3 direction) {
        Vec3 onA = poseA.toWorld(
                Support.point(a, pieceA, poseA.rotation().inverse().rotate(direction)));
        Vec3 onB = Support.point(b, pieceB, direction.negated());
        return new Corner(onA.minus(onB), onB);
    }

    /** A triangle's own normal stays true however close the origin is to it. */
    private static Vec3 outward(Nearest nearest) {
        if (nearest.corners.size() < 3) {
            return nearest.mix.point.normalized();
        }
        Vec3 normal = normal(nearest.corners);
        return normal.dot(nearest.mix.point) < 0 ? normal.negated() : normal;
    }

    private static Vec3 normal(List<Corner> triangle) {
        return ExactPredicates.normal(triangle.get(0).point, triangle.get(1).point, triangle.get(2).point);
    }

    private static Nearest nearestOn(List<Corner> corners) {
        double[] weights = weights(corners);
        Corner mix = new Corner(Vec3.ZERO, Vec3.ZERO);
        double total = 0;
        boolean inside = true;
        for (double weight : weights) {
            total += weight;
            inside &= weight > 0;
        }
        if (inside) {
            for (int i = 0; i < weights.length; i++) {
                mix = mix.plus(corners.get(i), weights[i] / total);
            }
            // The weights of a flat tetrahedron are noise, so they are believed only if they do lead to the origin.
            if (corners.size() < 4
                    || mix.point.length() <= TOLERANCE * corners.get(0).point.length()) {
                return new Nearest(mix, corners);
            }
        }
        List<Nearest> sides = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            List<Corner> side = new ArrayList<>(corners);
            side.remove(i);
            sides.add(nearestOn(side));
        }
        return Collections.min(sides, Comparator.comparingDouble(Nearest::distance));
    }

    /** Returns the barycentric weights of the origin's projection on a simplex, up to a positive factor. */
    private static double[] weights(List<Corner> corners) {
        if (corners.size() == 1) {
            return new double[] {1};
        }
        Vec3 p = corners.get(0).point;
        Vec3 q = corners.get(1).point;
        if (corners.size() == 2) {
            return new double[] {q.dot(q.minus(p)), p.dot(p.minus(q))};
        }
        Vec3 r = corners.get(2).point;
        if (corners.size() == 3) {
            Vec3 normal = normal(corners);
            return new double[] {
                normal.dot(q.cross(r.minus(q))), normal.dot(r.cross(p.minus(r))), normal.dot(p.cross(q.minus(p)))
            };
        }
        Vec3 s = corners.get(3).point;
        double sign = ExactPredicates.above(p, q, r, s) ? 1 : -1;
        return new double[] {
            sign * volume(q, r, s), -sign * volume(p, r, s), sign * volume(p, q, s), -sign * volume(p, q, r)
        };
    }

    private static double volume(Vec3 p, Vec3 q, Vec3 r) {
        return p.dot(q.minus(p).cross(r.minus(p)));
    }

    private Separation overlap(Nearest start, double tolerance) {
        List<Corner> corners = new ArrayList<>(start.corners);
        while (corners.size() < 4) {
            Vec3 across = across(corners);
            Corner forward = corner(across);
            Corner backward = corner(across.negated());
            double ahead = across.dot(forward.point.minus(corners.get(0).point));
            double behind = across.dot(corners.get(0).point.minus(backward.point));
            if (Math.max(ahead, behind) <= tolerance) {
                return new Separation(start.mix.onB, across, 0);
            }
            corners.add(ahead >= behind ? forward : backward);
        }
        return expand(corners, tolerance);
    }

    /** Returns a direction in which a point, a segment or a triangle has no thickness. */
    private static Vec3 across(List<Corner> corners) {
        if (corners.size() == 3) {
            return normal(corners);
        }
        Vec3 along = corners.get(corners.size() - 1)
                .point
                .minus(corners.get(0).point)
                .normalized();
        Vec3 axis = Math.abs(along.y()) < 0.7 ? Vec3.Y : Vec3.X;
        return axis.minus(along.times(along.dot(axis))).normalized();
    }

    private Separation expand(List<Corner> corners, double tolerance) {
        List<Vec3> points = new ArrayList<>(corners.stream().map(Corner::point).toList());
        Polytope polytope = new Polytope(points, 0, 1, 2, 3);
        Separation best = new Separation(Vec3.ZERO, Vec3.Y, Double.NEGATIVE_INFINITY);
        for (int step = 0; step < MAX_STEPS; step++) {
            Face face = polytope.faces().stream()
                    .filter(candidate -> !candidate.removed)
                    .min(Comparator.comparingDouble(candidate -> candidate.offset))
                    .orElseThrow();
            Corner next = corner(face.normal);
            double depth = face.normal.dot(next.point);
            if (-depth > best.gap()) {
                best = new Separation(Vec3.ZERO, face.normal.negated(), 0 - depth);
            }
            if (depth - face.offset <= tolerance || !polytope.sees(next.point, face)) {
                break;
            }
            corners.add(next);
            points.add(next.point);
            polytope.grow(points.size() - 1, face);
        }
        Corner exit = new Corner(best.normal().times(best.gap()), Vec3.ZERO);
        List<Corner> aroundExit =
                corners.stream().map(corner -> corner.plus(exit, -1)).toList();
        return new Separation(witness(polytope, aroundExit), best.normal(), best.gap());
    }

    /** Several faces may share the nearest plane, so look for the one that holds the corners' origin. */
    private static Vec3 witness(Polytope polytope, List<Corner> corners) {
        return polytope.faces().stream()
                .filter(face -> !face.removed)
                .map(face -> nearestOn(List.of(
                        corners.get(face.corners[0]), corners.get(face.corners[1]), corners.get(face.corners[2]))))
                .min(Comparator.comparingDouble(Nearest::distance))
                .orElseThrow()
                .mix
                .onB;
    }
}
