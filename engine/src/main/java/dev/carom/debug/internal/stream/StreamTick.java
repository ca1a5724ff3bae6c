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
import dev.carom.debug.internal.tick.SourceTick;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Hit;
import dev.carom.physics.BodyType;
import dev.carom.physics.StaticRegistry;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A stream's latest tick, as a recorder reads it. */
final class StreamTick implements SourceTick {
    final TickEvents events = new TickEvents();
    long tick = -1;

    private final StreamHello hello;
    private final StreamWorld world;
    private final Map<String, ValueColumns> columns = new TreeMap<>();
    private ExternalEngine engine;
    private List<PosedCollider> statics = List.of();

    StreamTick(StreamHello hello, StreamWorld world) {
        this.hello = hello;
        this.world = world;
        engine = new ExternalEngine(hello.engine(), hello.filter(), false, List.of());
    }

    /** Takes in the world as it is now. */
    void refresh(CustomComponents custom) {
        columns.clear();
        for (StreamEntity entity : world.entities()) {
            for (ComponentValues component : entity.components().values()) {
                ComponentValues row = custom.aligned(component);
                columns.computeIfAbsent(row.name(), unused -> new ValueColumns(row.description()))
                        .add(entity.handle().index(), row);
            }
        }
        List<PosedCollider> current = colliders(EnumSet.of(BodyType.STATIC, BodyType.SURFACE));
        statics = current.equals(statics) ? statics : current;
    }

    /** Notes what the game told of this tick besides its entities. */
    void report(boolean hasContacts, List<ExternalEngine.CastQuery> queries) {
        ExternalEngine now = new ExternalEngine(hello.engine(), hello.filter(), hasContacts, queries);
        engine = now.equals(engine) ? engine : now;
    }

    private List<PosedCollider> colliders(Set<BodyType> types) {
        return world.entities().stream()
                .flatMap(entity -> entity.collider().stream())
                .filter(collider -> types.contains(collider.type()))
                .toList();
    }

    private Collection<StreamContact> contacts() {
        return engine.reportsContacts() ? world.contacts.values() : List.of();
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
        return List.copyOf(columns.values());
    }

    @Override
    public @Nullable ComponentColumns columns(Class<? extends Record> type) {
        return columns.get(type.getSimpleName());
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
        List<PosedCollider> bodies = colliders(Set.of(BodyType.DYNAMIC));
        Map<Long, Integer> touches = new HashMap<>();
        contacts()
                .forEach(contact ->
                        List.of(contact.first(), contact.second()).forEach(key -> touches.merge(key, 1, Integer::sum)));
        into.reset(bodies.size(), frameRequest);
        for (int body = 0; body < into.count; body++) {
            into.keys[body] = ColliderKeys.of(bodies.get(body).id());
            into.flags[body] = 0;
            if (frameRequest.wants(FrameRequest.Part.BODY_STATE)) {
                into.contactCounts[body] = touches.getOrDefault(into.keys[body], 0);
                into.lodTiers[body] = 0;
            }
        }
    }

    @Override
    public void listContacts(Contacts into, boolean detailed) {
        into.reset(contacts().size());
        into.addDetails();
        int at = 0;
        for (StreamContact contact : contacts()) {
            into.first[at] = contact.first();
            into.second[at] = contact.second();
            Packed.putVector(into.points, 3 * at, contact.point());
            for (int axis = 0; axis < 3; axis++) {
                into.normals[3 * at + axis] = (float) contact.normal().get(axis);
                into.frictions[3 * at + axis] = Float.NaN;
            }
            into.depths[at] = (float) contact.depth();
            into.impulses[at] = (float) contact.impulse();
            into.flags[at] = contact.trigger() ? Contacts.TRIGGER : 0;
            into.births[at++] = (int) contact.birth();
        }
    }

    @Override
    public void listCells(Cells into) {
        into.resize(0);
    }

    @Override
    public List<PosedCollider> statics() {
        return statics;
    }

    @Override
    public List<PosedCollider> kinematics() {
        return colliders(Set.of(BodyType.KINEMATIC));
    }

    @Override
    public TickEvents events() {
        return events;
    }

    @Override
    public Statistics statistics() {
        return new Statistics(
                world.entities().size(),
                colliders(Set.of(BodyType.DYNAMIC)).size(),
                0,
                0,
                contacts().size(),
                0,
                List.of(),
                List.of());
    }

    @Override
    public List<Overlays.Cast> casts() {
        return engine.queries().stream()
                .map(query -> new Overlays.Cast(
                        query.from(),
                        query.to(),
                        query.radius(),
                        world.find(query.hit())
                                .flatMap(StreamEntity::collider)
                                .flatMap(query::against)
                                .map(Hit::point)))
                .toList();
    }

    @Override
    public NavView navigation() {
        return NavView.NONE;
    }

    @Override
    public PhysicsQueries physics() {
        throw new IllegalStateException("A stream's tick can be queried only once it is recorded");
    }

    /** Digests the components in any order of the entities. Plain values hash alike in every process. */
    @Override
    public long hash() {
        long sum = hashOf(singletons());
        for (StreamEntity entity : world.entities()) {
            sum += hashOf(entity.components().values());
        }
        return sum;
    }

    private static long hashOf(Collection<ComponentValues> components) {
        long hash = 0;
        for (ComponentValues component : components) {
            for (Object value : component.values()) {
                hash = Long.rotateLeft((hash + value.hashCode()) * 0x9E3779B97F4A7C15L, 29);
            }
            hash += component.name().hashCode();
        }
        return hash;
    }

    @Override
    public float[] measure(int edits) {
        float[] values = new float[Metric.COUNT];
        Arrays.fill(values, Float.NaN);
        values[Metric.DEATHS.column()] = events.departed.size();
        if (engine.reportsContacts()) {
            values[Metric.CONTACTS.column()] = contacts().size();
            values[Metric.DEEPEST_OVERLAP.column()] = (float) contacts().stream()
                    .filter(contact -> !contact.trigger())
                    .mapToDouble(StreamContact::depth)
                    .reduce(0, Math::max);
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
