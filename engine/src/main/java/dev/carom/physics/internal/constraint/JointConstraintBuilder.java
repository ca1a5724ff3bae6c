package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.JointConstraints.ANGULAR_A;
import static dev.carom.physics.internal.constraint.JointConstraints.ANGULAR_B;
import static dev.carom.physics.internal.constraint.JointConstraints.BASE_ERROR;
import static dev.carom.physics.internal.constraint.JointConstraints.BOUND;
import static dev.carom.physics.internal.constraint.JointConstraints.CONE;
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
import static dev.carom.physics.internal.constraint.JointConstraints.SPRING;
import static dev.carom.physics.internal.constraint.JointConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.JointConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.JointConstraints.UPPER;

import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.KinematicBody;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RotationVectors;
import java.util.Arrays;

/** One thread's builder of a joint's rows, from where the solver has its two bodies so far. */
public final class JointConstraintBuilder {
    /** Radians: a limit that is further off, and that its speed does not reach, gets no row. */
    private static final double NEAR_LIMIT = 0.08;

    /**
     * A pull at an arm turns a body back like a spring, which rows that stand still see a pass late. Up to this (ω·t)² of that
     * spring, that does no harm.
     */
    private static final double MAX_TENSION = 1.5;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final SolverBodies slots;
    private final ConstraintGraph graph;
    private final JointConstraints constraints;
    private final Kinematics kinematics;
    private final RigidTransform frameA = new RigidTransform();
    private final RigidTransform frameB = new RigidTransform();
    private final Quatd relative = new Quatd();
    private final Vec3d armA = new Vec3d();
    private final Vec3d armB = new Vec3d();
    private final Vec3d apart = new Vec3d();
    private final Vec3d axis = new Vec3d();
    private final Vec3d scratch = new Vec3d();
    private final Vec3d force = new Vec3d();

    /** Of the joint in hand: its slots, its state, and where its rows start, its equalities end, and the next row goes. */
    private int a;

    private int b;
    private double[] state = {};
    private int firstRow;
    private int equalitiesEnd;
    private int row;

    public JointConstraintBuilder(
            PhysicsContext context,
            SolverBodies slots,
            ConstraintGraph graph,
            JointConstraints constraints,
            Kinematics kinematics) {
        this.context = context;
        this.slots = slots;
        this.graph = graph;
        this.constraints = constraints;
        this.kinematics = kinematics;
        bodies = context.bodies;
    }

    /** Gives a joint its rows, if the graph has coloured it. */
    public void load(Joint joint, int index) {
        if (graph.jointTickets[index] < 0) {
            return;
        }
        int constraint = graph.constraint(ConstraintGraph.JOINTS, graph.jointTickets[index]);
        constraints.joints[constraint] = graph.batch.joints.get(index);
        constraints.isRebuilt[constraint] = joint.type == JointType.DISTANCE || joint.type == JointType.SLIDER;
        constraints.first[constraint] = slotOf(joint.a, index, constraint);
        constraints.second[constraint] = slotOf(joint.b, index, constraint);
        joint.force.zero();
        joint.torque.zero();
        joint.isSolved = true;
        double seconds = context.settings.passSeconds;
        constraints.isRebuilt[constraint] |= JointConstraints.turnsFar(
                slots.state,
                constraints.first[constraint] + SolverBodies.UX,
                constraints.second[constraint] + SolverBodies.UX,
                (float) seconds);
        build(constraint, joint, constraints.isRebuilt[constraint] ? 0 : (seconds - context.settings.stepSeconds) / 2);
        constraints.isRebuilt[constraint] |= isTense();
    }

    private int slotOf(int entity, int index, int constraint) {
        if (entity >= 0 && bodies.isAwake(entity)) {
            return slots.of(entity);
        }
        KinematicBody moving = entity < 0 ? null : kinematics.find(entity);
        if (entity < 0) {
            frameA.set(Pose.IDENTITY);
        } else {
            kinematics.readPose(entity, frameA);
        }
        constraints.isRebuilt[constraint] |= moving != null;
        return slots.loadFixed(
                graph.jointFixedSlots[index],
                frameA,
                moving == null ? Vec3.ZERO : moving.shift,
                moving == null ? Vec3.ZERO : moving.turn);
    }

    private boolean isTense() {
        float[] data = constraints.data;
        double response = 0;
        force.zero();
        for (int at = firstRow; at < row; at += ROW) {
            force.add(scratch.load(data, at + LINEAR), data[at + IMPULSE]);
            response = scratch.dot(scratch) > 0.5 && data[at + MASS] * response < 1 && data[at + MASS] > 0
                    ? 1 / data[at + MASS]
                    : response;
        }
        double seconds = context.settings.passSeconds;
        double stiffness = context.settings.steps * seconds * response;
        return force.dot(force) * stiffness * stiffness
                > MAX_TENSION * MAX_TENSION * Math.max(armA.dot(armA), armB.dot(armB));
    }

