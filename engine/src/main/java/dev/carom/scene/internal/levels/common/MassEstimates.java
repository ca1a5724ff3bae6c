package dev.carom.scene.internal.levels.common;

import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsBody;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Mass properties to the accuracy that converting between formats needs: each shape counts as its bounding box. */
public final class MassEstimates {
    private MassEstimates() {}

    /** Returns the weight by which a shape shares in its body's mass, as in Godot Physics. */
    static double volume(Shape shape) {
        Vec3 half = shape.bounds(Pose.IDENTITY).halfExtents().max(Vec3.all(1e-3));
        return 8 * half.x() * half.y() * half.z();
    }

    /** Returns the weighted mean of the centres of some colliders. */
    static Vec3 center(List<SceneEntry> parts, ToDoubleFunction<SceneEntry> weight) {
        double total = parts.stream().mapToDouble(weight).sum();
        return parts.stream()
                .map(part -> center(part).times(weight.applyAsDouble(part) / total))
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    private static Vec3 center(SceneEntry part) {
        return part.colliderPose()
                .toWorld(part.shape().orElseThrow().bounds(Pose.IDENTITY).center());
    }

    static double mass(SceneEntry part) {
        return part.get(PhysicsBody.class).mass();
    }

    /**
     * Returns the reduced mass of two bodies along a joint's X axis, or their reduced inertia about it. A spring's
     * stiffness is this times its angular frequency squared.
     *
     * @param a the entries of a dynamic body
     * @param b those of the other body, which may be static or none
     */
    static double effectiveMass(List<SceneEntry> a, List<SceneEntry> b, Pose joint, boolean angular) {
        List<List<SceneEntry>> dynamic = Stream.of(a, b)
                .filter(body -> !body.isEmpty() && body.get(0).bodyType().equals(Optional.of(BodyType.DYNAMIC)))
                .toList();
        double inverse = dynamic.stream()
                .mapToDouble(body -> 1
                        / (angular
                                ? inertia(body, joint)
                                : body.stream().mapToDouble(MassEstimates::mass).sum()))
                .sum();
        if (!angular && dynamic.size() == 2) {
            // A slider that is off centre also turns the pair, which adds lever² / inertia about each of its other
            // axes.
            Vec3 centerA = center(a, MassEstimates::mass);
            Vec3 centerB = center(b, MassEstimates::mass);
            Vec3 lever =
                    joint.rotation().inverse().rotate(centerA.minus(centerB)).cross(Vec3.X);
            for (Vec3 axis : List.of(Vec3.Y, Vec3.Z)) {
                Quat about = joint.rotation().times(Quat.between(Vec3.X, axis));
                inverse += lever.dot(axis)
                        * lever.dot(axis)
                        / (inertia(a, new Pose(centerA, about)) + inertia(b, new Pose(centerB, about)));
            }
        }
        return 1 / inverse;
    }

    private static double inertia(List<SceneEntry> body, Pose frame) {
        return body.stream()
                .mapToDouble(part -> mass(part) * gyration(part, frame))
                .sum();
    }

    /** Returns the squared radius of gyration about a joint's X axis, by the parallel axis theorem. */
    private static double gyration(SceneEntry part, Pose joint) {
        Vec3 half = part.shape().orElseThrow().bounds(Pose.IDENTITY).halfExtents();
        Vec3 along = part.pose()
                .rotation()
                .inverse()
                .times(joint.rotation())
                .rotate(Vec3.X)
                .times(half);
        Vec3 arm = joint.toLocal(center(part)).with(0, 0);
        return (half.dot(half) - along.dot(along)) / 3 + arm.dot(arm);
    }
}
