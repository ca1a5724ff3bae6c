package dev.carom.physics;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.World;
import dev.carom.physics.internal.Pipeline;

/**
 * The contact stage of the physics, on its own. It tests the grid's candidates exactly, and fills the
 * {@link CollisionEvent} buffers of both sides. No time passes, and no later tick turns out differently for it.
 */
public final class NarrowphaseSystem implements EcsSystem {
    /** Makes the system. It has no state of its own. */
    public NarrowphaseSystem() {}

    @Override
    public void onUpdate(World world) {
        Pipeline.of(world).narrowphase();
    }
}
