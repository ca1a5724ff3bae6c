package dev.carom.debug.internal.tick;

import dev.carom.bridge.NavBridge;
import dev.carom.bridge.NavView;
import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.ecs.Role;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.BufferTable;
import dev.carom.ecs.internal.ListChange;
import dev.carom.ecs.internal.Packed;
import dev.carom.ecs.internal.Storage;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CastHit;
import dev.carom.physics.Collider;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.Drops;
import dev.carom.physics.PhysicsStats;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.StaticRegistry;
import dev.carom.physics.internal.Probe;
import dev.carom.physics.internal.events.ContactReport;
import dev.carom.simulation.Simulation;
import dev.carom.stream.internal.TickOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simulation's current tick. Tell it of each step, detection and restore, so that it has the events. */
public final class LiveTickView implements SourceTick {
    private final Simulation simulation;
    private final World world;
    private final Storage storage;
    private final EventCollector events;
    private final MetricSampler sampler;
    private Map<Integer, String> layerNames;
    private LongFunction<TickOutput> outputs = tick -> TickOutput.NONE;
    private List<Collider> colliders = List.of();
    private List<PosedCollider> statics = List.of();

    /** Makes the view of a simulation that has just stepped or detected. */
    public LiveTickView(Simulation simulation, Map<Integer, String> layerNames) {
        this.simulation = simulation;
        this.layerNames = layerNames;
        world = simulation.world();
        storage = Storage.of(world);
        events = new EventCollector(simulation);
        sampler = new MetricSampler(simulation);
        events.afterTick();
    }

    @Override
    public PhysicsQueries physics() {
        return new PhysicsQueries(simulation);
    }

    @Override
    public List<Record> singletonRecords() {
        return storage.singletons();
    }

    @Override
    public long hash() {
        return simulation.hash();
    }

    /** A fresh world can be rebuilt from its components. Any other needs a snapshot, with the solver's state. */
    @Override
    public byte[] replayState() {
        boolean hasBuffers = storage.bufferTables().stream()
                .filter(table -> table.type().description().role() != Role.DERIVED)
                .anyMatch(table -> IntStream.range(0, entityCapacity()).anyMatch(index -> table.size(index) > 0));
        boolean isFresh = tick() == 0 && storage.entityCount() == entityCapacity() && !hasBuffers;
        return isFresh ? new byte[0] : simulation.snapshot().toBytes();
    }

    public void setLayerNames(Map<Integer, String> layerNames) {
        this.layerNames = layerNames;
    }

    /** Takes in the events of a step, or of the detection at tick 0. */
    public void afterTick() {
        events.afterTick();
    }

    /** Holds back the events of a detection between ticks. They count as the next tick's. Returns whether any wait. */
    public boolean afterPreview() {
        return events.afterPreview();
    }

    public void afterUndoneDetection() {
        events.afterUndoneDetection();
    }

    public void afterRestore() {
        events.afterRestore();
        sampler.forget();
    }

    @Override
    public long tick() {
        return world.tick();
    }

    @Override
    public int entityCapacity() {
        return storage.entityCapacity();
    }

    @Override
    public int versionAt(int entityIndex) {
        return storage.versionAt(entityIndex);
    }

    @Override
    public List<ComponentColumns> allColumns() {
        return storage.tables().stream()
                .filter(table -> table.size() > 0)
                .<ComponentColumns>map(LiveColumns::new)
                .toList();
    }

    @Override
    public ComponentColumns columns(Class<? extends Record> type) {
        return new LiveColumns(storage.table(type));
    }

    @Override
    public List<ComponentValues> singletons() {
        return world.singletons().stream()
                .filter(singleton -> !(singleton instanceof StaticRegistry))
                .map(ComponentValues::of)
                .toList();
    }

    @Override
    public StaticRegistry registry() {
        return world.singleton(StaticRegistry.class);
    }

    @Override
    public Map<Integer, String> layerNames() {
        return layerNames;
    }

