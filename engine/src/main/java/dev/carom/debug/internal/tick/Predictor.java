package dev.carom.debug.internal.tick;

import dev.carom.bridge.Bridges;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.gameplay.Spawner;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a body's path by running a copy of the world with the real engine. The copy has none of a game's own
 * systems, and in a large crowd only those dynamic bodies that are joined to it, so that the answer comes while the pointer moves.
 */
public final class Predictor implements AutoCloseable {
    private static final int MAX_TICKS = 1200;

    private static final int MAX_OTHER_BODIES = 500;

    private @Nullable Simulation copy;

    /**
     * Returns a body's position now and after each tick, up to where it dies.
     *
     * @param launch spawns the body in the copy, or sets one that is there in motion
     */
    public List<Vec3> path(
            PhysicsQueries original, Function<World, Entity> launch, int ticks, BooleanSupplier cancelled) {
        if (copy == null) {
            copy = Simulation.create(1);
            Bridges.of(copy.world()).setReplaying(true);
        }
        copy.restore(original.simulation.snapshot());
        World world = copy.world();
        Entity entity = launch.apply(world);
        thinOut(world, entity);

        List<Vec3> path = new ArrayList<>();
        while (world.isAlive(entity)) {
            path.add(world.find(entity, LocalTransform.class)
                    .orElse(LocalTransform.DEFAULT)
                    .position());
            if (path.size() > Math.min(ticks, MAX_TICKS) || cancelled.getAsBoolean()) {
                break;
            }
            copy.step();
        }
        return path;
    }

    private static void thinOut(World world, Entity kept) {
        List<Entity> bodies = Stream.of(
                        world.query(PhysicsRadius.class).without(PhysicsDynamicTag.class),
                        world.query(PhysicsDynamicTag.class))
                .flatMap(query -> query
                        .without(PhysicsStaticTag.class)
                        .without(PhysicsKinematicTag.class)
                        .without(PhysicsPart.class)
                        .toList()
                        .stream())
                .toList();
        if (bodies.size() > MAX_OTHER_BODIES) {
            Set<Entity> joined = joinedTo(world, kept);
            bodies.stream()
                    .filter(other -> !joined.contains(other) && world.isAlive(other))
                    .forEach(world::destroy);
            world.query(Spawner.class).toList().forEach(world::destroy);
        }
    }

    /** Returns a body and all that a chain of joints leads to from it. */
    private static Set<Entity> joinedTo(World world, Entity body) {
        List<PhysicsJoint> joints = world.query(PhysicsJoint.class).toList().stream()
                .map(joint -> world.get(joint, PhysicsJoint.class))
                .filter(joint -> !joint.b().isNull())
                .toList();
        Set<Entity> joined = new HashSet<>(List.of(body));
        for (int known = 0; known < joined.size(); ) {
            known = joined.size();
            for (PhysicsJoint joint : joints) {
                if (joined.contains(joint.a()) || joined.contains(joint.b())) {
                    joined.add(joint.a());
                    joined.add(joint.b());
                }
            }
        }
        return joined;
    }

    @Override
    public void close() {
        if (copy != null) {
            copy.close();
        }
    }
}
