package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.ManifoldConstraints.ACROSS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FIRST_POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FRICTION;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.HAS_BLOCK;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.LEVER;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT_STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.PUSH_RATE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.RADIUS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.REBOUND;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.RESPONSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL_LIMIT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL_SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST_MASS;

import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.constraint.ManifoldConstraints;
import dev.carom.physics.internal.constraint.Softness;
import dev.carom.physics.internal.constraint.SolverBodies;
import java.util.Arrays;

/** One thread's inner loops over a run of manifolds. {@link ManifoldConstraints} explains their six rows. */
final class ManifoldSolver {
    /** Rounds over a manifold's points, and in a bounce. With fewer there, a box that lands flat would leave spinning. */
    private static final int ROUNDS = 2;

    private static final int BOUNCE_ROUNDS = 8;

    float inverseStep;

    private final ManifoldConstraints constraints;
    private final ManifoldMotion motion;

    ManifoldSolver(ManifoldConstraints constraints, SolverBodies slots) {
        this.constraints = constraints;
        motion = new ManifoldMotion(constraints, slots);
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
            motion.setImpulses(push, tilt1, tilt2, data[at + SLIDE], data[at + SLIDE + 1], data[at + TWIST]);
            motion.apply(constraint);
        }
    }

    /** Pushes overlaps out softly, and lets points that are apart close their gap but no more. */
    void push(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            motion.read(constraint);
            if (solveBlock(constraint, true) || solvePoints(constraint, Mode.PUSH, ROUNDS)) {
                motion.apply(constraint);
            }
        }
    }

    /** Takes back the speed that the push-out left behind, applies friction, and adds the step's impulses to the totals. */
    void relax(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            motion.measure(constraint);
            motion.read(constraint);
            if (solveBlock(constraint, false) || solveWithFriction(constraint, Mode.RELAX, ROUNDS)) {
                motion.apply(constraint);
                addToTotals(constraint);
            }
        }
    }

    /**
     * Restitution, after the last step as in Box2D: each point that was struck leaves at its rebound speed. The impulse is
     * no load, so it and the impact's are kept out of the warm start.
     */
    void bounce(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            boolean isStruck = false;
            for (int point = constraint * STRIDE + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
                isStruck |= data[point + REBOUND] > 0 && data[point + TOTAL] > 0;
            }
            if (isStruck) {
                forgetImpulses(constraint);
                motion.read(constraint);
                solveWithFriction(constraint, Mode.BOUNCE, BOUNCE_ROUNDS);
                motion.apply(constraint);
                addToTotals(constraint);
                forgetImpulses(constraint);
            }
        }
    }

    private boolean solveBlock(int constraint, boolean isPush) {
        int at = constraint * STRIDE;
        return constraints.data[at + HAS_BLOCK] != 0
                && ManifoldBlockSolver.solve(
                        constraints.data, at, constraints.ends[constraint], motion, isPush, inverseStep);
    }

    /** Projected Gauss-Seidel over the points, forward and backward in turn so that no corner is favoured. Tells whether any changed. */
    private boolean solvePoints(int constraint, Mode mode, int rounds) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        float speed = motion.speed;
        float rate1 = motion.rate1;
        float rate2 = motion.rate2;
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
        motion.rate1 = rate1;
        motion.rate2 = rate2;
        motion.setImpulses(push, tilt1, tilt2, 0, 0, 0);
        return push != 0 || tilt1 != 0 || tilt2 != 0;
    }

    /** Solves the points, and then the friction that their impulses allow. Tells whether there is any impulse, or was. */
    private boolean solveWithFriction(int constraint, Mode mode, int rounds) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        boolean hasChanged = solvePoints(constraint, mode, rounds);
        float load = 0;
        float leverage = 0;
        for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
            load += data[point + IMPULSE];
            leverage += data[point + IMPULSE] * data[point + RADIUS];
        }
        if (data[at + ROLL_LIMIT] > 0) {
            resistRolling(data, at, load);
        } else if (load == 0 && Float3.manhattanLength(data, at + SLIDE) == 0) {
            return hasChanged;
        }
        float slip1 = motion.slip1 + Float3.column(data, at + ACROSS, motion.push, motion.tilt1, motion.tilt2);
        float slip2 = motion.slip2 + Float3.column(data, at + ACROSS + 1, motion.push, motion.tilt1, motion.tilt2);
        float slip3 = motion.slip3 + Float3.column(data, at + ACROSS + 2, motion.push, motion.tilt1, motion.tilt2);
        float slide1 = data[at + SLIDE] - data[at + SLIDE_MASS] * slip1 - data[at + SLIDE_MASS + 1] * slip2;
        float slide2 = data[at + SLIDE + 1] - data[at + SLIDE_MASS + 1] * slip1 - data[at + SLIDE_MASS + 2] * slip2;
        float kept = Float3.shareWithin(slide1, slide2, 0, data[at + FRICTION] * load);
        float limit = data[at + FRICTION] * leverage;
        float twist = data[at + TWIST] - data[at + TWIST_MASS] * slip3;
        twist = twist > limit ? limit : twist < -limit ? -limit : twist;
        motion.slide1 = slide1 * kept - data[at + SLIDE];
        motion.slide2 = slide2 * kept - data[at + SLIDE + 1];
        motion.twist = twist - data[at + TWIST];
        Float3.put(data, at + SLIDE, slide1 * kept, slide2 * kept, twist);
        return true;
    }

    private void resistRolling(float[] data, int at, float load) {
        float roll1 = data[at + ROLL] - data[at + ROLL_MASS] * motion.rate1;
        float roll2 = data[at + ROLL + 1] - data[at + ROLL_MASS] * motion.rate2;
        float kept = Float3.shareWithin(roll1, roll2, 0, data[at + ROLL_LIMIT] * load);
        motion.tilt1 += roll1 * kept - data[at + ROLL];
        motion.tilt2 += roll2 * kept - data[at + ROLL + 1];
        data[at + ROLL] = roll1 * kept;
        data[at + ROLL + 1] = roll2 * kept;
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

    private void addToTotals(int constraint) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        for (int point = at + FIRST_POINT; point < constraints.ends[constraint]; point += POINT) {
            data[point + TOTAL] += data[point + IMPULSE];
        }
        data[at + TOTAL_SLIDE] += data[at + SLIDE];
        data[at + TOTAL_SLIDE + 1] += data[at + SLIDE + 1];
    }
}
