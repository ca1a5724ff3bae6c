package dev.carom.scene.internal.levels.common;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.internal.levels.common.SourceJoint.Range;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the kind of {@link PhysicsJoint} that is nearest to a six-axis joint, and reports where the two differ. */
final class JointFit {
    private static final int ANGULAR = SourceJoint.ANGULAR;

    /** Metres or radians. An axis with less play is locked, and frames that are closer coincide. */
    private static final double TOLERANCE = 1e-3;

    /** Metres. A ball joint with more play than this is nearer to a rope. */
    private static final double MAX_BALL_PLAY = 0.2;

    private static final List<String> AXIS_NAMES =
            List.of("along X", "along Y", "along Z", "about X", "about Y", "about Z");

    private final ImportedJoint source;
    private final SourceJoint freedom;
    private final LevelReport report;

    /** Body a is the dynamic one. Where that is the base, the joint's value runs the other way. */
    private final ImportedJoint.Attachment a;

    private final ImportedJoint.Attachment b;
    private final int sign;

    /** The value of each axis in the file, which is 0 for Carom. */
    private final double[] start = new double[SourceJoint.AXES];

    private JointFit(ImportedJoint source, LevelReport report) {
        this.source = source;
        this.report = report;
        freedom = source.freedom();
        sign = source.moving().isDynamic() ? 1 : -1;
        a = sign > 0 ? source.moving() : source.base();
        b = sign > 0 ? source.base() : source.moving();
        Pose offset = source.base().frame().inverse().times(source.moving().frame());
        Quat turn = offset.rotation();
        for (int axis = 0; axis < ANGULAR; axis++) {
            start[axis] = offset.position().get(axis);
            start[ANGULAR + axis] = Math.IEEEremainder(
                    2 * StrictMath.atan2(new Vec3(turn.x(), turn.y(), turn.z()).get(axis), turn.w()), 2 * Math.PI);
        }
    }

    /** Returns the components of the joint's entry. */
    static List<Record> of(ImportedJoint source, LevelReport report) {
        JointFit fit = new JointFit(source, report);
        if (!fit.a.isDynamic() || Objects.equals(fit.a.body(), fit.b.body())) {
            throw UnusableException.inactive("The joint does not hold a dynamic body to another body or to the world.");
        }
        if (Stream.of(fit.a, fit.b)
                .anyMatch(end -> end.isDynamic() && end.entries().isEmpty())) {
            throw new UnusableException("One of the joint's dynamic bodies has no collider. Give it a small shape.");
        }
        Pose pose = new Pose(fit.a.frame().position(), source.base().frame().rotation());
        PhysicsJoint joint =
                fit.nearest().withBodies(fit.a.entity(), fit.b.entity()).withCollide(source.collide());
        return List.of(LocalTransform.of(Decimals.tidy(pose)), joint);
    }

    private PhysicsJoint nearest() {
        List<Integer> slides = freeAxes(0);
        List<Integer> turns = freeAxes(ANGULAR);
        int slide = widest(0);
        if (slides.size() == 3 && Double.isInfinite(span(slide))) {
            // With no limit at all it is a rope that is never taut, which still keeps its bodies from colliding.
            reportLost(
                    JointType.DISTANCE,
                    IntStream.range(0, SourceJoint.AXES)
                            .boxed()
                            .filter(axis -> !freedom.ranges[axis].equals(Range.FREE))
                            .toList(),
                    "limit");
            return distance(freedom.distance);
        } else if (slides.size() == 3 && turns.size() == 3 && span(slide) > MAX_BALL_PLAY) {
            note("It has play along every axis, so it became a rope of that length.");
            return distance(new Range(0, freedom.ranges[slide].reach()));
        } else if (slides.isEmpty() && turns.isEmpty()) {
            return finish(JointType.FIXED, 0, List.of());
        } else if (span(slide) > span(widest(ANGULAR)) || turns.isEmpty()) {
            return finish(JointType.SLIDER, slide, List.of(slide));
        }
        return turns.size() == 1 ? finish(JointType.HINGE, turns.get(0), turns) : ball(turns);
    }

    private List<Integer> freeAxes(int first) {
        return IntStream.range(first, first + 3)
                .filter(axis -> span(axis) > TOLERANCE)
                .boxed()
                .toList();
    }

    private int widest(int first) {
        return Collections.max(List.of(first, first + 1, first + 2), Comparator.comparingDouble(this::span));
    }

    private double span(int axis) {
        return axis < ANGULAR ? freedom.ranges[axis].span() : Math.min(freedom.ranges[axis].span(), 2 * Math.PI);
    }

    private PhysicsJoint distance(Range length) {
        reportLost(
                JointType.DISTANCE,
                Stream.concat(freedom.motors.keySet().stream(), freedom.springs.keySet().stream())
                        .toList(),
                "motor or spring");
        return PhysicsJoint.DEFAULT
                .withType(JointType.DISTANCE)
                .withAnchorB(Decimals.tidy(b.frame().position()))
                .withLimits(
                        /* min= */ Math.max(0, length.min()),
                        /* max= */ Math.min(length.max(), PhysicsLimits.MAX_SIZE));
    }

