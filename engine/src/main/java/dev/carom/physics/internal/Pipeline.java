package dev.carom.physics.internal;

import dev.carom.ecs.World;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.physics.Drops;
import dev.carom.physics.PhysicsHook;
import dev.carom.physics.PhysicsStats;
import java.util.Arrays;

/** One world's physics: the stages, and the order in which they run. */
public final class Pipeline implements AutoCloseable {
    private final Space space;
    private final StageClock clock = new StageClock();
    private final Importer importer;
    private final Exporter exporter;
    private final Kinematics kinematics;
    private final Cadence cadence;
    private final Flight flight;
    private final BodyGrid grid;
    private final PairSearch pairs;
    private final Narrowphase narrowphase;

    private final LodCaps lod;
    private final Sleep sleep;
    private final Solver solver;
    private final Guard guard;
    private final Touches touches;
    private final EventBuffers buffers;
    private final Queries queries;
    private final Jobs jobs;
    private final Colliders colliders;
    private final Explainer explainer;
    private final ContactReport report;

    /** From the import to the export, the arrays are ahead of the components. */
    private boolean isMidTick;

    private boolean hasGrid;
    private boolean isGridStill;
    private int sleepers;

    /** Ticks in a row in which nothing moved or was edited. From the second on, each repeats the one before. */
    private int dormantTicks;

    private Pipeline(World world) {
        space = new Space(world);
        importer = new Importer(space);
        exporter = new Exporter(space, importer.reader());
        kinematics = new Kinematics(space);
        cadence = new Cadence(space);
        flight = new Flight(space);
        grid = new BodyGrid(space);
        pairs = new PairSearch(space, grid);
        narrowphase = new Narrowphase(space, pairs);

        lod = new LodCaps(space, cadence, pairs);
        sleep = new Sleep(space);
        solver = new Solver(space);
        guard = new Guard(space, grid);
        touches = new Touches(space);
        buffers = new EventBuffers(space, touches);
        queries = new Queries(space, grid, this::refreshGrid);
        jobs = new Jobs(space, cadence, queries);
        colliders = new Colliders(space);
        explainer = new Explainer(space, colliders, touches, pairs);
        report = new ContactReport(space, touches);
    }

    public static Pipeline of(World world) {
        return world.resource(Pipeline.class, Pipeline::new);
    }

    /** Runs the physics of one tick. If it throws, the components keep the poses and velocities that they had. */
    public void step() {
        clock.enter("import");
        if (touches.isPreview) {
            dormantTicks = 0;
        }
        jobs.runHooks(PhysicsHook.BEFORE_IMPORT);
        importChanges();
        if (dormantTicks >= 2 && jobs.isEmpty() && buffers.isIntact()) {
            return;
        }
        isMidTick = true;
        try {
            boolean isDormant = beginTick();
            jobs.runHooks(PhysicsHook.AFTER_IMPORT);
            for (int pass = 0; pass < space.settings.passes; pass++) {
                isDormant &= runPass(pass);
            }
            clock.enter("export");
            jobs.runHooks(PhysicsHook.BEFORE_EXPORT);
            export();
            dormantTicks = isDormant && !kinematics.mayMoveUnasked() ? dormantTicks + 1 : 0;
        } catch (RuntimeException | Error e) {
            importer.forget();
            throw e;
        } finally {
            isMidTick = false;
        }
        jobs.runHooks(PhysicsHook.AFTER_EXPORT);
    }

    /** Returns whether the tick may yet turn out dormant. */
    private boolean beginTick() {
        space.names.age();
        exporter.addMissingComponents();
        kinematics.beginTick();
        touches.beginTick();
        Arrays.fill(lod.drops, 0);
        boolean gravityMoves = space.gravity.read(space);
        if (gravityMoves) {
            space.bodies.wakeAll();
        }
        return !gravityMoves;
    }

    /** Returns whether everything slept through the pass. */
    private boolean runPass(int pass) {
        clock.enter("grid");
        kinematics.advance(pass);
        space.hasIntervals = cadence.advance();
        if (sleepers > 0) {
            sleep.wakeNeighbours();
        }
        buildGrid(false);
        boolean wasAsleep = awakeBodies() == 0;
        // A cap counts candidates, so with LOD on the sleepers must be among them.
        pairs.run(lod.isOn());

        clock.enter("contacts");
        narrowphase.run(true, !lod.isOn());
        lod.apply();
        sleepers = sleep.update();

        clock.enter("solve");
        solver.run();
        guard.run();

        clock.enter("contacts");
        touches.collect();

        clock.enter("integrate");
        flight.land();
        space.isGridCurrent = false;

        clock.enter("jobs");
        jobs.runAll();

        clock.enter("contacts");
        touches.accumulate();
        return wasAsleep && sleepers == grid.entryCount && !space.hasIntervals;
    }

    private void export() {
        exporter.run();
        kinematics.export();
        cadence.export(lod.hasCamera());
        clock.enter("events");
        touches.publishTick();
        buffers.fill();
        report.hasEvents = true;
        space.isGridCurrent = false;
    }

