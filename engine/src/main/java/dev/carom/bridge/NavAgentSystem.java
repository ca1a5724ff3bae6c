package dev.carom.bridge;

import dev.carom.ecs.DynamicBuffer;
import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import java.util.List;
import java.util.Optional;

/** Asks for each {@link NavAgent}'s path, and moves it along. It runs before the physics. */
public final class NavAgentSystem implements EcsSystem {
    /** A corner this near, in metres, is reached. With less, a crowd jams while each tries to stand on it. */
    private static final double CORNER_REACH = 0.3;

    /** An agent this near to the end of its path, in metres, has arrived, and may fall asleep. */
    private static final double ARRIVED = 0.02;

    /** Makes the system. It has no state. */
    public NavAgentSystem() {}

    @Override
    public void onUpdate(World world) {
        if (world.store(NavAgent.class).size() == 0) {
            return;
        }
        double seconds = world.singleton(PhysicsConfig.class).tickSeconds();
        for (Entity entity : agents(world)) {
            NavAgent agent = world.get(entity, NavAgent.class);
            requestPath(world, entity, agent, seconds);
            walk(world, entity, agent, seconds);
        }
    }

    /** Returns the agents that can move. A spawner, which only holds the component for its bodies, is not one. */
    static List<Entity> agents(World world) {
        return world.query(NavAgent.class).with(LocalTransform.class).without(PhysicsStaticTag.class).toList().stream()
                .filter(entity -> world.has(entity, PhysicsKinematicTag.class) || isDynamic(world, entity))
                .toList();
    }

    private static boolean isDynamic(World world, Entity entity) {
        return world.has(entity, PhysicsDynamicTag.class)
                ? PhysicsShapes.bodyTypeOf(world.components(entity)).equals(Optional.of(BodyType.DYNAMIC))
                : world.has(entity, PhysicsRadius.class);
    }

    /** Returns where an entity wants a path to: the chased entity's position, or else its request's target. */
    static Optional<Vec3> goal(World world, Entity entity) {
        Entity chased = world.find(entity, NavAgent.class).map(NavAgent::chase).orElse(Entity.NULL);
        return chased.isNull()
                ? world.find(entity, NavRequest.class).map(NavRequest::target)
                : world.find(chased, LocalTransform.class).map(LocalTransform::position);
    }

    private static void requestPath(World world, Entity entity, NavAgent agent, double seconds) {
        Optional<NavRequest> last = world.find(entity, NavRequest.class);
        // Adding the index spreads a crowd's requests over the interval.
        long period = Math.max(1, Math.round(agent.repathInterval() / seconds));
        if (last.isEmpty() || (world.tick() + entity.index()) % period == 0) {
            int requestId = last.map(NavRequest::requestId).orElse(0);
            goal(world, entity).ifPresent(goal -> world.set(entity, new NavRequest(goal, requestId, true)));
        }
    }

    private static void walk(World world, Entity entity, NavAgent agent, double seconds) {
        LocalTransform transform = world.get(entity, LocalTransform.class);
        DynamicBuffer<NavPath> path = world.buffer(entity, NavPath.class);
        dropReachedCorners(path, transform.position(), Math.max(CORNER_REACH, agent.speed() * seconds));
        Vec3 ahead = path.isEmpty() ? Vec3.ZERO : level(path.get(0).point().minus(transform.position()));
        double distance = ahead.length() > ARRIVED ? ahead.length() : 0;
        double speed = Math.min(agent.speed(), distance / seconds);

        if (world.has(entity, PhysicsKinematicTag.class)) {
            if (speed > 0) {
                Vec3 step = ahead.normalized().times(speed * seconds);
                world.set(entity, transform.withPosition(transform.position().plus(step)));
            }
            return;
        }
        if (path.size() == 1 && agent.chase().isNull()) {
            // Braking at half strength, v² = a·d, leaves the other half for a rolling body's spin.
            speed = Math.min(speed, Math.sqrt(agent.acceleration() * distance));
        }
        steer(world, entity, ahead.normalized().times(speed), agent.acceleration() * seconds);
    }

    private static void dropReachedCorners(DynamicBuffer<NavPath> path, Vec3 position, double reach) {
        int reached = 0;
        while (reached < path.size() - 1
                && level(path.get(reached).point().minus(position)).length() <= reach) {
            reached++;
        }
        if (reached > 0) {
            List<NavPath> corners = path.toList();
            path.clear();
            corners.subList(reached, corners.size()).forEach(path::add);
        }
    }

    private static void steer(World world, Entity entity, Vec3 wanted, double maxChange) {
        PhysicsVelocity velocity = world.find(entity, PhysicsVelocity.class).orElse(PhysicsVelocity.DEFAULT);
        Vec3 change = wanted.minus(level(velocity.linear()));
        if (change.length() > ARRIVED) {
            Vec3 limited = change.times(Math.min(1, maxChange / change.length()));
            world.set(entity, velocity.withLinear(velocity.linear().plus(limited)));
        }
    }

    private static Vec3 level(Vec3 vector) {
        return vector.with(1, 0);
    }
}
