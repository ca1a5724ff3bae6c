package dev.carom.physics.internal;

import dev.carom.ecs.World;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.physics.Drops;
import dev.carom.physics.PhysicsHook;
import dev.carom.physics.PhysicsStats;
import dev.carom.physics.internal.body.BodyExporter;
import dev.carom.physics.internal.body.BodyImporter;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.body.UpdateIntervals;
import dev.carom.physics.internal.broadphase.BodyGrid;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.GridLevel;
import dev.carom.physics.internal.broadphase.PairFinder;
import dev.carom.physics.internal.broadphase.SweptBounds;
import dev.carom.physics.internal.continuous.ContinuousCollision;
import dev.carom.physics.internal.events.ContactReport;
import dev.carom.physics.internal.events.EventBuffers;
import dev.carom.physics.internal.events.PairCache;
import dev.carom.physics.internal.jobs.Jobs;
import dev.carom.physics.internal.narrowphase.LodCaps;
import dev.carom.physics.internal.narrowphase.Narrowphase;
import dev.carom.physics.internal.query.ColliderLookup;
import dev.carom.physics.internal.query.PairExplainer;
import dev.carom.physics.internal.query.SceneQueries;
import dev.carom.physics.internal.solver.Integrator;
import dev.carom.physics.internal.solver.Islands;
import dev.carom.physics.internal.solver.SoftStepSolver;
import java.util.Arrays;

/** One world's physics: the stages, and the order in which they run. */
public final class Pipeline implements AutoCloseable {
    private final PhysicsContext context;
    private final StageClock clock = new StageClock();
    private final BodyImporter importer;
    private final BodyExporter exporter;
    private final Kinematics kinematics;
    private final UpdateIntervals intervals;
    private final SweptBounds sweptBounds;
    private final BodyGrid grid;
    private final ColliderBroadphase broadphase;
    private final Integrator integrator;
    private final PairFinder pairs;
    private final Narrowphase narrowphase;

    private final LodCaps lod;
    private final Islands islands;
    private final SoftStepSolver solver;
    private final ContinuousCollision continuous;
    private final PairCache pairCache;
    private final EventBuffers buffers;
    private final SceneQueries queries;
    private final Jobs jobs;
    private final ColliderLookup colliders;
    private final PairExplainer explainer;
    private final ContactReport report;

    /** From the import to the export, the arrays are ahead of the components. */
    private boolean isMidTick;

    private boolean hasGrid;
    private boolean isGridStill;
    private int sleepers;

    /** Ticks in a row in which nothing moved or was edited. From the second on, each repeats the one before. */
    private int dormantTicks;

    private Pipeline(World world) {
        context = new PhysicsContext(world);
        importer = new BodyImporter(context);
        exporter = new BodyExporter(context, importer.reader());
        kinematics = new Kinematics(context);
        intervals = new UpdateIntervals(context);
        sweptBounds = new SweptBounds(context);
        grid = new BodyGrid(context, sweptBounds);
        broadphase = new ColliderBroadphase(context);
        integrator = new Integrator(context);
        pairs = new PairFinder(context, grid);
        narrowphase = new Narrowphase(context, pairs, broadphase);

        lod = new LodCaps(context, intervals, pairs, broadphase);
        islands = new Islands(context);
        solver = new SoftStepSolver(context);
        continuous = new ContinuousCollision(context, grid, broadphase);
        pairCache = new PairCache(context, broadphase);
        buffers = new EventBuffers(context, pairCache);
        queries = new SceneQueries(context, grid, broadphase, this::refreshGrid);
        jobs = new Jobs(context, intervals, queries);
        colliders = new ColliderLookup(context);
        explainer = new PairExplainer(context, colliders, pairCache, pairs);
        report = new ContactReport(context, pairCache);
    }

    public static Pipeline of(World world) {
        return world.resource(Pipeline.class, Pipeline::new);
    }

