package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_A;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_B;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_COUPLING;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_FRICTION_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_GAP;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.CHANGE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FIRST_POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FRICTION;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.HAS_BLOCK;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.LEVER;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.NORMAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT_STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.PUSH_RATE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.RADIUS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.REBOUND;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.RESPONSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL_LIMIT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SCALE_A;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SCALE_B;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SHARE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SURFACE_SPEED;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT1;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT2;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL_SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST_MASS;

import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.Symmetric3;
import dev.carom.physics.internal.constraint.ManifoldConstraints;
import dev.carom.physics.internal.constraint.Softness;
import dev.carom.physics.internal.constraint.SolverBodies;
import java.util.Arrays;

/** The solver's inner loops over a run of manifolds. {@link ManifoldConstraints} explains their six rows. */
final class ManifoldSolver {
    /** Rounds over a manifold's points in a bounce. With fewer, a box that lands flat would leave spinning. */
    private static final int BOUNCE_ROUNDS = 8;

    private static final int ROUNDS = 2;

    /** Successive over-relaxation of a loaded block. At 1 a tall pyramid rings for many seconds, and near 2 it diverges. */
    private static final float OVER_RELAXATION = 1.4f;

    float inverseStep;

    private final ManifoldConstraints constraints;
    private final SolverBodies slots;

    ManifoldSolver(ManifoldConstraints constraints, SolverBodies slots) {
        this.constraints = constraints;
        this.slots = slots;
    }

