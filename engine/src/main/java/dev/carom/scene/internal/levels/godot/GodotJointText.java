package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.internal.levels.common.ExportedJoint;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.SourceJoint;
import dev.carom.scene.internal.levels.common.SourceJoint.Range;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The node that stands for an exported joint: the simplest class that holds it, its pose and its properties. */
record GodotJointText(String type, Pose pose, String properties) {
    /** The shapeless static body that joints to the world hold on to. Godot's two engines disagree on a lone body. */
    static final String WORLD = "JointAnchor";

    /** Metres. It stands for the open end of a slider that has one limit. */
    private static final double FAR = 1e4;

    static GodotJointText of(ExportedJoint export, GodotText text, LevelReport report) {
        PhysicsJoint joint = export.joint();
        Pose frame = export.frame();
        Range range = export.range();
        double degrees = text.legacy() ? Math.toDegrees(1) : 1;
        if (joint.type() == JointType.DISTANCE) {
            if (range.max() >= FAR) {
                return new GodotJointText(
                        "Generic6DOFJoint",
                        frame,
                        IntStream.range(0, SourceJoint.AXES)
                                .mapToObj(axis -> limits(GodotJoints.groupOf(axis, "limit"), Range.FREE, "", "enabled"))
                                .collect(Collectors.joining()));
            }
            report.approximated(
                    export.name(),
                    "Godot has no distance joint. It became a pin at its second end, which is a rigid rod fixed to the first body.");
            return new GodotJointText("PinJoint", Pose.at(joint.anchorB()), "");
        }
        if (export.isAngular() && !range.equals(Range.FREE) && Math.max(-range.min(), range.max()) > Math.PI + 1e-9) {
            report.approximated(
                    export.name(), "Godot's angle limits end at 180° each way, so its limits were cut there.");
        }
        Range limits = range.equals(Range.FREE)
                ? range
                : export.isAngular()
                        ? clamped(range, Math.PI).times(GodotJoints.ANGLE_SIGN * degrees)
                        : clamped(range, FAR);
        if (joint.type() == JointType.HINGE && joint.springHertz() == 0) {
            String motor = joint.motorMax() == 0
                    ? ""
                    : GodotText.line("motor/enable", "true")
                            + GodotText.line("motor/target_velocity", GodotJoints.ANGLE_SIGN * export.motorSpeed())
                            + GodotText.line("motor/max_impulse", joint.motorMax() / GodotJoints.STEPS_PER_SECOND);
            return new GodotJointText(
                    "HingeJoint",
                    frame.times(new Pose(Vec3.ZERO, Quat.between(Vec3.Z, Vec3.X))),
                    limits("angular_limit", limits, "", "enable") + motor);
        } else if (joint.type() == JointType.SLIDER && !export.isDriven()) {
            Range ends = range.equals(Range.FREE) ? new Range(1, -1) : limits;
            return new GodotJointText(
                    "SliderJoint",
                    frame,
                    GodotText.line("linear_limit/upper_distance", ends.max())
                            + GodotText.line("linear_limit/lower_distance", ends.min()));
        } else if (joint.type() == JointType.BALL && !export.isDriven() && range.min() == -range.max()) {
            return joint.swing() == 180 && range.equals(Range.FREE)
                    ? new GodotJointText("PinJoint", frame, "")
                    : new GodotJointText(
                            "ConeTwistJoint",
                            frame,
                            GodotText.line("swing_span", Math.toRadians(joint.swing()) * degrees)
                                    + GodotText.line("twist_span", Math.min(range.max(), Math.PI) * degrees));
        }
        if (joint.type() != JointType.FIXED && export.isDriven() && !text.legacy()) {
            report.approximated(
                    export.name(), "Its spring or motor works with Jolt Physics. Godot Physics ignores it.");
        }
        return new GodotJointText(
                "Generic6DOFJoint", frame, joint.type() == JointType.FIXED ? "" : sixAxes(export, limits, degrees));
    }

    private static String sixAxes(ExportedJoint export, Range limits, double degrees) {
        PhysicsJoint joint = export.joint();
        int axis = export.isAngular() ? SourceJoint.ANGULAR : 0;
        StringBuilder lines = new StringBuilder(limits(
                GodotJoints.groupOf(axis, "limit"), limits, export.isAngular() ? "_angle" : "_distance", "enabled"));
        if (joint.type() == JointType.BALL) {
            Range swing =
                    joint.swing() == 180 ? Range.FREE : new Range(-1, 1).times(Math.toRadians(joint.swing()) * degrees);
            Stream.of(axis + 1, axis + 2)
                    .forEach(other ->
                            lines.append(limits(GodotJoints.groupOf(other, "limit"), swing, "_angle", "enabled")));
        }
        if (joint.motorMax() > 0) {
            String motor = GodotJoints.groupOf(axis, "motor");
            lines.append(GodotText.line(motor + "/enabled", "true"))
                    .append(GodotText.line(
                            motor + "/target_velocity",
                            export.motorSpeed() * (export.isAngular() ? GodotJoints.ANGLE_SIGN : 1)))
                    .append(GodotText.line(motor + "/force_limit", joint.motorMax()));
        }
        if (joint.springHertz() > 0) {
            String spring = GodotJoints.groupOf(axis, "spring");
            lines.append(GodotText.line(spring + "/enabled", "true"))
                    .append(GodotText.line(spring + "/stiffness", export.stiffness() * export.effectiveMass()))
                    .append(GodotText.line(spring + "/damping", export.damping() * export.effectiveMass()));
        }
        return lines.toString();
    }

    private static String limits(String group, Range range, String suffix, String switchName) {
        boolean isLimited = !range.equals(Range.FREE);
        return GodotText.line(group + "/" + switchName, String.valueOf(isLimited))
                + (isLimited
                        ? GodotText.line(group + "/upper" + suffix, range.max())
                                + GodotText.line(group + "/lower" + suffix, range.min())
                        : "");
    }

    private static Range clamped(Range range, double reach) {
        return new Range(
                Math.max(-reach, Math.min(range.min(), reach)), Math.max(-reach, Math.min(range.max(), reach)));
    }
}
