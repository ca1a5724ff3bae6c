package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import dev.carom.physics.CameraData;
import dev.carom.physics.ColliderId;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBodyUpdate;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import dev.carom.physics.WorldStatic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies components into the body arrays and the colliders. It reads only the entities that were written since the last
 * import,  and wakes them. A query may call it between ticks: that changes no result, unless a setting is changed,
 * imported and changed back, which wakes every body.
 */
public final class BodyImporter {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final World world;
    private final BodyReader reader;
    private final List<Table<?>> shapes = new ArrayList<>();
    private final Table<PhysicsStaticTag> staticTags;
    private final Table<WorldStatic> worldStatics;
    private final Table<PhysicsKinematicTag> kinematicTags;
    private final Table<SphericalGravitySource> planets;
    private final Table<DirectionalGravitySource> winds;
    private final Map<Integer, StaticCollider> registered = new HashMap<>();
    private StaticRegistry registry = StaticRegistry.DEFAULT;
    private int bodyCount;
    private int cappedCount;

    public BodyImporter(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        world = context.world;
        reader = new BodyReader(context);
        PhysicsShapes.COMPONENTS.forEach(type -> shapes.add(watched(type)));
        staticTags = watched(PhysicsStaticTag.class);
        worldStatics = watched(WorldStatic.class);
        kinematicTags = watched(PhysicsKinematicTag.class);
        planets = watched(SphericalGravitySource.class);
        winds = watched(DirectionalGravitySource.class);
        List.of(
                        LocalTransform.class,
                        PhysicsVelocity.class,
                        PhysicsDamping.class,
                        PhysicsLayer.class,
                        PhysicsBody.class,
                        PhysicsBodyUpdate.class,
                        KinematicPath.class,
                        CameraData.class,
                        Name.class)
                .forEach(this::watched);
        forget();
    }

    private <T extends Record> Table<T> watched(Class<T> type) {
        Table<T> table = context.storage.table(type);
        table.watch(context.changes);
        return table;
    }

    public BodyReader reader() {
        return reader;
    }

    public int cappedCount() {
        return cappedCount;
    }

    /** Drops everything imported, so that the next import reads the whole world. */
    public void forget() {
        Arrays.fill(bodies.flags, 0);
        Arrays.fill(bodies.slots, 0);
        Arrays.fill(bodies.turn, 0);
        Arrays.fill(bodies.rest, 0);
        context.colliders.clear();
        registered.clear();
        registry = StaticRegistry.DEFAULT;
        bodyCount = 0;
        for (int entity = 0; entity < context.storage.entityCapacity(); entity++) {
            context.changes.mark(entity);
        }
    }

    /** Imports what has changed, and tells whether anything had. */
    public boolean run() {
        context.storage.journal().physicsReads();
        context.fitEntities();
        boolean wakesAll = importSettings();
        importRegistry();
        boolean hasChanged = !context.changes.isEmpty();
        for (int entity = context.changes.next(0);
                entity >= 0 && entity < bodies.count;
                entity = context.changes.next(entity + 1)) {
            wakesAll |= bodies.has(entity, Bodies.GRAVITY_SOURCE);
            importEntity(entity);
            wakesAll |= bodies.has(entity, Bodies.GRAVITY_SOURCE);
        }
        context.changes.clear();
        wakesAll |= context.colliders.areStaticsStale;
        if (wakesAll) {
            bodies.wakeAll();
        }
        if (hasChanged || wakesAll) {
            applyBodyCap();
        }
        return hasChanged || wakesAll;
    }

    private boolean importSettings() {
        PhysicsConfig config = world.singleton(PhysicsConfig.class);
        SpatialMap map = world.singleton(SpatialMap.class);
        PhysicsLod lod = world.singleton(PhysicsLod.class);
        StepSettings old = context.settings;
        if (Objects.equals(config, old.config) && Objects.equals(map, old.map) && Objects.equals(lod, old.lod)) {
            return false;
        }
        context.settings = new StepSettings(config, map, lod);
        return true;
    }

    @SuppressWarnings("ReferenceEquality") // The same object is the only proof of no change that costs nothing.
    private void importRegistry() {
        StaticRegistry current = world.singleton(StaticRegistry.class);
        if (current == registry) {
            return;
        }
        Set<Integer> gone = new HashSet<>(registered.keySet());
        for (StaticCollider collider : current.active()) {
            gone.remove(collider.id());
            if (!Objects.equals(collider, registered.get(collider.id()))) {
                register(collider);
            }
        }
        for (int id : gone) {
            registered.remove(id);
            removeCollider(ColliderCodes.ofRegistry(id));
        }
        registry = current;
    }

