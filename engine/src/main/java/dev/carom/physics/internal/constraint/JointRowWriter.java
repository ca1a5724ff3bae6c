package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.JointConstraints.ANGULAR_A;
import static dev.carom.physics.internal.constraint.JointConstraints.ANGULAR_B;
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
import static dev.carom.physics.internal.constraint.JointConstraints.ROW;
import static dev.carom.physics.internal.constraint.JointConstraints.SPIN_A;
import static dev.carom.physics.internal.constraint.JointConstraints.SPIN_B;
import static dev.carom.physics.internal.constraint.JointConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.JointConstraints.TOTAL;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.Symmetric3;

/** One thread's writer of a joint's rows. A row gets its Jacobian from {@link #linear} or {@link #angular}, and then its kind. */
final class JointRowWriter {
    private final JointConstraints constraints;
    private final SolverBodies slots;
    private final Vec3d scratch = new Vec3d();
    private final Vec3d arm = new Vec3d();
    private final Vec3d share = new Vec3d();

    /** Of the joint in hand: its slots, its state, where its numbers start, where its equalities end, and where the next row goes. */
    private int a;

    private int b;
    private double[] state = {};
    private int at;
    private int equalitiesEnd;
    private int row;

    /** The response of the row in hand to its own impulse, before it was made orthogonal to anything. */
    private float own;

    JointRowWriter(JointConstraints constraints, SolverBodies slots) {
        this.constraints = constraints;
        this.slots = slots;
    }

    void begin(int constraint, Joint joint) {
        a = constraints.first[constraint];
        b = constraints.second[constraint];
        state = joint.state;
        at = constraint * STRIDE;
        equalitiesEnd = at + FIRST_ROW;
        row = equalitiesEnd;
    }

    /** Returns where the rows end. */
    int end() {
        return row;
    }

    /** Starts a row along a direction, at the anchors. Only a joint that does not hold them together has one. */
    void linear(Vec3d direction) {
        float[] data = constraints.data;
        direction.store(data, row + LINEAR);
        side(ANGULAR_A, scratch.cross(arm.load(data, at + AnchorConstraint.ARM_A), direction), a);
        side(ANGULAR_B, scratch.cross(arm.load(data, at + AnchorConstraint.ARM_B), direction), b);
        own = coupling(row);
    }

    /** Starts a row about a direction, less the impulse at the anchors that keeps them together. */
    void angular(Vec3d direction) {
        float[] data = constraints.data;
        Float3.zero(data, row + LINEAR);
        side(ANGULAR_A, direction, a);
        side(ANGULAR_B, direction, b);
        own = coupling(row);
        if (AnchorConstraint.isHeld(data, at)) {
            share.cross(scratch.load(data, row + SPIN_A), arm.load(data, at + AnchorConstraint.ARM_A))
                    .add(scratch.cross(scratch.load(data, row + SPIN_B), arm.load(data, at + AnchorConstraint.ARM_B)));
            float x = (float) -share.x;
            float y = (float) -share.y;
            float z = (float) -share.z;
            int mass = at + AnchorConstraint.MASS;
            share.set(
                            Symmetric3.row(data, mass, 0, x, y, z),
                            Symmetric3.row(data, mass, 1, x, y, z),
                            Symmetric3.row(data, mass, 2, x, y, z))
                    .store(data, row + LINEAR);
            side(ANGULAR_B, scratch.cross(arm, share).add(direction), b);
            side(
                    ANGULAR_A,
                    scratch.cross(arm.load(data, at + AnchorConstraint.ARM_A), share)
                            .add(direction),
                    a);
        }
    }

    private void side(int field, Vec3d jacobian, int slot) {
        float x = (float) jacobian.x;
        float y = (float) jacobian.y;
        float z = (float) jacobian.z;
        int tensor = slot + SolverBodies.MOMENTS;
        Float3.put(constraints.data, row + field, x, y, z);
        Float3.put(
                constraints.data,
                row + field + SPIN_A - ANGULAR_A,
                Symmetric3.row(slots.angular, tensor, 0, x, y, z),
                Symmetric3.row(slots.angular, tensor, 1, x, y, z),
                Symmetric3.row(slots.angular, tensor, 2, x, y, z));
    }

    void equality(double error) {
        boolean isHeld = AnchorConstraint.isHeld(constraints.data, at);
        finish(
                (isHeld ? 3 : 0) + (row - at - FIRST_ROW) / ROW,
                isHeld
                        ? error
                                + JointConstraints.dot(
                                        constraints.data, row + LINEAR, constraints.data, at + AnchorConstraint.ERROR)
                        : error);
        equalitiesEnd = row;
    }

    void motor(Joint joint, double step) {
        constraints.data[row + BOUND] = (float) (joint.motorMax * step);
        finish(MOTOR, -joint.motorSpeed);
    }

    void spring(Joint joint, double step, int index, double error) {
        storeSpring(joint, step, Float.MAX_VALUE, constraints.data, row + BOUND);
        finish(index, error);
    }

    /**
     * Stores a bound, and an implicit spring's stiffness and rate. With θ = ω·h it applies the share θ·(2ζ + θ) / (1 + θ·(2ζ + θ)) of the
     * impulse that gives the speed −x·ω / (2ζ + θ).
     */
    static void storeSpring(Joint joint, double step, float bound, float[] data, int to) {
        double angle = 2 * Math.PI * joint.springHertz * step;
        double damped = 2 * joint.springDamping + angle;
        Float3.put(data, to, bound, (float) (angle * damped / (1 + angle * damped)), (float) (angle / (step * damped)));
    }

    /** Makes the row orthogonal to the equalities, and ends it. */
    void finish(int index, double rawError) {
        float[] data = constraints.data;
        float error = (float) rawError;
        for (int earlier = at + FIRST_ROW; earlier < equalitiesEnd; earlier += ROW) {
            float part = coupling(earlier) * data[earlier + MASS];
            for (int field = 0; field < MASS; field += 3) {
                Float3.add(
                        data,
                        row + field,
                        -part,
                        data[earlier + field],
                        data[earlier + field + 1],
                        data[earlier + field + 2]);
            }
            error -= index < LOWER ? part * data[earlier + ERROR] : 0;
        }
        // What the other rows or a lock already hold is left with rounding alone.
        float left = coupling(row);
        data[row + MASS] = left > 1e-9f * own && left > 1e-30f ? 1 / left : 0;
        data[row + ERROR] = error;
        data[row + BASE_ERROR] = error
                - JointConstraints.along(
                        data,
                        row,
                        slots.state,
                        a + SolverBodies.DX,
                        b + SolverBodies.DX,
                        slots.angular,
                        a + SolverBodies.TURN,
                        b + SolverBodies.TURN);
        data[row + IMPULSE] = data[row + MASS] > 0 ? (float) state[Joint.IMPULSES + index] : 0;
        data[row + TOTAL] = 0;
        data[row + INDEX] = index;
        row += ROW;
    }

    /** Returns what another row's unit impulse does to the speed of the row in hand. */
    private float coupling(int other) {
        float[] data = constraints.data;
        float[] inverse = slots.angular;
        return data[row] * data[other] * (inverse[a] + inverse[b])
                + data[row + 1] * data[other + 1] * (inverse[a + 1] + inverse[b + 1])
                + data[row + 2] * data[other + 2] * (inverse[a + 2] + inverse[b + 2])
                + JointConstraints.dot(data, row + ANGULAR_A, data, other + SPIN_A)
                + JointConstraints.dot(data, row + ANGULAR_B, data, other + SPIN_B);
    }
}
