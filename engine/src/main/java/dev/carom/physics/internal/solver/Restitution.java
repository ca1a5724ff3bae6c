package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.BallConstraints.BOUNCINESS;
import static dev.carom.physics.internal.constraint.BallConstraints.FRICTION;
import static dev.carom.physics.internal.constraint.BallConstraints.GAP;
import static dev.carom.physics.internal.constraint.BallConstraints.NORMAL_MASS;
import static dev.carom.physics.internal.constraint.BallConstraints.NX;
import static dev.carom.physics.internal.constraint.BallConstraints.NY;
import static dev.carom.physics.internal.constraint.BallConstraints.NZ;
import static dev.carom.physics.internal.constraint.BallConstraints.PRESENT_GAP;
import static dev.carom.physics.internal.constraint.BallConstraints.TANGENT_MASS;
import static dev.carom.physics.internal.constraint.SolverBodies.DEGREE;
import static dev.carom.physics.internal.constraint.SolverBodies.DX;
import static dev.carom.physics.internal.constraint.SolverBodies.INVERSE_MASS;
import static dev.carom.physics.internal.constraint.SolverBodies.PULL;
import static dev.carom.physics.internal.constraint.SolverBodies.UX;
import static dev.carom.physics.internal.constraint.SolverBodies.VX;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.constraint.BallConstraints;
import dev.carom.physics.internal.constraint.SolverBodies;

/**
 * Restitution for balls: bounces the pairs that would meet within the coming solver step, one pair at a time. Each
 * bounce conserves momentum and gains no energy, so any sequence of them does too, and a row of balls passes an impact
 * along.
 */
final class Restitution {
    /**
     * The share of a step by which a pair looks further ahead. A pair with other contacts cannot foresee its speed so
     * well, and one that met unforeseen would lose its bounce.
     */
    private static final float LOOK_AHEAD_ALONE = 1.001f;

    private static final float LOOK_AHEAD = 1.1f;

    /** Whether a bounce may have set up another. Threads only ever set it. */
    boolean mayChain;

    /** Whether a ball was moved in a bend, so that its gaps must be measured again. Threads only ever set it. */
    boolean hasGlanced;

    float step;
    float threshold;

    private final BallConstraints constraints;
    private final SolverBodies solverBodies;

    /** By slot: the last round that struck it. A stale number costs one needless look, and changes no result. */
    private int[] struckIn = {};

    private int round;

    Restitution(BallConstraints constraints, SolverBodies solverBodies) {
        this.constraints = constraints;
        this.solverBodies = solverBodies;
    }

    /** Starts a round, before its sweep. */
    void beginRound() {
        struckIn = Capacity.fit(struckIn, solverBodies.count);
        round++;
        mayChain = false;
    }

