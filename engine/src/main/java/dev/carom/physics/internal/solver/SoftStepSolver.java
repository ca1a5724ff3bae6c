package dev.carom.physics.internal.solver;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.JointSet;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.StepSettings;
import dev.carom.physics.internal.constraint.BallConstraintBuilder;
import dev.carom.physics.internal.constraint.BallConstraints;
import dev.carom.physics.internal.constraint.ConstraintGraph;
import dev.carom.physics.internal.constraint.JointRows;
import dev.carom.physics.internal.constraint.ManifoldConstraintBuilder;
import dev.carom.physics.internal.constraint.ManifoldConstraints;
import dev.carom.physics.internal.constraint.SolverBodies;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;
import dev.carom.physics.internal.solver.ColourSweeper.Sweep;
import java.util.stream.Stream;

/**
 * The soft-step solver of Box2D v3. Each step warm starts, solves with bias, integrates positions and relaxes, colour
 * by colour.
 */
public final class SoftStepSolver {
    /** Rounds of bounces in a step. What still approaches after them is stopped without a bounce. */
    private static final int MAX_BOUNCE_ROUNDS = 8;

    private static final int JOINT_CHUNK = 128;

    private final PhysicsContext context;
    private final JointSet joints;
    private final SolverBodies slots;
    private final ConstraintGraph graph;
    private final ColourSweeper sweeper;
    private final BallConstraintBuilder ballBuilder;
    private final BallContactSolver balls;
    private final Restitution restitution;
    private final Depenetration depenetration;
    private final PerWorker<ManifoldConstraintBuilder> manifoldBuilders;
    private final ManifoldSolver manifolds;
    private final PerWorker<JointSolver> jointSolvers;
    private final Sweep separate;
    private final Sweep hideRest;
    private final Sweep bounceAll;
    private final Sweep bounceAgain;
    private final Sweep warmStart;
    private final Sweep warmStartJoints;
    private final Sweep push;
    private final Sweep relax;
    private final Sweep bounceManifolds;
    private final Workers.Task loadManifolds;
    private final Workers.Task storeManifolds;
    private final Workers.Task loadJoints = this::loadJoints;
    private JointRows[] jointRows = {};
    private double elapsed;

    public SoftStepSolver(PhysicsContext context, JointSet joints, Kinematics kinematics) {
        this.context = context;
        this.joints = joints;
        slots = new SolverBodies(context);
        graph = new ConstraintGraph(context, slots);
        sweeper = new ColourSweeper(context, graph);
        BallConstraints ballConstraints = new BallConstraints();
        ballBuilder = new BallConstraintBuilder(context, graph, ballConstraints, slots);
        balls = new BallContactSolver(ballConstraints, slots);
        restitution = new Restitution(ballConstraints, slots);
        depenetration = new Depenetration(ballConstraints, slots);
        ManifoldConstraints manifoldConstraints = new ManifoldConstraints();
        manifoldBuilders =
                context.perWorker(() -> new ManifoldConstraintBuilder(context, graph, manifoldConstraints, slots));
        manifolds = new ManifoldSolver(manifoldConstraints, slots);
        jointSolvers = context.perWorker(() -> new JointSolver(context, slots, kinematics));
        loadManifolds = (block, worker) -> manifoldBuilders.get(worker).load(context.blocks[block].contacts);
        storeManifolds = (block, worker) -> manifoldBuilders.get(worker).store(context.blocks[block].contacts);
        separate = new Sweep((from, to, worker) -> depenetration.separate(from, to), null, null);
        hideRest = new Sweep((from, to, worker) -> depenetration.hideRest(from, to), null, null);
        bounceAll = new Sweep((from, to, worker) -> restitution.bounceAll(from, to), null, null);
        bounceAgain = new Sweep((from, to, worker) -> restitution.bounceAgain(from, to), null, null);
        warmStart = new Sweep(
                (from, to, worker) -> balls.warmStart(from, to),
                (from, to, worker) -> manifolds.warmStart(from, to),
                this::warmStartJoints);
        warmStartJoints = new Sweep(null, null, this::warmStartJoints);
        push = new Sweep(
                (from, to, worker) -> balls.push(from, to),
                (from, to, worker) -> manifolds.push(from, to),
                this::pushJoints);
        relax = new Sweep(
                (from, to, worker) -> relaxBalls(from, to),
                (from, to, worker) -> manifolds.relax(from, to),
                this::relaxJoints);
        bounceManifolds = new Sweep(null, (from, to, worker) -> manifolds.bounce(from, to), null);
    }

    public void run() {
        StepSettings settings = context.settings;
        balls.inverseStep = 1 / settings.stepSeconds;
        manifolds.inverseStep = balls.inverseStep;
        restitution.step = settings.stepSeconds;
        restitution.threshold = (float) settings.config.bounceThreshold();
        load();
        if (ballBuilder.hasExcess) {
            depenetrate();
        }
        for (int step = 0; step < settings.steps && slots.count > 0; step++) {
            if (step == 0) {
                bounceBalls();
                slots.accelerate();
            } else if (ballBuilder.hasBounce) {
                slots.measureContacts();
                bounceBalls();
                slots.accelerate();
            } else {
                slots.measureAndAccelerate();
            }
            sweeper.run(step == 0 ? warmStart : warmStartJoints);
            sweeper.run(push);
            slots.advance();
            elapsed = (step + 1) * settings.passSeconds / settings.steps;
            sweeper.run(relax);
        }
        store();
    }

    private void load() {
        graph.run(joints.all());
        slots.load(graph);
        ballBuilder.load();
        for (int worker = 0; worker < manifoldBuilders.size(); worker++) {
            manifoldBuilders.get(worker).reserve();
        }
        if (graph.has(ConstraintGraph.MANIFOLDS)) {
            context.forEachBlock(loadManifolds);
        }
        int rows = graph.starts[ConstraintGraph.JOINTS][ConstraintGraph.COLOURS];
        if (rows > jointRows.length) {
            jointRows = Stream.generate(JointRows::new)
                    .limit(Capacity.atLeast(rows))
                    .toArray(JointRows[]::new);
        }
        context.workers.run(Workers.chunks(joints.all().length, JOINT_CHUNK), loadJoints);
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
            context.forEachBlock(storeManifolds);
        }
        slots.store();
        joints.breakOverloaded();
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
        for (int index = chunk * JOINT_CHUNK; index < Math.min(all.length, (chunk + 1) * JOINT_CHUNK); index++) {
            jointSolvers.get(worker).builder.load(all[index], index, graph, jointRows);
        }
    }

    private void warmStartJoints(int from, int to, int worker) {
        for (int index = from; index < to; index++) {
            jointSolvers.get(worker).warmStart(jointRows[index]);
        }
    }

    private void pushJoints(int from, int to, int worker) {
        for (int index = from; index < to; index++) {
            jointSolvers.get(worker).solve(jointRows[index], true);
        }
    }

    private void relaxJoints(int from, int to, int worker) {
        JointSolver solver = jointSolvers.get(worker);
        for (int index = from; index < to; index++) {
            solver.builder.build(jointRows[index], elapsed);
            solver.solve(jointRows[index], false);
            solver.measure(jointRows[index]);
        }
    }
}
