package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.ChangeSet;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.Shape;
import dev.carom.physics.BodyTemplate;
import dev.carom.physics.BodyType;
import dev.carom.physics.CameraData;
import dev.carom.physics.CharacterController;
import dev.carom.physics.ColliderId;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBodyUpdate;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.physics.WorldStatic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
    public final JointSet joints;
    public final ImportWarnings warnings;
    final RigidBodies rigidBodies;
    private final RegistryImporter registry;
    private final List<Attachments> attachmentKinds;
    private final List<Table<?>> otherTags;
    private final List<Table<?>> overrides;
    private final List<Table<?>> templates = new ArrayList<>();
    private final Table<PhysicsDynamicTag> dynamicTags;
    private final Table<PhysicsKinematicTag> kinematicTags;
    private final Table<SphericalGravitySource> planets;
    private final Table<DirectionalGravitySource> winds;
    private int tablesSeen;
    private int bodyCount;
    private int cappedCount;

    public BodyImporter(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        world = context.world;
        reader = new BodyReader(context);
        PhysicsShapes.COMPONENTS.forEach(type -> shapes.add(watched(type)));
        kinematicTags = watched(PhysicsKinematicTag.class);
        otherTags = List.of(watched(PhysicsStaticTag.class), watched(WorldStatic.class), kinematicTags);
        overrides = List.of(watched(PhysicsMass.class), watched(PhysicsLocks.class));
        dynamicTags = watched(PhysicsDynamicTag.class);
        registry = new RegistryImporter(context);
        rigidBodies = new RigidBodies(context, reader);
        joints = new JointSet(context, reader);
        warnings = new ImportWarnings(context);
        attachmentKinds = List.of(joints.attachments, rigidBodies.parts);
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
                        PhysicsForce.class,
                        AppliedForce.class,
                        CharacterController.class,
                        GravityZone.class,
                        Name.class)
                .forEach(this::watched);
        forget();
    }

    private <T extends Record> Table<T> watched(Class<T> type) {
        Table<T> table = context.storage.table(type);
        table.watch(context.changes);
        return table;
    }

    BodyReader reader() {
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
        registry.forget();
        joints.forget();
        bodies.rigidCount = 0;
        bodyCount = 0;
        for (int entity = 0; entity < context.storage.entityCapacity(); entity++) {
            context.changes.mark(entity);
        }
    }

    /**
     * Imports what has changed, and tells whether anything had.
     *
     * @param onBody is told of each dynamic entity that was read
     */
    public boolean run(IntConsumer onBody) {
        context.storage.journal().physicsReads();
        context.fitEntities();
        boolean wakesAll = importSettings();
        registry.run();
        watchTemplates();
        ChangeSet changes = context.changes;
        boolean hasChanged = !changes.isEmpty() || !context.colliders.changed.isEmpty();
        if (!changes.isEmpty()) {
            markAttached();
            for (int entity = changes.next(0);
                    entity >= 0 && entity < bodies.count;
                    entity = changes.next(entity + 1)) {
                wakesAll |= reset(entity);
            }
            for (int entity = changes.next(0);
                    entity >= 0 && entity < bodies.count;
                    entity = changes.next(entity + 1)) {
                importEntity(entity);
            }
            if (!joints.attachments.isUnused() || joints.all().length > 0) {
                joints.importChanges();
            }
            for (int entity = changes.next(0);
                    entity >= 0 && entity < bodies.count;
                    entity = changes.next(entity + 1)) {
                if (bodies.has(entity, Bodies.DYNAMIC)) {
                    onBody.accept(entity);
                }
            }
            changes.clear();
        }
        if (wakesAll) {
            bodies.wakeAll();
        }
        if (hasChanged || wakesAll) {
            applyBodyCap();
        }
        return hasChanged || wakesAll;
    }

    /** A joint or a part changes its bodies, and a body is always read together with its parts. */
    private void markAttached() {
        ChangeSet changes = context.changes;
        for (Attachments attachments : attachmentKinds) {
            for (int entity = attachments.isUnused() ? -1 : changes.next(0);
                    entity >= 0;
                    entity = changes.next(entity + 1)) {
                attachments.relink(entity);
            }
        }
        for (int entity = rigidBodies.parts.isUnused() ? -1 : changes.next(0);
                entity >= 0;
                entity = changes.next(entity + 1)) {
            rigidBodies.parts.of(entity).forEach(changes::mark);
        }
    }

    /** Templates are of types that the physics does not know, so their tables are found as they come into use. */
    private void watchTemplates() {
        if (tablesSeen != context.storage.tableCount()) {
            tablesSeen = context.storage.tableCount();
            for (Table<?> table : context.storage.tables()) {
                if (BodyTemplate.class.isAssignableFrom(table.type().recordClass()) && !templates.contains(table)) {
                    table.watch(context.changes);
                    templates.add(table);
                    IntStream.range(0, table.size()).map(table::entityIndexAt).forEach(context.changes::mark);
                }
            }
        }
    }

    /** Destroys the parts and the joints whose body is dead. */
    public void destroyOrphans() {
        rigidBodies.parts.destroyOrphans();
        joints.attachments.destroyOrphans();
    }

    /** Writes where the parts and the joints are fixed. */
    public void save(StateWriter out) {
        attachmentKinds.forEach(kind -> kind.save(out));
    }

    public void load(StateReader in) {
        attachmentKinds.forEach(kind -> kind.load(in));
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

    static Shape shapeOf(Supplier<String> name, Record component) {
        try {
            return PhysicsShapes.shapeOf(List.of(component)).orElseThrow();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name.get() + ": " + e.getMessage(), e);
        }
    }

    private Shape shapeOf(int entity) {
        Table<?> table = Objects.requireNonNull(shapeTable(entity));
        return shapeOf(() -> world.name(world.entityAt(entity)), table.get(table.rowOf(entity)));
    }

    /** Forgets an entity, and tells whether it was or is a gravity source. */
    private boolean reset(int entity) {
        int version = context.storage.versionAt(entity);
        if (bodies.has(entity, Bodies.KINEMATIC | Bodies.FIXED)) {
            context.removeCollider(ColliderCodes.ofCollider(entity));
        } else if (bodies.has(entity, Bodies.DYNAMIC) && version != bodies.versions[entity]) {
            context.names.rememberBody(new Entity(entity, bodies.versions[entity]));
        }
        bodyCount -= isCounted(entity) ? 1 : 0;
        bodies.rigidCount -= bodies.has(entity, Bodies.RIGID) ? 1 : 0;
        bodies.colliders[entity] = null;
        boolean wasSource = bodies.has(entity, Bodies.GRAVITY_SOURCE);
        bodies.flags[entity] = has(planets, entity) || has(winds, entity) ? Bodies.GRAVITY_SOURCE : 0;
        bodies.versions[entity] = version;
        bodies.wake(entity);
        reader.readFilter(entity);
        warnings.note(entity);
        return wasSource || bodies.has(entity, Bodies.GRAVITY_SOURCE);
    }

    private boolean isCounted(int entity) {
        return bodies.has(entity, Bodies.DYNAMIC | Bodies.KINEMATIC) && !bodies.has(entity, Bodies.PART);
    }

    private void importEntity(int entity) {
        Table<?> shape = shapeTable(entity);
        if (shape == null || (has(dynamicTags, entity) && hasAny(templates, entity)) || isAttachedPart(entity)) {
            return;
        }
        if (!isDynamic(entity) || has(rigidBodies.parts.table, entity)) {
            importCollider(world.entityAt(entity));
        } else if (shape.type().recordClass() == PhysicsRadius.class && !needsRigidBody(entity)) {
            bodies.flags[entity] |= Bodies.DYNAMIC;
            reader.readDynamic(entity);
            context.names.noteBody(entity);
        } else {
            Map<Integer, Shape> shapesByEntity = new LinkedHashMap<>(Map.of(entity, shapeOf(entity)));
            rigidBodies.parts.of(entity).stream()
                    .filter(this::isAttachedPart)
                    .forEach(part -> shapesByEntity.put(part, shapeOf(part)));
            rigidBodies.build(entity, shapesByEntity);
        }
        bodyCount += isCounted(entity) ? 1 : 0;
    }

    /** Tells whether an entity's own components make it dynamic, as {@link PhysicsShapes#bodyTypeOf} does. */
    private boolean isDynamic(int entity) {
        Table<?> shape = shapeTable(entity);
        Class<?> type = shape == null ? PhysicsMesh.class : shape.type().recordClass();
        return type != PhysicsMesh.class
                && type != CollisionSurface.class
                && !hasAny(otherTags, entity)
                && (has(dynamicTags, entity)
                        ? !hasAny(templates, entity)
                        : type == PhysicsRadius.class || has(rigidBodies.parts.table, entity));
    }

    private boolean isAttachedPart(int entity) {
        Table<?> parts = rigidBodies.parts.table;
        if (!has(parts, entity) || !isDynamic(entity)) {
            return false;
        }
        Entity body = ((PhysicsPart) parts.get(parts.rowOf(entity))).body();
        return world.isAlive(body) && isDynamic(body.index()) && !has(parts, body.index());
    }

    private boolean needsRigidBody(int sphere) {
        return hasAny(overrides, sphere)
                || reader.isConveyor(sphere)
                || (!rigidBodies.parts.isUnused()
                        && !rigidBodies.parts.of(sphere).isEmpty())
                || (!joints.attachments.isUnused()
                        && !joints.attachments.of(sphere).isEmpty());
    }

    private static boolean hasAny(List<Table<?>> tables, int entity) {
        for (int index = 0; index < tables.size(); index++) {
            if (has(tables.get(index), entity)) {
                return true;
            }
        }
        return false;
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
        int index = entity.index();
        BodyType type = world.has(entity, CollisionSurface.class)
                ? BodyType.SURFACE
                : has(kinematicTags, index) && !has(otherTags.get(0), index) && !has(otherTags.get(1), index)
                        ? BodyType.KINEMATIC
                        : BodyType.STATIC;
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
                shapeOf(index),
                world.find(entity, PhysicsLayer.class).orElse(PhysicsLayer.DEFAULT),
                body,
                surface.angularDrag());
        LocalTransform transform = world.find(entity, LocalTransform.class).orElse(LocalTransform.DEFAULT);
        bodies.flags[entity.index()] |= type == BodyType.KINEMATIC ? Bodies.KINEMATIC : Bodies.FIXED;
        if (transform.position().isFinite()
                && transform.rotation().isFinite()
                && body.offset().isFinite()) {
            proxy.place(transform.pose());
            proxy.isGravityZone = world.has(entity, GravityZone.class);
            context.addCollider(proxy);
        } else {
            bodies.flags[entity.index()] |= Bodies.BROKEN;
        }
    }

    private void applyBodyCap() {
        int most = context.settings.config.maxBodies();
        if (bodyCount <= most && cappedCount == 0) {
            return;
        }
        context.invalidateGrid();
        int seen = 0;
        for (int entity = 0; entity < bodies.count; entity++) {
            context.blockOf(entity).isStill = false;
            if (isCounted(entity) && bodies.has(entity, Bodies.CAPPED) != (++seen > most)) {
                bodies.setFlag(entity, Bodies.CAPPED, seen > most);
                if (bodies.has(entity, Bodies.RIGID)) {
                    bodies.rigid(entity).setFlag(bodies, Bodies.CAPPED, seen > most);
                }
                Optional.ofNullable(context.colliders.find(ColliderCodes.ofCollider(entity)))
                        .ifPresent(context.colliders.changed::add);
            }
        }
        cappedCount = Math.max(0, bodyCount - most);
    }
}