    /** The first round of a step looks at every constraint. */
    void bounceAll(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            consider(constraint);
        }
    }

    /** A later one looks only at the bodies that were struck since, because nothing else has changed. */
    void bounceAgain(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            if (wasStruck(constraints.first[constraint]) || wasStruck(constraints.second[constraint])) {
                consider(constraint);
            }
        }
    }

    private boolean wasStruck(int slotStart) {
        return (round - struckIn[slotStart / SolverBodies.STRIDE]) >>> 1 == 0;
    }

    private void consider(int constraint) {
        float[] data = constraints.data;
        int at = BallConstraints.at(constraint);
        if (data[at + BOUNCINESS] > 0) {
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];
            float speed =
                    SolverBodies.along(solverBodies.state, a + VX, b + VX, data[at + NX], data[at + NY], data[at + NZ]);
            if (speed < 0) {
                bounce(at, a, b, speed);
            }
        }
    }

    /** The gap follows s + w·t + a·t²/2, where w is the stored speed half a step on, and so meets at u² = w² − 2·a·s. */
    private void bounce(int at, int a, int b, float speed) {
        float[] data = constraints.data;
        float[] state = solverBodies.state;
        float nx = data[at + NX];
        float ny = data[at + NY];
        float nz = data[at + NZ];
        float pull = SolverBodies.along(solverBodies.extra, a + PULL, b + PULL, nx, ny, nz);
        float gap = Math.max(0, data[at + GAP] + SolverBodies.along(state, a + DX, b + DX, nx, ny, nz));
        boolean isAlone = state[a + DEGREE] == 1 && state[b + DEGREE] == 1;
        float now = speed + pull * step / 2;
        float squared = now * now - 2 * pull * gap;
        float least = Math.max(threshold, Math.max(2 * Math.abs(pull) * step, 1e-3f));
        if ((squared <= least * least || data[at + BOUNCINESS] <= Float.MIN_NORMAL)
                && b >= solverBodies.fixedStart()
                && solverBodies.extra[b + SolverBodies.IN_BEND] != 0) {
            glance(at, a, b, gap, speed);
            return;
        }
        if (now >= 0
                || squared <= least * least
                || data[at + BOUNCINESS] <= Float.MIN_NORMAL
                || gap + (speed + pull * step) * step * (isAlone ? LOOK_AHEAD_ALONE : LOOK_AHEAD) > 0) {
            return;
        }
        float impact = (float) Math.sqrt(squared);
        float bounciness = data[at + BOUNCINESS];
        if (isAlone) {
            // The impulse comes at the start of the step, so the move that it adds before the impact is taken back.
            float impulse = strike(at, a, b, (1 + bounciness) * impact);
            float early = impulse * Math.min(step, 2 * gap / (impact - now));
            Float3.add(state, a + DX, -early * state[a + INVERSE_MASS], nx, ny, nz);
            Float3.add(state, b + DX, early * state[b + INVERSE_MASS], nx, ny, nz);
            data[at + PRESENT_GAP] = data[at + GAP] + SolverBodies.along(state, a + DX, b + DX, nx, ny, nz);
            return;
        }
        // Moving back would mislead the other contacts. It turns here, at the speed it would pass here with.
        float leaving = bounciness * bounciness * squared + 2 * pull * gap;
        if (leaving > 0) {
            strike(at, a, b, (float) Math.sqrt(leaving) - now);
            mayChain = true;
        }
    }

    /**
     * A plastic impact on one facet of a bend, at its own moment. The solver would meet several facets at once, and take the
     * speed that one impact at their whole angle does.
     */
    private void glance(int at, int a, int b, float gap, float speed) {
        if (gap + speed * step < 0) {
            float[] data = constraints.data;
            float early = strike(at, a, b, -speed) * gap / speed * solverBodies.state[a + INVERSE_MASS];
            Float3.add(solverBodies.state, a + DX, early, data[at + NX], data[at + NY], data[at + NZ]);
            hasGlanced = true;
        }
    }

    /** Changes the normal speed, with the friction that such an impulse allows, and returns the impulse. */
    private float strike(int at, int a, int b, float speedChange) {
        float[] data = constraints.data;
        float[] state = solverBodies.state;
        float nx = data[at + NX];
        float ny = data[at + NY];
        float nz = data[at + NZ];
        float impulse = data[at + NORMAL_MASS] * speedChange;
        float speed = SolverBodies.along(state, a + VX, b + VX, nx, ny, nz);
        float fx = -constraints.more[at + TANGENT_MASS] * slip(state, a, b, 0, nx * speed, ny, nz);
        float fy = -constraints.more[at + TANGENT_MASS] * slip(state, a, b, 1, ny * speed, nz, nx);
        float fz = -constraints.more[at + TANGENT_MASS] * slip(state, a, b, 2, nz * speed, nx, ny);
        float kept = Float3.shareWithin(fx, fy, fz, constraints.more[at + FRICTION] * impulse);
        struckIn[a / SolverBodies.STRIDE] = round;
        struckIn[b / SolverBodies.STRIDE] = round;
        BallContactSolver.addToTotals(constraints.more, at, impulse, fx * kept, fy * kept, fz * kept);
        BallContactSolver.apply(state, a, b, nx, ny, nz, impulse, fx * kept, fy * kept, fz * kept);
        return impulse;
    }

    private static float slip(
            float[] state, int a, int b, int axis, float normalPart, float normalNext, float normalLast) {
        int next = UX + (axis + 1) % 3;
        int last = UX + (axis + 2) % 3;
        float rolling =
                (state[a + next] + state[b + next]) * normalLast - (state[a + last] + state[b + last]) * normalNext;
        return state[a + VX + axis] - state[b + VX + axis] - normalPart - rolling;
    }
}
