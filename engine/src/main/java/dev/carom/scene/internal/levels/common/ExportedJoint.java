package dev.carom.scene.internal.levels.common;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.SourceJoint.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scene's joint as the exporters see it, in metres and radians.
 *
 * @param frame at the anchor, with X along the joint's axis
 * @param a the name of the first collider
 * @param b that of the second, or none for the world
 * @param effectiveMass the mass or inertia that its spring acts on
 */
public record ExportedJoint(
        String name, PhysicsJoint joint, Pose frame, String a, Optional<String> b, double effectiveMass) {
    /** Returns the scene's joints, and reports what no format can hold. */
    public static List<ExportedJoint> of(Scene scene, LevelReport report) {
        List<SceneEntry> entries = scene.entries().stream()
                .filter(entry -> entry.has(PhysicsJoint.class))
                .toList();
        Map<Integer, List<SceneEntry>> bodies = entries.isEmpty() ? Map.of() : ExportedBody.compoundsOf(scene);
        List<ExportedJoint> joints = new ArrayList<>();
        for (SceneEntry entry : entries) {
            PhysicsJoint joint = entry.get(PhysicsJoint.class);
            List<SceneEntry> a = bodies.getOrDefault(ExportedBody.bodyId(scene, joint.a()), List.of());
            List<SceneEntry> b = bodies.getOrDefault(ExportedBody.bodyId(scene, joint.b()), List.of());
            if (joint.type() == JointType.TARGET || a.isEmpty()) {
                report.skipped(
                        entry.name(), "A target joint, or a joint whose first body has no collider, is not exported.");
                continue;
            }
            if (joint.breakForce() > 0) {
                report.approximated(entry.name(), "The format has no break force, so the joint never breaks.");
            }
            Pose frame = entry.pose()
                    .times(new Pose(Vec3.ZERO, Quat.between(Vec3.X, joint.axis().normalized())));
            double mass = MassEstimates.effectiveMass(a, b, frame, joint.type() != JointType.SLIDER);
            joints.add(new ExportedJoint(
                    entry.name(),
                    joint,
                    frame,
                    a.get(0).name(),
                    b.stream().map(SceneEntry::name).findFirst(),
                    Double.isFinite(mass) ? mass : 1));
        }
        return joints;
    }

    public boolean isAngular() {
        return joint.type() == JointType.HINGE || joint.type() == JointType.BALL;
    }

    private double unit() {
        return isAngular() ? Math.toRadians(1) : 1;
    }

    /** Returns the limits of the joint's value. */
    public Range range() {
        if (joint.type() == JointType.DISTANCE) {
            double length = frame.position().distanceTo(joint.anchorB());
            return new Range(
                    joint.hasMin() ? Math.max(0, joint.min()) : Math.min(length, joint.max()),
                    joint.hasMax() ? joint.max() : Math.max(length, joint.min()));
        }
        return new Range(
                        joint.hasMin() ? joint.min() : Range.FREE.min(),
                        joint.hasMax() ? joint.max() : Range.FREE.max())
                .times(unit());
    }

    public double motorSpeed() {
        return joint.motorSpeed() * unit();
    }

    /** Returns the spring's stiffness for each unit of mass: ω². */
    public double stiffness() {
        return omega() * omega();
    }

    /** Returns the spring's damping for each unit of mass: 2ζω. */
    public double damping() {
        return 2 * joint.springDamping() * omega();
    }

    private double omega() {
        return 2 * Math.PI * joint.springHertz();
    }

    public boolean isDriven() {
        return joint.motorMax() > 0 || joint.springHertz() > 0;
    }
}
