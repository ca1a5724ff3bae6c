package dev.carom.physics.internal.solver;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.constraint.JointRowBuilder;
import dev.carom.physics.internal.constraint.JointRows;
import dev.carom.physics.internal.constraint.Softness;
import dev.carom.physics.internal.constraint.SolverBodies;

/**
 * One thread's solver of joints, row by row. Unlike contacts they are warm started in every step, because their rows turn
 * with the bodies.
 */
final class JointSolver {
    /** Among a joint's impulses, after those of the equalities. */
    private static final int SPRING = 6;

    private static final int MOTOR = 7;
    private static final int LOWER = 8;
    private static final int UPPER = 9;
    private static final int CONE = 10;
    private static final int SPRINGS = 11;

    /** A target's spring, unless it has its own. */
    private static final double TARGET_HERTZ = 5;

    final JointRowBuilder builder;

    private final PhysicsContext context;
    private final SolverBodies slots;
    private final Vec3d velocityA = new Vec3d();
    private final Vec3d spinA = new Vec3d();
    private final Vec3d velocityB = new Vec3d();
    private final Vec3d spinB = new Vec3d();
    private final Vec3d inverseMassA = new Vec3d();
    private final Vec3d inverseMassB = new Vec3d();
    private final Vec3d force = new Vec3d();
    private final Vec3d scratch = new Vec3d();
    private double[] data = {};
    private double[] state = {};
    private double step;

    JointSolver(PhysicsContext context, SolverBodies slots, Kinematics kinematics) {
        this.context = context;
        this.slots = slots;
        builder = new JointRowBuilder(context, slots, kinematics);
    }

    void warmStart(JointRows rows) {
        begin(rows);
        for (int row = 0; row < rows.equalities; row++) {
            apply(row, state[Joint.IMPULSES + row]);
        }
        if (rows.hasFree) {
            apply(JointRows.FREE, freeImpulse());
        }
        if (rows.hasSwing) {
            apply(JointRows.SWING, state[Joint.IMPULSES + CONE]);
        }
        for (int row = 0; row < rows.springs; row++) {
            apply(JointRows.SPRINGS + row, state[Joint.IMPULSES + SPRINGS + row]);
        }
        end(rows);
    }

    private double freeImpulse() {
        return state[Joint.IMPULSES + SPRING]
                + state[Joint.IMPULSES + MOTOR]
                + state[Joint.IMPULSES + LOWER]
                - state[Joint.IMPULSES + UPPER];
    }

    /** Solves the springs and the motor, then the limits and last the equalities, which thus have the last word. */
    void solve(JointRows rows, boolean withBias) {
        begin(rows);
        Joint joint = rows.joint();
        double value = state[Joint.VALUE];
        if (withBias) {
            pull(rows);
        }
        if (rows.hasFree) {
            double most = joint.settings.motorMax() * step;
            change(
                    JointRows.FREE,
                    MOTOR,
                    1,
                    Math.max(
                            -most,
                            Math.min(
                                    state[Joint.IMPULSES + MOTOR]
                                            - mass(JointRows.FREE) * (speed(JointRows.FREE) - joint.motorSpeed),
                                    most)));
            limit(JointRows.FREE, LOWER, 1, value - joint.min, withBias);
            limit(JointRows.FREE, UPPER, -1, joint.max - value, withBias);
        }
        if (rows.hasSwing) {
            limit(JointRows.SWING, CONE, 1, error(JointRows.SWING), withBias);
        }
        for (int row = 0; row < rows.equalities; row++) {
            change(row, row, 1, rigid(row, row, 1, error(row), withBias));
        }
        end(rows);
    }

    private void pull(JointRows rows) {
        PhysicsJoint settings = rows.joint().settings;
        boolean isTarget = settings.type() == JointType.TARGET;
        double hertz = isTarget && settings.springHertz() == 0 ? TARGET_HERTZ : settings.springHertz();
        double damping = isTarget && settings.springHertz() == 0 ? 1 : settings.springDamping();
        if (rows.hasFree) {
            change(
                    JointRows.FREE,
                    SPRING,
                    1,
                    spring(JointRows.FREE, SPRING, state[Joint.VALUE] - state[Joint.REST], hertz, damping));
        }
        double most = isTarget && settings.motorMax() > 0 ? settings.motorMax() * step : Double.POSITIVE_INFINITY;
        for (int row = 0; row < rows.springs; row++) {
            change(
                    JointRows.SPRINGS + row,
                    SPRINGS + row,
                    1,
                    Math.max(
                            -most,
                            Math.min(
                                    spring(
                                            JointRows.SPRINGS + row,
                                            SPRINGS + row,
                                            error(JointRows.SPRINGS + row),
                                            hertz,
                                            damping),
                                    most)));
        }
    }

    /** An implicit spring: with θ = ω·h, the step's impulse is −m·(θ²·x/h + θ·(2ζ + θ)·v), at the speed v that it leaves. */
    private double spring(int row, int impulse, double error, double hertz, double damping) {
        double angle = 2 * Math.PI * hertz * step;
        double stiff = angle * (2 * damping + angle);
        return (stiff * (state[Joint.IMPULSES + impulse] - mass(row) * speed(row))
                        - mass(row) * angle * angle * error / step)
                / (1 + stiff);
    }

