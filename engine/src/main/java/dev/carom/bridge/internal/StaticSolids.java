package dev.carom.bridge.internal;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.Shape;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import dev.carom.physics.WorldStatic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's solid colliders that never move: registry statics, static entities and surfaces, without triggers. */
public final class StaticSolids {
    private final World world;
    private final List<Table<?>> watched;
    private long writes = -1;
    private @Nullable StaticRegistry registry;
    private final Map<Entity, LocalTransform> transforms = new LinkedHashMap<>();
    private long transformWrites;
    private long tick;
    private List<Solid> solids = List.of();

    /** A collider in the world, with its offset applied. */
    public record Solid(String name, Shape shape, Pose pose, int layer, Aabb bounds) {
        public Solid(String name, Shape shape, Pose pose, int layer) {
            this(name, shape, pose, layer, shape.bounds(pose));
        }
    }

    private StaticSolids(World world) {
        this.world = world;
        List<Class<? extends Record>> types = new ArrayList<>(PhysicsShapes.COMPONENTS);
        types.addAll(List.of(
                PhysicsStaticTag.class,
                PhysicsKinematicTag.class,
                WorldStatic.class,
                PhysicsBody.class,
                PhysicsLayer.class));
        watched = types.stream().<Table<?>>map(Storage.of(world)::table).toList();
    }

    public static StaticSolids of(World world) {
        return world.resource(StaticSolids.class, StaticSolids::new);
    }

    /** Returns the solids. It is the same list instance for as long as they are the same. */
    @SuppressWarnings("ReferenceEquality") // A registry is immutable, and comparing its content is the slow way.
    public List<Solid> current() {
        long writesNow = watched.stream().mapToLong(Table::writes).sum();
        StaticRegistry registryNow = world.singleton(StaticRegistry.class);
        if (moved() || writesNow != writes || registryNow != registry) {
            writes = writesNow;
            registry = registryNow;
            List<Solid> collected = collect(registryNow);
            solids = collected.equals(solids) ? solids : collected;
        }
        return solids;
    }

    /** Transforms are written all the time, so look at those of the static entities only. */
    private boolean moved() {
        long writesNow = Storage.of(world).table(LocalTransform.class).writes();
        if (writesNow == transformWrites && world.tick() == tick) {
            return false;
        }
        transformWrites = writesNow;
        tick = world.tick();
        return transforms.entrySet().stream()
                .anyMatch(known -> !known.getValue().equals(transform(known.getKey())));
    }

    private List<Solid> collect(StaticRegistry registry) {
        List<Solid> found = new ArrayList<>();
        for (StaticCollider collider : registry.active()) {
            LocalTransform transform = new LocalTransform(collider.center(), collider.rotation());
            solid(collider.name(), List.of(collider.shapeComponent()), transform, collider.body(), collider.layer())
                    .ifPresent(found::add);
        }
        transforms.clear();
        for (Entity entity : candidates()) {
            List<Record> components = world.components(entity);
            BodyType type = PhysicsShapes.bodyTypeOf(components).orElse(BodyType.DYNAMIC);
            if (type == BodyType.STATIC || type == BodyType.SURFACE) {
                transforms.put(entity, transform(entity));
                PhysicsBody body = world.find(entity, PhysicsBody.class).orElse(PhysicsBody.DEFAULT);
                int layer = world.find(entity, PhysicsLayer.class)
                        .orElse(PhysicsLayer.DEFAULT)
                        .layer();
                solid(world.name(entity), components, transform(entity), body, layer)
                        .ifPresent(found::add);
            }
        }
        return List.copyOf(found);
    }

    /** A sphere is static only by a tag, so dynamic balls are never iterated. */
    private List<Entity> candidates() {
        return Stream.concat(PhysicsShapes.COMPONENTS.stream(), Stream.of(PhysicsStaticTag.class, WorldStatic.class))
                .filter(type -> type != PhysicsRadius.class)
                .flatMap(type -> world.query(type).toList().stream())
                .distinct()
                .sorted(Comparator.comparingInt(Entity::index))
                .toList();
    }

    private LocalTransform transform(Entity entity) {
        return world.find(entity, LocalTransform.class).orElse(LocalTransform.DEFAULT);
    }

    private static Optional<Solid> solid(
            String name, List<Record> components, LocalTransform transform, PhysicsBody body, int layer) {
        Pose pose = transform.pose().times(Pose.at(body.offset()));
        if (body.trigger() || !pose.position().isFinite() || !pose.rotation().isFinite()) {
            return Optional.empty();
        }
        return PhysicsShapes.shapeOf(components).map(shape -> new Solid(name, shape, pose, layer));
    }
}
