package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.Description;
import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Capacity;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import dev.carom.scene.internal.Counts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A stream's entities and contacts in its latest tick. */
final class StreamWorld {
    private static final int MAX_ENTITIES = 1_000_000;

    final MotionColumns motions = new MotionColumns();
    final StreamContacts contacts = new StreamContacts();
    final CustomComponents custom = new CustomComponents();
    // By entity index.
    final BitSet dynamics = new BitSet();
    final BitSet kinematics = new BitSet();
    final BitSet statics = new BitSet();
    final BitSet triggers = new BitSet();
    /** Goes up whenever a static comes, goes or moves. */
    long staticsRevision;
    /** Goes up at each rollback and restart, after which a handle may be another name's. */
    long epoch;

    private final Map<String, ValueColumns> tables = new TreeMap<>();
    private final Map<String, Entity> handles = new HashMap<>();
    private final List<Optional<StreamEntity>> entities = new ArrayList<>();
    private final BitSet used = new BitSet();
    private final RollbackLog log = new RollbackLog();
    private RollbackLog.Undo undo = new RollbackLog.Undo(-1);
    private int[] versions = {};
    private long[] hashes = {};
    private long firstTick = Long.MAX_VALUE;

    StreamWorld() {
        Stream.of(motions.transforms, motions.velocities)
                .forEach(table -> tables.put(table.description().name(), table));
    }

    /** Begins a tick, after undoing those that it replaces. A restart, or a tick not after the first, starts an empty world. */
    void begin(long tick, boolean restarts) {
        if (restarts || tick <= firstTick) {
            IntStream.range(0, capacity()).forEach(index -> store(index, Optional.empty()));
            log.clear();
            contacts.clear();
            firstTick = tick;
            epoch++;
        }
        log.rollBack(tick, this::undo, (index, motion, at) -> {
            if (used.get(index)) {
                write(index, motion, at);
            }
        });
        undo = log.begin(tick);
    }

    private void undo(RollbackLog.Undo tick) {
        tick.entities.keySet().forEach(index -> store(index, Optional.empty()));
        tick.entities.forEach(this::store);
        contacts.undo(tick);
        epoch++;
    }

    void beginContacts(int capacity) {
        contacts.begin(capacity, undo.tick);
    }

    void endContacts(TickEvents events) {
        undo.endedPairs = contacts.end(events);
    }

    int capacity() {
        return entities.size();
    }

    int size() {
        return handles.size();
    }

    int versionAt(int index) {
        return used.get(index) ? versions[index] : 0;
    }

    Collection<ValueColumns> tables() {
        return tables.values();
    }

    Optional<StreamEntity> find(String name) {
        return handleOf(name).flatMap(handle -> entities.get(handle.index()));
    }

    Optional<Entity> handleOf(String name) {
        return Optional.ofNullable(handles.get(name));
    }

    /** Returns an entity's collider where it now is. */
    Optional<PosedCollider> collider(int index) {
        return entities.get(index)
                .flatMap(entity -> entity.collider().map(collider -> {
                    Pose pose = motions.pose(index);
                    return collider.withPose(new Pose(pose.toWorld(entity.offset()), pose.rotation()));
                }));
    }

    /** Gives a new name its handle, so that entries can refer to each other before they are {@linkplain #put put}. */
    Entity reserve(String name) {
        return handles.computeIfAbsent(name, unused -> {
            int index = used.nextClearBit(0);
            if (index >= MAX_ENTITIES) {
                throw new IllegalArgumentException(
                        "a stream may have at most " + Counts.text(MAX_ENTITIES) + " entities");
            }
            used.set(index);
            if (index == capacity()) {
                entities.add(Optional.empty());
            }
            versions = Capacity.fit(versions, capacity());
            hashes = Capacity.fit(hashes, capacity());
            return new Entity(index, ++versions[index]);
        });
    }

    void put(StreamEntity entity) {
        change(entity.handle().index(), Optional.of(entity));
    }

    void remove(StreamEntity entity) {
        change(entity.handle().index(), Optional.empty());
    }

    /** Tells whether an entity's entry came in this tick. */
    boolean isFresh(int index) {
        return !undo.entities.isEmpty() && undo.entities.containsKey(index);
    }

    /** Gives an entity the numbers of {@link MotionColumns}. */
    void move(int index, double[] motion) {
        log.save(index, motions);
        write(index, motion, 0);
    }

    private void write(int index, double[] motion, int at) {
        motions.write(index, motion, at);
        staticsRevision += statics.get(index) ? 1 : 0;
    }

    /** Makes room for undoing so many more moves. */
    void expectMoves(int count) {
        log.expectMoves(count);
    }

    private void change(int index, Optional<StreamEntity> entity) {
        if (entities.get(index).isPresent()) {
            log.save(index, motions);
        }
        undo.entities.putIfAbsent(index, entities.get(index));
        store(index, entity);
    }

    private void store(int index, Optional<StreamEntity> entity) {
        entities.set(index, entity).ifPresent(old -> {
            handles.remove(old.name());
            Set<String> kept = entity.stream()
                    .flatMap(now -> now.components().stream())
                    .map(ComponentValues::name)
                    .collect(Collectors.toSet());
            old.components().stream()
                    .filter(component -> !kept.contains(component.name()))
                    .forEach(component ->
                            tableFor(custom.aligned(component).description()).remove(index));
        });
        used.set(index, entity.isPresent());
        entity.ifPresent(now -> {
            handles.put(now.name(), now.handle());
            versions[index] = now.handle().version();
            hashes[index] = now.hash();
            now.components().stream()
                    .map(custom::aligned)
                    .forEach(component -> tableFor(component.description()).put(index, component));
        });
        classify(index, entity.flatMap(StreamEntity::collider));
    }

    private void classify(int index, Optional<PosedCollider> collider) {
        boolean isStatic = collider.filter(each -> !each.moves()).isPresent();
        staticsRevision += isStatic || statics.get(index) ? 1 : 0;
        statics.set(index, isStatic);
        dynamics.set(
                index, collider.filter(each -> each.type() == BodyType.DYNAMIC).isPresent());
        kinematics.set(
                index,
                collider.filter(each -> each.type() == BodyType.KINEMATIC).isPresent());
        triggers.set(index, collider.filter(PosedCollider::trigger).isPresent());
    }

    /** Returns a component's table, after rebuilding that of a game's own component which has gained a field. */
    private ValueColumns tableFor(Description description) {
        ValueColumns table = tables.get(description.name());
        if (table != null
                && table.description().fields().size() == description.fields().size()) {
            return table;
        }
        ValueColumns wider = new ValueColumns(description);
        for (int row = 0; table != null && row < table.size(); row++) {
            wider.put(table.entityIndexAt(row), custom.aligned(table.get(row)));
        }
        tables.put(description.name(), wider);
        return wider;
    }

    /** Digests the entities in any order. */
    long hash() {
        double[] motion = new double[MotionColumns.STRIDE];
        long sum = 0;
        for (int index = used.nextSetBit(0); index >= 0; index = used.nextSetBit(index + 1)) {
            sum += hashOf(index, motion);
        }
        return sum;
    }

    private long hashOf(int index, double[] motion) {
        motions.read(index, motion, 0);
        long hash = hashes[index];
        for (double number : motion) {
            hash = StreamEntity.mix(hash, Double.doubleToLongBits(number));
        }
        return hash;
    }
}
