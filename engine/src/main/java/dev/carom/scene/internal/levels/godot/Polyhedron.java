package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Triangle;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Polygons;
import dev.carom.scene.internal.levels.common.Tessellation;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A convex solid that planes can cut. It is what CSG operations work on. */
record Polyhedron(List<Face> faces) {
    /** Metres. A cut that would take off less than this leaves the solid whole, so flush faces make no slivers. */
    private static final double FLUSH = 1e-4;

    /** The points whose distance along a unit normal is at most the offset. */
    record HalfSpace(Vec3 normal, double offset) {
        double distance(Vec3 point) {
            return normal.dot(point) - offset;
        }

        HalfSpace flipped() {
            return new HalfSpace(normal.negated(), -offset);
        }
    }

    /** A side, and its corners in order. */
    record Face(HalfSpace inside, List<Vec3> corners) {}

    /** Returns the hull of some points, unless it is flat. Its triangles carve it from a box, which merges them. */
    static Optional<Polyhedron> around(List<Vec3> points) {
        ConvexHull hull = ConvexHull.of(points);
        Optional<Polyhedron> solid = Optional.of(box(hull.bounds(Pose.IDENTITY).grown(1)));
        for (Triangle triangle : hull.triangles()) {
            Vec3 corner = hull.vertices().get(triangle.a());
            Vec3 normal = Polygons.normal(List.of(
                    corner, hull.vertices().get(triangle.b()), hull.vertices().get(triangle.c())));
            HalfSpace side = new HalfSpace(normal, normal.dot(corner));
            // A sliver's normal is noise, and would cut into the hull.
            if (hull.vertices().stream().allMatch(vertex -> side.distance(vertex) < FLUSH)) {
                solid = solid.flatMap(rest -> rest.clipped(side));
            }
        }
        return hull.vertices().size() < 4 ? Optional.empty() : solid;
    }

    private static Polyhedron box(Aabb bounds) {
        List<Vec3> corners = Tessellation.corners(bounds.halfExtents()).points().stream()
                .map(bounds.center()::plus)
                .toList();
        List<Face> faces = new ArrayList<>();
        for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
            for (Vec3 normal : List.of(axis, axis.negated())) {
                List<Vec3> side = corners.stream()
                        .filter(corner -> corner.minus(bounds.center()).dot(normal) > 0)
                        .toList();
                if (side.isEmpty()) {
                    throw new UnusableException("It is too far away to cut.");
                }
                faces.add(face(new HalfSpace(normal, normal.dot(side.get(0))), side));
            }
        }
        return new Polyhedron(faces);
    }

    private static Face face(HalfSpace inside, List<Vec3> corners) {
        Vec3 centre = corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
        Vec3 across = corners.get(0).minus(centre);
        Vec3 along = inside.normal.cross(across);
        Comparator<Vec3> byAngle = Comparator.comparingDouble(corner -> StrictMath.atan2(
                corner.minus(centre).dot(along), corner.minus(centre).dot(across)));
        return new Face(inside, corners.stream().sorted(byAngle).toList());
    }

    List<Vec3> corners() {
        return distinct(faces.stream().flatMap(face -> face.corners.stream()).toList());
    }

    private static List<Vec3> distinct(List<Vec3> points) {
        List<Vec3> kept = new ArrayList<>();
        for (Vec3 point : points) {
            if (kept.stream().noneMatch(other -> other.distanceTo(point) < FLUSH / 100)) {
                kept.add(point);
            }
        }
        return kept;
    }

    /** Returns the part inside a half-space, if there is one. */
    private Optional<Polyhedron> clipped(HalfSpace keep) {
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (Face face : faces) {
            for (Vec3 corner : face.corners) {
                lowest = Math.min(lowest, keep.distance(corner));
                highest = Math.max(highest, keep.distance(corner));
            }
        }
        if (highest < FLUSH || lowest > -FLUSH) {
            return highest < FLUSH ? Optional.of(this) : Optional.empty();
        }
        List<Face> kept = new ArrayList<>();
        List<Vec3> cut = new ArrayList<>();
        for (Face face : faces) {
            List<Vec3> corners = clipped(face.corners, keep, cut);
            if (corners.size() >= 3) {
                kept.add(new Face(face.inside, corners));
            }
        }
        if (!cut.isEmpty()) {
            kept.add(face(keep, distinct(cut)));
        }
        return Optional.of(new Polyhedron(kept));
    }

    /** Returns what is left of a polygon, and collects its corners that lie in the cutting plane. */
    static List<Vec3> clipped(List<Vec3> polygon, HalfSpace keep, List<Vec3> cut) {
        double onPlane = FLUSH / 100;
        List<Vec3> kept = new ArrayList<>();
        for (int index = 0; index < polygon.size(); index++) {
            Vec3 from = polygon.get(index);
            Vec3 to = polygon.get((index + 1) % polygon.size());
            double start = keep.distance(from);
            double end = keep.distance(to);
            if (start <= onPlane) {
                kept.add(from);
            }
            if (Math.abs(start) <= onPlane) {
                cut.add(from);
            } else if (Math.abs(end) > onPlane && start * end < 0) {
                Vec3 crossing = from.lerp(to, start / (start - end));
                kept.add(crossing);
                cut.add(crossing);
            }
        }
        return kept;
    }

    Optional<Polyhedron> intersection(Polyhedron other) {
        Optional<Polyhedron> shared = Optional.of(this);
        for (Face face : other.faces) {
            shared = shared.flatMap(rest -> rest.clipped(face.inside));
        }
        return shared;
    }

    /** Returns convex pieces that fill what another solid leaves of this one: a slice beyond each of its faces. */
    List<Polyhedron> minus(Polyhedron other) {
        List<Polyhedron> pieces = new ArrayList<>();
        Optional<Polyhedron> rest = Optional.of(this);
        for (Face face : other.faces) {
            rest.flatMap(solid -> solid.clipped(face.inside.flipped())).ifPresent(pieces::add);
            rest = rest.flatMap(solid -> solid.clipped(face.inside));
        }
        return pieces;
    }
}
