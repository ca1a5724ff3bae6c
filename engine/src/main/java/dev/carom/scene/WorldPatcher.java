package dev.carom.scene;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.gameplay.Spawned;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Sphere;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.internal.References;
import dev.carom.scene.internal.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the difference between two scenes into a world, once. Loading is the edit from the empty scene. */
final class WorldPatcher {
    private final World world;
    private final Scene before;
    private final Scene after;
    private final boolean hasRun;
    private final Set<Entity> restartedSpawners = new HashSet<>();
    private EntryColliderMap placement;
    private boolean isSmallEdit;

    /** The registry's colliders by id, once one of them is touched. */
    private @Nullable Map<Integer, StaticCollider> statics;

    WorldPatcher(World world, Scene before, Scene after, EntryColliderMap placement) {
        this.world = world;
        this.before = before;
        this.after = after;
        this.placement = placement;
        hasRun = world.tick() > 0;
    }

    EntryColliderMap apply(SceneDiff diff) {
        List<SceneEntry> removed = new ArrayList<>(diff.removed());
        List<SceneEntry> added = new ArrayList<>();
        List<SceneEntry> changed = new ArrayList<>();
        for (SceneEntry entry : diff.changed()) {
            SceneEntry old = before.get(entry.id());
            if (old.has(WorldStatic.class) == entry.has(WorldStatic.class)) {
                changed.add(entry);
            } else {
                removed.add(old);
                added.add(entry);
            }
        }
        added.addAll(diff.added());
        isSmallEdit = changed.size() == 1;
        if (!removed.isEmpty() || !added.isEmpty()) {
            place(removed, added);
        }
        added.forEach(this::fill);
        changed.forEach(entry -> change(before.get(entry.id()), entry));
        if (diff.settingsChanged()) {
            changeSingletons();
        }
        finish();
        return placement;
    }

    /** Gives every new entry its entity or static id before any is filled, since one may refer to a later one. */
    private void place(List<SceneEntry> removed, List<SceneEntry> added) {
        @Nullable ColliderId[] colliders = placement.toArray(after.nextId());
        int lastStaticId = world.singleton(StaticRegistry.class).lastId();
        for (SceneEntry entry : removed) {
            ColliderId collider = colliderOf(entry);
            if (collider.isRegistryStatic()) {
                statics().remove(collider.staticId());
            } else {
                restartIfSpawner(entry, collider.entity());
                world.destroy(collider.entity());
            }
            colliders[entry.id()] = null;
        }
        for (SceneEntry entry : added) {
            colliders[entry.id()] =
                    entry.has(WorldStatic.class) ? ColliderId.ofStatic(++lastStaticId) : ColliderId.of(world.spawn());
        }
        placement = new EntryColliderMap(colliders);
    }

    private void fill(SceneEntry entry) {
        ColliderId collider = colliderOf(entry);
        if (collider.isRegistryStatic()) {
            statics().put(collider.staticId(), staticCollider(entry, collider.staticId()));
            return;
        }
        world.set(collider.entity(), new Name(entry.name()));
        worldComponents(entry).forEach(component -> world.set(collider.entity(), resolved(component)));
    }

    private void change(SceneEntry old, SceneEntry entry) {
        List<Record> oldComponents = worldComponents(old);
        boolean isRenamed = !old.name().equals(entry.name());
        if (!isRenamed && oldComponents.equals(worldComponents(entry))) {
            return;
        }
        ColliderId collider = colliderOf(entry);
        Entity entity = collider.entity();
        if (collider.isRegistryStatic()) {
            replace(staticCollider(entry, collider.staticId()));
        } else if (world.isAlive(entity)) {
            oldComponents.stream()
                    .filter(component -> !entry.has(component.getClass()) && !(component instanceof LocalTransform))
                    .forEach(component -> world.remove(entity, component.getClass()));
            if (hasRun) {
                world.set(entity, new Name(entry.name()));
                worldComponents(entry).forEach(component -> merge(entity, old, component));
            } else {
                restartIfSpawner(old, entity);
                fill(entry);
            }
        }
    }

