package dev.carom.debug;

import dev.carom.simulation.Simulation;
import java.util.List;

/** What a game adds to Carom's engine, so that its recordings can be run again. For {@code carom replay --systems}, it needs a public constructor without arguments. */
@FunctionalInterface
public interface GameSystems {
    /** Adds the game's systems and jobs to an empty simulation, in the order in which the game adds them. */
    void install(Simulation simulation);

    /** Returns the classes of the game's own components, buffer elements and singletons. */
    default List<Class<? extends Record>> components() {
        return List.of();
    }
}
