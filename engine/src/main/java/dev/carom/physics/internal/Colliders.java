package dev.carom.physics.internal;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Describes single colliders, as records. */
public final class Colliders {
    private final Space space;
    private final Bodies bodies;
    private final World world;

    Colliders(Space space) {
        this.space = space;
        bodies = space.bodies;
        world = space.world;
    }

    /** Tells whether an entity is alive and has one of these flags. */
    boolean has(Entity entity, int flags) {
        return world.isAlive(entity) && entity.index() < bodies.count && bodies.has(entity.index(), flags);
    }

    @Nullable
    Solid solid(ColliderId id) {
        if (id.isRegistryStatic()) {
            return space.solids.find(Codes.ofRegistry(id.staticId()));
        }
        return world.isAlive(id.entity())
                ? space.solids.find(Codes.ofSolid(id.entity().index()))
                : null;
    }

    public Optional<Collider> find(ColliderId id) {
        Entity entity = id.entity();
        if (!has(entity, Bodies.DYNAMIC) || has(entity, Bodies.BROKEN)) {
            return Optional.ofNullable(solid(id)).map(Solid::collider);
        }
        int body = entity.index();
        Quat rotation = world.find(entity, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose()
                .rotation();
        return Optional.of(new Collider(
                id,
                world.name(entity),
                BodyType.DYNAMIC,
                new Sphere(bodies.radius(body)),
                new Pose(bodies.center(body), rotation),
                new PhysicsLayer(bodies.layers[body], bodies.masks[body]),
                false));
    }

    public List<Collider> statics() {
        return space.solids.fixedColliders();
    }

    public List<Collider> kinematics() {
        return space.solids.kinematicColliders();
    }

    public String name(ColliderId id) {
        return space.names.of(id);
    }

    public List<Entity> broken() {
        return bodies.anyHas(Bodies.BROKEN) ? entities(entity -> bodies.has(entity, Bodies.BROKEN)) : List.of();
    }

    public List<Entity> partsOf(Entity main) {
        long group = PairFilter.group(main.index(), main.version());
        return entities(entity ->
                bodies.has(entity, Bodies.DYNAMIC | Bodies.KINEMATIC | Bodies.FIXED) && bodies.groups[entity] == group);
    }

    private List<Entity> entities(IntPredicate test) {
        return IntStream.range(0, bodies.count)
                .filter(test)
                .mapToObj(world::entityAt)
                .toList();
    }

    public PhysicsVelocity velocity(Entity entity) {
        if (has(entity, Bodies.DYNAMIC)) {
            return world.find(entity, PhysicsVelocity.class).orElse(PhysicsVelocity.DEFAULT);
        }
        return world.find(entity, KinematicMotion.class)
                .filter(unused -> world.has(entity, PhysicsKinematicTag.class) && !has(entity, Bodies.DISABLED))
                .map(motion -> new PhysicsVelocity(motion.linear(), motion.angular()))
                .orElse(PhysicsVelocity.DEFAULT);
    }

    public boolean isAsleep(Entity entity) {
        return has(entity, Bodies.ASLEEP);
    }
}
