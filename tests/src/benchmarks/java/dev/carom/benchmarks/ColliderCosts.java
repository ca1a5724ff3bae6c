package dev.carom.benchmarks;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.KinematicBodyBuilder;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PathMode;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.StaticBodyBuilder;
import dev.carom.simulation.Simulation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What moving kinematics allocate, and how the tick grows with the triangles under a body. */
final class ColliderCosts {
    private static final int TICKS = 300;

    private ColliderCosts() {}

    static void measure(Scoreboard board) {
        board.heading("Kinematics and fine meshes");
        kinematics(board);
        for (Shape shape : List.of(new Sphere(1), new Capsule(1, 4), new Box(Vec3.all(1)))) {
            double coarse = millisOnMesh(shape, 0.2);
            double fine = millisOnMesh(shape, 0.05);
            String name = shape.getClass().getSimpleName().toLowerCase(Locale.ROOT);
            board.note("%-8s %.3f ms on cells of 20 cm, %.3f on 5 cm", name, coarse, fine);
            board.atMost(name + ": tick on 16 times the triangles", fine / coarse, 16 * 1.4);
        }
    }

    private static void kinematics(Scoreboard board) {
        try (CaromEngine engine =
                new CaromEngine(new Setup(List.of(), List.of(), new Vec3(0, -9.81, 0), 0.5, 0), 1, false)) {
            World world = engine.simulation().world();
            for (int lift = 0; lift < 500; lift++) {
                Vec3 start = new Vec3(5 * lift, 0, 0);
                Entity platform = KinematicBodyBuilder.of(new Box(new Vec3(1, 0.2, 1)))
                        .at(start)
                        .with(KinematicPath.through(List.of(start, start.plus(Vec3.Y)), 0.5, PathMode.PING_PONG)
                                .withSpin(Vec3.Y))
                        .spawn(world);
                KinematicBodyBuilder.of(new Sphere(0.3))
                        .at(start.plus(Vec3.Y))
                        .with(PhysicsBody.DEFAULT.withMain(platform).withTrigger(true))
                        .spawn(world);
                DynamicBodyBuilder.of(new Box(Vec3.all(0.3)))
                        .at(start.plus(new Vec3(0, 0.5, 0)))
                        .spawn(world);
            }
            engine.advance(TICKS);
            board.atMost(
                    "1,000 moving kinematics: bytes allocated in a tick",
                    (double) Costs.medianAllocation(engine, 15),
                    1000);
        }
    }

    /** Slides a body along a flat mesh, sideways to its own Y. */
    private static double millisOnMesh(Shape shape, double cell) {
        try (Simulation simulation = Simulation.create(1)) {
            StaticBodyBuilder.of(RigidSetups.grid((int) (16 / cell), cell, (x, z) -> 0))
                    .friction(0)
                    .spawn(simulation.world());
            Entity body = DynamicBodyBuilder.of(shape).spawn(simulation.world());
            double[] millis = new double[TICKS];
            for (int tick = 0; tick < millis.length; tick++) {
                if (tick % 30 == 0) {
                    simulation.world().set(body, new LocalTransform(new Vec3(3, 1, 8), Quat.between(Vec3.Y, Vec3.Z)));
                    simulation.world().set(body, new PhysicsVelocity(new Vec3(20, 0, 0), Vec3.ZERO));
                }
                millis[tick] = Stopwatch.millis(simulation::step);
            }
            return Stopwatch.median(Arrays.copyOfRange(millis, TICKS / 2, millis.length));
        }
    }
}
