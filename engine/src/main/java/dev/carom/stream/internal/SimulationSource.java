package dev.carom.stream.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.Role;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterState;
import dev.carom.physics.JointState;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import dev.carom.physics.WorldStatic;
import dev.carom.physics.internal.Probe;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;
import dev.carom.scene.internal.References;
import dev.carom.scene.internal.StaticComponents;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.SimulationException;
import dev.carom.simulation.internal.SimulationHooks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads Carom's own engine for a sender. An entity's id is twice its index, and registry statics have the odd ids. */
public final class SimulationSource implements GameSource {
    private static final List<Class<? extends Record>> TAGS =
            List.of(PhysicsStaticTag.class, PhysicsKinematicTag.class, PhysicsDynamicTag.class);

    private final World world;
    private final Storage storage;
    private final SimulationPoses poses;
    private final Map<Table<?>, TableWatcher> watchers = new LinkedHashMap<>();
    private final BitSet changed = new BitSet();
    private int knownTables;
    private long knownStructure = -1;
    private int[] versions = {};
    private BitSet broken = new BitSet();
    private Map<Integer, CharacterStatus> characters = Map.of();

    /** By the registry's ids. */
    private final Map<Integer, Integer> staticIds = new HashMap<>();

    private final BitSet usedStaticIds = new BitSet();
    private Map<Integer, StaticCollider> statics = Map.of();
    private StaticRegistry registry = StaticRegistry.DEFAULT;
    private boolean isAttached;

    /** The part of a {@link CharacterState} that names no collider, which the window shows as the game's own component. */
    record CharacterStatus(boolean grounded, CharacterState.Obstacle obstacle, double measure) {}

    public SimulationSource(Simulation simulation) {

        world = simulation.world();
        storage = Storage.of(world);
        poses = new SimulationPoses(simulation);
        if (!SimulationHooks.of(world).observer().equals(SimulationHooks.StepObserver.NONE)) {
            throw new IllegalStateException("The simulation has a sender already");
        }
    }

    public void attach(GameHooks hooks) {
        isAttached = true;
        SimulationHooks.of(world).setObserver(new SimulationHooks.StepObserver() {
            @Override
            public void beforeStep() {
                hooks.beforeStep();
            }

            @Override
            public void afterStep() {
                hooks.afterStep();
            }

            @Override
            public void afterFailure(SimulationException failure) {
                hooks.afterFailure(failure);
            }
        });
    }

    @Override
    public void detach() {
        if (isAttached) {
            isAttached = false;
            SimulationHooks.of(world).setObserver(SimulationHooks.StepObserver.NONE);
        }
    }

    @Override
    public void capture(TickData into) {
        PhysicsConfig config = world.singleton(PhysicsConfig.class);
        into.engine = new TickData.EngineInfo("Carom", config.tickRate(), "both", config.gravity());
        into.tick = world.tick();
        Probe probe = Probe.of(world);
        poses.capture(probe, into.poses);
        captureJoints(into);
        captureCharacters();
        captureEntities(into);
        captureStatics(into);
        PackedContacts contacts = into.contacts;
        probe.contacts().forEachContact(contact -> {
            int other = contact.otherIndex();
            int row = contacts.add(
                    2 * contact.selfIndex(),
                    other >= 0 ? 2 * other : staticIds.getOrDefault(contact.otherStaticId(), -1),
                    contact.depth(),
                    contact.impulse());
            for (int axis = 0; axis < 3; axis++) {
                contacts.points[3 * row + axis] = contact.point(axis);
                contacts.normals[3 * row + axis] = (float) contact.normal(axis);
            }
        });
    }

    private void captureEntities(TickData into) {
        if (storage.tables().size() != knownTables) {
            knownTables = storage.tables().size();
            storage.tables().stream()
                    .filter(table -> isSent(table.type()) || table.type().recordClass() == Name.class)
                    .forEach(table -> watchers.computeIfAbsent(table, TableWatcher::new));
        }
        for (TableWatcher watcher : watchers.values()) {
            watcher.markChanged(changed);
        }
        if (storage.structureChanges() != knownStructure) {
            knownStructure = storage.structureChanges();
            findBirthsAndDeaths(into);
        }
        for (int index = changed.nextSetBit(0); index >= 0; index = changed.nextSetBit(index + 1)) {
            if (storage.versionAt(index) != 0) {
                into.entries.add(entryOf(world.entityAt(index)));
            }
        }
        changed.clear();
    }

    private void findBirthsAndDeaths(TickData into) {
        versions = Capacity.fit(versions, storage.entityCapacity());
        for (int index = 0; index < versions.length; index++) {
            if (versions[index] != storage.versionAt(index)) {
                if (versions[index] != 0) {
                    into.removed.add(2 * index);
                }
                versions[index] = storage.versionAt(index);
                changed.set(index);
            }
        }
    }

