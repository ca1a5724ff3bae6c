package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.JointConstraints.ANGULAR_A;
import static dev.carom.physics.internal.constraint.JointConstraints.CONE;
import static dev.carom.physics.internal.constraint.JointConstraints.FIRST_ROW;
import static dev.carom.physics.internal.constraint.JointConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.JointConstraints.INDEX;
import static dev.carom.physics.internal.constraint.JointConstraints.LINEAR;
import static dev.carom.physics.internal.constraint.JointConstraints.LOWER;
import static dev.carom.physics.internal.constraint.JointConstraints.ROW;
import static dev.carom.physics.internal.constraint.JointConstraints.SPRING;
import static dev.carom.physics.internal.constraint.JointConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.JointConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.JointConstraints.UPPER;

import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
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

    /**
     * A pull at an arm turns a body back like a spring, which rows that stand still see a pass late. Up to this (ω·t)² of that
     * spring, that does no harm.
     */
    private static final double MAX_TENSION = 1.2;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final SolverBodies slots;
    private final ConstraintGraph graph;
    private final JointConstraints constraints;
    private final Kinematics kinematics;
    private final JointRowWriter rows;
    private final RigidTransform fixedPose = new RigidTransform();

    /** Each body's rotation, and then that of its frame. */
    private final Quatd rotationA = new Quatd();

    private final Quatd rotationB = new Quatd();
    private final Quatd relative = new Quatd();
    private final Vec3d apart = new Vec3d();
    private final Vec3d axis = new Vec3d();
    private final Vec3d axisA = new Vec3d();
    private final Vec3d axisB = new Vec3d();
    private final Vec3d scratch = new Vec3d();
    private final Vec3d force = new Vec3d();

    /** The square of how far the bodies in hand would turn against each other in a pass. */
    private double squaredTurn;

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
        rows = new JointRowWriter(constraints, slots);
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
        loadAnchor(constraint * STRIDE, joint);
        double response = place(
                constraint,
                joint,
                constraints.isRebuilt[constraint] ? 0 : (seconds - context.settings.stepSeconds) / 2);
        constraints.isRebuilt[constraint] |= isTense(constraint * STRIDE, response);
        writeRows(constraint, joint);
    }

    private int slotOf(int entity, int index, int constraint) {
        if (entity >= 0 && bodies.isAwake(entity)) {
            return slots.of(entity);
        }
        KinematicBody moving = entity < 0 ? null : kinematics.find(entity);
        if (entity < 0) {
            fixedPose.set(Pose.IDENTITY);
        } else {
            kinematics.readPose(entity, fixedPose);
        }
        constraints.isRebuilt[constraint] |= moving != null;
        return slots.loadFixed(
                graph.jointFixedSlots[index],
                fixedPose,
                moving == null ? scratch.zero() : moving.shift,
                moving == null ? scratch.zero() : moving.turn);
    }

    private void loadAnchor(int at, Joint joint) {
        float[] data = constraints.data;
        float step = context.settings.stepSeconds;
        Float3.zero(data, at + AnchorConstraint.TOTAL);
        if (joint.type == JointType.DISTANCE || joint.type == JointType.SLIDER) {
            Float3.zero(data, at + AnchorConstraint.IMPULSE);
            data[at + AnchorConstraint.BOUND] = 0;
            return;
        }
        scratch.load(joint.state, Joint.IMPULSES).store(data, at + AnchorConstraint.IMPULSE);
        if (joint.type == JointType.TARGET) {
            JointRowWriter.storeSpring(
                    joint,
                    step,
                    joint.motorMax > 0 ? (float) joint.motorMax * step : Float.MAX_VALUE,
                    data,
                    at + AnchorConstraint.BOUND);
        } else {
            Float3.put(
                    data,
                    at + AnchorConstraint.BOUND,
                    Float.POSITIVE_INFINITY,
                    Softness.JOINTS.stiffness,
                    Softness.JOINTS.pushPerStep / step);
        }
    }

    private boolean isTense(int at, double response) {
        float[] data = constraints.data;
        double stiffness = context.settings.steps * context.settings.passSeconds * response;
        return Float3.squaredLength(data, at + AnchorConstraint.IMPULSE) * stiffness * stiffness
                > MAX_TENSION
                        * MAX_TENSION
                        * Math.max(
                                Float3.squaredLength(data, at + AnchorConstraint.ARM_A),
                                Float3.squaredLength(data, at + AnchorConstraint.ARM_B));
    }

    /** Makes a loaded joint anew, where its bodies are now. */
    public void rebuild(int constraint, Joint joint) {
        place(constraint, joint, 0);
        if (constraints.ends[constraint] > constraint * STRIDE + FIRST_ROW || joint.type != JointType.BALL) {
            storeRows(constraint, joint);
            writeRows(constraint, joint);
        }
    }

    /** Hands a joint that was loaded its impulses, and its force and torque over the pass. */
    public void store(Joint joint, int index) {
        if (graph.jointTickets[index] < 0) {
            return;
        }
        int constraint = graph.constraint(ConstraintGraph.JOINTS, graph.jointTickets[index]);
        int at = constraint * STRIDE;
        storeRows(constraint, joint);
        if (AnchorConstraint.isHeld(constraints.data, at)) {
            scratch.load(constraints.data, at + AnchorConstraint.IMPULSE).store(joint.state, Joint.IMPULSES);
            joint.force.add(
                    scratch.load(constraints.data, at + AnchorConstraint.TOTAL), 1 / context.settings.passSeconds);
        }
    }

    private void storeRows(int constraint, Joint joint) {
        float[] data = constraints.data;
        double rate = 1 / context.settings.passSeconds;
        Arrays.fill(joint.state, Joint.IMPULSES, Joint.IMPULSES + Joint.IMPULSE_COUNT, 0);
        for (int at = constraint * STRIDE + FIRST_ROW; at < constraints.ends[constraint]; at += ROW) {
            joint.state[Joint.IMPULSES + (int) data[at + INDEX]] = data[at + IMPULSE];
            joint.force.add(force.load(data, at + LINEAR), data[at + TOTAL] * rate);
            force.cross(scratch.load(data, constraint * STRIDE + AnchorConstraint.ARM_A), force);
            joint.torque.add(scratch.load(data, at + ANGULAR_A).subtract(force), data[at + TOTAL] * rate);
        }
    }

    /**
     * Finds the anchors, and returns their response. Arms that serve a whole pass are taken as they will be some seconds on, at its
     * middle: with those of its start, the force would lag, and a pendulum would gain energy.
     */
    private double place(int constraint, Joint joint, double lead) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        apart.zero();
        addAnchor(a, joint, 0, rotationA, lead, at + AnchorConstraint.ARM_A);
        addAnchor(b, joint, Joint.FRAME, rotationB, lead, at + AnchorConstraint.ARM_B);
        if (joint.type == JointType.SLIDER) {
            scratch.load(data, at + AnchorConstraint.ARM_B).add(apart).store(data, at + AnchorConstraint.ARM_B);
        }
        AnchorConstraint.setError(data, at, slots, a, b, apart);
        return AnchorConstraint.isHeld(data, at) ? AnchorConstraint.weigh(data, at, slots.angular, a, b) : 0;
    }

    private void addAnchor(int slot, Joint joint, int frame, Quatd rotation, double lead, int arm) {
        int index = slot / SolverBodies.STRIDE;
        float[] state = slots.state;
        rotation.load(slots.rotations, 4 * index);
        if (!slots.isTurned(slot) && Float3.squaredLength(slots.angular, slot + SolverBodies.TURN) > 0) {
            rotation.turn(
                    slots.angular[slot + SolverBodies.TURN],
                    slots.angular[slot + SolverBodies.TURN + 1],
                    slots.angular[slot + SolverBodies.TURN + 2]);
        }
        rotation.rotate(scratch.load(joint.frames, frame), scratch);
        double x = scratch.x;
        double y = scratch.y;
        double z = scratch.z;
        double sign = frame == 0 ? 1 : -1;
        apart.add(
                sign * (slots.centers[3 * index] + state[slot + SolverBodies.DX] + x),
                sign * (slots.centers[3 * index + 1] + state[slot + SolverBodies.DY] + y),
                sign * (slots.centers[3 * index + 2] + state[slot + SolverBodies.DZ] + z));
        double turnX = state[slot + SolverBodies.UX] * lead;
        double turnY = state[slot + SolverBodies.UY] * lead;
        double turnZ = state[slot + SolverBodies.UZ] * lead;
        Float3.put(
                constraints.data, arm, (float) (x + turnY * z - turnZ * y), (float) (y + turnZ * x - turnX * z), (float)
                        (z + turnX * y - turnY * x));
    }

    private void writeRows(int constraint, Joint joint) {
        rows.begin(constraint, joint);
        rotationA.product(rotationA, relative.load(joint.frames, 3));
        rotationB.product(rotationB, relative.load(joint.frames, Joint.FRAME + 3));
        relative.relative(rotationB, rotationA);

        squaredTurn = scratch.load(slots.state, constraints.first[constraint] + SolverBodies.UX)
                        .squaredDistance(force.load(slots.state, constraints.second[constraint] + SolverBodies.UX))
                * context.settings.passSeconds
                * context.settings.passSeconds;
        if (isFarFromLimits(joint)) {
            constraints.ends[constraint] = rows.end();
            return;
        }
        joint.measure(apart, rotationB.axis(1, axisB), relative);
        switch (joint.type) {
            case FIXED -> holdRotation();
            case SLIDER -> slider(joint);
            case HINGE -> hinge(joint);
            case BALL -> ball(joint);
            case DISTANCE -> distance(joint);
            case TARGET -> {}
        }
        constraints.ends[constraint] = rows.end();
    }

    /** The common case in a ragdoll, which needs no arc tangent. */
    private boolean isFarFromLimits(Joint joint) {
        double squaredSwing = relative.x * relative.x + relative.z * relative.z;
        return squaredTurn < Joint.SLOW_TURN * Joint.SLOW_TURN
                && squaredSwing < joint.freeSwing * joint.freeSwing
                && relative.y * relative.y < joint.freeTwist * joint.freeTwist * (1 - squaredSwing)
                && Math.abs(joint.state[Joint.VALUE]) < Math.PI;
    }

    private void holdRotation() {
        for (int index = 0; index < 3; index++) {
            rows.angular(rotationB.axis(index, axis));
            rows.equality(turned(index));
        }
    }

    private void slider(Joint joint) {
        holdRotation();
        for (int index = 0; index < 3; index += 2) {
            rows.linear(rotationB.axis(index, axis));
            rows.equality(apart.dot(axis));
        }
        axis.set(axisB);
        driveValue(joint);
    }

    private void hinge(Joint joint) {
        rotationA.axis(1, axisA);
        for (int index = 0; index < 3; index += 2) {
            rows.angular(axis.cross(axisA, rotationB.axis(index, scratch)));
            rows.equality(axisA.dot(scratch));
        }
        axis.set(axisB);
        driveValue(joint);
    }

    private void ball(Joint joint) {
        double cosine = rotationA.axis(1, axisA).dot(axisB);
        if (joint.swing < Math.PI) {
            double sine = axis.cross(axisA, axisB).length();
            double gap = joint.swing - RotationVectors.angle(sine, cosine);
            if (isNear(joint, CONE, gap)) {
                rows.angular(axis.normalize());
                rows.finish(CONE, gap);
            }
        }
        // The gradient of the twist lies between the two axes.
        axis.set(axisA).add(axisB).scale(1 / Math.max(0.1, 1 + cosine));
        driveValue(joint);
        for (int index = 0; index < 3 && joint.springHertz > 0; index += 2) {
            rows.angular(rotationB.axis(index, axis));
            rows.spring(joint, context.settings.stepSeconds, SPRING + 1 + index / 2, turned(index));
        }
    }

    private void distance(Joint joint) {
        double length = joint.state[Joint.VALUE];
        axis.set(length > 1e-9 ? apart : axisB).normalize();
        if (joint.min == joint.max) {
            rows.linear(axis);
            rows.equality(length - joint.min);
        } else {
            driveValue(joint);
        }
    }

    /** Adds the limits, the motor and the spring of the joint's value, whose gradient is the axis. */
    private void driveValue(Joint joint) {
        double value = joint.state[Joint.VALUE];
        if (isNear(joint, LOWER, value - joint.min)) {
            alongValue(joint);
            rows.finish(LOWER, value - joint.min);
        }
        if (isNear(joint, UPPER, joint.max - value)) {
            axis.scale(-1);
            alongValue(joint);
            axis.scale(-1);
            rows.finish(UPPER, joint.max - value);
        }
        if (joint.motorMax > 0) {
            alongValue(joint);
            rows.motor(joint, context.settings.stepSeconds);
        }
        if (joint.springHertz > 0) {
            alongValue(joint);
            rows.spring(joint, context.settings.stepSeconds, SPRING, value - joint.state[Joint.REST]);
        }
    }

    private boolean isNear(Joint joint, int limit, double gap) {
        double beyond = gap - Joint.NEAR_LIMIT;
        return gap < Double.POSITIVE_INFINITY
                && (!joint.isAngular()
                        || beyond < 0
                        || beyond * beyond < squaredTurn
                        || joint.state[Joint.IMPULSES + limit] > 0);
    }

    private void alongValue(Joint joint) {
        if (joint.isAngular()) {
            rows.angular(axis);
        } else {
            rows.linear(axis);
        }
    }

    /** Returns one axis of a's small turn against b, in b's frame. */
    private double turned(int index) {
        return (relative.w < 0 ? -2 : 2) * (index == 0 ? relative.x : index == 1 ? relative.y : relative.z);
    }
}
