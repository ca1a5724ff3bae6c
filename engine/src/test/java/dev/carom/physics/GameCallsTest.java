package dev.carom.physics;

import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.crate;
import static dev.carom.testing.Rig.degrees;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneTypes;
import dev.carom.testing.Rig;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class GameCallsTest {
    private final Rig rig = Rig.weightless();

    @Test
    void anImpulseAtAPointGivesTheTextbookVelocities() {
        Entity crate = rig.add(crate().mass(6));
        rig.physics.applyImpulse(crate, v(0, 0, 3), v(0.5, 0, 0));
        assertNear(rig.velocity(crate), v(0, 0, 0.5), 1e-6);
        // I = m·a²/6 = 1
        assertNear(rig.spin(crate), v(0, -1.5, 0), 1e-5);
    }

    @Test
    void forcesAddUpAndLastOneTick() {
        Entity crate = rig.add(crate().mass(2));
        rig.physics.applyForce(crate, v(60, 0, 0), Vec3.ZERO);
        rig.physics.applyForce(crate, v(60, 0, 0), Vec3.ZERO);
        rig.ticks(10);
        assertNear(rig.velocity(crate), v(1, 0, 0), 1e-5);
    }

    @Test
    void aPushOnAStaticIsRefusedByName() {
        Entity floor = rig.floor();
        assertThatThrownBy(() -> rig.physics.applyImpulse(floor, Vec3.X, Vec3.ZERO))
                .hasMessageContaining("floor")
                .hasMessageContaining("not a dynamic body");
    }

    @Test
    void aTeleportedKinematicLaunchesNothingOnItsWay() {
        Entity player = rig.add(KinematicBodyBuilder.of(new Capsule(0.4, 1.8)).at(-20, 0, 0));
        Entity ball = rig.add(ball(0.5));
        rig.ticks(2);
        rig.physics.teleport(player, Pose.at(v(20, 0, 0)));
        rig.ticks(2);
        assertThat(rig.velocity(ball)).isEqualTo(Vec3.ZERO);
        assertThat(rig.position(player)).isEqualTo(v(20, 0, 0));
    }

    @Test
    void aTurnedBoxIsSweptByItsEdgeAndAFilterIgnoresItsCaster() {
        Entity self = rig.add(crate());
        Entity target = rig.add(crate().at(5, 0, 0));
        Pose turned = new Pose(Vec3.ZERO, degrees(Vec3.Y, 45));
        Box shape = new Box(Vec3.all(0.5));
        CastHit hit = rig.physics
                .shapeCast(shape, turned, v(10, 0, 0), QueryFilter.SOLID.ignoring(self))
                .orElseThrow();
        assertThat(hit.collider().entity()).isEqualTo(target);
        assertThat(hit.distance()).isCloseTo(4.5 - Math.sqrt(0.5), within(1e-4));
        assertThat(rig.physics.shapeCastAll(shape, turned, v(10, 0, 0), QueryFilter.SOLID))
                .extracting(each -> each.collider().entity())
                .containsExactly(self, target);
        assertThat(rig.physics.overlap(shape, turned, QueryFilter.SOLID)).containsExactly(ColliderId.of(self));
        assertThat(rig.physics.overlap(shape, turned, QueryFilter.SOLID.ignoring(self)))
                .isEmpty();
    }

    @Test
    void aRemovedJobOrHookRunsNoMore() {
        rig.add(ball(1).velocity(1, 0, 0));
        int[] runs = new int[2];
        BodyJob job = body -> runs[0]++;
        Consumer<World> hook = world -> runs[1]++;
        rig.physics.addBodyJob(job);
        rig.physics.addHook(PhysicsHook.AFTER_EXPORT, hook);
        rig.ticks(3);
        assertThat(rig.physics.removeJob(job)).isTrue();
        assertThat(rig.physics.removeHook(PhysicsHook.AFTER_EXPORT, hook)).isTrue();
        rig.ticks(3);
        assertThat(runs).containsExactly(3, 3);
        assertThat(rig.physics.removeJob(job)).isFalse();
    }

    @Test
    void aKinematicBoxFiresABoxTrigger() {
        Entity zone = rig.add(box(1, 1, 1).trigger());
        Entity lift = rig.add(KinematicBodyBuilder.of(new Box(Vec3.all(0.5))).at(-3, 0, 0));
        for (int step = -30; step <= 30; step++) {
            rig.moveTo(lift, v(step / 10.0, 0, 0));
            rig.ticks(1);
        }
        assertThat(rig.history(lift, zone)).containsExactly("begin", "end");
    }

    @Test
    void whatDoesNothingIsWarnedOfOnceByName() {
        Entity crate = rig.world.spawn(new Name("crate"), new PhysicsBox(Vec3.all(1)), PhysicsBody.DEFAULT.withMass(5));
        rig.add(KinematicBodyBuilder.of(new Sphere(1))
                .named("lift")
                .at(9, 0, 0)
                .with(new PhysicsVelocity(Vec3.X, Vec3.ZERO)));
        rig.add(ball(1).named("coin").at(19, 0, 0).with(PhysicsBody.DEFAULT.withTrigger(true)));
        rig.add(crate().named("sound").at(29, 0, 0).mass(5));
        rig.ticks(2);
        rig.moveTo(crate, Vec3.Y);
        rig.ticks(2);
        assertThat(rig.physics.warnings())
                .satisfiesExactly(
                        text -> assertThat(text).contains("crate", "PhysicsDynamicTag"),
                        text -> assertThat(text).contains("lift", "PhysicsVelocity"),
                        text -> assertThat(text).contains("coin", "trigger"));
    }

    /** A game's own, from before Carom had one. */
    record GravityZone(double strength) {}

    @Test
    void aGamesComponentMayShareItsNameWithOneOfCaromsWhileOnlyOneIsUsed() {
        Entity own = rig.world.spawn(new GravityZone(3));
        rig.ticks(1);
        rig.simulation.restore(rig.simulation.snapshot());
        assertThat(rig.world.get(own, GravityZone.class).strength()).isEqualTo(3);
        assertThat(SceneTypes.STANDARD.withComponent(GravityZone.class).component("GravityZone"))
                .contains(ComponentType.of(GravityZone.class));
        assertThatThrownBy(() -> rig.world.spawn(dev.carom.physics.GravityZone.DEFAULT))
                .hasMessageContaining("Two components are called GravityZone");
    }
}
