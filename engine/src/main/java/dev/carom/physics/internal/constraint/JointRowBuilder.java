package dev.carom.physics.internal.constraint;

import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.Inertia;
import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.KinematicBody;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidBody;

/** One thread's builder of {@link JointRows}, from where the solver has the two bodies so far. */
public final class JointRowBuilder {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final SolverBodies slots;
    private final Kinematics kinematics;
    private final RigidTransform frameA = new RigidTransform();
    private final RigidTransform frameB = new RigidTransform();
    private final Quatd relative = new Quatd();
    private final Vec3d armB = new Vec3d();
    private final Vec3d apart = new Vec3d();
    private final Vec3d axis = new Vec3d();
    private final Vec3d scratch = new Vec3d();
    private final Inertia none = new Inertia();
    private Inertia inertiaA = none;
    private Inertia inertiaB = none;
    private JointRows rows = new JointRows();

    public JointRowBuilder(PhysicsContext context, SolverBodies slots, Kinematics kinematics) {
        this.context = context;
        this.slots = slots;
        this.kinematics = kinematics;
        bodies = context.bodies;
    }

    /** Gives a joint its rows, if the graph has coloured it. */
    public void load(Joint joint, int index, ConstraintGraph graph, JointRows[] all) {
        if (graph.jointTickets[index] < 0) {
            return;
        }
        JointRows bound = all[graph.constraint(ConstraintGraph.JOINTS, graph.jointTickets[index])];
        bound.bind(joint);
        bound.inverseMass.zero();
        bound.slotA = loadSide(bound, joint.a);
        bound.slotB = loadSide(bound, joint.b);
        joint.force.zero();
        joint.torque.zero();
        joint.isSolved = true;
        build(bound, 0);
    }

    private int loadSide(JointRows bound, int entity) {
        if (entity >= 0 && bodies.isAwake(entity)) {
            bound.inverseMass.add(scratch.load(slots.angular, slots.of(entity) + SolverBodies.INVERSE_MASSES));
            return slots.of(entity);
        }
        KinematicBody moving = entity < 0 ? null : kinematics.find(entity);
        bound.fixedVelocity.set(moving == null ? Vec3.ZERO : moving.shift).scale(1 / context.settings.passSeconds);
        bound.fixedSpin.set(moving == null ? Vec3.ZERO : moving.turn).scale(1 / context.settings.passSeconds);
        if (entity < 0) {
            bound.fixed.set(Pose.IDENTITY);
        } else {
            kinematics.readPose(entity, bound.fixed);
        }
        return -1;
    }

    /** Builds the rows at so many seconds into the pass. */
    public void build(JointRows target, double seconds) {
        rows = target;
        Joint joint = rows.joint();
        inertiaA = place(joint.a, rows.slotA, joint.frameA, seconds, frameA, rows.armA);
        inertiaB = place(joint.b, rows.slotB, joint.frameB, seconds, frameB, armB);
        apart.difference(frameA.position, frameB.position);
        relative.relative(frameB.rotation, frameA.rotation);
        rows.equalities = 0;
        rows.springs = 0;
        rows.hasSwing = false;
        rows.hasFree = joint.hasFreeRow;
        switch (joint.settings.type()) {
            case FIXED -> {
                holdRotation();
                holdPoint();
            }
            case SLIDER -> slider(joint);
            case HINGE -> hinge(joint);
            case BALL -> ball(joint);
            case DISTANCE -> distance(joint);
            case TARGET -> {
                for (; rows.springs < 3; rows.springs++) {
                    linear(JointRows.SPRINGS + rows.springs, unit(rows.springs), apart.get(rows.springs), false);
                }
            }
        }
    }

    /** Writes a side's frame and the arm to it, and returns its inverse inertia. */
    private Inertia place(int entity, int slot, Pose local, double seconds, RigidTransform frame, Vec3d arm) {
        arm.set(local.position());
        if (slot >= 0) {
            RigidBody body = bodies.rigid(entity);
            relative.set(body.endRotation).rotate(arm.subtract(body.localCenter), arm);
            frame.position
                    .load(slots.state, slot + SolverBodies.DX)
                    .add(body.center)
                    .add(arm);
        } else {
            relative.set(rows.fixed.rotation)
                    .turn(rows.fixedSpin.x * seconds, rows.fixedSpin.y * seconds, rows.fixedSpin.z * seconds)
                    .rotate(arm, arm);
            frame.position
                    .set(rows.fixed.position)
                    .add(rows.fixedVelocity, seconds)
                    .add(arm);
        }
        frame.rotation.product(relative, frame.rotation.set(local.rotation()));
        frame.updateAxes();
        return slot >= 0 ? bodies.rigid(entity).inverseInertia : none;
    }

    private Vec3d unit(int index) {
        return axis.set(index == 0 ? 1 : 0, index == 1 ? 1 : 0, index == 2 ? 1 : 0);
    }

    private void holdPoint() {
        for (int index = 0; index < 3; index++) {
            linear(rows.equalities, unit(index), apart.get(index), true);
        }
    }

