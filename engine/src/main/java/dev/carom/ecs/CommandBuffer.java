package dev.carom.ecs;

import java.util.ArrayDeque;

/** Changes that wait until no query runs. They apply in order, and one aimed at an entity that has died is skipped. */
public final class CommandBuffer {
    private final World world;
    private final ArrayDeque<Runnable> pending = new ArrayDeque<>();

    CommandBuffer(World world) {
        this.world = world;
    }

    public void spawn(Record... components) {
        Record[] copy = components.clone();
        pending.add(() -> world.spawn(copy));
    }

    public void destroy(Entity entity) {
        pending.add(() -> world.destroy(entity));
    }

    public void set(Entity entity, Record component) {
        pending.add(() -> {
            if (world.isAlive(entity)) {
                world.set(entity, component);
            }
        });
    }

    public void remove(Entity entity, Class<? extends Record> type) {
        pending.add(() -> world.remove(entity, type));
    }

    /** Makes the waiting changes. */
    public void apply() {
        while (!pending.isEmpty()) {
            pending.remove().run();
        }
    }

    /** Forgets the waiting changes. */
    public void clear() {
        pending.clear();
    }
}
