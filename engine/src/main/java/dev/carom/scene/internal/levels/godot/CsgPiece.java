package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.Tessellation;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One collider of a CSG tree: a primitive as it was written, or what cuts have left of one.
 *
 * @param sides how many sides a cylinder has in Godot, which count once it cuts or is cut
 * @param remark what the report says of the piece if it stays uncut; empty for nothing
 * @param cut what is left of it, in the world's axes, once something has cut it
 */
record CsgPiece(
        String path,
        SourceShape form,
        Affine world,
        int sides,
        String remark,
        @Nullable Polyhedron cut) {
    private static final int MAX_POINTS = 600;

    CsgPiece(NodeVisit visit, SourceShape form) {
        this(visit.path(), form, visit.world(), Tessellation.SIDES, "", null);
    }

    CsgPiece withCut(Polyhedron rest) {
        return new CsgPiece(path, form, world, sides, "", rest);
    }

    /** Returns the piece as a convex solid, unless it is a mesh, flat or out of all range. */
    Optional<Polyhedron> solid() {
        if (cut != null) {
            return Optional.of(cut);
        }
        List<Vec3> points = points().stream().map(world::point).toList();
        boolean usable = !points.isEmpty()
                && points.size() <= MAX_POINTS
                && points.stream().allMatch(point -> point.length() < PhysicsLimits.MAX_COORDINATE);
        return usable ? Polyhedron.around(points) : Optional.empty();
    }

    /** Returns the points of a convex form, in its own axes. A mesh has none. */
    private List<Vec3> points() {
        if (!(form instanceof SourceShape.Primitive primitive)) {
            return form instanceof SourceShape.Hull hull ? hull.points() : List.of();
        }
        SourceShape.Hull hull;
        if (primitive.shape() instanceof Box box) {
            hull = Tessellation.corners(box.halfExtents());
        } else if (primitive.shape() instanceof Cylinder cylinder) {
            hull = Tessellation.frustum(cylinder.radius(), cylinder.radius(), cylinder.height(), sides);
        } else if (primitive.shape() instanceof Capsule capsule) {
            hull = Tessellation.capsule(capsule.radius(), capsule.radius(), 2 * capsule.halfSegment());
        } else {
            double radius = ((Sphere) primitive.shape()).radius();
            hull = Tessellation.capsule(radius, radius, 0);
        }
        return hull.points().stream().map(primitive.local()::point).toList();
    }

    /** Returns the piece as a hollow shell. With its faces flipped, a box is a room. */
    CsgPiece hollow() {
        if (form instanceof SourceShape.Mesh) {
            return this;
        }
        List<Vec3> points = points();
        if (!points.stream().allMatch(Vec3::isFinite)) {
            throw new UnusableException("Its size is out of range.");
        }
        ConvexHull hull = ConvexHull.of(points);
        List<Triangle> inward = hull.triangles().stream()
                .map(face -> new Triangle(face.a(), face.c(), face.b()))
                .toList();
        return new CsgPiece(path, new SourceShape.Mesh(hull.vertices(), inward), world, sides, "", null);
    }

    /** A piece that was cut square along its own axes stays a box, which is easier to edit than a hull. */
    ImportedBody.BodyShape collider(PhysicsLayer layers) {
        if (cut == null) {
            return new ImportedBody.BodyShape(path, form, world, layers, GodotShapes.DEFAULT_MATERIAL);
        }
        Pose frame = world.pose();
        List<Vec3> corners = cut.corners().stream().map(frame::toLocal).toList();
        Aabb bounds = corners.stream()
                .map(corner -> new Aabb(corner, corner))
                .reduce(Aabb::union)
                .orElseThrow(() -> new UnusableException("Nothing is left of it."));
        List<Vec3> centred = corners.stream()
                .map(corner -> Decimals.tidy(corner.minus(bounds.center())))
                .toList();
        boolean square = centred.size() == 8
                && centred.stream().allMatch(corner -> corner.abs().distanceTo(bounds.halfExtents()) < 1e-4);
        SourceShape rest = square ? SourceShape.box(bounds.halfExtents().times(2)) : new SourceShape.Hull(centred);
        return new ImportedBody.BodyShape(
                path, rest, Affine.of(frame.times(Pose.at(bounds.center()))), layers, GodotShapes.DEFAULT_MATERIAL);
    }
}
