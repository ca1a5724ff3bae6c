package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.internal.MassProperties;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.ShapeFit;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.Tessellation;
import java.util.List;
import java.util.Optional;

/** Cuts one convex shape out of another for the editor, with the same clipping that carves Godot's CSG nodes. */
public final class ConvexSubtraction {
    private ConvexSubtraction() {}

    /** Returns whether a shape is a convex solid, and so can cut or be cut. */
    public static boolean supports(Shape shape) {
        return shape instanceof Box
                || shape instanceof Cylinder
                || shape instanceof Capsule
                || shape instanceof Sphere
                || shape instanceof ConvexHull;
    }

    /**
     * Returns the boxes and hulls that are left of a shape, or nothing if the cutter misses it. Round shapes become
     * faceted. The list is empty if the cutter swallows the shape.
     *
     * @throws IllegalArgumentException if either is flat, or a hull of too many points
     */
    public static Optional<List<ShapeFit.Fitted>> of(Shape shape, Pose pose, Shape cutter, Pose cutterPose) {
        Polyhedron solid = solid(shape, Pose.IDENTITY);
        Polyhedron hole = solid(cutter, pose.inverse().times(cutterPose));
        return solid.intersection(hole)
                .map(overlap -> solid.minus(hole).stream()
                        .map(part -> piece(part, pose))
                        .toList());
    }

    /** Returns the volume of a convex solid. */
    public static double volume(Shape shape) {
        return MassProperties.of(shape).volume();
    }

    static Polyhedron solid(Shape shape, Pose pose) {
        SourceShape form =
                shape instanceof ConvexHull hull ? new SourceShape.Hull(hull.vertices()) : SourceShape.of(shape);
        return new CsgPiece("", form, Affine.of(pose), Tessellation.SIDES, "", null)
                .solid()
                .orElseThrow(() -> new IllegalArgumentException("A hull is flat, or has too many points to cut"));
    }

    private static ShapeFit.Fitted piece(Polyhedron part, Pose pose) {
        Aabb bounds = part.corners().stream()
                .map(corner -> new Aabb(corner, corner))
                .reduce(Aabb::union)
                .orElseThrow();
        Vec3 centre = Decimals.tidy(bounds.center());
        Vec3 half = Decimals.tidy(bounds.halfExtents());
        List<Vec3> corners = part.corners().stream()
                .map(corner -> Decimals.tidy(corner.minus(centre)))
                .toList();
        boolean isBox = corners.size() == 8
                && corners.stream().allMatch(corner -> corner.abs().distanceTo(half) < 1e-6);
        return new ShapeFit.Fitted(isBox ? new Box(half) : ConvexHull.of(corners), pose.times(Pose.at(centre)));
    }
}
