package dev.carom.gameplay;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.BufferTable;
import dev.carom.ecs.internal.Storage;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.internal.events.EventBuffers;

/** Takes one point of {@link Health} for each {@link CollisionEvent}, and gives a {@link DestroyTag} to those at 0. */
public final class DamageSystem implements EcsSystem {

    /** Makes the system. It has no state. */
    public DamageSystem() {}

    @Override
    public void onUpdate(World world) {
        Store<Health> healths = world.store(Health.class);
        if (healths.size() == 0) {
            return;
        }
        Store.IntColumn values = healths.ints("value");
        BufferTable<CollisionEvent> events = Storage.of(world).buffers(CollisionEvent.class);
        boolean beginOnly = world.singleton(DamageConfig.class).beginOnly();
        for (int row = 0; row < healths.size(); row++) {
            int entity = healths.entityIndexAt(row);
            int damage = beginOnly ? EventBuffers.countBegun(events, entity) : events.size(entity);
            if (damage > 0) {
                values.set(row, values.get(row) - damage);
            }
            if (values.get(row) <= 0) {
                world.set(world.entityAt(entity), new DestroyTag());
            }
        }
    }
}
