package dev.carom.physics.internal;

import static dev.carom.physics.internal.Constraints.GAP;
import static dev.carom.physics.internal.Constraints.NX;
import static dev.carom.physics.internal.Constraints.NY;
import static dev.carom.physics.internal.Constraints.NZ;
import static dev.carom.physics.internal.Constraints.PUSH_RATE;
import static dev.carom.physics.internal.Constraints.TANGLE;
import static dev.carom.physics.internal.Slots.DX;
import static dev.carom.physics.internal.Slots.GIVE;

/**
 * Parts the overlaps that no load has caused, such as those of balls born inside each other. It moves positions alone,
 * and hides what is left from the solver, whose springs would turn it into speed.
 */
final class Untangler {
    /** In radii: a smaller tangle is left to the springs, which then cost nothing extra and give no speed to speak of. */
    static final float LEAST = 0.02f;

    static final int SWEEPS = 2;

    /** The most of a tangle that one pass removes. */
    private static final float MOST_SHARE = 0.5f;

    float passSeconds;

    private final Constraints constraints;
    private final Slots slots;

    Untangler(Constraints constraints, Slots slots) {
        this.constraints = constraints;
        this.slots = slots;
    }

    /** Opens each tangle a little, and keeps the other contacts from being pressed in by that. */
    void part(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int at = Constraints.at(constraint);
            float opening = Math.min(
                    Softness.MOST_PUSH * passSeconds,
                    constraints.more[at + TANGLE] * Math.min(MOST_SHARE, data[at + PUSH_RATE] * passSeconds));
            float lack = Math.min(0, data[at + GAP]) + opening - constraints.gap(constraint, slots);
            if (lack > 0) {
                int a = constraints.first[constraint];
                int b = constraints.second[constraint];
                float share = slots.extra[a + GIVE] / (slots.extra[a + GIVE] + slots.extra[b + GIVE]);
                Triples.add(slots.state, a + DX, lack * share, data[at + NX], data[at + NY], data[at + NZ]);
                Triples.add(slots.state, b + DX, lack * (share - 1), data[at + NX], data[at + NY], data[at + NZ]);
            }
        }
    }

    /** Widens each gap until the solver sees no more overlap than the load explains. */
    void hideRest(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int at = Constraints.at(constraint);
            data[at + GAP] += Math.max(
                    0,
                    Math.min(0, data[at + GAP]) + constraints.more[at + TANGLE] - constraints.gap(constraint, slots));
        }
    }
}