    private void importChanges() {
        if (space.areJobsRunning) {
            throw new IllegalStateException("A job cannot query the physics. Use a line cast job or a hook");
        }
        if (!isMidTick && importer.run()) {
            space.isGridCurrent = false;
            dormantTicks = 0;
        }
    }

    private void buildGrid(boolean still) {
        lod.assignTiers();
        flight.predict(still);
        grid.build();
        GridLevel busiest = grid.busiest();
        space.solids.expect(busiest == null ? 0 : busiest.reach);
        hasGrid = true;
        isGridStill = still;
        space.isGridCurrent = true;
    }

    /** Brings the grid up to the bodies' present places, for a question between passes. */
    void refreshGrid() {
        if (!space.isGridCurrent) {
            buildGrid(false);
        }
    }

    /** Gets a new world ready to be looked at: kinematics stand on the first points of their paths. */
    public void prepare() {
        kinematics.placeOnPaths();
    }

    /** The first half of a detection outside a tick. */
    public void broadphase() {
        importChanges();
        buffers.clear();
        buildGrid(true);
    }

    /** The second half. It changes no state: the manifolds that it makes are set aside again. */
    public void narrowphase() {
        importChanges();
        if (!space.isGridCurrent || !isGridStill) {
            buildGrid(true);
        }
        cadence.suspend();
        Arrays.fill(lod.drops, 0);
        pairs.run(true);
        narrowphase.run(false, false);
        lod.apply();
        touches.collect();
        for (int index = 0; index < space.blockCount; index++) {
            space.blocks[index].swapManifolds();
        }
        touches.publishPreview();
        buffers.fill();
        report.hasEvents = true;
    }

    /** Gives the buffers back the last tick's contacts, so that systems see the same whether or not a detection ran. */
    public void hidePreview() {
        if (touches.isPreview) {
            importChanges();
            touches.isPreview = false;
            buffers.fill();
            touches.isPreview = true;
        }
    }

    /** Ends the contacts of the entities that have died since the export. */
    public void closeDeadContacts() {
        touches.closeDead();
    }

    private int awakeBodies() {
        int awake = 0;
        for (int index = 0; index < space.blockCount; index++) {
            awake += space.blocks[index].awake;
        }
        return awake;
    }

    public PhysicsStats stats() {
        GridLevel busiest = shownGrid().busiest();
        int awake = 0;
        int asleep = 0;
        for (int entity = 0; entity < space.bodies.count; entity++) {
            awake += space.bodies.isAwake(entity) ? 1 : 0;
            asleep += Sleep.isSleeper(space.bodies, entity) ? 1 : 0;
        }
        return new PhysicsStats(
                awake,
                asleep,
                pairs.pairCount,
                report.count(),
                busiest == null ? 0 : busiest.cellSize,
                grid.levelCount,
                drops());
    }

    Drops drops() {
        int[] drops = lod.drops;
        return new Drops(
                drops[LodCaps.DYNAMICS_IN_CELL],
                drops[LodCaps.STATICS_IN_CELL],
                drops[LodCaps.CELLS_PER_BODY],
                drops[LodCaps.PAIRS_PER_BODY],
                drops[LodCaps.CONTACTS_PER_BODY],
                pairs.crowded,
                importer.cappedCount());
    }

    /** Returns the grid of the latest pass or question. */
    BodyGrid shownGrid() {
        importChanges();
        if (!hasGrid) {
            buildGrid(false);
        }
        return grid;
    }

    Space space() {
        importChanges();
        return space;
    }

    public StageClock clock() {
        return clock;
    }

    public Jobs jobs() {
        return jobs;
    }

    public ContactReport report() {
        importChanges();
        return report;
    }

    public Queries queries() {
        importChanges();
        return queries;
    }

    public Colliders colliders() {
        importChanges();
        return colliders;
    }

    public Explainer explainer() {
        importChanges();
        return explainer;
    }

    public void useThreads(int count) {
        space.useThreads(count);
    }

    /** Writes the state that is not in components: rest times, manifolds and touching pairs. */
    public void save(StateWriter out) {
        importChanges();
        sleep.save(out);
        for (int index = 0; index < space.blockCount; index++) {
            space.blocks[index].save(out);
        }
    }

    /** Reads that state, after the world has been loaded. */
    public void load(StateReader in) {
        importer.forget();
        importChanges();
        sleepers = sleep.load(in);
        Arrays.stream(space.blocks).forEach(Block::clear);
        for (int index = 0; index < space.blockCount; index++) {
            space.blocks[index].load(in);
        }
        touches.isPreview = false;
        touches.hasClosed = true;
        report.hasEvents = false;
        Arrays.fill(lod.drops, 0);
        pairs.crowded = 0;
        pairs.pairCount = 0;
        dormantTicks = 0;
        hasGrid = false;
        space.isGridCurrent = false;
        buffers.fill();
    }

    @Override
    public void close() {
        space.workers.close();
    }
}
