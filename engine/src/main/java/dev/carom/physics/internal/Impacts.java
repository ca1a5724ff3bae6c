package dev.carom.physics.internal;

import static dev.carom.physics.internal.Constraints.BOUNCINESS;
import static dev.carom.physics.internal.Constraints.FRICTION;
import static dev.carom.physics.internal.Constraints.GAP;
import static dev.carom.physics.internal.Constraints.NORMAL_MASS;
import static dev.carom.physics.internal.Constraints.NX;
import static dev.carom.physics.internal.Constraints.NY;
import static dev.carom.physics.internal.Constraints.NZ;
import static dev.carom.physics.internal.Constraints.PRESENT_GAP;
import static dev.carom.physics.internal.Constraints.TANGENT_MASS;
import static dev.carom.physics.internal.Slots.DEGREE;
import static dev.carom.physics.internal.Slots.DX;
import static dev.carom.physics.internal.Slots.INVERSE_MASS;
import static dev.carom.physics.internal.Slots.PULL;
import static dev.carom.physics.internal.Slots.UX;
import static dev.carom.physics.internal.Slots.VX;

import dev.carom.ecs.internal.Capacity;

/**
 * Bounces the pairs that would meet within the coming solver step, one pair at a time. Each bounce alone keeps momentum
 * and never gains energy, so any sequence of them does too, and a row of balls passes a blow along.
 */
final class Impacts {
    /**
     * The share of a step by which a pair looks further ahead. A pair with other contacts cannot foresee its speed so
     * well, and one that met unforeseen would lose its bounce.
     */
    private static final float LOOK_AHEAD_ALONE = 1.001f;

    private static final float LOOK_AHEAD = 1.1f;

    /** Whether a bounce may have set up another. Threads only ever set it. */
    boolean mayChain;

    float step;
    float threshold;

    private final Constraints constraints;
    private final Slots slots;

    /** By slot: the last round that struck it. A stale number costs one needless look, and changes no result. */
    private int[] struckIn = {};

    private int round;

    Impacts(Constraints constraints, Slots slots) {
        this.constraints = constraints;
        this.slots = slots;
    }

    /** Starts a round, before its sweep. */
    void beginRound() {
        struckIn = Capacity.fit(struckIn, slots.count);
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
        return (round - struckIn[slotStart / Slots.STRIDE]) >>> 1 == 0;
    }

    private void consider(int constraint) {
        float[] data = constraints.data;
        int at = Constraints.at(constraint);
        if (data[at + BOUNCINESS] > 0) {
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];
            float speed = ContactKernel.along(slots.state, a + VX, b + VX, data[at + NX], data[at + NY], data[at + NZ]);
            if (speed < 0) {
                bounce(at, a, b, speed);
            }
        }
    }

    /** The gap follows s + w·t + a·t²/2, where w is the stored speed half a step on, and so meets at u² = w² − 2·a·s. */
    private void bounce(int at, int a, int b, float speed) {
        float[] data = constraints.data;
        float[] state = slots.state;
        float nx = data[at + NX];
        float ny = data[at + NY];
        float nz = data[at + NZ];
        float pull = ContactKernel.along(slots.extra, a + PULL, b + PULL, nx, ny, nz);
        float gap = Math.max(0, data[at + GAP] + ContactKernel.along(state, a + DX, b + DX, nx, ny, nz));
        boolean isAlone = state[a + DEGREE] == 1 && state[b + DEGREE] == 1;
        float now = speed + pull * step / 2;
        float squared = now * now - 2 * pull * gap;
        float least = Math.max(threshold, Math.max(2 * Math.abs(pull) * step, 1e-3f));
        if (now >= 0
                || squared <= least * least
                || gap + (speed + pull * step) * step * (isAlone ? LOOK_AHEAD_ALONE : LOOK_AHEAD) > 0) {
            return;
        }
        float impact = (float) Math.sqrt(squared);
        float bounciness = data[at + BOUNCINESS];
        if (isAlone) {
            // The impulse comes at the start of the step, so the move that it adds before the impact is taken back.
            float impulse = strike(at, a, b, (1 + bounciness) * impact);
            float early = impulse * Math.min(step, 2 * gap / (impact - now));
            Triples.add(state, a + DX, -early * state[a + INVERSE_MASS], nx, ny, nz);
            Triples.add(state, b + DX, early * state[b + INVERSE_MASS], nx, ny, nz);
            data[at + PRESENT_GAP] = data[at + GAP] + ContactKernel.along(state, a + DX, b + DX, nx, ny, nz);
            return;
        }
        // Moving back would mislead the other contacts. It turns here, at the speed it would pass here with.
        float leaving = bounciness * bounciness * squared + 2 * pull * gap;
        if (leaving > 0) {
            strike(at, a, b, (float) Math.sqrt(leaving) - now);
            mayChain = true;
        }
    }

    /** Changes the normal speed, with the friction that such an impulse allows, and returns the impulse. */
    private float strike(int at, int a, int b, float speedChange) {
        float[] data = constraints.data;
        float[] state = slots.state;
        float nx = data[at + NX];
        float ny = data[at + NY];
        float nz = data[at + NZ];
        float impulse = data[at + NORMAL_MASS] * speedChange;
        float speed = ContactKernel.along(state, a + VX, b + VX, nx, ny, nz);
        float fx = -constraints.more[at + TANGENT_MASS] * slip(state, a, b, 0, nx * speed, ny, nz);
        float fy = -constraints.more[at + TANGENT_MASS] * slip(state, a, b, 1, ny * speed, nz, nx);
        float fz = -constraints.more[at + TANGENT_MASS] * slip(state, a, b, 2, nz * speed, nx, ny);
        float kept = ContactKernel.withinCone(fx, fy, fz, constraints.more[at + FRICTION] * impulse);
        struckIn[a / Slots.STRIDE] = round;
        struckIn[b / Slots.STRIDE] = round;
        ContactKernel.addToTotals(constraints.more, at, impulse, fx * kept, fy * kept, fz * kept);
        ContactKernel.apply(state, a, b, nx, ny, nz, impulse, fx * kept, fy * kept, fz * kept);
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
