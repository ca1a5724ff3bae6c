package dev.carom.example;

import dev.carom.debug.Debugger;
import dev.carom.debug.GameSystems;
import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.gameplay.DestroyTag;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.simulation.Phase;
import dev.carom.simulation.Simulation;
import dev.carom.views.DebuggerWindow;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A game that drops a ball every half second, each of which cools until it is gone. Run it to try the debugger. */
public final class BallPit {
    private static final long NANOS_PER_TICK = 1_000_000_000 / 60;

    /** The game's own component. The inspector shows it, with its unit and its help. */
    @Component(help = "How hot the ball is. It goes when it is cold.")
    public record Heat(@Field(unit = "°C", min = 0) double degrees) {}

    /** The game's rules, which a replay of its recordings needs too. */
    public static final class Systems implements GameSystems {
        @Override
        public void install(Simulation simulation) {
            simulation.addSystem(Phase.AFTER_PHYSICS, BallPit::cool);
        }

        @Override
        public List<Class<? extends Record>> components() {
            return List.of(Heat.class);
        }
    }

    private BallPit() {}

    public static void main(String[] arguments) {
        try (Simulation simulation = create();
                Debugger debugger = Debugger.attach(simulation);
                DebuggerWindow window = DebuggerWindow.open(debugger, "Ball pit")) {
            while (window.isOpen()) {
                if (debugger.pump()) {
                    update(simulation.world());
                }
                LockSupport.parkNanos(NANOS_PER_TICK);
            }
        }
    }

    static Simulation create() {
        Simulation simulation = Simulation.create();
        simulation
                .world()
                .spawn(
                        new Name("floor"),
                        LocalTransform.at(0, -0.5, 0),
                        new PhysicsBox(new Vec3(6, 0.5, 6)),
                        new PhysicsStaticTag());
        new Systems().install(simulation);
        return simulation;
    }

    /** A rule of the game. It is a system, so it runs again whenever a tick does. */
    private static void cool(World world) {
        world.query(Heat.class).forEach(ball -> {
            double left = world.get(ball, Heat.class).degrees() - 0.25;
            world.commands().set(ball, left > 0 ? new Heat(left) : new DestroyTag());
        });
    }

    /** What a player would do. It is written between ticks, so the debugger logs it. */
    static void update(World world) {
        if (world.tick() % 30 == 1) {
            int number = (int) (world.tick() / 30) + 1;
            world.spawn(
                    new Name("ball", number),
                    LocalTransform.at(Math.sin(number), 5, Math.cos(number)),
                    new PhysicsRadius(0.5),
                    PhysicsBody.DEFAULT.withBounciness(0.5),
                    new Heat(100));
        }
    }
}
