package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.JointConstraints.BASE_ERROR;
import static dev.carom.physics.internal.constraint.JointConstraints.BOUND;
import static dev.carom.physics.internal.constraint.JointConstraints.ERROR;
import static dev.carom.physics.internal.constraint.JointConstraints.FIRST_ROW;
import static dev.carom.physics.internal.constraint.JointConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.JointConstraints.INDEX;
import static dev.carom.physics.internal.constraint.JointConstraints.LINEAR;
import static dev.carom.physics.internal.constraint.JointConstraints.LOWER;
import static dev.carom.physics.internal.constraint.JointConstraints.MASS;
import static dev.carom.physics.internal.constraint.JointConstraints.MOTOR;
import static dev.carom.physics.internal.constraint.JointConstraints.RATE;
import static dev.carom.physics.internal.constraint.JointConstraints.ROW;
import static dev.carom.physics.internal.constraint.JointConstraints.SPIN_A;
import static dev.carom.physics.internal.constraint.JointConstraints.SPIN_B;
import static dev.carom.physics.internal.constraint.JointConstraints.STIFFNESS;
import static dev.carom.physics.internal.constraint.JointConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.JointConstraints.TOTAL;

import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.JointSet;
import dev.carom.physics.internal.constraint.AnchorConstraint;
import dev.carom.physics.internal.constraint.JointConstraintBuilder;
import dev.carom.physics.internal.constraint.JointConstraints;
import dev.carom.physics.internal.constraint.Softness;
import dev.carom.physics.internal.constraint.SolverBodies;

/** The solver's inner loops over a run of joints. */
final class JointSolver {

    float inverseStep;

    private final JointSet joints;
    private final JointConstraints constraints;
    private final SolverBodies slots;

    JointSolver(JointSet joints, JointConstraints constraints, SolverBodies slots) {
        this.joints = joints;
        this.constraints = constraints;
        this.slots = slots;
    }

    void warmStart(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            applyAll(constraint, 1);
        }
    }

    void push(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            solve(constraint, true);
        }
    }

    /** Measures the errors after the step's move, and solves without bias. */
    void relax(int from, int to, JointConstraintBuilder builder) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];

            if (constraints.isRebuilt[constraint]
                    || JointConstraints.turnsFar(slots.angular, a + SolverBodies.TURN, b + SolverBodies.TURN, 1)) {
                // The step's impulses move to the new rows, so that the next step repeats them there.
                applyAll(constraint, -1);
                builder.rebuild(constraint, joints.all()[constraints.joints[constraint]]);
                applyAll(constraint, 1);
            } else {
                AnchorConstraint.measure(data, constraint * STRIDE, slots, a, b);
                for (int row = constraint * STRIDE + FIRST_ROW; row < constraints.ends[constraint]; row += ROW) {
                    if (data[row + INDEX] != MOTOR) {
                        data[row + ERROR] = data[row + BASE_ERROR]
                                + JointConstraints.along(
                                        data,
                                        row,
                                        slots.state,
                                        a + SolverBodies.DX,
                                        b + SolverBodies.DX,
                                        slots.angular,
                                        a + SolverBodies.TURN,
                                        b + SolverBodies.TURN);
                    }
                }
            }
            solve(constraint, false);
        }
    }

    /** Goes backward: springs, motor, limits, and then the equalities and the anchor, which thus have the last word. */
    private void solve(int constraint, boolean isPush) {
        float[] data = constraints.data;
        float[] state = slots.state;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        for (int row = constraints.ends[constraint] - ROW; row >= constraint * STRIDE + FIRST_ROW; row -= ROW) {
            float speed =
                    JointConstraints.along(data, row, state, a, b, state, a + SolverBodies.UX, b + SolverBodies.UX);
            float impulse = impulse(data, row, speed, isPush);
            if (impulse != data[row + IMPULSE]) {
                apply(row, a, b, impulse - data[row + IMPULSE]);
                data[row + IMPULSE] = impulse;
            }
            data[row + TOTAL] += isPush ? 0 : impulse;
        }
        if (AnchorConstraint.isHeld(data, constraint * STRIDE)) {
            AnchorConstraint.solve(data, constraint * STRIDE, slots, a, b, isPush);
        }
    }

    private float impulse(float[] data, int row, float speed, boolean isPush) {
        float index = data[row + INDEX];
        float error = data[row + ERROR];
        float rigid = data[row + IMPULSE] - data[row + MASS] * speed;
        if (index >= MOTOR) {
            float impulse = index == MOTOR
                    ? rigid - data[row + MASS] * error
                    : isPush
                            ? data[row + STIFFNESS] * (rigid - data[row + MASS] * error * data[row + RATE])
                            : data[row + IMPULSE];
            return Math.max(-data[row + BOUND], Math.min(impulse, data[row + BOUND]));
        }
        float bias = data[row + MASS] * error * inverseStep;
        float impulse = index >= LOWER && error > 0
                ? rigid - bias
                : isPush ? Softness.JOINTS.stiffness * (rigid - Softness.JOINTS.pushPerStep * bias) : rigid;
        return index >= LOWER && impulse < 0 ? 0 : impulse;
    }

    private void applyAll(int constraint, float sign) {
        AnchorConstraint.repeat(
                constraints.data,
                constraint * STRIDE,
                slots,
                constraints.first[constraint],
                constraints.second[constraint],
                sign);
        for (int row = constraint * STRIDE + FIRST_ROW; row < constraints.ends[constraint]; row += ROW) {
            apply(
                    row,
                    constraints.first[constraint],
                    constraints.second[constraint],
                    sign * constraints.data[row + IMPULSE]);
        }
    }

    private void apply(int row, int a, int b, float impulse) {
        float[] data = constraints.data;
        float[] state = slots.state;
        float[] inverse = slots.angular;
        float x = data[row + LINEAR];
        float y = data[row + LINEAR + 1];
        float z = data[row + LINEAR + 2];
        Float3.add(state, a + SolverBodies.VX, impulse, x * inverse[a], y * inverse[a + 1], z * inverse[a + 2]);
        Float3.add(state, b + SolverBodies.VX, -impulse, x * inverse[b], y * inverse[b + 1], z * inverse[b + 2]);
        Float3.add(
                state,
                a + SolverBodies.UX,
                impulse,
                data[row + SPIN_A],
                data[row + SPIN_A + 1],
                data[row + SPIN_A + 2]);
        Float3.add(
                state,
                b + SolverBodies.UX,
                -impulse,
                data[row + SPIN_B],
                data[row + SPIN_B + 1],
                data[row + SPIN_B + 2]);
    }
}
