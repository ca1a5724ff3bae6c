package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.BallConstraints.EXCESS;
import static dev.carom.physics.internal.constraint.BallConstraints.GAP;
import static dev.carom.physics.internal.constraint.BallConstraints.NX;
import static dev.carom.physics.internal.constraint.BallConstraints.NY;
import static dev.carom.physics.internal.constraint.BallConstraints.NZ;
import static dev.carom.physics.internal.constraint.BallConstraints.PUSH_RATE;
import static dev.carom.physics.internal.constraint.SolverBodies.DX;
import static dev.carom.physics.internal.constraint.SolverBodies.MOBILITY;

import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.constraint.BallConstraints;
import dev.carom.physics.internal.constraint.Softness;
import dev.carom.physics.internal.constraint.SolverBodies;

/**
 * Position projection for overlaps that no load has caused, such as those of balls spawned inside each other. What is
 * left of that excess is hidden from the solver, whose springs would turn it into speed.
 */
final class Depenetration {

    static final int SWEEPS = 2;

    /** The most of an excess overlap that one pass removes. */
    private static final float MAX_SHARE = 0.5f;

    float passSeconds;

    private final BallConstraints constraints;
    private final SolverBodies solverBodies;

    Depenetration(BallConstraints constraints, SolverBodies solverBodies) {
        this.constraints = constraints;
        this.solverBodies = solverBodies;
    }

    /** Opens each excess overlap a little, and keeps the other contacts from being pressed in by that. */
    void separate(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int at = BallConstraints.at(constraint);
            float opening = Math.min(
                    Softness.MAX_PUSH * passSeconds,
                    constraints.more[at + EXCESS] * Math.min(MAX_SHARE, data[at + PUSH_RATE] * passSeconds));
            float lack = Math.min(0, data[at + GAP]) + opening - constraints.gap(constraint, solverBodies);
            if (lack > 0) {
                int a = constraints.first[constraint];
                int b = constraints.second[constraint];
                float share = solverBodies.extra[a + MOBILITY]
                        / (solverBodies.extra[a + MOBILITY] + solverBodies.extra[b + MOBILITY]);
                Float3.add(solverBodies.state, a + DX, lack * share, data[at + NX], data[at + NY], data[at + NZ]);
                Float3.add(solverBodies.state, b + DX, lack * (share - 1), data[at + NX], data[at + NY], data[at + NZ]);
            }
        }
    }

    /** Widens each gap until the solver sees no more overlap than the load explains. */
    void hideRest(int from, int to) {
        float[] data = constraints.data;
        for (int constraint = from; constraint < to; constraint++) {
            int at = BallConstraints.at(constraint);
            data[at + GAP] += Math.max(
                    0,
                    Math.min(0, data[at + GAP])
                            + constraints.more[at + EXCESS]
                            - constraints.gap(constraint, solverBodies));
        }
    }
}
