package dev.carom.simulation;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.World;
import dev.carom.physics.internal.StageClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Systems that run one after another, each timed and each followed by its queued commands. */
final class Schedule {
    private final World world;
    private final StageClock clock;
    private final Set<String> takenNames;
    private final List<EcsSystem> systems = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    Schedule(World world, StageClock clock, Set<String> takenNames) {
        this.takenNames = takenNames;
        this.world = world;
        this.clock = clock;
    }

    void add(EcsSystem system) {
        system.onCreate(world);
        world.commands().apply();
        systems.add(system);
        // Lambdas and method references of one class all have the same name, and the profile has a row for each name.
        String name = system.name();
        for (int number = 2; !takenNames.add(name); number++) {
            name = system.name() + " #" + number;
        }
        names.add(name);
    }

    void run() {
        for (int index = 0; index < systems.size(); index++) {
            clock.enter(names.get(index));
            systems.get(index).onUpdate(world);
            world.commands().apply();
        }
    }

    void destroy() {
        for (int index = systems.size() - 1; index >= 0; index--) {
            systems.get(index).onDestroy(world);
        }
    }
}
