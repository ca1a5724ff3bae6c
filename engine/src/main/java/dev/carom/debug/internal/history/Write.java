package dev.carom.debug.internal.history;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.DynamicBuffer;
import dev.carom.ecs.World;
import dev.carom.physics.Physics;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.util.List;

/** One change made to a world between two ticks. The same writes on an equal world give an equal world. */
public sealed interface Write {
    void applyTo(Simulation simulation);

    /** Makes an entity without components. */
    record Create() implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.world().spawn();
        }
    }

    /** Has the physics read the world. What it sees wakes bodies, even if a later write takes it back. */
    record Import() implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            Physics.of(simulation.world()).statics();
        }
    }

    /** Removes an entity. */
    record Destroy(int entityIndex) implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            World world = simulation.world();
            world.destroy(world.entityAt(entityIndex));
        }
    }

    /** Adds or replaces a component. */
    record Put(int entityIndex, Record component) implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            World world = simulation.world();
            world.set(world.entityAt(entityIndex), component);
        }
    }

    /** Removes a component. */
    record Remove(int entityIndex, ComponentType<?> type) implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            World world = simulation.world();
            world.remove(world.entityAt(entityIndex), type.recordClass());
        }
    }

    /** Replaces all that a buffer holds. */
    record Fill(int entityIndex, ComponentType<?> type, List<? extends Record> elements) implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            fill(simulation.world(), type.recordClass());
        }

        private <T extends Record> void fill(World world, Class<T> element) {
            DynamicBuffer<T> buffer = world.buffer(world.entityAt(entityIndex), element);
            buffer.clear();
            elements.forEach(each -> buffer.add(element.cast(each)));
        }
    }

    /** Adds or replaces a singleton. */
    record PutSingleton(Record singleton) implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.world().setSingleton(singleton);
        }
    }

    /** Removes a singleton. */
    record RemoveSingleton(ComponentType<?> type) implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.world().removeSingleton(type.recordClass());
        }
    }

    /** Restores a snapshot of the same tick that the history cannot rebuild, such as a server's state. */
    record Restore(Snapshot snapshot) implements Write {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.restore(snapshot);
        }
    }
}