    /** A drag changes one in each frame, and must not pay for a map of them all. */
    private void replace(StaticCollider collider) {
        StaticRegistry registry = world.singleton(StaticRegistry.class);
        if (statics != null || !isSmallEdit) {
            statics().replace(collider.id(), collider);
        } else if (registry.find(collider.id()).isPresent()) {
            world.setSingleton(registry.with(collider));
        }
    }

    private void merge(Entity entity, SceneEntry old, Record edited) {
        Class<? extends Record> type = edited.getClass();
        Record was = old.get(type);
        if (world.has(entity, type)) {
            if (!was.equals(edited)) {
                world.set(entity, merged(was, edited, world.get(entity, type)));
            }
        } else if (!old.has(type) || !was.equals(edited)) {
            world.set(entity, resolved(edited));
        }
    }

    /** Returns the live component with the fields that the edit changed. */
    private Record merged(Record was, Record edited, Record live) {
        ComponentType<Record> type = ComponentType.typeOf(edited);
        List<Object> oldValues = type.values(was);
        List<Object> newValues = type.values(edited);
        List<Object> resolvedValues = type.values(resolved(edited));
        List<Object> values = new ArrayList<>(type.values(live));
        for (int field = 0; field < values.size(); field++) {
            if (!oldValues.get(field).equals(newValues.get(field))) {
                values.set(field, resolvedValues.get(field));
            }
        }
        return type.create(values);
    }

    private void changeSingletons() {
        List<Class<? extends Record>> wereSet = new ArrayList<>();
        worldSingletons(before).forEach(singleton -> wereSet.add(singleton.getClass()));
        for (Record singleton : worldSingletons(after)) {
            Class<? extends Record> type = singleton.getClass();
            if (wereSet.remove(type) && hasRun) {
                if (!before.singleton(type).equals(singleton)) {
                    world.setSingleton(merged(before.singleton(type), singleton, world.singleton(type)));
                }
            } else {
                world.setSingleton(resolved(singleton));
            }
        }
        wereSet.forEach(world::removeSingleton);
    }

    private static List<Record> worldSingletons(Scene scene) {
        return scene.withoutSingleton(Workspace.class).singletons();
    }

    private void restartIfSpawner(SceneEntry old, Entity entity) {
        if (!hasRun && old.has(Spawner.class)) {
            restartedSpawners.add(entity);
        }
    }

    private void finish() {
        if (statics != null) {
            world.setSingleton(new StaticRegistry(
                    List.copyOf(statics.values()),
                    statics.size(),
                    world.singleton(StaticRegistry.class).lastId()));
        }
        if (!restartedSpawners.isEmpty()) {
            world.query(Spawned.class).toList().stream()
                    .filter(body -> restartedSpawners.contains(
                            world.get(body, Spawned.class).spawner()))
                    .forEach(world::destroy);
        }
    }

    private Map<Integer, StaticCollider> statics() {
        if (statics == null) {
            statics = new LinkedHashMap<>();
            for (StaticCollider collider : world.singleton(StaticRegistry.class).active()) {
                statics.put(collider.id(), collider);
            }
        }
        return statics;
    }

    private StaticCollider staticCollider(SceneEntry entry, int id) {
        LocalTransform transform = entry.get(LocalTransform.class);
        return StaticCollider.of(entry.name(), entry.shape().orElseGet(() -> new Sphere(0)), transform.pose())
                .withId(id)
                .withLayer(entry.get(PhysicsLayer.class).layer())
                .withBody(resolved(entry.get(PhysicsBody.class)));
    }

    /** Returns what an entry's entity has: always a transform, and nothing that is only for the editor. */
    private static List<Record> worldComponents(SceneEntry entry) {
        List<Record> components = new ArrayList<>(entry.components());
        components.removeIf(component -> component instanceof EditorFlags || component instanceof ReferenceArt);
        if (!entry.has(LocalTransform.class)) {
            components.add(0, LocalTransform.DEFAULT);
        }
        return components;
    }

    private <T extends Record> T resolved(T component) {
        return References.map(
                component, reference -> colliderOf(SceneEntry.idOf(reference)).entity());
    }

    private ColliderId colliderOf(SceneEntry entry) {
        return colliderOf(entry.id());
    }

    private ColliderId colliderOf(int entryId) {
        ColliderId collider = placement.colliderOf(entryId);
        return collider == null ? ColliderId.of(Entity.NULL) : collider;
    }
}