    private void holdRotation() {
        double scale = relative.w < 0 ? -2 : 2;
        angular(0, frameB.x, scale * relative.x, true);
        angular(1, frameB.y, scale * relative.y, true);
        angular(2, frameB.z, scale * relative.z, true);
    }

    private void slider(Joint joint) {
        holdRotation();
        armB.add(apart);
        linear(3, frameB.x, apart.dot(frameB.x), true);
        linear(4, frameB.z, apart.dot(frameB.z), true);
        joint.state[Joint.VALUE] = apart.dot(frameB.y);
        if (rows.hasFree) {
            linear(JointRows.FREE, frameB.y, 0, false);
        }
    }

    private void hinge(Joint joint) {
        angular(0, axis.cross(frameA.y, frameB.x), frameA.y.dot(frameB.x), true);
        angular(1, axis.cross(frameA.y, frameB.z), frameA.y.dot(frameB.z), true);
        holdPoint();
        twist(joint);
    }

    private void ball(Joint joint) {
        holdPoint();
        twist(joint);
        rows.hasSwing = joint.settings.swing() < 180;
        if (rows.hasSwing) {
            double swing = angle(axis.cross(frameA.y, frameB.y).length(), frameA.y.dot(frameB.y));
            angular(JointRows.SWING, axis.normalize(), Math.toRadians(joint.settings.swing()) - swing, false);
        }
        if (joint.settings.springHertz() > 0) {
            double scale = relative.w < 0 ? -2 : 2;
            angular(JointRows.SPRINGS, frameB.x, scale * relative.x, false);
            angular(JointRows.SPRINGS + 1, frameB.z, scale * relative.z, false);
            rows.springs = 2;
        }
    }

    /** The twist of the swing-twist decomposition, counted on past a whole turn. Its gradient lies between the two axes. */
    private void twist(Joint joint) {
        double change = 2 * angle(relative.y, relative.w) - joint.state[Joint.VALUE];
        joint.state[Joint.VALUE] += change - 2 * Math.PI * Math.rint(change / (2 * Math.PI));
        if (rows.hasFree) {
            angular(
                    JointRows.FREE,
                    axis.set(frameA.y).add(frameB.y).scale(1 / Math.max(0.1, 1 + frameA.y.dot(frameB.y))),
                    0,
                    false);
        }
    }

    private void distance(Joint joint) {
        joint.state[Joint.VALUE] = apart.length();
        axis.set(joint.state[Joint.VALUE] > 1e-9 ? apart : frameB.y).normalize();
        if (rows.hasFree) {
            linear(JointRows.FREE, axis, 0, false);
        } else {
            linear(0, axis, joint.state[Joint.VALUE] - joint.min, true);
        }
    }

    /** An arc tangent to 10⁻⁸, by halving the angle twice and a series. StrictMath's is a native call, many times slower. */
    private static double angle(double y, double x) {
        double length = Math.sqrt(x * x + y * y);
        if (length == 0) {
            return 0;
        }
        double half = y / (length + Math.abs(x));
        double quarter = half / (1 + Math.sqrt(1 + half * half));
        double s = quarter * quarter;
        double acute = 4
                * quarter
                * (1
                        - s
                                * (1.0 / 3
                                        - s
                                                * (1.0 / 5
                                                        - s
                                                                * (1.0 / 7
                                                                        - s
                                                                                * (1.0 / 9
                                                                                        - s
                                                                                                * (1.0 / 11
                                                                                                        - s
                                                                                                                * (1.0
                                                                                                                                / 13
                                                                                                                        - s
                                                                                                                                * (1.0
                                                                                                                                                / 15
                                                                                                                                        - s
                                                                                                                                                * (1.0
                                                                                                                                                                / 17
                                                                                                                                                        - s
                                                                                                                                                                / 22)))))))));
        return x >= 0 ? acute : Math.copySign(Math.PI, y) - acute;
    }

    private void linear(int row, Vec3d direction, double error, boolean isEquality) {
        int at = row * JointRows.STRIDE;
        direction.store(rows.data, at + JointRows.LINEAR);
        side(at + JointRows.ANGULAR_A, scratch.cross(rows.armA, direction), inertiaA);
        side(at + JointRows.ANGULAR_B, scratch.cross(armB, direction), inertiaB);
        rows.data[at + JointRows.ERROR] = error;
        rows.orthogonalize(row, isEquality);
    }

    private void angular(int row, Vec3d direction, double error, boolean isEquality) {
        int at = row * JointRows.STRIDE;
        scratch.zero().store(rows.data, at + JointRows.LINEAR);
        side(at + JointRows.ANGULAR_A, scratch.set(direction), inertiaA);
        side(at + JointRows.ANGULAR_B, scratch.set(direction), inertiaB);
        rows.data[at + JointRows.ERROR] = error;
        rows.orthogonalize(row, isEquality);
    }

    private void side(int at, Vec3d jacobian, Inertia inverse) {
        jacobian.store(rows.data, at);
        inverse.times(jacobian, jacobian).store(rows.data, at + JointRows.SPIN_A - JointRows.ANGULAR_A);
    }
}
