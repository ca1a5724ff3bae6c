package dev.carom.bridge;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;

/** Writes an {@link AudioEvent} for each impact of an entity with an {@link ImpactSound}. It runs after the physics. */
public final class ImpactSoundSystem implements EcsSystem {
    /** Makes the system. It has no state. */
    public ImpactSoundSystem() {}

    @Override
    public void onUpdate(World world) {
        if (!AudioBridge.of(world).isSilent() && world.store(ImpactSound.class).size() > 0) {
            world.query(ImpactSound.class).with(LocalTransform.class).forEach(entity -> listen(world, entity));
        }
    }

    private static void listen(World world, Entity entity) {
        for (CollisionEvent contact : world.buffer(entity, CollisionEvent.class)) {
            if (!contact.began() || contact.trigger()) {
                continue;
            }
            ImpactSound sound = world.get(entity, ImpactSound.class);
            if (contact.impulse() > 0 && contact.impulse() >= sound.minImpulse()) {
                // A ball is nearer to the impact than the middle of the floor that it lands on.
                Entity source =
                        world.has(contact.other(), PhysicsVelocity.class) && !world.has(entity, PhysicsVelocity.class)
                                ? contact.other()
                                : entity;
                Vec3 position = world.find(source, LocalTransform.class)
                        .orElse(LocalTransform.DEFAULT)
                        .position();
                // Not the entity's buffer: the impact may kill it before the sync point.
                AudioBridge.of(world)
                        .push(new AudioEvent(sound.bankId(), position, contact.impulse() / sound.fullImpulse()));
            }
        }
    }
}