    private TickData.SentEntry entryOf(Entity entity) {
        List<Record> components = new ArrayList<>();
        for (Table<?> table : storage.tables()) {
            int row = table.rowOf(entity.index());
            if (row >= 0 && isSent(table.type())) {
                components.add(References.map(table.get(row), SimulationSource::handleOf));
            }
        }
        components.removeIf(part -> part instanceof PhysicsJoint && broken.get(entity.index()));
        Optional.ofNullable(characters.get(entity.index())).ifPresent(components::add);
        return new TickData.SentEntry(handleOf(entity), world.name(entity), components);
    }

    private static boolean isSent(ComponentType<?> type) {
        Class<?> record = type.recordClass();
        return type.description().role() == Role.AUTHORED
                && record != LocalTransform.class
                && record != PhysicsVelocity.class;
    }

    private void captureJoints(TickData into) {
        Table<JointState> states = storage.table(JointState.class);
        if (states.size() == 0 && broken.isEmpty()) {
            return;
        }
        BitSet nowBroken = new BitSet();
        for (int row = 0; row < states.size(); row++) {
            JointState state = states.get(row);
            int entity = states.entityIndexAt(row);
            if (state.isBroken()) {
                nowBroken.set(entity);
            } else {
                into.joints.add(new TickData.JointLoad(
                        2 * entity, state.value(), state.force(), state.torque(), state.error()));
            }
        }
        broken.xor(nowBroken);
        changed.or(broken);
        broken = nowBroken;
    }

    private void captureCharacters() {
        Table<CharacterState> states = storage.table(CharacterState.class);
        if (states.size() == 0 && characters.isEmpty()) {
            return;
        }
        Map<Integer, CharacterStatus> before = characters;
        characters = new HashMap<>();
        for (int row = 0; row < states.size(); row++) {
            CharacterState state = states.get(row);
            CharacterStatus status = new CharacterStatus(state.grounded(), state.obstacle(), state.measure());
            characters.put(states.entityIndexAt(row), status);
            if (!status.equals(before.get(states.entityIndexAt(row)))) {
                changed.set(states.entityIndexAt(row));
            }
        }
    }

    private static Entity handleOf(Entity entity) {
        return new Entity(2 * entity.index(), entity.version());
    }

    private static Entity entityOf(Entity handle) {
        if (handle.index() % 2 != 0) {
            throw new IllegalArgumentException("a field cannot name a WorldStatic");
        }
        return new Entity(handle.index() / 2, handle.version());
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the meshes of a level in each tick would cost too much.
    private void captureStatics(TickData into) {
        StaticRegistry current = world.singleton(StaticRegistry.class);
        if (current == registry) {
            return;
        }
        registry = current;
        Map<Integer, StaticCollider> before = statics;
        statics = current.active().stream().collect(Collectors.toMap(StaticCollider::id, collider -> collider));
        for (int gone : before.keySet()) {
            if (!statics.containsKey(gone)) {
                int id = Objects.requireNonNull(staticIds.remove(gone));
                usedStaticIds.clear(id / 2);
                into.removed.add(id);
            }
        }
        for (StaticCollider collider : current.active()) {
            if (!collider.equals(before.get(collider.id()))) {
                int id = staticIds.computeIfAbsent(collider.id(), unused -> 2 * usedStaticIds.nextClearBit(0) + 1);
                usedStaticIds.set(id / 2);
                List<Record> components = StaticComponents.of(collider).stream()
                        .filter(part -> !(part instanceof LocalTransform))
                        .toList();
                into.entries.add(new TickData.SentEntry(new Entity(id, collider.id()), collider.name(), components));
                into.poses.add(id, new Pose(collider.center(), collider.rotation()), Vec3.ZERO, Vec3.ZERO);
            }
        }
    }

    @Override
    public SceneTypes types() {
        SceneTypes types = SceneTypes.STANDARD;
        for (Table<?> table : storage.tables()) {
            if (table.type().description().role() == Role.AUTHORED
                    && types.component(table.type().name()).isEmpty()
                    && types.singleton(table.type().name()).isEmpty()) {
                types = types.withComponent(table.type().recordClass());
            }
        }
        return types;
    }

    @Override
    public void edit(Entity handle, SceneEntry entry) {
        if (handle.index() % 2 != 0) {
            StaticRegistry current = world.singleton(StaticRegistry.class);
            StaticCollider collider =
                    current.find(handle.version()).orElseThrow(() -> new IllegalArgumentException("it is gone"));
            for (Record component : entry.without(WorldStatic.class)
                    .without(PhysicsVelocity.class)
                    .components()) {
                collider = StaticComponents.with(collider, component);
            }
            world.setSingleton(current.with(collider));
            return;
        }
        Entity entity = entityOf(handle);
        storage.requireAlive(entity);
        List<Record> components = entry.components().stream()
                .map(part -> References.map(part, SimulationSource::entityOf))
                .toList();
        for (List<Class<? extends Record>> exclusive : List.of(PhysicsShapes.COMPONENTS, TAGS)) {
            if (exclusive.stream().anyMatch(entry::has)) {
                exclusive.stream().filter(type -> !entry.has(type)).forEach(type -> world.remove(entity, type));
            }
        }
        // Writing an equal component would still wake the body, or join a joint's bodies anew.
        List<Record> present = world.components(entity);
        components.stream().filter(part -> !present.contains(part)).forEach(part -> world.set(entity, part));
    }
}
