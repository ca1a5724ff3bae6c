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
        gamesPlayer(world)
                .ifPresent(entity -> Bridges.of(world).player().position().ifPresent(position -> {
                    LocalTransform transform =
                            world.find(entity, LocalTransform.class).orElse(LocalTransform.DEFAULT);
                    if (!transform.position().equals(position)) {
                        world.set(entity, transform.withPosition(position));
                    }
                }));
    }

    /** Hands the game the sum of this tick's impulses on its player. */
    static void push(World world) {
        gamesPlayer(world).ifPresent(entity -> {
            Vec3 sum = Vec3.ZERO;
            for (CollisionEvent contact : world.buffer(entity, CollisionEvent.class)) {
                sum = sum.plus(contact.normal().times(contact.impulse()));
            }
            if (sum.length() > 0) {
                Bridges.of(world).player().push(sum);
            }
        });
    }

    private static Optional<Entity> gamesPlayer(World world) {
        return Bridges.of(world).isReplaying()
                ? Optional.empty()
                : players(world).stream().findFirst();
    }

    private static List<Entity> players(World world) {
        Store<PlayerBodyRef> references = world.store(PlayerBodyRef.class);
        if (references.size() == 0) {
            return List.of();
        }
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