    /** Hands the joint its rows' impulses, and adds what they have done to its force and torque over the pass. */
    public void store(int constraint, Joint joint) {
        float[] data = constraints.data;
        double rate = 1 / context.settings.passSeconds;
        Arrays.fill(joint.state, Joint.IMPULSES, Joint.IMPULSES + Joint.IMPULSE_COUNT, 0);
        force.zero();
        for (int at = constraint * STRIDE + FIRST_ROW; at < constraints.ends[constraint]; at += ROW) {
            joint.state[Joint.IMPULSES + (int) data[at + INDEX]] = data[at + IMPULSE];
            force.add(scratch.load(data, at + LINEAR), data[at + TOTAL] * rate);
            joint.torque.add(scratch.load(data, at + ANGULAR_A), data[at + TOTAL] * rate);
        }
        joint.force.add(force);
        joint.torque.subtract(scratch.cross(scratch.load(data, constraint * STRIDE), force));
    }

    /** Stores a joint that was loaded. */
    public void store(Joint joint, int index) {
        if (graph.jointTickets[index] >= 0) {
            store(graph.constraint(ConstraintGraph.JOINTS, graph.jointTickets[index]), joint);
        }
    }

    /**
     * Makes a joint's rows. Those that serve a whole pass take the arms as they will be some seconds on, at its middle: with the arms
     * of its start, the force would lag, and a pendulum would gain energy.
     */
    public void build(int constraint, Joint joint, double lead) {
        a = constraints.first[constraint];
        b = constraints.second[constraint];
        state = joint.state;
        firstRow = constraint * STRIDE + FIRST_ROW;
        equalitiesEnd = firstRow;
        row = firstRow;
        place(a, joint.frames, 0, frameA, armA);
        place(b, joint.frames, Joint.FRAME, frameB, armB);
        armA.add(scratch.cross(scratch.load(slots.state, a + SolverBodies.UX), armA), lead);
        armB.add(scratch.cross(scratch.load(slots.state, b + SolverBodies.UX), armB), lead);
        armA.store(constraints.data, constraint * STRIDE);
        apart.difference(frameA.position, frameB.position);
        relative.relative(frameB.rotation, frameA.rotation);
        joint.measure(apart, frameB.y, relative);
        switch (joint.type) {
            case FIXED -> {
                holdRotation();
                holdPoint();
            }
            case SLIDER -> slider(joint);
            case HINGE -> hinge(joint);
            case BALL -> ball(joint);
            case DISTANCE -> distance(joint);
            case TARGET -> {
                for (int index = 0; index < 3; index++) {
                    linear(unit(index));
                    spring(
                            joint,
                            SPRING + index,
                            apart.get(index),
                            joint.motorMax > 0 ? joint.motorMax : Double.POSITIVE_INFINITY);
                    equalitiesEnd = row;
                }
            }
        }
        constraints.ends[constraint] = row;
    }

    private void place(int slot, double[] frames, int at, RigidTransform frame, Vec3d arm) {
        int index = slot / SolverBodies.STRIDE;
        relative.load(slots.rotations, 4 * index);
        if (slot >= slots.fixedStart()) {
            relative.turn(
                    slots.angular[slot + SolverBodies.TURN],
                    slots.angular[slot + SolverBodies.TURN + 1],
                    slots.angular[slot + SolverBodies.TURN + 2]);
        }
        relative.rotate(arm.load(frames, at), arm);
        frame.position
                .load(slots.centers, 3 * index)
                .add(scratch.load(slots.state, slot + SolverBodies.DX))
                .add(arm);
        frame.rotation.product(relative, frame.rotation.load(frames, at + 3));
        frame.updateAxes();
    }

    private Vec3d unit(int index) {
        return axis.set(index == 0 ? 1 : 0, index == 1 ? 1 : 0, index == 2 ? 1 : 0);
    }

    private void holdPoint() {
        for (int index = 0; index < 3; index++) {
            linear(unit(index));
            equality(apart.get(index));
        }
    }

    /** Returns one axis of a's small turn against b, in b's frame. */
    private double turned(int index) {
        return (relative.w < 0 ? -2 : 2) * (index == 0 ? relative.x : index == 1 ? relative.y : relative.z);
    }

    private void holdRotation() {
        for (int index = 0; index < 3; index++) {
            angular(frameB.axis(index));
            equality(turned(index));
        }
    }

    private void slider(Joint joint) {
        holdRotation();
        armB.add(apart);
        for (int index = 0; index < 3; index += 2) {
            linear(frameB.axis(index));
            equality(apart.dot(frameB.axis(index)));
        }
        axis.set(frameB.y);
        driveValue(joint);
    }

    private void hinge(Joint joint) {
        for (int index = 0; index < 3; index += 2) {
            angular(axis.cross(frameA.y, frameB.axis(index)));
            equality(frameA.y.dot(frameB.axis(index)));
        }
        holdPoint();
        axis.set(frameB.y);
        driveValue(joint);
    }

