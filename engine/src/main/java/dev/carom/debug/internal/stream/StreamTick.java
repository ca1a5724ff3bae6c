package dev.carom.debug.internal.stream;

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
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.debug.internal.tick.PhysicsQueries;
import dev.carom.debug.internal.tick.QuerySweep;
import dev.carom.debug.internal.tick.SourceTick;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.Hit;
import dev.carom.physics.JointState;
import dev.carom.physics.StaticRegistry;
import dev.carom.stream.internal.TickOutput;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stream's latest tick, as a recorder reads it. */
final class StreamTick implements SourceTick {
    private static final Contacts NO_CONTACTS = new Contacts();

    final TickEvents events = new TickEvents();
    long tick = -1;
    boolean knowsContacts;
    TickOutput output = TickOutput.NONE;

    private final StreamHello hello;
    private final StreamWorld world;
    private ValueColumns jointStates = noJointStates();
    private ExternalEngine engine;
    private List<PosedCollider> statics = List.of();
    private long staticsRevision;
    private int[] touches = {};

    StreamTick(StreamHello hello, StreamWorld world) {
        this.hello = hello;
        this.world = world;
        engine = new ExternalEngine(hello.engine(), hello.filter(), false, 0, hello.estimated());
    }

    private static ValueColumns noJointStates() {
        return new ValueColumns(ComponentType.of(JointState.class).description());
    }

    /** Forgets what holds for one tick alone. */
    void begin(long newTick) {
        tick = newTick;
        events.clear();
        knowsContacts = false;
        output = TickOutput.NONE;
        jointStates = jointStates.size() == 0 ? jointStates : noJointStates();
    }

    void reportJoint(int index, JointState state) {
        jointStates.put(index, ComponentValues.of(state));
    }

    void setEngine(ExternalEngine now) {
        engine = now.equals(engine) ? engine : now;
    }

    private List<PosedCollider> colliders(BitSet entities) {
        return entities.stream()
                .mapToObj(index -> world.collider(index).orElseThrow())
                .toList();
    }

    private Contacts contacts() {
        return knowsContacts ? world.contacts.contacts() : NO_CONTACTS;
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public int entityCapacity() {
        return world.capacity();
    }

    @Override
    public int versionAt(int entityIndex) {
        return world.versionAt(entityIndex);
    }

    @Override
    public List<ComponentColumns> allColumns() {
        return Stream.<ComponentColumns>concat(world.tables().stream(), Stream.of(jointStates))
                .filter(table -> table.size() > 0)
                .toList();
    }

    @Override
    public @Nullable ComponentColumns columns(Class<? extends Record> type) {
        return allColumns().stream()
                .filter(table -> table.description().name().equals(type.getSimpleName()))
                .findFirst()
                .orElse(null);
    }

    @Override
    public List<Record> singletonRecords() {
        return List.of(engine, hello.config());
    }

    @Override
    public List<ComponentValues> singletons() {
        return singletonRecords().stream().map(ComponentValues::of).toList();
    }

    @Override
    public StaticRegistry registry() {
        return StaticRegistry.DEFAULT;
    }

    @Override
    public Map<Integer, String> layerNames() {
        return hello.layerNames();
    }

    @Override
    public void listBodies(FrameBodies into, FrameRequest frameRequest) {
        touches = Capacity.fit(touches, entityCapacity());
        Arrays.fill(touches, 0);
        Contacts contacts = contacts();
        for (int row = 0; row < contacts.count; row++) {
            touches[ColliderKeys.index(contacts.first[row])]++;
            touches[ColliderKeys.index(contacts.second[row])]++;
        }
        into.reset(world.dynamics.cardinality(), frameRequest);
        boolean wantsState = frameRequest.wants(FrameRequest.Part.BODY_STATE);
        for (int body = 0, index = world.dynamics.nextSetBit(0);
                index >= 0;
                body++, index = world.dynamics.nextSetBit(index + 1)) {
            into.keys[body] = ColliderKeys.ofEntity(index, versionAt(index));
            into.flags[body] = 0;
            if (wantsState) {
                into.contactCounts[body] = touches[index];
                into.lodTiers[body] = 0;
            }
        }
    }

    @Override
    public void listContacts(Contacts into, boolean detailed) {
        into.copyFrom(contacts());
    }

    @Override
    public Contacts detailedContacts(Contacts scratch) {
        return contacts();
    }

    @Override
    public boolean knowsContacts() {
        return knowsContacts;
    }

    @Override
    public void listCells(Cells into) {
        into.resize(0);
    }

    @Override
    public List<PosedCollider> statics() {
        if (staticsRevision != world.staticsRevision) {
            staticsRevision = world.staticsRevision;
            List<PosedCollider> current = colliders(world.statics);
            statics = current.equals(statics) ? statics : current;
        }
        return statics;
    }

    @Override
    public List<PosedCollider> kinematics() {
        return colliders(world.kinematics);
    }

    @Override
    public TickEvents events() {
        return events;
    }

    @Override
    public Statistics statistics() {
        return new Statistics(
                world.size(),
                world.dynamics.cardinality(),
                Statistics.UNKNOWN,
                Statistics.UNKNOWN,
                knowsContacts ? contacts().count : Statistics.UNKNOWN,
                knowsContacts,
                Double.NaN,
                List.of(),
                List.of());
    }

    @Override
    public List<Overlays.Cast> casts() {
        return output.queries().stream()
                .filter(QuerySweep::isFinite)
                .map(query -> new Overlays.Cast(
                        query.from(),
                        query.to(),
                        query.radius(),
                        query.hits().stream()
                                .findFirst()
                                .flatMap(world::handleOf)
                                .flatMap(hit -> world.collider(hit.index()))
                                .flatMap(target -> QuerySweep.firstHit(query, target))
                                .map(Hit::point)))
                .toList();
    }

    @Override
    public NavView navigation() {
        return NavView.NONE;
    }

    @Override
    public TickOutput output() {
        return output;
    }

    @Override
    public PhysicsQueries physics() {
        throw new IllegalStateException("A stream's tick can be queried only once it is recorded");
    }

    @Override
    public long hash() {
        return world.hash() + StreamEntity.hashOf(ComponentValues.of(hello.config()));
    }

    @Override
    public float[] measure(int edits) {
        float[] values = new float[Metric.COUNT];
        Arrays.fill(values, Float.NaN);
        Metric.measureCommon(this, values);
        values[Metric.DEATHS.column()] = events.departed.size();
        if (knowsContacts) {
            Contacts contacts = contacts();
            float deepest = 0;
            for (int row = 0; row < contacts.count; row++) {
                deepest = contacts.isTrigger(row) ? deepest : Math.max(deepest, contacts.depths[row]);
            }
            values[Metric.CONTACTS.column()] = contacts.count;
            values[Metric.DEEPEST_OVERLAP.column()] = deepest;
            values[Metric.BEGINS.column()] = events.countOf(TickEvents.BEGIN);
            values[Metric.ENDS.column()] = events.countOf(TickEvents.END);
        }
        return values;
    }

    @Override
    public byte[] replayState() {
        return new byte[0];
    }
}
