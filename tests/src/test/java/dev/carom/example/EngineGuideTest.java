package dev.carom.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Component;
import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CastHit;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CharacterState;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.ContactEvent;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.JointState;
import dev.carom.physics.JointType;
import dev.carom.physics.KinematicBodyBuilder;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.Physics;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.QueryFilter;
import dev.carom.physics.StaticBodyBuilder;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.SceneFiles;
import dev.carom.simulation.Phase;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The code of docs/engine.md. {@link ManualTest} holds the two together. */
class EngineGuideTest {
    private final Simulation simulation = Simulation.create(2);
    private final World world = simulation.world();
    private final Physics physics = simulation.physics();

    @Component(help = "Destroys its entity when the time is up.")
    record Fuse(@Field(unit = "s", min = 0) double seconds) {}

    static final class FuseSystem implements EcsSystem {
        @Override
        public void onUpdate(World world) {
            world.query(Fuse.class).forEach(entity -> {
                double left = world.get(entity, Fuse.class).seconds() - 1.0 / 60;
                if (left > 0) {
                    world.set(entity, new Fuse(left));
                } else {
                    world.commands().destroy(entity);
                }
            });
        }
    }

    @AfterEach
    void close() {
        simulation.close();
    }

    private Entity ballOnFloor() {
        StaticBodyBuilder.of(new Box(new Vec3(10, 1, 10)))
                .at(0, -1, 0)
                .named("floor")
                .spawn(world);
        return DynamicBodyBuilder.sphere(0.5).at(0, 0.5, 0).named("ball").spawn(world);
    }

    @Test
    void aDroppedBallComesToRestOnTheFloor() {
        try (Simulation simulation = Simulation.create()) {
            World world = simulation.world();
            StaticBodyBuilder.of(new Box(new Vec3(10, 1, 10))).at(0, -1, 0).spawn(world);
            Entity ball =
                    DynamicBodyBuilder.sphere(0.5).at(0, 5, 0).bounciness(0.5).spawn(world);

            simulation.step(300); // five seconds
            Vec3 position = world.get(ball, LocalTransform.class).position();

            assertThat(position.y()).isCloseTo(0.5, within(0.005));
        }
    }

    @Test
    void aSceneLoadsIntoAWorld() {
        LoadedScene.load(SceneFiles.open("pachinko").scene(), world);

        assertThat(physics.statics()).isNotEmpty();
    }

    @Test
    void aFuseDestroysItsEntityOnTime() {
        simulation.addSystem(Phase.AFTER_PHYSICS, new FuseSystem());
        Entity bomb = DynamicBodyBuilder.sphere(0.2).with(new Fuse(3)).spawn(world);

        simulation.step(178);
        assertThat(world.isAlive(bomb)).isTrue();
        simulation.step(4);
        assertThat(world.isAlive(bomb)).isFalse();
    }

    @Test
    void aColumnWritesEveryRow() {
        Entity ball = ballOnFloor();

        Store<PhysicsVelocity> velocities = world.store(PhysicsVelocity.class);
        Store.DoubleColumn linear = velocities.doubles("linear");
        for (int row = 0; row < velocities.size(); row++) {
            linear.set(row, 1, linear.get(row, 1) + 5); // axis 1 is Y
        }

        simulation.step();
        assertThat(physics.velocity(ball).linear().y()).isCloseTo(5 - 9.81 / 60, within(1e-4));
    }

    @Test
    void aContactIsInTheBufferAndAmongTheEvents() {
        Entity ball = ballOnFloor();
        List<String> log = new ArrayList<>();
        simulation.step();

        for (CollisionEvent touch : world.buffer(ball, CollisionEvent.class)) {
            log.add("touches " + physics.name(touch.otherCollider()));
        }
        for (ContactEvent event : physics.events()) {
            log.add(physics.name(event.a()) + (event.began() ? " met " : " left ") + physics.name(event.b()));
        }

        assertThat(log).containsExactly("touches floor", "ball met floor");
    }

    @Test
    void aPlayerThatTheGameMovesPushesABall() {
        Entity ball = ballOnFloor();

        Entity player =
                KinematicBodyBuilder.of(new Capsule(0.4, 1.8)).at(-2, 0.9, 0).spawn(world);
        for (int tick = 1; tick <= 60; tick++) {
            world.set(player, LocalTransform.at(-2 + 0.05 * tick, 0.9, 0));
            simulation.step();
        }

        assertThat(world.get(ball, LocalTransform.class).position().x()).isGreaterThan(1.85);
    }

    @Test
    void anImpulsePushesACrate() {
        Entity crate = DynamicBodyBuilder.of(new Box(Vec3.all(0.5)))
                .at(0, 0.5, 0)
                .mass(20)
                .spawn(world);
        physics.applyImpulse(crate, new Vec3(40, 0, 0), physics.centerOfMass(crate));

        assertThat(physics.velocity(crate).linear().x()).isCloseTo(2, within(1e-6));
    }

    @Test
    void aCharacterOpensADoor() {
        world.destroy(ballOnFloor());

        Entity door = DynamicBodyBuilder.of(new Box(new Vec3(0.05, 1, 0.5)))
                .at(2, 1.1, 0)
                .spawn(world);
        Entity hinge = world.spawn(
                LocalTransform.at(2, 1.1, 0.5),
                PhysicsJoint.of(JointType.HINGE, door, Entity.NULL).withLimits(-90, 90));

        Entity hero = KinematicBodyBuilder.of(new Capsule(0.3, 1.8))
                .at(0, 0.9, 0)
                .with(CharacterController.DEFAULT.withVelocity(new Vec3(2, 0, 0)))
                .spawn(world);
        simulation.step(120);
        double degrees = world.get(hinge, JointState.class).value();

        CharacterState hit = physics.moveCharacter(hero, new Vec3(0.5, 0, 0));

        assertThat(Math.abs(degrees)).isGreaterThan(45);
        assertThat(hit.grounded()).isTrue();
        assertThat(world.get(hero, LocalTransform.class).position().x()).isGreaterThan(3.5);
    }

    @Test
    void aCastForStaticsPassesThroughABall() {
        ballOnFloor();

        Optional<CastHit> ground =
                physics.lineCast(new Vec3(0, 10, 0), new Vec3(0, -10, 0), QueryFilter.SOLID.only(BodyType.STATIC));

        assertThat(ground.orElseThrow().distance()).isCloseTo(10, within(1e-9));
    }

    @Test
    void aJobBlowsBodiesAlong() {
        Entity ball = DynamicBodyBuilder.sphere(0.5).mass(2).spawn(world);

        physics.addBodyJob(body -> {
            if (body.isDynamic()) {
                body.addVelocity(4 / body.mass() * body.passSeconds(), 0, 0); // a wind of 4 N
            }
        });

        simulation.step(60);
        assertThat(physics.velocity(ball).linear().x()).isCloseTo(2, within(1e-4));
    }

    @Test
    void aRestoredRunRepeatsItself() {
        DynamicBodyBuilder.sphere(0.5).at(0.1, 3, 0).spawn(world);
        ballOnFloor();

        Snapshot before = simulation.snapshot();
        simulation.step(100);
        long hash = simulation.hash();

        simulation.restore(before);
        simulation.step(100);
        assertThat(simulation.hash()).isEqualTo(hash);
    }
}
