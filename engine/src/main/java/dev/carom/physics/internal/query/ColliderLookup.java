package dev.carom.physics.internal.query;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.KinematicMotion;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Describes single colliders, as records. */
public final class ColliderLookup {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final World world;

    public ColliderLookup(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        world = context.world;
    }

    /** Tells whether an entity is alive and has one of these flags. */
    boolean has(Entity entity, int flags) {
        return world.isAlive(entity) && entity.index() < bodies.count && bodies.has(entity.index(), flags);
    }

    @Nullable
    ColliderProxy proxy(ColliderId id) {
        if (id.isRegistryStatic()) {
            return context.colliders.find(ColliderCodes.ofRegistry(id.staticId()));
        }
        return world.isAlive(id.entity())
                ? context.colliders.find(ColliderCodes.ofCollider(id.entity().index()))
                : null;
    }

    public Optional<Collider> find(ColliderId id) {
        Entity entity = id.entity();
        if (!has(entity, Bodies.DYNAMIC) || has(entity, Bodies.BROKEN)) {
            return Optional.ofNullable(proxy(id)).map(ColliderProxy::collider);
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
                bodies.shape(body),
                bodies.has(body, Bodies.RIGID) ? bodies.pose(body) : new Pose(bodies.center(body), rotation),
                new PhysicsLayer(bodies.layers[body], bodies.masks[body]),
                false));
    }

    public List<Collider> statics() {
        return context.colliders.fixedColliders();
    }

    public List<Collider> kinematics() {
        return context.colliders.kinematicColliders();
    }

    public String name(ColliderId id) {
        return context.names.of(id);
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
        return has(entity, Bodies.DYNAMIC) && bodies.has(bodies.owner(entity.index()), Bodies.ASLEEP);
    }
}
