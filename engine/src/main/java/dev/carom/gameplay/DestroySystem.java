package dev.carom.gameplay;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.World;
import java.util.List;

/** Destroys every entity that has a {@link DestroyTag}. */
public final class DestroySystem implements EcsSystem {
    private List<Death> deaths = List.of();

    /** Makes the system. */
    public DestroySystem() {}

    @Override
    public void onUpdate(World world) {
        deaths = List.of();
        if (world.store(DestroyTag.class).size() > 0) {
            deaths = world.query(DestroyTag.class).toList().stream()
                    .map(entity -> new Death(entity, world.name(entity)))
                    .toList();
            deaths.forEach(death -> world.destroy(death.entity()));
        }
    }

    /** Returns those that the last update destroyed. */
    public List<Death> deaths() {
        return deaths;
    }
}
