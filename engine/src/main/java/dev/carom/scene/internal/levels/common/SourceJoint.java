package dev.carom.scene.internal.levels.common;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A joint as level formats describe it: how far a moving frame may travel along and turn about each axis of a base
 * frame, and what drives it there. Axes 0 to 2 are linear, in metres, and 3 to 5 angular, in radians counter-clockwise.
 */
public final class SourceJoint {
    public static final int ANGULAR = 3;
    public static final int AXES = 6;

    /** The values that an axis may take. */
    public record Range(double min, double max) {
        public static final Range LOCKED = new Range(0, 0);
        public static final Range FREE = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        public Range times(double factor) {
            return new Range(Math.min(min * factor, max * factor), Math.max(min * factor, max * factor));
        }

        double span() {
            return max - min;
        }

        /** Returns the larger distance of an end from 0. */
        double reach() {
            return Math.max(Math.abs(min), Math.abs(max));
        }
    }

    /** A velocity motor, with the most force or torque that it gives. */
    public record Motor(double speed, double maxForce) {}

    /** A spring. If it is per unit mass, its stiffness and damping give accelerations, and not forces. */
    public record Spring(double stiffness, double damping, double target, boolean isPerUnitMass) {}

    final Range[] ranges = new Range[AXES];
    final Map<Integer, Motor> motors = new HashMap<>();
    final Map<Integer, Spring> springs = new HashMap<>();

    /** The allowed distance between the two frames. */
    Range distance = Range.FREE;

    /** The angular axis that a cone was given around, or -1. */
    int coneAxis = -1;

    /** Starts with every axis locked, or every axis free. */
    public SourceJoint(Range all) {
        Arrays.fill(ranges, all);
    }

    public SourceJoint limit(int axis, Range range) {
        ranges[axis] = range;
        return this;
    }

    /** Keeps an angular axis of the moving frame within a half angle of the same axis of the base. */
    public SourceJoint cone(int axis, double halfAngle) {
        coneAxis = axis;
        IntStream.range(ANGULAR, AXES)
                .filter(other -> other != axis)
                .forEach(other -> limit(other, new Range(-halfAngle, halfAngle)));
        return this;
    }

    public SourceJoint distance(Range range) {
        distance = range;
        return this;
    }

    public SourceJoint motor(int axis, Motor motor) {
        motors.put(axis, motor);
        return this;
    }

    public SourceJoint spring(int axis, Spring spring) {
        springs.put(axis, spring);
        return this;
    }
}
