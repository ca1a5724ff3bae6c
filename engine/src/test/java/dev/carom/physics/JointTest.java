package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.crate;
import static dev.carom.testing.Rig.degrees;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Cylinder;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JointTest {
    private final Rig rig = Rig.sleepless();

    private static PhysicsJoint toWorld(JointType type, Entity body) {
        return PhysicsJoint.of(type, body, Entity.NULL);
    }

    private JointState state(Entity joint) {
        return rig.world.get(joint, JointState.class);
    }

    private void weightless() {
        rig.config(config -> config.withGravity(Vec3.ZERO));
    }

    private double period(int ticks, DoubleSupplier value) {
        List<Double> rises = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            double before = value.getAsDouble();
            rig.ticks(1);
            if (before < 0 && value.getAsDouble() >= 0) {
                rises.add(tick + before / (before - value.getAsDouble()));
            }
        }
        return (rises.get(rises.size() - 1) - rises.get(0)) / (rises.size() - 1) / 60;
    }

    @Test
    void aHingedRodSwingsWithItsPeriodAndKeepsItsSwing() {
        Quat tilt = degrees(Vec3.Z, 5);
        Entity rod = rig.add(crate(0.02, 1, 0.02).at(tilt.rotate(v(0, -1, 0))).rotation(tilt));
        rig.join(Vec3.ZERO, toWorld(JointType.HINGE, rod).withAxis(Vec3.Z));
        assertThat(period(900, () -> rig.position(rod).x()))
                .isCloseTo(2 * Math.PI * Math.sqrt(4 / (3 * G)), within(0.005));
        assertThat(IntStream.range(0, 150)
                        .mapToDouble(tick -> {
                            rig.ticks(1);
                            return rig.tilt(rod);
                        })
                        .max()
                        .orElseThrow())
                .isCloseTo(5, within(0.05));
    }

    @Test
    void aHingeLimitMayLiePastHalfATurn() {
        weightless();
        Entity pin = rig.join(
                Vec3.ZERO,
                toWorld(JointType.HINGE, rig.add(crate().angularVelocity(v(0, 2, 0))))
                        .withLimits(-270, 270));
        rig.seconds(2);
        assertThat(state(pin).value()).isCloseTo(Math.toDegrees(4), within(0.01));
        rig.seconds(1);
        assertThat(state(pin).value()).isCloseTo(270, within(0.1));
    }

    @Test
    void aMotorReachesItsSpeedWithinItsTorqueAndTakesANewOne() {
        weightless();
        Entity wheel = rig.add(crate().mass(6));
        Entity pin = rig.join(Vec3.ZERO, toWorld(JointType.HINGE, wheel).withMotor(180, 2));
        rig.seconds(1);
        assertNear(rig.spin(wheel), v(0, 2, 0), 0.01);
        assertThat(state(pin).torque()).isCloseTo(2, within(0.01));
        rig.seconds(2);
        assertNear(rig.spin(wheel), v(0, Math.PI, 0), 0.001);
        double turned = state(pin).value();
        rig.world.update(pin, PhysicsJoint.class, joint -> joint.withMotor(0, 1e4));
        rig.seconds(1);
        assertThat(state(pin).value()).isCloseTo(turned, within(0.1));
    }

    @Test
    void aSliderRunsDownItsRailToItsStop() {
        Vec3 rail = v(Math.sqrt(0.75), -0.5, 0);
        Entity car = rig.add(crate());
        rig.join(Vec3.ZERO, toWorld(JointType.SLIDER, car).withAxis(rail).withLimits(0, 4));
        rig.seconds(1);
        assertNear(rig.velocity(car), rail.times(G / 2), 0.01);
        rig.seconds(2);
        assertNear(rig.position(car), rail.times(4), 0.002);
        assertThat(rig.tilt(car)).isLessThan(0.05);
    }

    @ParameterizedTest
    @EnumSource(names = {"SLIDER", "DISTANCE", "HINGE"})
    void aSpringHasItsFrequency(JointType type) {
        weightless();
        Entity car = rig.add(crate().mass(7).velocity(1, 0, 0));
        rig.join(
                type == JointType.HINGE ? v(0, 0, 2) : Vec3.ZERO,
                toWorld(type, car)
                        .withAxis(type == JointType.HINGE ? Vec3.Y : Vec3.X)
                        .withAnchorB(v(-3, 0, 0))
                        .withSpring(1.5, 0));
        assertThat(period(200, () -> rig.position(car).x())).isCloseTo(1 / 1.5, within(0.005));
    }

    @Test
    void aRopeGoesSlackAndThenHolds() {
        Entity weight = rig.add(ball(0.1).at(0, -1, 0).mass(5));
        Entity rope = rig.join(v(0, -1, 0), toWorld(JointType.DISTANCE, weight).withLimits(0, 3));
        rig.seconds(0.5);
        assertThat(rig.velocity(weight).y()).isCloseTo(-G / 2, within(0.01));
        rig.seconds(4);
        assertNear(rig.position(weight), v(0, -3, 0), 0.001);
        assertThat(state(rope).force()).isCloseTo(5 * G, within(0.1));
    }

    private List<Entity> chain(int count, double lastMass, Entity top, Vec3 direction) {
        List<Entity> made = new ArrayList<>();
        Entity above = top;
        for (int link = 0; link < count; link++) {
            Entity body = rig.add(crate(0.05, 0.25, 0.05)
                    .at(direction.times(0.25 + 0.5 * link))
                    .rotation(Quat.between(Vec3.Y, direction))
                    .mass(link == count - 1 ? lastMass : 1));
            made.add(rig.join(direction.times(0.5 * link), PhysicsJoint.of(JointType.BALL, body, above)));
            made.add(body);
            above = body;
        }
        return made;
    }

    @Test
    void aChainHoldsAHundredTimesALinksMass() {
        List<Entity> chain = chain(10, 100, Entity.NULL, v(0, -1, 0));
        rig.seconds(10);
        assertNear(rig.position(chain.get(19)), v(0, -4.75, 0), 0.15);
        assertThat(state(chain.get(0)).force()).isCloseTo(109 * G, within(10.0));
    }

    @Test
    void aSwingingChainGainsNoEnergyAndStaysTogether() {
        List<Entity> chain = chain(20, 20, Entity.NULL, Vec3.X);
        double widest = 0;
        for (int tick = 0; tick < 1200; tick++) {
            rig.ticks(1);
            assertThat(rig.position(chain.get(39)).y()).isLessThan(0.5);
            for (int link = 0; link < 40; link += 2) {
                widest = Math.max(widest, state(chain.get(link)).error());
            }
        }
        assertThat(widest).isLessThan(0.04);
    }

    @Test
    void aSleepingChainFollowsItsSlowAnchor() {
        rig.config(config -> config.withSleep(true));
        Entity hook = rig.add(KinematicBodyBuilder.of(new Box(Vec3.all(0.1)))
                .at(0, 0.3, 0)
                .path(PathMode.ONCE, 0.02, v(0, 0.3, 0), v(0, 0.5, 0)));
        Entity last = chain(3, 1, hook, v(0, -1, 0)).get(5);
        rig.seconds(12);
        assertNear(rig.position(last), v(0, -1.05, 0), 0.005);
        assertThat(rig.physics.isAsleep(last)).isTrue();
    }

    @Test
    void aWeldHoldsUntilItsBreakingForce() {
        Entity light = rig.add(crate().at(1, 0, 0).mass(5));
        Entity heavy = rig.add(crate().at(1, 0, 5).mass(20));
        Entity holds = rig.join(Vec3.ZERO, toWorld(JointType.FIXED, light).withBreakForce(100));
        Entity breaks = rig.join(v(0, 0, 5), toWorld(JointType.FIXED, heavy).withBreakForce(100));
        rig.ticks(1);
        assertThat(rig.physics.brokenJoints()).containsExactly(breaks);
        rig.seconds(1);
        assertThat(rig.physics.brokenJoints()).isEmpty();
        assertNear(rig.position(light), v(1, 0, 0), 0.001);
        assertThat(state(holds).torque()).isCloseTo(5 * G, within(0.1));
        assertThat(rig.position(heavy).y()).isLessThan(-4);
    }

    @Test
    void aConeLimitsTheSwingAndALimitTheTwist() {
        Entity arm = rig.add(crate(0.05, 0.5, 0.05)
                .at(0, 0.5, 0)
                .velocity(0.3, 0, 0.2)
                .with(new PhysicsForce(Vec3.ZERO, v(0, 0.01, 0))));
        Entity socket =
                rig.join(Vec3.ZERO, toWorld(JointType.BALL, arm).withSwing(40).withLimits(-20, 20));
        rig.seconds(5);
        assertThat(rig.tilt(arm)).isCloseTo(40, within(0.5));
        assertThat(state(socket).value()).isBetween(-20.5, 20.5);
    }

    @Test
    void aTargetPullsABodyAlong() {
        rig.floor();
        Entity crate = rig.add(crate().at(0, 0.5, 0).mass(30).with(new PhysicsDamping(0, 5)));
        Entity grab = rig.join(v(0.5, 1, 0.5), toWorld(JointType.TARGET, crate).withAnchorB(v(0.5, 1, 0.5)));
        rig.ticks(1);
        rig.world.update(grab, PhysicsJoint.class, joint -> joint.withAnchorB(v(3, 4, 0)));
        rig.seconds(3);
        assertNear(rig.position(grab), v(3, 4, 0), 0.08);
    }

    @Test
    void joinedBodiesCollideOnlyIfAskedAndADeadBodyTakesItsJoints() {
        weightless();
        Entity a = rig.add(crate());
        Entity b = rig.add(crate().at(0.9, 0, 0));
        Entity rail =
                rig.join(Vec3.ZERO, PhysicsJoint.of(JointType.SLIDER, a, b).withAxis(Vec3.X));
        rig.seconds(1);
        assertThat(rig.physics.explain(ColliderId.of(a), ColliderId.of(b)).joined())
                .isTrue();
        assertThat(rig.events).isEmpty();
        rig.world.update(rail, PhysicsJoint.class, joint -> joint.withCollide(true));
        rig.seconds(1);
        assertThat(state(rail).value()).isLessThan(-0.099);
        rig.world.destroy(b);
        rig.ticks(1);
        assertThat(rig.world.isAlive(rail)).isFalse();
    }

    @Test
    void aCarDrivesFastAndStraightOnHingedWheels() {
        rig.add(box(500, 1, 50).at(0, -1, 0).friction(1));
        Entity chassis = rig.add(crate(2, 0.2, 0.8).at(0, 0.5, 0).mass(800));
        List<Entity> axles = IntStream.range(0, 4)
                .mapToObj(at -> {
                    Vec3 hub = v(at % 2 * 3 - 1.5, 0.35, at / 2 * 2 - 1);
                    Entity wheel = rig.add(DynamicBodyBuilder.of(new Cylinder(0.35, 0.2))
                            .at(hub)
                            .rotation(degrees(Vec3.X, 90))
                            .mass(20)
                            .friction(1));
                    return rig.join(
                            hub,
                            PhysicsJoint.of(JointType.HINGE, wheel, chassis)
                                    .withAxis(Vec3.Z)
                                    .withMotor(-Math.toDegrees(30 / 0.35), 300));
                })
                .toList();
        rig.seconds(12);
        assertNear(rig.velocity(chassis), v(30, 0, 0), 0.5);
        assertThat(axles).allSatisfy(axle -> assertThat(state(axle).error()).isLessThan(0.01));
    }
}