    /** Applies the impulses that the last pass ended with. */
    void warmStart(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int at = constraint * STRIDE;
            float push = 0;
            float tilt1 = data[at + ROLL];
            float tilt2 = data[at + ROLL + 1];
            for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
                push += data[point + IMPULSE];
                tilt1 += data[point + IMPULSE] * data[point + LEVER];
                tilt2 += data[point + IMPULSE] * data[point + LEVER + 1];
            }
            applyNormal(constraint, push, tilt1, tilt2);
            applyFriction(constraint, data[at + SLIDE], data[at + SLIDE + 1], data[at + TWIST]);
        }
    }

    /** Pushes overlaps out softly, and lets points that are apart close their gap but no more. */
    void push(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            if (!solveBlock(constraint, Mode.PUSH)) {
                solvePoints(constraint, Mode.PUSH, ROUNDS);
            }
        }
    }

    /** Takes back the speed that the push-out left behind, applies friction, and adds the step's impulses to the totals. */
    void relax(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int at = constraint * STRIDE;
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];
            float[] turns = slots.angular;
            data[at + CHANGE] = along(
                    data,
                    at,
                    NORMAL,
                    slots.state,
                    a + SolverBodies.DX,
                    b + SolverBodies.DX,
                    turns,
                    a + SolverBodies.TURN,
                    b + SolverBodies.TURN);
            data[at + CHANGE + 1] = about(data, at, TANGENT1, turns, a + SolverBodies.TURN, b + SolverBodies.TURN);
            data[at + CHANGE + 2] = about(data, at, TANGENT2, turns, a + SolverBodies.TURN, b + SolverBodies.TURN);
            if (!solveBlock(constraint, Mode.RELAX)) {
                solvePoints(constraint, Mode.RELAX, ROUNDS);
                rub(constraint);
            }
            addToTotals(constraint);
        }
    }

    /**
     * Restitution, after the last step as in Box2D: each point that was struck leaves at its rebound speed. The impulse is
     * no load, so it and the impact's are kept out of the warm start.
     */
    void bounce(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int at = constraint * STRIDE;
            boolean isStruck = false;
            for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
                isStruck |= data[point + REBOUND] > 0 && data[point + TOTAL] > 0;
            }
            if (isStruck) {
                forgetImpulses(constraint);
                solvePoints(constraint, Mode.BOUNCE, BOUNCE_ROUNDS);
                rub(constraint);
                addToTotals(constraint);
                forgetImpulses(constraint);
            }
        }
    }

    private void forgetImpulses(int constraint) {
        int at = constraint * STRIDE;
        Arrays.fill(constraints.data, at + SLIDE, at + TOTAL_SLIDE, 0);
        for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
            constraints.data[point + IMPULSE] = 0;
        }
    }

    private enum Mode {
        PUSH,
        RELAX,
        BOUNCE
    }

    /** Solves all six rows at once, and keeps the result if every point presses and nothing slips. */
    private boolean solveBlock(int constraint, Mode mode) {
        float[] data = constraints.data;
        float[] state = slots.state;
        int at = constraint * STRIDE;
        if (data[at + HAS_BLOCK] == 0) {
            return false;
        }
        int first = at + FIRST_POINT;
        int end = constraints.ends[constraint];
        float push = 0;
        float tilt1 = 0;
        float tilt2 = 0;
        for (int point = first; point < end; point += POINT) {
            push += data[point + IMPULSE];
            tilt1 += data[point + IMPULSE] * data[point + LEVER];
            tilt2 += data[point + IMPULSE] * data[point + LEVER + 1];
        }
        float gap = data[at + BLOCK_GAP] + data[at + CHANGE];
        if (push == 0
                && (mode == Mode.RELAX
                        || (gap > 0
                                && along(
                                                        data,
                                                        at,
                                                        NORMAL,
                                                        state,
                                                        constraints.first[constraint],
                                                        constraints.second[constraint],
                                                        state,
                                                        constraints.first[constraint] + SolverBodies.UX,
                                                        constraints.second[constraint] + SolverBodies.UX)
                                                + gap * inverseStep
                                        >= 0))) {
            return false;
        }
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        int spinA = a + SolverBodies.UX;
        int spinB = b + SolverBodies.UX;
        float slip1 = data[at + SURFACE_SPEED] + along(data, at, TANGENT1, state, a, b, state, spinA, spinB);
        float slip2 = data[at + SURFACE_SPEED + 1] + along(data, at, TANGENT2, state, a, b, state, spinA, spinB);
        float slip3 = about(data, at, NORMAL, state, spinA, spinB);
        float rate = mode == Mode.PUSH ? data[at + PUSH_RATE] : 0;
        float bias = gap > 0 ? gap * inverseStep : Softness.limitPush(gap * rate);
        float tiltRate = mode == Mode.PUSH ? data[at + ManifoldConstraints.TILT_RATE] : 0;
        int coupling = at + BLOCK_COUPLING;
        float speed = along(data, at, NORMAL, state, a, b, state, spinA, spinB)
                + bias
                - dot(data, coupling, slip1, slip2, slip3);
        float rate1 = about(data, at, TANGENT1, state, spinA, spinB)
                + tiltRate * (data[at + BLOCK_GAP + 1] + data[at + CHANGE + 1])
                - dot(data, coupling + 3, slip1, slip2, slip3);
        float rate2 = about(data, at, TANGENT2, state, spinA, spinB)
                + tiltRate * (data[at + BLOCK_GAP + 2] + data[at + CHANGE + 2])
                - dot(data, coupling + 6, slip1, slip2, slip3);
        if (mode == Mode.RELAX && speed >= Softness.RELEASE_SPEED) {
            return false;
        }
        float stiffness = mode == Mode.PUSH && gap <= 0 ? data[at + STIFFNESS] : 1;
        float newPush = stiffness * (push - Symmetric3.row(data, at + BLOCK_MASS, 0, speed, rate1, rate2));
        float tiltStiffness = stiffness < 1 ? data[at + ManifoldConstraints.TILT_STIFFNESS] : 1;
        float newTilt1 = tiltStiffness * (tilt1 - Symmetric3.row(data, at + BLOCK_MASS, 1, speed, rate1, rate2));
        float newTilt2 = tiltStiffness * (tilt2 - Symmetric3.row(data, at + BLOCK_MASS, 2, speed, rate1, rate2));
        float gain = push > 0 ? OVER_RELAXATION : 1;
        newPush = push + gain * (newPush - push);
        newTilt1 = tilt1 + gain * (newTilt1 - tilt1);
        newTilt2 = tilt2 + gain * (newTilt2 - tilt2);
        push = newPush - push;
        tilt1 = newTilt1 - tilt1;
        tilt2 = newTilt2 - tilt2;
        float slide1 = -Symmetric3.row(data, at + BLOCK_FRICTION_MASS, 0, slip1, slip2, slip3)
                - column(data, coupling, push, tilt1, tilt2);
        float slide2 = -Symmetric3.row(data, at + BLOCK_FRICTION_MASS, 1, slip1, slip2, slip3)
                - column(data, coupling + 1, push, tilt1, tilt2);
        float twist = -Symmetric3.row(data, at + BLOCK_FRICTION_MASS, 2, slip1, slip2, slip3)
                - column(data, coupling + 2, push, tilt1, tilt2);
        if (!holds(
                constraint,
                newPush,
                newTilt1,
                newTilt2,
                data[at + SLIDE] + slide1,
                data[at + SLIDE + 1] + slide2,
                data[at + TWIST] + twist)) {
            return false;
        }
        for (int point = first; point < end; point += POINT) {
            data[point + IMPULSE] = dot(data, point + SHARE, newPush, newTilt1, newTilt2);
        }
        Float3.add(data, at + SLIDE, 1, slide1, slide2, twist);
        apply(
                constraint,
                column(data, at + NORMAL, push, slide1, slide2),
                column(data, at + NORMAL + 1, push, slide1, slide2),
                column(data, at + NORMAL + 2, push, slide1, slide2),
                column(data, at + NORMAL, twist, tilt1, tilt2),
                column(data, at + NORMAL + 1, twist, tilt1, tilt2),
                column(data, at + NORMAL + 2, twist, tilt1, tilt2));
        return true;
    }

    private boolean holds(
            int constraint, float push, float tilt1, float tilt2, float slide1, float slide2, float twist) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        float leverage = 0;
        for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
            float impulse = dot(data, point + SHARE, push, tilt1, tilt2);
            if (!(impulse >= 0)) {
                return false;
            }
            leverage += impulse * data[point + RADIUS];
        }
        float limit = data[at + FRICTION] * push;
        return slide1 * slide1 + slide2 * slide2 <= limit * limit && Math.abs(twist) <= data[at + FRICTION] * leverage;
    }

    private static float dot(float[] data, int at, float x, float y, float z) {
        return data[at] * x + data[at + 1] * y + data[at + 2] * z;
    }

    private static float column(float[] data, int at, float x, float y, float z) {
        return data[at] * x + data[at + 3] * y + data[at + 6] * z;
    }

    /** Projected Gauss-Seidel over the points, forward and backward in turn so that no corner is favoured. */
    private void solvePoints(int constraint, Mode mode, int rounds) {
        float[] data = constraints.data;
        float[] state = slots.state;
        int at = constraint * STRIDE;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        float speed = along(
                data,
                at,
                NORMAL,
                state,
                a + SolverBodies.VX,
                b + SolverBodies.VX,
                state,
                a + SolverBodies.UX,
                b + SolverBodies.UX);
        float rate1 = about(data, at, TANGENT1, state, a + SolverBodies.UX, b + SolverBodies.UX);
        float rate2 = about(data, at, TANGENT2, state, a + SolverBodies.UX, b + SolverBodies.UX);
        float push = 0;
        float tilt1 = 0;
        float tilt2 = 0;
        int first = at + FIRST_POINT;
        int end = constraints.ends[constraint];
        int point = first;
        for (int left = ((end - first) / POINT - 1) * rounds, stride = POINT; left >= 0; left--) {
            float old = data[point + IMPULSE];
            float impulse = impulse(
                    data, at, point, mode, speed + data[point + LEVER] * rate1 + data[point + LEVER + 1] * rate2);
            data[point + IMPULSE] = impulse;
            float change = impulse - old;
            speed += change * data[point + RESPONSE];
            rate1 += change * data[point + RESPONSE + 1];
            rate2 += change * data[point + RESPONSE + 2];
            push += change;
            tilt1 += change * data[point + LEVER];
            tilt2 += change * data[point + LEVER + 1];
            stride = point + stride == end || point + stride < first ? -stride : stride;
            point += stride;
        }
        if (push != 0 || tilt1 != 0 || tilt2 != 0) {
            applyNormal(constraint, push, tilt1, tilt2);
        }
    }

    private float impulse(float[] data, int at, int point, Mode mode, float speed) {
        float old = data[point + IMPULSE];
        float gap = ManifoldConstraints.gap(data, at, point);
        float impulse;
        if (mode == Mode.BOUNCE && data[point + TOTAL] > 0) {
            impulse = old - data[point + MASS] * (speed - data[point + REBOUND]);
        } else if (gap > 0) {
            // Outside a push, a point that has not met yet keeps its speed: it may be about to bounce.
            impulse = mode == Mode.PUSH || old > 0 ? old - data[point + MASS] * (speed + gap * inverseStep) : 0;
        } else if (mode == Mode.PUSH) {

            impulse = data[at + POINT_STIFFNESS]
                    * (old - data[point + MASS] * (speed + Softness.limitPush(gap * data[at + PUSH_RATE])));
        } else {
            impulse = old - data[point + MASS] * speed;
        }
        return impulse > 0 && (mode != Mode.RELAX || speed < Softness.RELEASE_SPEED) ? impulse : 0;
    }

    /** Applies the friction that the points' impulses allow. */
    private void rub(int constraint) {
        float[] data = constraints.data;
        float[] state = slots.state;
        int at = constraint * STRIDE;
        float load = 0;
        float leverage = 0;
        for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
            load += data[point + IMPULSE];
            leverage += data[point + IMPULSE] * data[point + RADIUS];
        }
        if (load == 0
                && data[at + SLIDE] == 0
                && data[at + SLIDE + 1] == 0
                && data[at + TWIST] == 0
                && data[at + ROLL_LIMIT] == 0) {
            return;
        }
        if (data[at + ROLL_LIMIT] > 0) {
            resistRolling(constraint, load);
        }
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        float slip1 = data[at + SURFACE_SPEED]
                + along(
                        data,
                        at,
                        TANGENT1,
                        state,
                        a + SolverBodies.VX,
                        b + SolverBodies.VX,
                        state,
                        a + SolverBodies.UX,
                        b + SolverBodies.UX);
        float slip2 = data[at + SURFACE_SPEED + 1]
                + along(
                        data,
                        at,
                        TANGENT2,
                        state,
                        a + SolverBodies.VX,
                        b + SolverBodies.VX,
                        state,
                        a + SolverBodies.UX,
                        b + SolverBodies.UX);
        float slide1 = data[at + SLIDE] - data[at + SLIDE_MASS] * slip1 - data[at + SLIDE_MASS + 1] * slip2;
        float slide2 = data[at + SLIDE + 1] - data[at + SLIDE_MASS + 1] * slip1 - data[at + SLIDE_MASS + 2] * slip2;
        float kept = Float3.shareWithin(slide1, slide2, 0, data[at + FRICTION] * load);
        float limit = data[at + FRICTION] * leverage;
        float twist = data[at + TWIST]
                - data[at + TWIST_MASS] * about(data, at, NORMAL, state, a + SolverBodies.UX, b + SolverBodies.UX);
        twist = twist > limit ? limit : twist < -limit ? -limit : twist;
        slide1 *= kept;
        slide2 *= kept;
        applyFriction(constraint, slide1 - data[at + SLIDE], slide2 - data[at + SLIDE + 1], twist - data[at + TWIST]);
        Float3.put(data, at + SLIDE, slide1, slide2, twist);
    }

    private void addToTotals(int constraint) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
            data[point + TOTAL] += data[point + IMPULSE];
        }
        data[at + TOTAL_SLIDE] += data[at + SLIDE];
        data[at + TOTAL_SLIDE + 1] += data[at + SLIDE + 1];
    }

    private void resistRolling(int constraint, float load) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        int a = constraints.first[constraint] + SolverBodies.UX;
        int b = constraints.second[constraint] + SolverBodies.UX;
        float roll1 = data[at + ROLL] - data[at + ROLL_MASS] * about(data, at, TANGENT1, slots.state, a, b);
        float roll2 = data[at + ROLL + 1] - data[at + ROLL_MASS] * about(data, at, TANGENT2, slots.state, a, b);
        float kept = Float3.shareWithin(roll1, roll2, 0, data[at + ROLL_LIMIT] * load);
        applyNormal(constraint, 0, roll1 * kept - data[at + ROLL], roll2 * kept - data[at + ROLL + 1]);
        data[at + ROLL] = roll1 * kept;
        data[at + ROLL + 1] = roll2 * kept;
    }

    /** Returns how a's point at the centre moves against b's along an axis, from linear and angular velocities or moves. */
    private static float along(
            float[] data, int at, int axis, float[] linear, int a, int b, float[] angular, int spinA, int spinB) {
        float x = data[at + axis];
        float y = data[at + axis + 1];
        float z = data[at + axis + 2];
        return SolverBodies.along(linear, a, b, x, y, z)
                + data[at + SCALE_A] * swing(data, at + ARM_A, angular, spinA, x, y, z)
                - data[at + SCALE_B] * swing(data, at + ARM_B, angular, spinB, x, y, z);
    }

    private static float swing(float[] data, int arm, float[] angular, int spin, float x, float y, float z) {
        return x * (angular[spin + 1] * data[arm + 2] - angular[spin + 2] * data[arm + 1])
                + y * (angular[spin + 2] * data[arm] - angular[spin] * data[arm + 2])
                + z * (angular[spin] * data[arm + 1] - angular[spin + 1] * data[arm]);
    }

    /** Returns how a turns against b about an axis. */
    private static float about(float[] data, int at, int axis, float[] angular, int a, int b) {
        float scaleA = data[at + SCALE_A];
        float scaleB = data[at + SCALE_B];
        return data[at + axis] * (angular[a] * scaleA - angular[b] * scaleB)
                + data[at + axis + 1] * (angular[a + 1] * scaleA - angular[b + 1] * scaleB)
                + data[at + axis + 2] * (angular[a + 2] * scaleA - angular[b + 2] * scaleB);
    }

    private void applyNormal(int constraint, float push, float tilt1, float tilt2) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        apply(
                constraint,
                push * data[at + NORMAL],
                push * data[at + NORMAL + 1],
                push * data[at + NORMAL + 2],
                tangential(data, at, tilt1, tilt2),
                tangential(data, at + 1, tilt1, tilt2),
                tangential(data, at + 2, tilt1, tilt2));
    }

    private void applyFriction(int constraint, float slide1, float slide2, float twist) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        apply(
                constraint,
                tangential(data, at, slide1, slide2),
                tangential(data, at + 1, slide1, slide2),
                tangential(data, at + 2, slide1, slide2),
                twist * data[at + NORMAL],
                twist * data[at + NORMAL + 1],
                twist * data[at + NORMAL + 2]);
    }

    private static float tangential(float[] data, int at, float first, float second) {
        return first * data[at + TANGENT1] + second * data[at + TANGENT2];
    }

    /** Applies an impulse at the centre and an angular impulse to a, and their opposites to b. */
    private void apply(int constraint, float x, float y, float z, float tx, float ty, float tz) {
        slots.apply(constraints.first[constraint], constraints.data, constraint * STRIDE + ARM_A, x, y, z, tx, ty, tz);
        slots.apply(
                constraints.second[constraint],
                constraints.data,
                constraint * STRIDE + ARM_B,
                -x,
                -y,
                -z,
                -tx,
                -ty,
                -tz);
    }
}
