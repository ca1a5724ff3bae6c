package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_COUPLING;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_FRICTION_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_GAP;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.CHANGE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FIRST_POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FRICTION;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.LEVER;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.PUSH_RATE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.RADIUS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SHARE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TILT_RATE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TILT_STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST;

import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.Symmetric3;
import dev.carom.physics.internal.constraint.Softness;

/** Solves all six rows of a face that rests on a face at once. The result is kept if every point presses and nothing slips. */
final class ManifoldBlockSolver {
    /** Successive over-relaxation of a loaded block. At 1 a tall pyramid rings for many seconds, and near 2 it diverges. */
    private static final float OVER_RELAXATION = 1.4f;

    private ManifoldBlockSolver() {}

    /** Tells whether it kept its result, whose change is then in the motion's impulses. The points end at {@code end}. */
    static boolean solve(float[] data, int at, int end, ManifoldMotion motion, boolean isPush, float inverseStep) {
        float push = 0;
        float tilt1 = 0;
        float tilt2 = 0;
        for (int point = at + FIRST_POINT; point < end; point += POINT) {
            push += data[point + IMPULSE];
            tilt1 += data[point + IMPULSE] * data[point + LEVER];
            tilt2 += data[point + IMPULSE] * data[point + LEVER + 1];
        }
        float gap = data[at + BLOCK_GAP] + data[at + CHANGE];
        if (push == 0 && (!isPush || (gap > 0 && motion.speed + gap * inverseStep >= 0))) {
            return false;
        }
        float slip1 = motion.slip1;
        float slip2 = motion.slip2;
        float slip3 = motion.slip3;
        float tiltRate = isPush ? data[at + TILT_RATE] : 0;
        float bias = gap > 0 ? gap * inverseStep : isPush ? Softness.limitPush(gap * data[at + PUSH_RATE]) : 0;
        int coupling = at + BLOCK_COUPLING;
        float speed = motion.speed + bias - Float3.dot(data, coupling, slip1, slip2, slip3);
        float rate1 = motion.rate1
                + tiltRate * (data[at + BLOCK_GAP + 1] + data[at + CHANGE + 1])
                - Float3.dot(data, coupling + 3, slip1, slip2, slip3);
        float rate2 = motion.rate2
                + tiltRate * (data[at + BLOCK_GAP + 2] + data[at + CHANGE + 2])
                - Float3.dot(data, coupling + 6, slip1, slip2, slip3);
        if (!isPush && speed >= Softness.RELEASE_SPEED) {
            return false;
        }
        boolean isSoft = isPush && gap <= 0;
        float stiffness = isSoft ? data[at + STIFFNESS] : 1;
        float tiltStiffness = isSoft ? data[at + TILT_STIFFNESS] : 1;
        float gain = push > 0 ? OVER_RELAXATION : 1;
        float morePush =
                gain * (stiffness * (push - Symmetric3.row(data, at + BLOCK_MASS, 0, speed, rate1, rate2)) - push);
        float moreTilt1 = gain
                * (tiltStiffness * (tilt1 - Symmetric3.row(data, at + BLOCK_MASS, 1, speed, rate1, rate2)) - tilt1);
        float moreTilt2 = gain
                * (tiltStiffness * (tilt2 - Symmetric3.row(data, at + BLOCK_MASS, 2, speed, rate1, rate2)) - tilt2);
        float slide1 = -Symmetric3.row(data, at + BLOCK_FRICTION_MASS, 0, slip1, slip2, slip3)
                - Float3.column(data, coupling, morePush, moreTilt1, moreTilt2);
        float slide2 = -Symmetric3.row(data, at + BLOCK_FRICTION_MASS, 1, slip1, slip2, slip3)
                - Float3.column(data, coupling + 1, morePush, moreTilt1, moreTilt2);
        float twist = -Symmetric3.row(data, at + BLOCK_FRICTION_MASS, 2, slip1, slip2, slip3)
                - Float3.column(data, coupling + 2, morePush, moreTilt1, moreTilt2);
        push += morePush;
        tilt1 += moreTilt1;
        tilt2 += moreTilt2;
        float leverage = leverage(data, at, end, push, tilt1, tilt2);
        if (!(leverage >= 0 && Math.abs(data[at + TWIST] + twist) <= data[at + FRICTION] * leverage)
                || Float3.shareWithin(
                                data[at + SLIDE] + slide1, data[at + SLIDE + 1] + slide2, 0, data[at + FRICTION] * push)
                        < 1) {
            return false;
        }
        for (int point = at + FIRST_POINT; point < end; point += POINT) {
            data[point + IMPULSE] = Float3.dot(data, point + SHARE, push, tilt1, tilt2);
        }
        Float3.add(data, at + SLIDE, 1, slide1, slide2, twist);
        motion.setImpulses(morePush, moreTilt1, moreTilt2, slide1, slide2, twist);
        return true;
    }

    /** Returns the sum of each point's impulse times its distance from the centre, or -1 if one of them would pull. */
    private static float leverage(float[] data, int at, int end, float push, float tilt1, float tilt2) {
        float leverage = 0;
        for (int point = at + FIRST_POINT; point < end; point += POINT) {
            float impulse = Float3.dot(data, point + SHARE, push, tilt1, tilt2);
            if (!(impulse >= 0)) {
                return -1;
            }
            leverage += impulse * data[point + RADIUS];
        }
        return leverage;
    }
}