    @Override
    public void listBodies(FrameBodies into, FrameRequest frameRequest) {
        Probe probe = Probe.of(world);
        int count = 0;
        for (int entity = 0; entity < probe.entityCapacity(); entity++) {
            count += probe.isDynamic(entity) ? 1 : 0;
        }
        into.reset(count, frameRequest);
        int body = 0;
        for (int entity = 0; body < count; entity++) {
            if (probe.isDynamic(entity)) {
                into.keys[body] = ColliderKeys.ofEntity(entity, probe.version(entity));
                into.flags[body++] = (probe.isAsleep(entity) ? FrameBodies.ASLEEP : 0)
                        | (probe.isDisabled(entity) ? FrameBodies.DISABLED : 0);
            }
        }
        if (frameRequest.wants(FrameRequest.Part.BODY_STATE)) {
            listState(probe, into);
        }
        if (frameRequest.wants(FrameRequest.Part.MASS_CENTERS)) {
            listMassOffsets(probe, into);
        }
        if (frameRequest.wants(FrameRequest.Part.ISLANDS)) {
            int[] islands = probe.islands();
            for (int at = 0; at < count; at++) {
                into.islands[at] = islands[ColliderKeys.index(into.keys[at])] + 1;
            }
        }
    }

    /** Offsets are rounded to a micrometre, so that they stay the same as a body moves and cost a recording nothing. */
    private static void listMassOffsets(Probe probe, FrameBodies into) {
        Arrays.fill(into.massOffsets, 0);
        double[] numbers = new double[7];
        for (int body = 0; body < into.count; body++) {
            int entity = ColliderKeys.index(into.keys[body]);
            if (probe.isRigid(entity)) {
                probe.shapePose(entity, numbers, 0);
                Vec3 offset = new Pose(Packed.vector(numbers, 0), Packed.rotation(numbers, 3))
                        .toLocal(new Vec3(
                                probe.centerOfMass(entity, 0),
                                probe.centerOfMass(entity, 1),
                                probe.centerOfMass(entity, 2)));
                for (int axis = 0; axis < 3; axis++) {
                    into.massOffsets[3 * body + axis] = (float) (Math.round(offset.get(axis) * 1e6) / 1e6);
                }
            }
        }
    }

    private void listState(Probe probe, FrameBodies into) {
        BufferTable<CollisionEvent> touches = storage.buffers(CollisionEvent.class);
        for (int body = 0; body < into.count; body++) {
            into.contactCounts[body] = touches.size(ColliderKeys.index(into.keys[body]));
            into.lodTiers[body] = probe.lodTier(ColliderKeys.index(into.keys[body]));
        }
    }

    @Override
    public void listContacts(Contacts into, boolean detailed) {
        ContactReport report = Probe.of(world).contacts();
        into.reset(report.count());
        if (detailed) {
            into.addDetails();
        }
        into.count = 0;
        report.forEachContact(contact -> {
            int at = into.count++;
            into.first[at] = EventCollector.selfKey(contact);
            into.second[at] = EventCollector.otherKey(contact);
            into.depths[at] = (float) contact.depth();
            into.impulses[at] = (float) contact.impulse();
            into.flags[at] = contact.isTrigger() ? Contacts.TRIGGER : 0;
            for (int axis = 0; axis < 3; axis++) {
                into.points[3 * at + axis] = contact.point(axis);
                into.normals[3 * at + axis] = (float) contact.normal(axis);
            }
            int pointCount = contact.pointCount();
            int number = into.addManifold(at, pointCount);
            for (int point = 0; pointCount > 1 && point < pointCount; point++) {
                for (int axis = 0; axis < 3; axis++) {
                    into.manifolds[number++] = (float) (contact.point(point, axis) - contact.point(axis));
                }
            }
            if (detailed) {
                for (int axis = 0; axis < 3; axis++) {
                    into.frictions[3 * at + axis] = (float) contact.frictionImpulse(axis);
                }
                into.births[at] = (int) (tick() - contact.age());
            }
        });
    }

