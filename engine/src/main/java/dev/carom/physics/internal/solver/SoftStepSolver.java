package dev.carom.physics.internal.solver;

import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.JointSet;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.Prefetch;
import dev.carom.physics.internal.body.StepSettings;
import dev.carom.physics.internal.constraint.BallConstraintBuilder;
import dev.carom.physics.internal.constraint.BallConstraints;
import dev.carom.physics.internal.constraint.ConstraintGraph;
import dev.carom.physics.internal.constraint.JointConstraintBuilder;
import dev.carom.physics.internal.constraint.JointConstraints;
import dev.carom.physics.internal.constraint.ManifoldConstraintBuilder;
import dev.carom.physics.internal.constraint.ManifoldConstraints;
import dev.carom.physics.internal.constraint.ManifoldResults;
import dev.carom.physics.internal.constraint.SolverBatch;
import dev.carom.physics.internal.constraint.SolverBodies;
import dev.carom.physics.internal.constraint.StepIntegrator;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;
import dev.carom.physics.internal.solver.ColourSweeper.Sweep;

/**
 * The soft-step solver of Box2D v3. Each step warm starts, solves with bias, integrates positions and relaxes, colour
 * by colour.
 */
final class SoftStepSolver {
    /** Rounds of bounces in a step. What still approaches after them is stopped without a bounce. */
    private static final int MAX_BOUNCE_ROUNDS = 8;

    private static final int JOINT_CHUNK = 128;

    private final PhysicsContext context;
    private final Threads threads;
    private final JointSet joints;
    private final SolverBodies slots;
    private final StepIntegrator integrator;
    private final ConstraintGraph graph;
    private final ColourSweeper sweeper;
    private final BallConstraintBuilder ballBuilder;
    private final BallContactSolver balls;
    private final Restitution restitution;
    private final Depenetration depenetration;
    private final PerWorker<ManifoldConstraintBuilder> manifoldBuilders;
    private final PerWorker<ManifoldSolver> manifolds;
    private final JointConstraints jointConstraints = new JointConstraints();
    private final PerWorker<JointConstraintBuilder> jointBuilders;
    private final JointSolver jointSolver;
    private final Sweep separate;
    private final Sweep hideRest;
    private final Sweep measureGaps;
    private final Sweep bounceAll;
    private final Sweep bounceAgain;
    private final Sweep warmStart;

    private final Sweep push;
    private final Sweep relax;
    private final Sweep bounceManifolds;
    private final Workers.Task loadManifolds;
    private final Workers.Task storeManifolds;
    private final Workers.Task loadJoints = this::loadJoints;
    private final Workers.Task storeJoints = this::storeJoints;

    SoftStepSolver(PhysicsContext context, Threads threads, JointSet joints, Kinematics kinematics) {
        this.context = context;
        this.threads = threads;
        this.joints = joints;
        slots = new SolverBodies(context, threads);
        integrator = new StepIntegrator(context, threads, slots);
        graph = new ConstraintGraph(context, slots);
        sweeper = new ColourSweeper(threads, graph);
        BallConstraints ballConstraints = new BallConstraints();
        ballBuilder = new BallConstraintBuilder(context, threads, graph, ballConstraints, slots);
        balls = new BallContactSolver(ballConstraints, slots);
        restitution = new Restitution(ballConstraints, slots);
        depenetration = new Depenetration(ballConstraints, slots);
        ManifoldConstraints manifoldConstraints = new ManifoldConstraints();
        manifoldBuilders =
                threads.perWorker(() -> new ManifoldConstraintBuilder(context, graph, manifoldConstraints, slots));
        manifolds = threads.perWorker(() -> new ManifoldSolver(manifoldConstraints, slots));
        jointBuilders = threads.perWorker(
                () -> new JointConstraintBuilder(context, slots, graph, jointConstraints, kinematics));
        jointSolver = new JointSolver(joints, jointConstraints, slots);
        loadManifolds = (run, worker) -> manifoldBuilders.get(worker).load(run);
        PerWorker<ManifoldResults> results =
                threads.perWorker(() -> new ManifoldResults(context, graph, manifoldConstraints, slots));
        storeManifolds = (run, worker) -> results.get(worker).store(run);
        separate = new Sweep((from, to, worker) -> depenetration.separate(from, to), null, null);
        measureGaps = new Sweep((from, to, worker) -> balls.measureGaps(from, to), null, null);
        hideRest = new Sweep((from, to, worker) -> depenetration.hideRest(from, to), null, null);
        bounceAll = new Sweep((from, to, worker) -> restitution.bounceAll(from, to), null, null);
        bounceAgain = new Sweep((from, to, worker) -> restitution.bounceAgain(from, to), null, null);
        warmStart = new Sweep(
                (from, to, worker) -> balls.warmStart(from, to),
                (from, to, worker) -> manifolds.get(worker).warmStart(from, to),
                (from, to, worker) -> jointSolver.warmStart(from, to));

        push = new Sweep(
                (from, to, worker) -> balls.push(from, to),
                (from, to, worker) -> manifolds.get(worker).push(from, to),
                (from, to, worker) -> jointSolver.push(from, to));
        relax = new Sweep(
                (from, to, worker) -> relaxBalls(from, to),
                (from, to, worker) -> manifolds.get(worker).relax(from, to),
                (from, to, worker) -> jointSolver.relax(from, to, jointBuilders.get(worker)));
        bounceManifolds =
                new Sweep(null, (from, to, worker) -> manifolds.get(worker).bounce(from, to), null);
    }

