package dev.carom.simulation;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.StateHasher;
import dev.carom.ecs.internal.StateImage;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.ecs.internal.Storage;
import dev.carom.gameplay.DamageSystem;
import dev.carom.gameplay.Death;
import dev.carom.gameplay.DestroySystem;
import dev.carom.gameplay.DestroyTag;
import dev.carom.gameplay.SpawnerSystem;
import dev.carom.physics.BroadphaseSystem;
import dev.carom.physics.NarrowphaseSystem;
import dev.carom.physics.Physics;
import dev.carom.physics.internal.Pipeline;
import dev.carom.physics.internal.StageClock;
import dev.carom.simulation.internal.BridgeSystems;
import dev.carom.simulation.internal.SimulationHooks;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Steps a world. It owns no thread of control: a game calls {@link #step} from its own loop. The same world and the same
 * writes give the same bits, on any number of threads and any JDK.
 */
public final class Simulation implements AutoCloseable {
    private static final int MAX_THREADS = 256;

    /** More rarely pay, because the solver's colours then get too small to share. */
    private static final int MAX_DEFAULT_THREADS = 8;

    private final World world = new World();
    private final Storage storage = Storage.of(world);
    private final Pipeline physics = Pipeline.of(world);
    private final StageClock clock = physics.clock();
    private final StateHasher hasher = new StateHasher();
    private final SimulationHooks hooks = SimulationHooks.of(world);
    private final SpawnerSystem spawner = new SpawnerSystem();
    private final DestroySystem destroy = new DestroySystem();
    private final Set<String> systemNames = new HashSet<>();
    private final Schedule beforePhysics = new Schedule(world, clock, systemNames);
    private final Schedule afterPhysics = new Schedule(world, clock, systemNames);
    private final Schedule deaths = new Schedule(world, clock, systemNames);
    private final Schedule afterDestroy = new Schedule(world, clock, systemNames);
    private final int threads;
    private List<Death> lastDeaths = List.of();
    private boolean isClosed;

    private Simulation(int threads) {
        this.threads = threads;
        physics.useThreads(threads);
        beforePhysics.add(spawner);
        BridgeSystems.beforePhysics().forEach(beforePhysics::add);
        BridgeSystems.afterPhysics().forEach(afterPhysics::add);
        deaths.add(new DamageSystem());
        deaths.add(destroy);
    }

    /** Makes a simulation of an empty world, with a thread for each processor, up to eight. */
    public static Simulation create() {
        return create(Math.min(MAX_DEFAULT_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /** Makes a simulation of an empty world. The threads include the caller's, and change no result. */
    public static Simulation create(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException(
                    "The number of threads must be from 1 to " + MAX_THREADS + ", but is " + threads);
        }
        return new Simulation(threads);
    }

    public World world() {
        return world;
    }

    public Physics physics() {
        return Physics.of(world);
    }

    public int threads() {
        return threads;
    }

    /** Returns the number of ticks so far. */
    public long tick() {
        return world.tick();
    }

    /** Adds a system after the others of its phase, and calls its {@code onCreate}. */
    public void addSystem(Phase phase, EcsSystem system) {
        Schedule schedule = switch (phase) {
            case BEFORE_PHYSICS -> beforePhysics;
            case AFTER_PHYSICS -> afterPhysics;
            case AFTER_DESTROY -> afterDestroy;
        };
        schedule.add(system);
    }

    /**
     * Runs one tick.
     *
     * @throws SimulationException if a system, a job or a stage throws
     */
    public void step() {
        if (isClosed) {
            throw new IllegalStateException("The simulation is closed");
        }
        if (hooks.interceptor().step()) {
            return;
        }
        hooks.observer().beforeStep();
        long tick = tick() + 1;
        clock.reset();
        lastDeaths = List.of();
        try {
            takeInput();
            beforePhysics.run();
            physics.step();
            afterPhysics.run();
            deaths.run();
            lastDeaths = destroy.deaths();
            afterDestroy.run();
            physics.closeDeadContacts();
            clock.enter("bridges");
            BridgeSystems.syncPoint(world, lastDeaths);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            world.commands().clear();
            SimulationException failure = new SimulationException(tick, clock.current(), e);
            hooks.observer().afterFailure(failure);
            throw failure;
        } finally {
            clock.stop();
        }
        hooks.observer().afterStep();
    }

    /** Takes in all that comes from outside the tick, which a debugger logs, and begins the tick. */
    private void takeInput() {
        clock.enter("commands");
        BridgeSystems.readPlayer(world);
        world.commands().apply();
        storage.journal().tickBegins();
        prepare();
        physics.hidePreview();
        storage.advanceTick();
    }

    private void prepare() {
        if (tick() == 0) {
            physics.prepare();
            spawner.spawnInitial(world);
        }
    }

    /** Runs some ticks. */
    public void step(int ticks) {
        for (int done = 0; done < ticks; done++) {
            step();
        }
    }

    /**
     * Finds the contacts as things stand, with their events, and lets no time pass. It deals no damage, and no later tick
     * turns out differently for it. Before the first tick it also makes the bodies that spawners make at the start.
     */
    public void detect() {
        prepare();
        new BroadphaseSystem().onUpdate(world);
        new NarrowphaseSystem().onUpdate(world);
        lastDeaths = List.of();
    }

    /** Returns the entities that the last tick destroyed by their {@link DestroyTag}. */
    public List<Death> deaths() {
        return lastDeaths;
    }

    /** Returns the time of each stage and system in the last tick. */
    public List<StageTime> profile() {
        return IntStream.range(0, clock.size())
                .mapToObj(stage -> new StageTime(clock.name(stage), clock.nanos(stage)))
                .toList();
    }

    /** Returns a digest of all that a snapshot holds. It reads the whole state, which costs a fair part of a tick. */
    public long hash() {
        save(hasher);
        return hasher.finish();
    }

    public Snapshot snapshot() {
        StateImage image = new StateImage();
        save(image);
        Snapshot snapshot = new Snapshot(image);
        hooks.interceptor().snapshotTaken(snapshot);
        return snapshot;
    }

    private void save(StateWriter out) {
        // The physics goes first in finding a fault, so that a refusal leaves nothing half written.
        physics.colliders();
        storage.save(out);
        physics.save(out);
    }

    /** Takes the world back, or forward, to a snapshot. Systems, jobs and listeners stay, and queued commands go. */
    public void restore(Snapshot snapshot) {
        if (hooks.interceptor().restore(snapshot)) {
            return;
        }
        StateReader in = snapshot.image.reader();
        world.commands().clear();
        storage.load(in);
        physics.load(in);
        lastDeaths = List.of();
    }

    /** Calls each system's {@code onDestroy}, last first, and ends the worker threads. */
    @Override
    public void close() {
        if (!isClosed) {
            isClosed = true;
            physics.close();
            List.of(afterDestroy, deaths, afterPhysics, beforePhysics).forEach(Schedule::destroy);
        }
    }
}