    private void limit(int row, int impulse, int sign, double gap, boolean withBias) {
        double wanted = gap == Double.POSITIVE_INFINITY
                ? 0
                : gap > 0
                        ? state[Joint.IMPULSES + impulse] - mass(row) * (sign * speed(row) + gap / step)
                        : rigid(row, impulse, sign, gap, withBias);
        change(row, impulse, sign, Math.max(0, wanted));
    }

    private double rigid(int row, int impulse, int sign, double error, boolean withBias) {
        double bias = withBias ? error * Softness.JOINTS.pushPerStep / step : 0;
        return mass(row) == 0
                ? 0
                : (withBias ? Softness.JOINTS.stiffness : 1)
                        * (state[Joint.IMPULSES + impulse] - mass(row) * (sign * speed(row) + bias));
    }

    private void change(int row, int impulse, int sign, double wanted) {
        double change = wanted - state[Joint.IMPULSES + impulse];
        if (change != 0) {
            state[Joint.IMPULSES + impulse] = wanted;
            apply(row, sign * change);
        }
    }

    /** Adds the step's impulses to the joint's force and torque over the pass. */
    void measure(JointRows rows) {
        Joint joint = rows.joint();
        force.zero();
        for (int row = 0; row < rows.equalities; row++) {
            measure(joint, row, state[Joint.IMPULSES + row]);
        }
        if (rows.hasFree) {
            measure(joint, JointRows.FREE, freeImpulse());
        }
        if (rows.hasSwing) {
            measure(joint, JointRows.SWING, state[Joint.IMPULSES + CONE]);
        }
        for (int row = 0; row < rows.springs; row++) {
            measure(joint, JointRows.SPRINGS + row, state[Joint.IMPULSES + SPRINGS + row]);
        }
        joint.force.add(force);
        joint.torque.subtract(scratch.cross(rows.armA, force));
    }

    private void measure(Joint joint, int row, double impulse) {
        force.add(
                scratch.load(data, row * JointRows.STRIDE + JointRows.LINEAR), impulse / context.settings.passSeconds);
        joint.torque.add(
                scratch.load(data, row * JointRows.STRIDE + JointRows.ANGULAR_A),
                impulse / context.settings.passSeconds);
    }

    private double mass(int row) {
        return data[row * JointRows.STRIDE + JointRows.MASS];
    }

    private double error(int row) {
        return data[row * JointRows.STRIDE + JointRows.ERROR];
    }

    private double speed(int row) {
        int at = row * JointRows.STRIDE;
        return dot(at + JointRows.LINEAR, velocityA)
                - dot(at + JointRows.LINEAR, velocityB)
                + dot(at + JointRows.ANGULAR_A, spinA)
                - dot(at + JointRows.ANGULAR_B, spinB);
    }

    private double dot(int at, Vec3d vector) {
        return data[at] * vector.x + data[at + 1] * vector.y + data[at + 2] * vector.z;
    }

    private void apply(int row, double impulse) {
        int at = row * JointRows.STRIDE;
        double x = data[at] * impulse;
        double y = data[at + 1] * impulse;
        double z = data[at + 2] * impulse;
        velocityA.set(
                velocityA.x + x * inverseMassA.x, velocityA.y + y * inverseMassA.y, velocityA.z + z * inverseMassA.z);
        velocityB.set(
                velocityB.x - x * inverseMassB.x, velocityB.y - y * inverseMassB.y, velocityB.z - z * inverseMassB.z);
        spinA.add(scratch.load(data, at + JointRows.SPIN_A), impulse);
        spinB.add(scratch.load(data, at + JointRows.SPIN_B), -impulse);
    }

    private void begin(JointRows rows) {
        data = rows.data;
        state = rows.joint().state;
        step = context.settings.stepSeconds;
        read(rows, rows.slotA, velocityA, spinA, inverseMassA);
        read(rows, rows.slotB, velocityB, spinB, inverseMassB);
    }

    private void read(JointRows rows, int slot, Vec3d velocity, Vec3d spin, Vec3d inverseMass) {
        if (slot < 0) {
            velocity.set(rows.fixedVelocity);
            spin.set(rows.fixedSpin);
            inverseMass.zero();
        } else {
            velocity.load(slots.state, slot + SolverBodies.VX);
            spin.load(slots.state, slot + SolverBodies.UX);
            inverseMass.load(slots.angular, slot + SolverBodies.INVERSE_MASSES);
        }
    }

    private void end(JointRows rows) {
        if (rows.slotA >= 0) {
            write(rows.slotA + SolverBodies.VX, velocityA);
            write(rows.slotA + SolverBodies.UX, spinA);
        }
        if (rows.slotB >= 0) {
            write(rows.slotB + SolverBodies.VX, velocityB);
            write(rows.slotB + SolverBodies.UX, spinB);
        }
    }

    private void write(int at, Vec3d velocity) {
        slots.addFree(
                at,
                1,
                (float) velocity.x - slots.state[at],
                (float) velocity.y - slots.state[at + 1],
                (float) velocity.z - slots.state[at + 2]);
    }
}
