package dev.carom.debug.internal.tick;

import dev.carom.bridge.Bridges;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Query;
import dev.carom.ecs.World;
import dev.carom.gameplay.Spawner;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds a body's path by running a copy of the world with the real engine. The copy has none of a game's own
 * systems, and in a large crowd none of the other dynamic bodies, so that the answer comes while the pointer moves.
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
        Query others =
                world.query(PhysicsRadius.class).without(PhysicsStaticTag.class).without(PhysicsKinematicTag.class);
        if (others.count() > MAX_OTHER_BODIES) {
            others.toList().stream().filter(other -> !other.equals(entity)).forEach(world::destroy);
            world.query(Spawner.class).toList().forEach(world::destroy);
        }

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

    @Override
    public void close() {
        if (copy != null) {
            copy.close();
        }
    }
}