    /** Runs the physics of one tick. If it throws, the components keep the poses and velocities that they had. */
    public void step() {
        clock.enter("import");
        if (pairCache.isPreview) {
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
            for (int pass = 0; pass < context.settings.passes; pass++) {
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
        context.names.age();
        exporter.addMissingComponents();
        kinematics.beginTick();
        pairCache.beginTick();
        Arrays.fill(lod.drops, 0);
        boolean gravityMoves = context.gravity.read(context);
        if (gravityMoves) {
            context.bodies.wakeAll();
        }
        return !gravityMoves;
    }

    /** Returns whether everything slept through the pass. */
    private boolean runPass(int pass) {
        clock.enter("grid");
        kinematics.advance(pass);
        broadphase.indexKinematics();
        context.hasIntervals = intervals.advance();
        if (sleepers > 0) {
            islands.wakeNeighbours();
        }
        buildGrid(false);
        boolean wasAsleep = awakeBodies() == 0;
        // A cap counts candidates, so with LOD on the sleepers must be among them.
        pairs.run(lod.isOn());

        clock.enter("contacts");
        narrowphase.run(true, !lod.isOn());
        lod.apply();
        sleepers = islands.update();

        clock.enter("solve");
        solver.run();
        continuous.run();

        clock.enter("contacts");
        pairCache.collect();

        clock.enter("integrate");
        integrator.run();
        context.isGridCurrent = false;

        clock.enter("jobs");
        jobs.runAll();

        clock.enter("contacts");
        pairCache.accumulate();
        return wasAsleep && sleepers == grid.entryCount && !context.hasIntervals;
    }

    private void export() {
        exporter.run();
        kinematics.export();
        broadphase.indexKinematics();
        intervals.export(lod.hasCamera());
        clock.enter("events");
        pairCache.publishTick();
        buffers.fill();
        report.hasEvents = true;
        context.isGridCurrent = false;
    }

    private void importChanges() {
        if (context.areJobsRunning) {
            throw new IllegalStateException("A job cannot query the physics. Use a line cast job or a hook");
        }
        if (!isMidTick && importer.run()) {
            broadphase.indexStatics();
            broadphase.indexKinematics();
            context.isGridCurrent = false;
            dormantTicks = 0;
        }
    }

    private void buildGrid(boolean still) {
        lod.assignTiers();
        sweptBounds.predict(still);
        grid.build();
        GridLevel busiest = grid.busiest();
        broadphase.expect(busiest == null ? 0 : busiest.reach);
        hasGrid = true;
        isGridStill = still;
        context.isGridCurrent = true;
    }

    /** Brings the grid up to the bodies' present places, for a question between passes. */
    void refreshGrid() {
        if (!context.isGridCurrent) {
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

    /** The second half. It changes no state: the contact lists that it makes are set aside again. */
    public void narrowphase() {
        importChanges();
        if (!context.isGridCurrent || !isGridStill) {
            buildGrid(true);
        }
        intervals.suspend();
        Arrays.fill(lod.drops, 0);
        pairs.run(true);
        narrowphase.run(false, false);
        lod.apply();
        pairCache.collect();
        for (int index = 0; index < context.blockCount; index++) {
            context.blocks[index].swapContacts();
        }
        pairCache.publishPreview();
        buffers.fill();
        report.hasEvents = true;
    }

    /** Gives the buffers back the last tick's contacts, so that systems see the same whether or not a detection ran. */
    public void hidePreview() {
        if (pairCache.isPreview) {
            importChanges();
            pairCache.isPreview = false;
            buffers.fill();
            pairCache.isPreview = true;
        }
    }

    /** Ends the contacts of the entities that have died since the export. */
    public void closeDeadContacts() {
        pairCache.closeDead();
    }

    private int awakeBodies() {
        int awake = 0;
        for (int index = 0; index < context.blockCount; index++) {
            awake += context.blocks[index].awake;
        }
        return awake;
    }

    public PhysicsStats stats() {
        GridLevel busiest = shownGrid().busiest();
        int awake = 0;
        int asleep = 0;
        for (int entity = 0; entity < context.bodies.count; entity++) {
            awake += context.bodies.isAwake(entity) ? 1 : 0;
            asleep += SleepTimers.isSleeper(context.bodies, entity) ? 1 : 0;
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

    PhysicsContext space() {
        importChanges();
        return context;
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

    public SceneQueries queries() {
        importChanges();
        return queries;
    }

    public ColliderLookup colliders() {
        importChanges();
        return colliders;
    }

    public PairExplainer explainer() {
        importChanges();
        return explainer;
    }

    public void useThreads(int count) {
        context.useThreads(count);
    }

    /** Writes the state that is not in components: rest times, contact lists and touching pairs. */
    public void save(StateWriter out) {
        importChanges();
        islands.save(out);
        for (int index = 0; index < context.blockCount; index++) {
            context.blocks[index].save(out);
        }
    }

    /** Reads that state, after the world has been loaded. */
    public void load(StateReader in) {
        importer.forget();
        importChanges();
        sleepers = islands.load(in);
        Arrays.stream(context.blocks).forEach(ContactBlock::clear);
        for (int index = 0; index < context.blockCount; index++) {
            context.blocks[index].load(in);
        }
        pairCache.isPreview = false;
        pairCache.hasClosed = true;
        report.hasEvents = false;
        Arrays.fill(lod.drops, 0);
        pairs.crowded = 0;
        pairs.pairCount = 0;
        dormantTicks = 0;
        hasGrid = false;
        context.isGridCurrent = false;
        buffers.fill();
    }

    @Override
    public void close() {
        context.workers.close();
    }
}
