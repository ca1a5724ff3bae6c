package dev.carom.physics.internal.solver;

import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.StepSettings;
import dev.carom.physics.internal.constraint.BallConstraintBuilder;
import dev.carom.physics.internal.constraint.BallConstraints;
import dev.carom.physics.internal.constraint.ConstraintGraph;
import dev.carom.physics.internal.constraint.SolverBodies;
import dev.carom.physics.internal.parallel.Workers;

/**
 * The soft-step solver of Box2D v3. Each step warm starts, solves with bias, integrates positions and relaxes, colour
 * by colour.
 */
public final class SoftStepSolver {
    /** Constraints in one task: a whole number of groups. */
    private static final int CHUNK = 4 * BallConstraints.LANES;

    /** Rounds of bounces in a step. What still approaches after them is stopped without a bounce. */
    private static final int MAX_BOUNCE_ROUNDS = 8;

    @FunctionalInterface
    private interface Sweep {
        void over(int from, int to);
    }

    private final PhysicsContext context;
    private final BallConstraints constraints = new BallConstraints();
    private final SolverBodies solverBodies;
    private final ConstraintGraph graph;
    private final BallConstraintBuilder transfer;
    private final BallContactSolver kernel;
    private final Restitution restitution;
    private final Depenetration depenetration;
    private final Sweep separate;
    private final Sweep hideRest;
    private final Sweep warmStart;
    private final Sweep push;
    private final Sweep relax;
    private final Sweep bounceAll;
    private final Sweep bounceAgain;
    private final Workers.Task task = (chunk, worker) -> sweepChunk(chunk);
    private Sweep sweep;
    private int sweepStart;
    private int sweepEnd;

    public SoftStepSolver(PhysicsContext context) {
        this.context = context;
        solverBodies = new SolverBodies(context);
        graph = new ConstraintGraph(context, solverBodies);
        transfer = new BallConstraintBuilder(context, graph, constraints, solverBodies);
        kernel = new BallContactSolver(constraints, solverBodies);
        restitution = new Restitution(constraints, solverBodies);
        depenetration = new Depenetration(constraints, solverBodies);
        separate = depenetration::separate;
        hideRest = depenetration::hideRest;
        warmStart = kernel::warmStart;
        push = kernel::push;
        relax = kernel::relax;
        bounceAll = restitution::bounceAll;
        bounceAgain = restitution::bounceAgain;
        sweep = warmStart;
    }

    public void run() {
        StepSettings settings = context.settings;
        kernel.inverseStep = 1 / settings.stepSeconds;
        restitution.step = settings.stepSeconds;
        restitution.threshold = (float) settings.config.bounceThreshold();
        graph.run();
        transfer.load();
        if (transfer.hasExcess) {
            depenetrate();
        }
        for (int step = 0; step < settings.steps && solverBodies.count > 0; step++) {
            if (step == 0) {
                bounce();
                solverBodies.accelerate();
                sweep(warmStart);
            } else if (transfer.hasBounce) {
                solverBodies.measureContacts();
                bounce();
                solverBodies.accelerate();
            } else {
                solverBodies.measureAndAccelerate();
            }
            sweep(push);
            solverBodies.advance();
            sweep(relax);
        }
        transfer.store();

        solverBodies.store();
    }

    private void depenetrate() {
        depenetration.passSeconds = (float) context.settings.passSeconds;
        for (int round = 0; round < Depenetration.SWEEPS; round++) {
            sweep(separate);
        }
        sweep(hideRest);
    }

    private void bounce() {
        restitution.mayChain = transfer.hasBounce;
        for (int round = 0; round < MAX_BOUNCE_ROUNDS && restitution.mayChain; round++) {
            restitution.beginRound();
            sweep(round == 0 ? bounceAll : bounceAgain);
        }
    }

    private void sweep(Sweep work) {
        sweep = work;
        for (int colour = 0; colour < ConstraintGraph.COLOURS; colour++) {
            int size = graph.sizes[colour];
            sweepStart = graph.starts[colour];
            sweepEnd = sweepStart + size;
            if (ConstraintGraph.isOverflow(colour)) {
                for (int constraint = sweepStart; constraint < sweepEnd; constraint++) {
                    work.over(constraint, constraint + 1);
                }
            } else if (size > 2 * CHUNK) {
                context.workers.run(Workers.chunks(size, CHUNK), task);
            } else if (size > 0) {
                work.over(sweepStart, sweepEnd);
            }
        }
    }

    private void sweepChunk(int chunk) {
        int from = sweepStart + chunk * CHUNK;
        sweep.over(from, Math.min(sweepEnd, from + CHUNK));
    }
}