    private void ball(Joint joint) {
        holdPoint();
        double cosine = frameA.y.dot(frameB.y);
        if (joint.swing < Math.PI) {
            double gap = joint.swing
                    - RotationVectors.angle(axis.cross(frameA.y, frameB.y).length(), cosine);
            if (isNear(CONE, gap)) {
                angular(axis.normalize());
                finish(CONE, gap);
            }
        }
        // The gradient of the twist lies between the two axes.
        axis.set(frameA.y).add(frameB.y).scale(1 / Math.max(0.1, 1 + cosine));
        driveValue(joint);
        for (int index = 0; index < 3 && joint.springHertz > 0; index += 2) {
            angular(frameB.axis(index));
            spring(joint, SPRING + 1 + index / 2, turned(index), Double.POSITIVE_INFINITY);
        }
    }

    private void distance(Joint joint) {
        axis.set(state[Joint.VALUE] > 1e-9 ? apart : frameB.y).normalize();
        if (joint.min == joint.max) {
            linear(axis);
            equality(state[Joint.VALUE] - joint.min);
        } else {
            driveValue(joint);
        }
    }

    /** Adds the limits, the motor and the spring of the joint's value, whose gradient is the axis. */
    private void driveValue(Joint joint) {
        double value = state[Joint.VALUE];
        boolean isAngular = joint.isAngular();
        if (value - joint.min < Double.POSITIVE_INFINITY && (!isAngular || isNear(LOWER, value - joint.min))) {
            alongValue(isAngular);
            finish(LOWER, value - joint.min);
        }
        if (joint.max - value < Double.POSITIVE_INFINITY && (!isAngular || isNear(UPPER, joint.max - value))) {
            axis.scale(-1);
            alongValue(isAngular);
            axis.scale(-1);
            finish(UPPER, joint.max - value);
        }
        if (joint.motorMax > 0) {
            alongValue(isAngular);
            constraints.data[row + BOUND] = (float) (joint.motorMax * context.settings.stepSeconds);
            finish(MOTOR, -joint.motorSpeed);
        }
        if (joint.springHertz > 0) {
            alongValue(isAngular);
            spring(joint, SPRING, value - state[Joint.REST], Double.POSITIVE_INFINITY);
        }
    }

    private boolean isNear(int limit, double gap) {
        float[] velocities = slots.state;
        double spin = scratch.load(velocities, a + SolverBodies.UX)
                .squaredDistance(force.load(velocities, b + SolverBodies.UX));
        double beyond = (gap - NEAR_LIMIT) / context.settings.passSeconds;
        return beyond < 0 || beyond * beyond < spin || state[Joint.IMPULSES + limit] > 0;
    }

    private void alongValue(boolean isAngular) {
        if (isAngular) {
            angular(axis);
        } else {
            linear(axis);
        }
    }

    private void linear(Vec3d direction) {
        direction.store(constraints.data, row + LINEAR);
        side(ANGULAR_A, scratch.cross(armA, direction), a);
        side(ANGULAR_B, scratch.cross(armB, direction), b);
    }

    private void angular(Vec3d direction) {
        Float3.zero(constraints.data, row + LINEAR);
        side(ANGULAR_A, direction, a);
        side(ANGULAR_B, direction, b);
    }

    private void side(int field, Vec3d jacobian, int slot) {
        jacobian.store(constraints.data, row + field);
        Float3.zero(constraints.data, row + field + SPIN_A - ANGULAR_A);
        SolverBodies.addSpin(
                constraints.data,
                row + field + SPIN_A - ANGULAR_A,
                slots.angular,
                slot,
                (float) jacobian.x,
                (float) jacobian.y,
                (float) jacobian.z);
    }

    private void equality(double error) {
        finish((row - firstRow) / ROW, error);
        equalitiesEnd = row;
    }

    /** An implicit spring, with θ = ω·h: the share θ·(2ζ + θ) / (1 + θ·(2ζ + θ)) of the impulse that gives the speed −x·ω / (2ζ + θ). */
    private void spring(Joint joint, int index, double error, double most) {
        double step = context.settings.stepSeconds;
        double angle = 2 * Math.PI * joint.springHertz * step;
        double damped = 2 * joint.springDamping + angle;
        Float3.put(
                constraints.data,
                row + BOUND,
                (float) (most * step),
                (float) (angle * damped / (1 + angle * damped)),
                (float) (angle / (step * damped)));
        finish(index, error);
    }

    /** Takes the row whose Jacobian has been written, and makes it orthogonal to the equalities. */
    private void finish(int index, double rawError) {
        float[] data = constraints.data;
        float own = coupling(row);
        float left = own;
        float error = (float) rawError;
        for (int earlier = firstRow; earlier < equalitiesEnd; earlier += ROW) {
            float coupling = coupling(earlier);
            float share = coupling * data[earlier + MASS];
            for (int field = 0; field < MASS; field += 3) {
                Float3.add(
                        data,
                        row + field,
                        -share,
                        data[earlier + field],
                        data[earlier + field + 1],
                        data[earlier + field + 2]);
            }
            left -= share * coupling;
            error -= index < LOWER || data[earlier + INDEX] >= SPRING ? share * data[earlier + ERROR] : 0;
        }
        // What the other rows or a lock already hold is left with rounding alone.
        left = left < 0.01f * own ? coupling(row) : left;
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
