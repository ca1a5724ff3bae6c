package dev.carom.scene.internal.levels.merge;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words the value of an entry's aspect, for the list of changes. */
public final class AspectText {
    private AspectText() {}

    /** Returns a phrase such as {@code layer 1 to 4}. */
    public static String change(Aspect aspect, SceneEntry from, SceneEntry to) {
        String before = of(aspect, from);
        String after = of(aspect, to);
        return before.equals(after) ? aspect.label() : aspect.label() + " " + before + " to " + after;
    }

    static String bothWays(Aspect aspect, SceneEntry mine, SceneEntry theirs) {
        String here = of(aspect, mine);
        String there = of(aspect, theirs);
        return here.equals(there) ? "" : " " + here + " here, " + there + " in the level";
    }

    /** Returns the value in short, or the empty text if it has no short form. */
    public static String of(Aspect aspect, SceneEntry entry) {
        return switch (aspect) {
            case NAME -> '"' + entry.name() + '"';
            case POSITION -> "(" + vector(pose(entry).position(), ", ") + ")";
            case ROTATION -> "(" + vector(entry.pose().rotation().toEuler().times(180 / Math.PI), "°, ") + "°)";
            case SHAPE -> entry.shape().map(AspectText::shape).orElse("none");
            case LAYER -> Integer.toUnsignedString(entry.get(PhysicsLayer.class).layer());
            case MASK -> Integer.toUnsignedString(entry.get(PhysicsLayer.class).mask());
            case FRICTION -> number(SurfaceMaterial.of(entry).friction());
            case BOUNCE -> number(SurfaceMaterial.of(entry).bounciness());
            case MOTION, KIND, OTHER -> "";
        };
    }

    /** Returns where an entry's shape is. Unlike its collider's pose, this ignores a path. */
    public static Pose pose(SceneEntry entry) {
        Pose pose = new Pose(entry.pose().position(), entry.pose().rotation().normalized());
        return pose.times(Pose.at(entry.get(PhysicsBody.class).offset()));
    }

    private static String shape(Shape shape) {
        if (shape instanceof Box box) {
            return "box " + vector(box.halfExtents().times(2), " × ");
        } else if (shape instanceof Sphere sphere) {
            return "sphere of radius " + number(sphere.radius());
        } else if (shape instanceof Capsule capsule) {
            return "capsule " + number(2 * capsule.radius()) + " × " + number(capsule.height());
        } else if (shape instanceof Cylinder cylinder) {
            return "cylinder " + number(2 * cylinder.radius()) + " × " + number(cylinder.height());
        } else if (shape instanceof ConvexHull hull) {
            return "hull of " + Counts.text(hull.vertices().size(), "point", "points");
        }
        return shape instanceof TriangleMesh mesh
                ? "mesh of " + Counts.text(mesh.triangles().size(), "triangle", "triangles")
                : "surface";
    }

    private static String vector(Vec3 vector, String between) {
        return IntStream.range(0, 3).mapToObj(axis -> number(vector.get(axis))).collect(Collectors.joining(between));
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