    private void register(StaticCollider collider) {
        Shape shape = shapeOf(collider.name(), List.of(collider.shapeComponent()));
        if (!collider.center().isFinite()
                || !collider.rotation().isFinite()
                || !collider.body().offset().isFinite()) {
            throw new IllegalArgumentException(collider.name() + ": the pose of a static collider must be finite");
        }
        ColliderProxy proxy = new ColliderProxy(
                ColliderId.ofStatic(collider.id()),
                collider.name(),
                BodyType.STATIC,
                shape,
                PhysicsLayer.DEFAULT.withLayer(collider.layer()),
                collider.body(),
                0);
        proxy.place(new Pose(collider.center(), collider.rotation().normalized()));
        context.colliders.put(proxy);
        registered.put(collider.id(), collider);
    }

    private static Shape shapeOf(String name, List<Record> components) {
        try {
            return PhysicsShapes.shapeOf(components).orElseThrow();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }

    private void removeCollider(int code) {
        ColliderProxy proxy = context.colliders.find(code);
        if (proxy != null) {
            context.names.remember(proxy.id(), proxy.name);
            context.colliders.remove(code);
        }
    }

    private void importEntity(int entity) {
        int version = context.storage.versionAt(entity);
        if (bodies.has(entity, Bodies.KINEMATIC | Bodies.FIXED)) {
            removeCollider(ColliderCodes.ofCollider(entity));
        } else if (bodies.has(entity, Bodies.DYNAMIC) && version != bodies.versions[entity]) {
            context.names.rememberBody(new Entity(entity, bodies.versions[entity]));
        }
        bodyCount -= bodies.has(entity, Bodies.DYNAMIC | Bodies.KINEMATIC) ? 1 : 0;
        bodies.flags[entity] = has(planets, entity) || has(winds, entity) ? Bodies.GRAVITY_SOURCE : 0;
        bodies.versions[entity] = version;
        bodies.wake(entity);
        Table<?> shape = shapeTable(entity);
        if (shape == null) {
            return;
        }
        reader.readFilter(entity);
        boolean isTagged = has(staticTags, entity) || has(worldStatics, entity) || has(kinematicTags, entity);
        if (shape.type().recordClass() == PhysicsRadius.class && !isTagged) {
            bodies.flags[entity] |= Bodies.DYNAMIC;
            reader.readDynamic(entity);
            context.names.noteBody(entity);
        } else {
            importCollider(world.entityAt(entity));
        }
        bodyCount += bodies.has(entity, Bodies.DYNAMIC | Bodies.KINEMATIC) ? 1 : 0;
    }

    private @Nullable Table<?> shapeTable(int entity) {
        for (int index = 0; index < shapes.size(); index++) {
            if (has(shapes.get(index), entity)) {
                return shapes.get(index);
            }
        }
        return null;
    }

    private static boolean has(Table<?> table, int entity) {
        return table.rowOf(entity) >= 0;
    }

    private void importCollider(Entity entity) {
        List<Record> components = world.components(entity);
        BodyType type = PhysicsShapes.bodyTypeOf(components).orElseThrow();
        PhysicsBody body = world.find(entity, PhysicsBody.class).orElse(PhysicsBody.DEFAULT);
        CollisionSurface surface = world.find(entity, CollisionSurface.class).orElse(CollisionSurface.DEFAULT);
        if (type == BodyType.SURFACE) {
            body = body.withBounciness(surface.bounciness())
                    .withFriction(surface.friction())
                    .withHardness(surface.hardness());
        }
        String name = world.name(entity);
        ColliderProxy proxy = new ColliderProxy(
                ColliderId.of(entity),
                name,
                type,
                shapeOf(name, components),
                world.find(entity, PhysicsLayer.class).orElse(PhysicsLayer.DEFAULT),
                body,
                surface.angularDrag());
        LocalTransform transform = world.find(entity, LocalTransform.class).orElse(LocalTransform.DEFAULT);
        bodies.flags[entity.index()] |= type == BodyType.KINEMATIC ? Bodies.KINEMATIC : Bodies.FIXED;
        if (transform.position().isFinite()
                && transform.rotation().isFinite()
                && body.offset().isFinite()) {
            proxy.place(transform.pose());
            context.colliders.put(proxy);
        } else {
            bodies.flags[entity.index()] |= Bodies.BROKEN;
        }
    }

    private void applyBodyCap() {
        int most = context.settings.config.maxBodies();
        if (bodyCount <= most && cappedCount == 0) {
            return;
        }
        int seen = 0;
        for (int entity = 0; entity < bodies.count; entity++) {
            if (bodies.has(entity, Bodies.DYNAMIC | Bodies.KINEMATIC)) {
                bodies.setFlag(entity, Bodies.CAPPED, ++seen > most);
                context.blockOf(entity).isStill = false;
            }
        }
        cappedCount = Math.max(0, bodyCount - most);
    }
}