    @Override
    public void listCells(Cells into) {
        SpatialMap map = world.singleton(SpatialMap.class);
        Vec3 origin = map.bounded() ? map.origin() : Vec3.ZERO;
        double commonest = simulation.physics().stats().cellSize();
        into.origin = origin;
        into.size = commonest > 0 ? commonest : map.fixedCellSize();
        into.resize(0);
        Probe.of(world).forEachCell((size, x, y, z, load) -> {
            int cell = into.count;
            into.resize(cell + 1);
            into.coordinates[3 * cell] = (int) Math.rint((x - origin.x()) / size);
            into.coordinates[3 * cell + 1] = (int) Math.rint((y - origin.y()) / size);
            into.coordinates[3 * cell + 2] = (int) Math.rint((z - origin.z()) / size);
            into.otherSizes[cell] = size == into.size ? 0 : size;
            into.loads[cell] = load;
        });
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The physics keeps its list for as long as no static changes.
    public List<PosedCollider> statics() {
        List<Collider> current = simulation.physics().statics();
        if (current != colliders) {
            ListChange change = ListChange.between(colliders, current);
            List<PosedCollider> old = change.removed(statics);
            List<Collider> oldColliders = change.removed(colliders);
            List<PosedCollider> converted = new ArrayList<>();
            for (Collider collider : change.added(current)) {
                int at = converted.size();
                converted.add(at < old.size() && collider == oldColliders.get(at) ? old.get(at) : posed(collider));
            }
            colliders = current;
            // A restore makes the physics' list anew, and the view should not rebuild a level for that.
            statics = converted.equals(old) ? statics : change.applyTo(statics, converted);
        }
        return statics;
    }

    @Override
    public List<PosedCollider> kinematics() {
        return simulation.physics().kinematics().stream()
                .map(LiveTickView::posed)
                .toList();
    }

    private static PosedCollider posed(Collider each) {
        return new PosedCollider(
                each.id(),
                each.type(),
                each.shape(),
                each.pose(),
                each.filter().layer(),
                each.filter().mask(),
                each.trigger());
    }

    @Override
    public TickEvents events() {
        return events.events;
    }

    @Override
    public Statistics statistics() {
        PhysicsStats stats = simulation.physics().stats();
        List<Statistics.Figure> stages = simulation.profile().stream()
                .map(stage -> new Statistics.Figure(stage.name(), stage.nanoseconds() / 1e6))
                .toList();
        return new Statistics(
                world.entityCount(),
                stats.awakeBodies() + stats.sleepingBodies() + stats.drops().pastMaxBodies(),
                stats.sleepingBodies(),
                stats.candidatePairs(),
                stats.contacts(),
                true,
                stages.stream().mapToDouble(Statistics.Figure::value).sum(),
                stages,
                drops());
    }

    @Override
    public List<Statistics.Figure> drops() {
        Drops drops = Probe.of(simulation.world()).drops();
        if (drops.equals(Drops.NONE)) {
            return List.of();
        }
        return Stream.of(
                        new Statistics.Figure("dynamics in a cell", drops.dynamicsInCell()),
                        new Statistics.Figure("statics in a cell", drops.staticsInCell()),
                        new Statistics.Figure("cells per body", drops.cellsPerBody()),
                        new Statistics.Figure("pairs per body", drops.pairsPerBody()),
                        new Statistics.Figure("contacts per body", drops.contactsPerBody()),
                        new Statistics.Figure("crowding", drops.crowded()),
                        new Statistics.Figure(Statistics.MAX_BODIES, drops.pastMaxBodies()))
                .filter(figure -> figure.value() > 0)
                .toList();
    }

    @Override
    public List<Overlays.Cast> casts() {
        return Probe.of(world).recentCasts().stream()
                .filter(cast -> cast.tick() <= tick())
                .map(cast -> new Overlays.Cast(
                        cast.from(),
                        cast.to(),
                        cast.radius(),
                        cast.hits().stream().findFirst().map(CastHit::point)))
                .toList();
    }

    @Override
    public TickOutput output() {
        return outputs.apply(tick());
    }

    /** Says where the game's output of each tick is kept. */
    public void setOutputs(LongFunction<TickOutput> outputs) {
        this.outputs = outputs;
    }

    @Override
    public NavView navigation() {
        return NavBridge.of(world).view();
    }

    @Override
    public float[] measure(int edits) {
        float[] values = sampler.measure(events(), edits);
        Metric.measureCommon(this, values);
        return values;
    }
}
