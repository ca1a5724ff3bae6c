package dev.carom.simulation.internal;

import dev.carom.bridge.Bridges;
import dev.carom.bridge.EcsSignals;
import dev.carom.bridge.PlayerDamage;
import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.gameplay.PlayerBodyRef;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsShapes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns contacts with the bodies that {@link PlayerBodyRef}s name into hits, and ties the first to the game's player. */
final class PlayerSystem implements EcsSystem {
    @Override
    public void onUpdate(World world) {
        if (!hasPlayer(world)) {
            return;
        }
        for (Entity player : players(world)) {
            for (CollisionEvent contact : world.buffer(player, CollisionEvent.class)) {
                int damage = contact.began() ? damage(world, contact.other()) : 0;
                if (damage > 0) {
                    EcsSignals.of(world).enqueueHit(damage, world.name(contact.other()));
                }
            }
        }
    }

    /** Moves the player's entity to where the game says it is. */
    static void follow(World world) {
        Entity entity = gamesPlayer(world);
        if (entity.isNull()) {
            return;
        }
        Bridges.of(world).player().position().ifPresent(position -> {
            LocalTransform transform = world.find(entity, LocalTransform.class).orElse(LocalTransform.DEFAULT);
            if (!transform.position().equals(position)) {
                world.set(entity, transform.withPosition(position));
            }
        });
    }

    /** Hands the game the sum of this tick's impulses on its player. */
    static void push(World world) {
        Entity entity = gamesPlayer(world);
        if (entity.isNull()) {
            return;
        }
        Vec3 sum = Vec3.ZERO;
        for (CollisionEvent contact : world.buffer(entity, CollisionEvent.class)) {
            sum = sum.plus(contact.normal().times(contact.impulse()));
        }
        if (sum.length() > 0) {
            Bridges.of(world).player().push(sum);
        }
    }

    /** Returns the first living player, or the null entity if there is none or the tick is a replay. */
    private static Entity gamesPlayer(World world) {
        Store<PlayerBodyRef> references = world.store(PlayerBodyRef.class);
        for (int row = 0; row < references.size() && !Bridges.of(world).isReplaying(); row++) {
            Entity entity = references.get(row).value();
            if (world.isAlive(entity)) {
                return entity;
            }
        }
        return Entity.NULL;
    }

    private static boolean hasPlayer(World world) {
        return world.store(PlayerBodyRef.class).size() > 0;
    }

    private static List<Entity> players(World world) {
        Store<PlayerBodyRef> references = world.store(PlayerBodyRef.class);
        return IntStream.range(0, references.size())
                .mapToObj(row -> references.get(row).value())
                .filter(world::isAlive)
                .distinct()
                .toList();
    }

    private static int damage(World world, Entity source) {
        return world.find(source, PlayerDamage.class)
                .map(PlayerDamage::value)
                .orElseGet(
                        () -> PhysicsShapes.bodyTypeOf(world.components(source)).equals(Optional.of(BodyType.DYNAMIC))
                                ? 1
                                : 0);
    }
}
