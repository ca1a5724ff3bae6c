package dev.carom.physics.internal;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.math.Pose;
import dev.carom.physics.Drops;
import dev.carom.physics.JointState;
import dev.carom.physics.PhysicsHook;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsStats;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.BodyExporter;
import dev.carom.physics.internal.body.BodyImporter;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.KinematicBody;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.body.UpdateIntervals;
import dev.carom.physics.internal.broadphase.BodyGrid;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.EditedColliders;
import dev.carom.physics.internal.broadphase.GravityZones;
import dev.carom.physics.internal.broadphase.GridLevel;
import dev.carom.physics.internal.broadphase.PairFinder;
import dev.carom.physics.internal.broadphase.SweptBounds;
import dev.carom.physics.internal.character.Characters;
import dev.carom.physics.internal.continuous.ContinuousCollision;
import dev.carom.physics.internal.events.ContactReport;
import dev.carom.physics.internal.events.EventBuffers;
import dev.carom.physics.internal.events.PairCache;
import dev.carom.physics.internal.jobs.Jobs;
import dev.carom.physics.internal.narrowphase.LodCaps;
import dev.carom.physics.internal.narrowphase.Narrowphase;
import dev.carom.physics.internal.query.BodyCommands;
import dev.carom.physics.internal.query.ColliderLookup;
import dev.carom.physics.internal.query.SceneQueries;
import dev.carom.physics.internal.query.VerdictFinder;
import dev.carom.physics.internal.solver.Integrator;
import dev.carom.physics.internal.solver.IslandBatches;
import dev.carom.physics.internal.solver.Islands;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;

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
    private final IslandBatches solver;
    private final ContinuousCollision continuous;
    private final PairCache pairCache;
    private final EventBuffers buffers;
    private final SceneQueries queries;
    private final Jobs jobs;
    private final ColliderLookup colliders;
    private final VerdictFinder explainer;
    private final ContactReport report;
    private final EditedColliders edited;
    private final GravityZones zones;
    private final BodyCommands commands;
    private final Characters characters;
    private final IntConsumer onImported = this::noteImported;
    private final Function<KinematicBody, Pose> walker = this::walk;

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
        exporter = new BodyExporter(context, importer);
        kinematics = new Kinematics(context, importer);
        intervals = new UpdateIntervals(context);
        sweptBounds = new SweptBounds(context);
        grid = new BodyGrid(context, sweptBounds);
        broadphase = new ColliderBroadphase(context);
        integrator = new Integrator(context);
        pairs = new PairFinder(context, grid);
        narrowphase = new Narrowphase(context, pairs, broadphase);

        lod = new LodCaps(context, intervals, pairs, broadphase);
        islands = new Islands(context, importer.joints, kinematics);
        solver = new IslandBatches(context, importer.joints, kinematics);
        continuous = new ContinuousCollision(context, grid, broadphase);
        pairCache = new PairCache(context, broadphase);
        buffers = new EventBuffers(context, pairCache);
        queries = new SceneQueries(context, grid, broadphase, this::refreshGridForQuery);
        edited = new EditedColliders(context);
        zones = new GravityZones(context);
        commands = new BodyCommands(context);
        characters = new Characters(context, queries.caster, commands);
        jobs = new Jobs(context, intervals, queries);
        colliders = new ColliderLookup(context);
        explainer = new VerdictFinder(context, colliders, pairCache, pairs);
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
        importer.destroyOrphans();
        settle();
        importer.warnings.check();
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
            forget();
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
        importer.joints.addMissingComponents();
        characters.beginTick();
        zones.beginTick();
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
        kinematics.advance(pass, walker);
        broadphase.update();
        zones.run();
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
        context.loads.endPass();
        context.invalidateGrid();

        clock.enter("jobs");
        jobs.runAll();

        clock.enter("contacts");
        pairCache.accumulate();
        return wasAsleep && sleepers == grid.entryCount && !context.hasIntervals;
    }

    private void export() {
        exporter.run();
        kinematics.export();
        characters.export();
        importer.joints.export();
        broadphase.update();
        intervals.export(lod.hasCamera());
        clock.enter("events");
        pairCache.publishTick();
        buffers.fill();
        report.hasEvents = true;
        context.invalidateGrid();
    }

    private Pose walk(KinematicBody character) {
        broadphase.update();
        return characters.advance(character);
    }

    private void forget() {
        context.loads.endPass();
        importer.forget();
        broadphase.clear();
        context.invalidateGrid();
    }

    private void noteImported(int body) {
        context.isGridUsable = context.isGridUsable && grid.written.add(body);
    }

    /** Imports, and wakes what the edited statics touch. A query leaves the waking for later, so it costs no look at every body. */
    private void settle() {
        importChanges();
        if (!isMidTick) {
            edited.wakeTouching(sleepers > 0);
        }
    }

    private void importChanges() {
        if (context.areJobsRunning) {
            throw new IllegalStateException("A job cannot query the physics. Use a line cast job or a hook");
        }
        if (!isMidTick && importer.run(onImported)) {
            broadphase.update();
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
        context.isGridUsable = true;
    }

    /** Brings the grid up to the bodies' present places, for a question between passes. */
    void refreshGrid() {
        if (!context.isGridCurrent) {
            buildGrid(false);
        }
    }

    private void refreshGridForQuery() {
        if (!context.isGridUsable) {
            buildGrid(false);
        }
    }

    /** Gets a new world ready to be looked at: kinematics stand on the first points of their paths. */
    public void prepare() {
        kinematics.placeOnPaths();
        if (context.world.store(PhysicsJoint.class).size() > 0) {
            importChanges();
            importer.joints.addMissingComponents();
        }
    }

    /** The first half of a detection outside a tick. */
    public void broadphase() {
        settle();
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
        importer.destroyOrphans();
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
            if (!context.bodies.has(entity, Bodies.PART)) {
                awake += context.bodies.isAwake(entity) ? 1 : 0;
                asleep += SleepTimers.isSleeper(context.bodies, entity) ? 1 : 0;
            }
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
        settle();
        if (!hasGrid) {
            buildGrid(false);
        }
        return grid;
    }

    PhysicsContext context() {
        settle();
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
        settle();
        return colliders;
    }

    public VerdictFinder explainer() {
        importChanges();
        return explainer;
    }

    public BodyCommands commands() {
        importChanges();
        return commands;
    }

    public Characters characters() {
        importChanges();
        return characters;
    }

    public List<String> warnings() {
        return importer.warnings.all();
    }

    /** Returns the joints that broke in the last tick. */
    public List<Entity> brokenJoints() {
        importChanges();
        World world = context.world;
        return Arrays.stream(importer.joints.all())
                .filter(joint -> joint.isBroken)
                .map(joint -> world.entityAt(joint.entity))
                .filter(joint -> world.find(joint, JointState.class)
                        .filter(state -> state.brokenAt() == world.tick())
                        .isPresent())
                .toList();
    }

    Islands islands() {
        return islands;
    }

    public void useThreads(int count) {
        context.threads.use(count);
    }

    /** Writes the state that is not in components: where parts and joints are fixed, rest times, contact lists and touching pairs. */
    public void save(StateWriter out) {
        settle();
        importer.save(out);
        islands.save(out);
        for (int index = 0; index < context.blockCount; index++) {
            context.blocks[index].save(out);
        }
    }

    /** Reads that state, after the world has been loaded. */
    public void load(StateReader in) {
        forget();
        importer.load(in);
        importChanges();
        context.colliders.edited.clear();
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
        context.invalidateGrid();
        buffers.fill();
    }

    @Override
    public void close() {
        context.threads.close();
    }
}