    void run(SolverBatch batch) {
        StepSettings settings = context.settings;
        balls.inverseStep = 1 / settings.stepSeconds;

        jointSolver.inverseStep = balls.inverseStep;
        restitution.step = settings.stepSeconds;
        restitution.threshold = (float) settings.config.bounceThreshold();
        Prefetch.joints(joints.all(), batch.joints);
        graph.run(batch, joints.all());
        load();
        if (ballBuilder.hasExcess) {
            depenetrate();
        }
        for (int step = 0; step < settings.steps && slots.count > 0; step++) {
            if (step == 0) {
                bounceBalls();
                integrator.accelerate();
                sweeper.run(warmStart);
            } else if (ballBuilder.hasBounce) {
                integrator.measureContacts();
                bounceBalls();
                integrator.accelerate();
            } else {
                integrator.measureAndAccelerate();
            }

            sweeper.run(push);
            integrator.advance();

            sweeper.run(relax);
        }
        store();
    }

    private void load() {

        slots.load(graph);
        ballBuilder.load();
        for (int worker = 0; worker < manifoldBuilders.size(); worker++) {
            manifoldBuilders.get(worker).reserve();
            manifolds.get(worker).inverseStep = balls.inverseStep;
        }
        if (graph.has(ConstraintGraph.MANIFOLDS)) {
            threads.run(graph.batch.runCount(), loadManifolds);
        }
        jointConstraints.reserve(graph.starts[ConstraintGraph.JOINTS][ConstraintGraph.COLOURS]);
        threads.run(Workers.chunks(graph.batch.joints.size(), JOINT_CHUNK), loadJoints);
    }

    private void store() {
        boolean hasBounce = false;
        for (int worker = 0; worker < manifoldBuilders.size(); worker++) {
            hasBounce |= manifoldBuilders.get(worker).hasBounce;
        }
        if (hasBounce) {
            sweeper.run(bounceManifolds);
        }
        ballBuilder.store();
        if (graph.has(ConstraintGraph.MANIFOLDS)) {
            threads.run(graph.batch.runCount(), storeManifolds);
        }
        slots.store();
        threads.run(Workers.chunks(graph.batch.joints.size(), JOINT_CHUNK), storeJoints);
    }

    private void depenetrate() {
        depenetration.passSeconds = (float) context.settings.passSeconds;
        for (int round = 0; round < Depenetration.SWEEPS; round++) {
            sweeper.run(separate);
        }
        sweeper.run(hideRest);
    }

    private void bounceBalls() {
        restitution.mayChain = ballBuilder.hasBounce;
        for (int round = 0; round < MAX_BOUNCE_ROUNDS && restitution.mayChain; round++) {
            restitution.beginRound();
            sweeper.run(round == 0 ? bounceAll : bounceAgain);
        }
        if (restitution.hasGlanced) {
            restitution.hasGlanced = false;
            sweeper.run(measureGaps);
        }
    }

    private void relaxBalls(int from, int to) {
        if (!context.hasRollingResistance) {
            balls.relax(from, to);
        }
        // One at a time, since the constraints of an overflow colour share bodies.
        for (int constraint = from; context.hasRollingResistance && constraint < to; constraint++) {
            balls.resistRolling(constraint, constraint + 1);
            balls.relax(constraint, constraint + 1);
        }
    }

    private void loadJoints(int chunk, int worker) {
        Joint[] all = joints.all();
        for (int index = chunk * JOINT_CHUNK;
                index < Math.min(graph.batch.joints.size(), (chunk + 1) * JOINT_CHUNK);
                index++) {
            jointBuilders.get(worker).load(all[graph.batch.joints.get(index)], index);
        }
    }

    private void storeJoints(int chunk, int worker) {
        Joint[] all = joints.all();
        for (int index = chunk * JOINT_CHUNK;
                index < Math.min(graph.batch.joints.size(), (chunk + 1) * JOINT_CHUNK);
                index++) {
            jointBuilders.get(worker).store(all[graph.batch.joints.get(index)], index);
        }
    }
}
