package dev.carom.stream;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.math.Vec3;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.StaticBodyBuilder;
import dev.carom.simulation.Simulation;

final class CaromGame extends TestGame {
    private final Simulation simulation = Simulation.create(1);
    private final World world = simulation.world();
    private final Entity ball =
            DynamicBodyBuilder.sphere(0.5).named("ball").at(0, 0.5, 0).mass(2).spawn(world);
    private final Entity stone =
            DynamicBodyBuilder.sphere(0.5).named("stone").at(0, 100, 0).spawn(world);

    private CaromGame() {
        Box cube = new Box(Vec3.all(0.5));
        StaticBodyBuilder.of(new Box(new Vec3(20, 0.5, 20)))
                .named("floor")
                .at(0, -0.5, 0)
                .spawn(world);
        Entity dumbbell =
                DynamicBodyBuilder.of(cube).named("dumbbell").at(4, 0.5, 0).spawn(world);
        DynamicBodyBuilder.of(cube)
                .named("dumbbell/2")
                .at(6, 0.5, 0)
                .partOf(dumbbell)
                .spawn(world);
        Entity door = DynamicBodyBuilder.of(cube).named("door").at(1, 10, 0).spawn(world);
        world.spawn(
                new Name("joint", 0),
                LocalTransform.at(0, 10, 0),
                PhysicsJoint.of(JointType.HINGE, door, Entity.NULL)
                        .withAxis(Vec3.Z)
                        .withLimits(-40, 10));
    }

    public static void main(String[] arguments) throws InterruptedException {
        CaromGame game = new CaromGame();
        game.play(StreamSender.attach(game.simulation));
    }

    @Override
    void step() {
        simulation.step();
    }

    @Override
    void removeStone() {
        world.destroy(stone);
    }

    @Override
    double ballX() {
        return world.get(ball, LocalTransform.class).position().x();
    }
}