    /** The twist axis is the one that leaves the other two most alike, since one round cone stands for both. */
    private PhysicsJoint ball(List<Integer> turns) {
        int twist = freedom.coneAxis >= 0
                ? freedom.coneAxis
                : Collections.min(
                        List.of(ANGULAR, ANGULAR + 1, ANGULAR + 2),
                        Comparator.comparingDouble(axis -> Math.abs(span(next(axis)) - span(next(next(axis))))));
        Range first = freedom.ranges[next(twist)];
        Range second = freedom.ranges[next(next(twist))];
        double swing = Math.min(Math.max(first.reach(), second.reach()), Math.PI);
        if (Math.min(span(next(twist)), span(next(next(twist)))) < 2 * swing - TOLERANCE) {
            note("Its swing limits are uneven, and became the round cone that holds them.");
        }
        return finish(JointType.BALL, twist, turns).withSwing(rounded(Math.toDegrees(swing)));
    }

    private static int next(int angularAxis) {
        return ANGULAR + (angularAxis + 1) % 3;
    }

    /** Sets the limits, motor and spring of the main axis. Every axis that is not kept becomes locked. */
    private PhysicsJoint finish(JointType type, int axis, List<Integer> kept) {
        List<Integer> locked = IntStream.range(0, SourceJoint.AXES)
                .filter(other -> !kept.contains(other))
                .boxed()
                .toList();
        reportLost(
                type, locked.stream().filter(other -> span(other) > TOLERANCE).toList(), "freedom");
        reportLost(
                type,
                kept.stream()
                        .filter(other -> other != axis
                                && (freedom.motors.containsKey(other) || freedom.springs.containsKey(other)))
                        .toList(),
                "motor or spring");
        if (locked.stream()
                .anyMatch(other -> span(other) <= TOLERANCE
                        && Math.abs(start[other] - freedom.ranges[other].min()) > 10 * TOLERANCE)) {
            note("Its two frames start apart. The bodies are joined as they stand, and are not pulled together.");
        }
        PhysicsJoint joint = PhysicsJoint.DEFAULT.withType(type);
        if (type == JointType.FIXED) {
            return joint;
        }
        double unit = sign * (axis < ANGULAR ? 1 : Math.toDegrees(1));
        Range range = freedom.ranges[axis];
        Range limits = (type == JointType.BALL && range.span() > 2 * Math.PI - TOLERANCE
                        ? Range.FREE
                        : new Range(range.min() - start[axis], range.max() - start[axis]))
                .times(unit);
        joint = joint.withAxis(Vec3.ZERO.with(axis % 3, 1))
                .withLimits(
                        /* min= */ Math.max(rounded(limits.min()), -PhysicsLimits.UNSET),
                        /* max= */ Math.min(rounded(limits.max()), PhysicsLimits.UNSET));
        SourceJoint.Motor motor = freedom.motors.get(axis);
        if (motor != null) {
            joint = joint.withMotor(
                    rounded(motor.speed() * unit), rounded(Math.min(motor.maxForce(), PhysicsLimits.MAX_FORCE)));
        }
        SourceJoint.Spring spring = freedom.springs.get(axis);
        return spring == null || spring.stiffness() <= 0 ? joint : withSpring(joint, axis, spring);
    }

    /** A spring of stiffness k and damping c on a mass m has ω = √(k/m) and the damping ratio c / 2mω. */
    private PhysicsJoint withSpring(PhysicsJoint joint, int axis, SourceJoint.Spring spring) {
        if (Math.abs(spring.target() - start[axis]) > TOLERANCE) {
            note("Its spring pulls toward the starting pose, and not toward its target.");
        }
        Pose frame = new Pose(
                a.frame().position(), source.base().frame().rotation().times(Quat.between(Vec3.X, joint.axis())));
        double mass = spring.isPerUnitMass()
                ? 1
                : MassEstimates.effectiveMass(a.entries(), b.entries(), frame, axis >= ANGULAR);
        double omega = Math.sqrt(spring.stiffness() / mass);
        return joint.withSpring(rounded(omega / (2 * Math.PI)), rounded(spring.damping() / (2 * mass * omega)));
    }

    /** Files hold angles as 32-bit radians, so 20° arrives as 19.999992°. */
    private static double rounded(double value) {
        return Math.abs(value) < 0.1 ? Decimals.tidy(value) : Math.rint(value * 1e4) / 1e4;
    }

    private void reportLost(JointType type, List<Integer> axes, String what) {
        if (!axes.isEmpty()) {
            note("It became a " + type.name().toLowerCase(Locale.ROOT) + " joint, without its " + what + " "
                    + axes.stream().distinct().sorted().map(AXIS_NAMES::get).collect(Collectors.joining(" and "))
                    + ".");
        }
    }

    private void note(String reason) {
        report.approximated(source.path(), reason);
    }
}
