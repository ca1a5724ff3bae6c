package dev.carom.benchmarks;

import dev.carom.benchmarks.Setup.Block;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.StaticBodyBuilder;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Carom, through its public API. A step is the whole tick, with import, export and events. */
final class CaromEngine implements Engine {
    private final Simulation simulation;
    private final Setup setup;
    private final List<Entity> rigids;

    CaromEngine(Setup setup, int threads, boolean sleep) {
        this.setup = setup;
        simulation = Simulation.create(threads);
        World world = simulation.world();
        world.setSingleton(PhysicsConfig.DEFAULT
                .withGravity(setup.gravity())
                .withTickRate(Setup.TICK_RATE)
                .withSleep(sleep));
        PhysicsBody material =
                PhysicsBody.DEFAULT.withFriction(setup.friction()).withBounciness(setup.bounciness());
        for (Block block : setup.blocks()) {
            world.spawn(
                    LocalTransform.at(block.centre()),
                    new PhysicsBox(block.halfExtents()),
                    material,
                    new PhysicsStaticTag());
        }
        setup.balls().forEach(ball -> world.spawn(components(ball, material)));
        setup.meshes().forEach(mesh -> StaticBodyBuilder.of(mesh).with(material).spawn(world));
        rigids = setup.rigids().stream()
                .map(rigid -> DynamicBodyBuilder.of(rigid.shape())
                        .with(LocalTransform.of(rigid.pose()))
                        .with(material)
                        .spawn(world))
                .toList();
        for (Setup.Socket socket : setup.sockets()) {
            world.spawn(
                    LocalTransform.at(socket.anchor()),
                    PhysicsJoint.of(JointType.BALL, rigids.get(socket.a()), rigids.get(socket.b()))
                            .withAxis(socket.axis())
                            .withSwing(socket.swing())
                            .withLimits(-socket.twist(), socket.twist()));
        }
    }

    static Record[] components(Ball ball, PhysicsBody material) {
        return new Record[] {
            LocalTransform.at(ball.position()),
            new PhysicsRadius(ball.radius()),
            new PhysicsVelocity(ball.velocity(), ball.spin()),
            material
        };
    }

    Simulation simulation() {
        return simulation;
    }

    @Override
    public void step() {
        simulation.step();
    }

    @Override
    public List<Ball> balls() {
        World world = simulation.world();
        List<Ball> balls = new ArrayList<>();
        world.query(PhysicsRadius.class).forEach(entity -> {
            PhysicsVelocity velocity = world.get(entity, PhysicsVelocity.class);
            balls.add(new Ball(
                    world.get(entity, LocalTransform.class).position(),
                    velocity.linear(),
                    velocity.angular(),
                    world.get(entity, PhysicsRadius.class).value()));
        });
        return balls;
    }

    @Override
    public List<Setup.Rigid> rigids() {
        World world = simulation.world();
        return IntStream.range(0, rigids.size())
                .mapToObj(index -> new Setup.Rigid(
                        setup.rigids().get(index).shape(),
                        world.get(rigids.get(index), LocalTransform.class).pose(),
                        world.get(rigids.get(index), PhysicsVelocity.class).linear()))
                .toList();
    }

    @Override
    public void close() {
        simulation.close();
    }
}
