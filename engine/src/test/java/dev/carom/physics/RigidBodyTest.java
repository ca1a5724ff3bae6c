package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.crate;
import static dev.carom.testing.Rig.degrees;
import static dev.carom.testing.Rig.sheet;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigidBodyTest {
    private final Rig rig = Rig.sleepless();

    static List<Shape> shapes() {
        return List.of(
                new Box(v(0.3, 0.2, 0.4)),
                new Capsule(0.2, 0.9),
                new Cylinder(0.3, 0.5),
                new Sphere(0.3),
                ConvexHull.of(IntStream.range(0, 14)
                        .mapToObj(seed -> Rig.point(new Random(seed * 7919L), 0.35))
                        .toList()));
    }

    @Test
    void aCrateLandsFlatOnFourPointsThatCarryItsWeight() {
        Entity floor = rig.floor();
        Entity crate = rig.add(crate().at(0, 1.5, 0).mass(3).rotation(degrees(Vec3.X, 15)));
        rig.seconds(4);
        Contact contact = rig.contact(crate, floor).orElseThrow();
        assertThat(rig.position(crate).y()).isCloseTo(0.5, within(0.001));
        assertThat(rig.tilt(crate)).isLessThan(0.05);
        assertThat(contact.impulse()).isCloseTo(3 * G / 60, within(0.002));
        assertThat(contact.points())
                .hasSize(4)
                .allSatisfy(point -> assertThat(point.y()).isCloseTo(0, within(1e-3)));
    }

    @ParameterizedTest
    @CsvSource({"10, 0.5", "20, 0.5", "10, 0.05"})
    void aStackStandsForAMinute(int count, double half) {
        rig.floor();
        List<Entity> stack = IntStream.range(0, count)
                .mapToObj(level -> rig.add(crate(half, half, half).at(0, half * (2 * level + 1), 0)))
                .toList();
        rig.seconds(60);
        assertNear(rig.position(stack.get(count - 1)), v(0, half * (2 * count - 1), 0), 0.002 * count);
        assertThat(stack)
                .allSatisfy(crate -> assertThat(rig.velocity(crate).length()).isLessThan(0.005));
    }

    @Test
    void cylindersAndHullsStackToo() {
        rig.floor();
        Shape prism = ConvexHull.of(IntStream.range(0, 12)
                .mapToObj(at -> v(
                        0.5 * Math.cos(Math.floorDiv(at, 2) * Math.PI / 3),
                        at % 2 * 0.5 - 0.25,
                        0.5 * Math.sin(Math.floorDiv(at, 2) * Math.PI / 3)))
                .toList());
        for (Shape shape : List.of(new Cylinder(0.5, 0.5), prism)) {
            double x = shape instanceof Cylinder ? 0 : 5;
            List<Entity> stack = IntStream.range(0, 8)
                    .mapToObj(level -> rig.add(DynamicBodyBuilder.of(shape)
                            .at(x + level % 2 * 0.05, 0.25 + level * 0.5, 0)
                            .rotation(degrees(Vec3.Y, 17 * level))))
                    .toList();
            rig.seconds(20);
            assertNear(rig.position(stack.get(7)), v(x + 0.05, 3.75, 0), 0.02);
        }
    }

    @Test
    void aHeavyCrateRestsOnALightOne() {
        rig.floor();
        rig.add(crate().at(0, 0.5, 0));
        Entity heavy = rig.add(crate().at(0, 1.5, 0).mass(100));
        rig.seconds(10);
        assertNear(rig.position(heavy), v(0, 1.5, 0), 0.03);
        assertThat(rig.velocity(heavy).length()).isLessThan(0.005);
    }

    @Test
    void aPyramidWithGapsComesToRest() {
        rig.config(config -> config.withSleep(false)).floor();
        List<Entity> crates = new ArrayList<>();
        for (int row = 0; row < 12; row++) {
            for (int column = 0; column < 12 - row; column++) {
                crates.add(rig.add(crate().at(1.05 * (column + row / 2.0), row + 0.5, 0)));
            }
        }
        rig.seconds(2);
        assertThat(crates)
                .allSatisfy(crate -> assertThat(rig.velocity(crate).length()).isLessThan(0.002));
    }

    private Entity onSlope(double angle, DynamicBodyBuilder body, double height) {
        Quat tilt = degrees(Vec3.Z, -angle);
        rig.add(box(60, 1, 9).at(tilt.rotate(v(0, -1, 0))).rotation(tilt));
        return rig.add(body.at(tilt.rotate(v(0, height, 0))));
    }

    @Test
    void frictionHoldsBelowItsAngle() {
        Entity slab = onSlope(24, crate(0.5, 0.2, 0.5).rotation(degrees(Vec3.Z, -24)), 0.2);
        Vec3 start = rig.position(slab);
        rig.seconds(10);
        assertNear(rig.position(slab), start, 0.003);
    }

    @Test
    void aSlabSlidesByCoulombsLaw() {
        Entity slab = onSlope(35, crate(0.5, 0.2, 0.5).rotation(degrees(Vec3.Z, -35)), 0.2);
        rig.seconds(2);
        assertThat(rig.velocity(slab).length())
                .isCloseTo(2 * G * (Math.sin(Math.toRadians(35)) - 0.5 * Math.cos(Math.toRadians(35))), within(0.03));
    }

    @Test
    void aCylinderRollsAtTwoThirdsAndStraight() {
        Entity drum = onSlope(10, DynamicBodyBuilder.of(new Cylinder(0.4, 1)).rotation(degrees(Vec3.X, 90)), 0.4);
        rig.seconds(3);
        assertThat(rig.velocity(drum).length()).isCloseTo(2 * G * Math.sin(Math.toRadians(10)), within(0.02));
        assertThat(rig.position(drum).z()).isCloseTo(0, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"23, 0", "30, 90"})
    void aTallBoxFallsOnlyPastItsBalance(double lean, double end) {
        rig.add(box(9, 1, 9).at(0, -1, 0).friction(1));
        Quat tilt = degrees(Vec3.Z, -lean);
        Entity tall = rig.add(crate(0.25, 0.5, 0.25)
                .at(tilt.rotate(v(-0.25, 0.5, 0)))
                .rotation(tilt)
                .friction(1));
        rig.seconds(7);
        assertThat(rig.tilt(tall)).isCloseTo(end, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({
        "true, 0, 0, 5",
        "false, 0, 0, 5",
        "true, 0, 30, 1",
        "false, 0, 30, 1",
        "true, 0, 10, 20",
        "false, 0, 10, 20",
        "true, 1, 0, 5",
        "false, 1, 0, 5",
        "true, 2, 0, 5",
        "false, 2, 0, 5",
        "true, 3, 0, 5",
        "false, 3, 0, 5"
    })
    void aBodySlidesOverAMeshOrFlushTilesWithoutABump(boolean isMesh, int shape, double heading, double speed) {
        if (isMesh) {
            rig.add(StaticBodyBuilder.of(sheet(56, 8, 0.5, (x, z) -> 0))
                    .at(-2, 0, -2)
                    .friction(0));
        }
        for (int tile = 0; tile < 56 && !isMesh; tile++) {
            rig.add(box(0.5, 0.5, 1).at(tile / 2 - 2, -0.5, tile % 2 * 2 - 1).friction(0));
        }
        double height = shapes().get(shape).bounds(Pose.IDENTITY).max().y();
        Entity body = rig.add(DynamicBodyBuilder.of(shapes().get(shape))
                .with(PhysicsMass.DEFAULT)
                .rotates(shape != 1)
                .at(0, height, 0.1)
                .rotation(degrees(Vec3.Y, heading))
                .velocity(speed, 0, 0));
        for (int tick = 0; tick < Math.min(240, 1200 / speed); tick++) {
            rig.ticks(1);
            assertNear(rig.velocity(body), v(speed, 0, 0), 0.05);
            assertThat(rig.position(body).y()).isCloseTo(height, within(0.002));
        }
    }

    @Test
    void aRealStepStopsASlidingCrate() {
        rig.add(box(9, 1, 9).at(0, -1, 0).friction(0));
        rig.add(box(2, 0.02, 2).at(4, 0, 0).friction(0));
        Entity slab = rig.add(crate(0.5, 0.05, 0.5).at(0, 0.05, 0).velocity(2, 0, 0));
        rig.seconds(2);
        assertThat(rig.position(slab).x()).isLessThan(1.51);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCrateSlidesUpARampAndBackWithItsEnergy(boolean isMesh) {
        if (isMesh) {
            rig.add(StaticBodyBuilder.of(sheet(60, 8, 0.5, (x, z) -> Math.max(0, (x - 15) * 0.2)))
                    .at(-12, 0, -2)
                    .friction(0));
        } else {
            rig.add(box(30, 1, 9).at(0, -1, 0).friction(0));
            rig.add(StaticBodyBuilder.of(ConvexHull.of(
                            List.of(v(3, 0, -2), v(3, 0, 2), v(13, 0, -2), v(13, 0, 2), v(13, 2, -2), v(13, 2, 2))))
                    .friction(0));
        }
        Entity slab = rig.add(crate(0.4, 0.1, 0.4).at(0, 0.1, 0).velocity(4, 0, 0));
        rig.seconds(5.5);
        assertNear(rig.velocity(slab), v(-3.8, 0, 0), 0.25);
    }

    @Test
    void fastThinPlatesStayAboveAMesh() {
        rig.add(StaticBodyBuilder.of(sheet(40, 120, 10, (x, z) -> 0)).at(-200, 0, -200));
        List<Entity> plates = IntStream.range(0, 20)
                .mapToObj(at -> rig.add(crate(0.5, 0.01, 0.5)
                        .at(0, 3 + 0.067 * at, 40 * at)
                        .velocity(0, -80, 0)
                        .angularVelocity(v(0, 0, 20))))
                .toList();
        rig.seconds(20);
        assertThat(plates)
                .allSatisfy(plate -> assertThat(rig.position(plate).y()).isCloseTo(0.01, within(0.002)));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void fastBodiesStayInAThinRoom(Shape shape) {
        rig.room(4, 0.02);
        Random random = new Random(5);
        List<Entity> bodies = IntStream.range(0, 20)
                .mapToObj(at -> rig.add(DynamicBodyBuilder.of(shape)
                        .with(PhysicsMass.DEFAULT)
                        .at(Rig.point(random, 3))
                        .rotation(Rig.turn(random))
                        .bounciness(0.6)
                        .velocity(Rig.direction(random).times(200))
                        .angularVelocity(Rig.direction(random).times(30))))
                .toList();
        rig.seconds(3);
        assertThat(bodies)
                .allSatisfy(
                        body -> assertThat(Aabb.around(Vec3.ZERO, Vec3.all(4)).contains(rig.position(body)))
                                .isTrue());
    }

    @Test
    void aFastNearMissDeflectsNothing() {
        rig.config(config -> config.withGravity(Vec3.ZERO));
        rig.add(box(0.5, 0.5, 0.5).at(5, 1.01, 0));
        rig.add(crate().at(10, -1.01, 0));
        Entity shot = rig.add(crate().velocity(70, 0, 0));
        rig.seconds(0.5);
        assertThat(rig.velocity(shot)).isEqualTo(v(70, 0, 0));
        assertThat(rig.events).isEmpty();
    }

    @Test
    void aBouncyCrateReturnsToItsBouncinessSquared() {
        rig.floor();
        Entity crate = rig.add(crate().at(0, 4.5, 0).bounciness(0.5));
        rig.seconds(1);
        double highest = 0;
        for (int tick = 0; tick < 40; tick++) {
            rig.ticks(1);
            highest = Math.max(highest, rig.position(crate).y() - 0.5);
        }
        assertThat(highest).isCloseTo(1, within(0.03));
        assertThat(rig.tilt(crate)).isLessThan(1);
    }

    @Test
    void aCompoundTurnsAboutItsCentreOfMass() {
        rig.config(config -> config.withGravity(Vec3.ZERO));
        Entity light = rig.add(crate(0.2, 0.2, 0.2).angularVelocity(v(0, 5, 0)));
        Entity heavy = rig.add(crate(0.2, 0.2, 0.2).at(2, 0, 0).mass(3).partOf(light));
        rig.seconds(10);
        assertNear(rig.position(light).lerp(rig.position(heavy), 0.75), v(1.5, 0, 0), 1e-6);
        assertNear(rig.physics.centerOfMass(heavy), v(1.5, 0, 0), 1e-6);
        assertNear(rig.spin(light), v(0, 5, 0), 1e-3);
        assertThat(rig.physics.mass(light)).isCloseTo(4, within(1e-5));
    }

    @Test
    void aTableStandsOnItsLegsFollowsATeleportAndDiesWhole() {
        Entity floor = rig.floor();
        Entity top = rig.add(crate(1, 0.05, 1).at(0, 1.25, 0));
        List<Entity> legs = IntStream.range(0, 4)
                .mapToObj(at -> rig.add(crate(0.05, 0.5, 0.05)
                        .at(at % 2 * 1.8 - 0.9, 0.7, Math.floorDiv(at, 2) * 1.8 - 0.9)
                        .partOf(top)))
                .toList();
        rig.seconds(2);
        assertThat(legs)
                .allSatisfy(
                        leg -> assertThat(rig.contact(leg, floor).orElseThrow().impulse())
                                .isCloseTo(5 * G / 60 / 4, within(0.02)));
        rig.moveTo(top, v(10, 1.05, 0));
        rig.ticks(1);
        assertNear(rig.position(legs.get(3)), v(10.9, 0.5, 0.9), 0.01);
        rig.world.destroy(top);
        rig.ticks(1);
        assertThat(legs).noneMatch(rig.world::isAlive);
    }

    @Test
    void aTumblingBoxFlipsAndKeepsItsAngularMomentum() {
        rig.config(config -> config.withGravity(Vec3.ZERO));
        Entity plank = rig.add(crate(0.1, 0.4, 0.8).angularVelocity(v(0.1, 4, 0.1)));
        Vec3 moments = v(0.8, 0.65, 0.17).times(1.0 / 3);
        Vec3 start = v(0.1, 4, 0.1).times(moments);
        double mostTilt = 0;
        for (int tick = 0; tick < 600; tick++) {
            rig.ticks(1);
            Quat rotation = rig.rotation(plank);
            assertNear(
                    rotation.rotate(rotation.inverse().rotate(rig.spin(plank)).times(moments)),
                    start,
                    0.03 * start.length());
            mostTilt = Math.max(mostTilt, rig.tilt(plank));
        }
        assertThat(mostTilt).isGreaterThan(150);
    }

    @Test
    void aBallThatHitsOffCentreSpinsACrate() {
        rig.config(config -> config.withGravity(Vec3.ZERO));
        Entity shot = rig.add(
                ball(0.1).at(-0.7, 0.3, 0).velocity(2, 0, 0).bounciness(1).friction(0));
        Entity crate = rig.add(crate().mass(2));
        rig.ticks(12);
        double impulse = 4 / (1.5 + 0.09 * 3);
        assertNear(rig.velocity(shot), v(2 - impulse, 0, 0), 0.05);
        assertNear(rig.spin(crate), v(0, 0, -0.9 * impulse), 0.05);
    }

    @Test
    void aStackSleepsAndWakesWhole() {
        rig.config(config -> config.withSleep(true));
        rig.floor();
        List<Entity> stack = IntStream.range(0, 4)
                .mapToObj(level -> rig.add(crate().at(0, 0.5 + level, 0)))
                .toList();
        rig.add(ball(0.45).at(-15, 0.5, 0).velocity(5, 0, 0).mass(50).gravityScale(0));
        rig.seconds(2.7);
        assertThat(stack).allMatch(rig.physics::isAsleep);
        rig.seconds(0.15);
        assertThat(stack).noneMatch(rig.physics::isAsleep);
    }

    @ParameterizedTest
    @CsvSource({"true, 0.714", "false, 0.667"})
    void rollingResistanceStopsWhatRolls(boolean isBall, double share) {
        rig.floor();
        DynamicBodyBuilder body =
                isBall ? ball(0.2) : DynamicBodyBuilder.of(new Cylinder(0.2, 1)).rotation(degrees(Vec3.X, 90));
        Entity roller = rig.add(body.at(0, 0.2, 0)
                .velocity(3, 0, 0)
                .angularVelocity(v(0, 0, -15))
                .rollingResistance(0.05));
        rig.seconds(12);
        assertThat(rig.position(roller).x()).isCloseTo(9 / (2 * share * 0.05 * G), withinPercentage(2));
        assertThat(rig.velocity(roller).length()).isLessThan(0.002);
    }

    @Test
    void rollingResistanceHoldsABallOnAGentleSlope() {
        Entity held = onSlope(2, ball(0.2).rollingResistance(0.05), 0.2);
        Vec3 start = rig.position(held);
        rig.seconds(10);
        assertNear(rig.position(held), start, 0.003);
    }

    @Test
    void aConveyorCarriesCratesAndBalls() {
        rig.add(box(30, 1, 30).at(0, -1, 0).rotation(degrees(Vec3.Y, 90)).surfaceVelocity(v(0, 0, 2)));
        List<Entity> loads = List.of(
                rig.add(crate().at(0, 0.5, 0)), rig.add(ball(0.5).at(0, 0.5, 5).rotates(false)));
        rig.seconds(2);
        assertThat(loads).allSatisfy(load -> assertNear(rig.velocity(load), v(2, 0, 0), 0.005));
    }

    @Test
    void forcesActAndLocksHold() {
        rig.config(config -> config.withGravity(Vec3.ZERO));
        Entity crate = rig.add(crate().mass(2)
                .with(new PhysicsForce(v(4, 0, 4), v(1, 1, 0)))
                .with(PhysicsLocks.DEFAULT.withLinear(false, false, true).withAngular(true, false, true)));
        rig.seconds(1);
        assertNear(rig.velocity(crate), v(2, 0, 0), 1e-3);
        assertNear(rig.spin(crate), v(0, 3, 0), 1e-3);
    }

    @Test
    void aTorqueRollsABall() {
        rig.floor();
        Entity marble = rig.add(ball(0.5).at(0, 0.5, 0).with(new PhysicsForce(Vec3.ZERO, v(0, 0, -0.7))));
        rig.seconds(2);
        assertThat(rig.velocity(marble).x()).isCloseTo(2 * 0.7 / (1.4 * 0.5), within(0.01));
    }

    @Test
    void angularDampingAndAMassOverrideAct() {
        rig.config(config -> config.withGravity(Vec3.ZERO));
        Entity damped = rig.add(crate().angularVelocity(v(0, 2, 0)).angularDamping(1));
        Entity odd = rig.add(crate().at(9, 0, 0).with(new PhysicsMass(v(1, 0, 0), Vec3.all(4))));
        rig.physics.applyImpulse(odd, v(0, 2, 0), v(12, 0, 0));
        assertNear(rig.spin(odd), v(0, 0, 1), 1e-9);
        rig.seconds(1);
        assertThat(rig.spin(damped).y()).isCloseTo(2 / Math.E, within(0.005));
        assertNear(rig.physics.centerOfMass(odd), v(10, 2, 0), 1e-4);
    }

    @Test
    void aGravityZoneActsOnlyInside() {
        rig.add(box(5, 50, 5).trigger().with(GravityZone.DEFAULT.withGravity(v(0, 2, 0))));
        Entity inside = rig.add(crate());
        Entity ballInside = rig.add(ball(0.5).at(3, 0, 0));
        Entity outside = rig.add(crate().at(9, 0, 0));
        rig.seconds(1);
        assertNear(rig.velocity(inside), v(0, 2, 0), 1e-3);
        assertNear(rig.velocity(ballInside), v(0, 2, 0), 1e-3);
        assertNear(rig.velocity(outside), v(0, -G, 0), 1e-3);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void everyShapeComesToRestOnEveryGround(Shape shape) {
        List<Shape> grounds =
                List.of(new Plane(), new Box(v(20, 0.001, 20)), new Cylinder(20, 0.002), new ReverseSphere(3));
        for (Shape ground : grounds) {
            try (Rig world = new Rig()) {
                world.add(StaticBodyBuilder.of(ground)
                        .at(0, ground instanceof ReverseSphere ? 3 : 0, 0)
                        .bounciness(0));
                Entity body = world.add(DynamicBodyBuilder.of(shape)
                        .with(PhysicsMass.DEFAULT)
                        .at(0.5, 2, 0)
                        .rotation(degrees(v(1, 2, 3), 50))
                        .rollingResistance(0.05)
                        .angularDamping(0.5));
                world.seconds(20);
                assertThat(world.physics.isAsleep(body))
                        .as("asleep on %s", ground)
                        .isTrue();
                assertThat(world.physics.contacts())
                        .singleElement()
                        .satisfies(contact -> assertThat(contact.depth()).isLessThan(0.001));
            }
        }
    }

    static List<Entity> jumble(Rig rig, int count) {
        rig.floor();
        for (int side = 0; side < 4; side++) {
            rig.add(box(0.5, 40, 4)
                    .at(degrees(Vec3.Y, 90 * side).rotate(v(3.5, 40, 0)))
                    .rotation(degrees(Vec3.Y, 90 * side)));
        }
        Random random = new Random(1);
        List<Shape> shapes = shapes();
        return IntStream.range(0, count)
                .mapToObj(at -> rig.add(DynamicBodyBuilder.of(shapes.get(at % 5))
                        .at(at % 4 * 1.3 - 2, 1 + Math.floorDiv(at, 16) * 1.3, at / 4 % 4 * 1.3 - 2)
                        .rotation(Rig.turn(random))))
                .toList();
    }

    @Test
    void aJumbleSettlesAndSleeps() {
        rig.config(config -> config.withSleep(true));
        List<Entity> bodies = jumble(rig, 300);
        rig.simulation.step(1200);
        assertThat(bodies)
                .allSatisfy(body -> assertThat(new Aabb(v(-3, 0.05, -3), v(3, 9, 3)).contains(rig.position(body)))
                        .isTrue());
        assertThat(rig.physics.contacts())
                .allSatisfy(contact -> assertThat(contact.depth()).isLessThan(0.02));
        assertThat(bodies.stream()
                        .mapToDouble(body -> rig.velocity(body).length())
                        .average()
                        .orElseThrow())
                .isLessThan(0.002);
        assertThat(rig.physics.stats().awakeBodies()).isLessThan(30);
    }

    @Test
    void threadsAndARestoreChangeNoBit() {
        try (Rig first = new Rig(1);
                Rig second = new Rig(3);
                Rig restored = new Rig(2)) {
            for (Rig each : List.of(first, second)) {
                List<Entity> bodies = jumble(each, 700);
                for (int at = 0; at < 100; at += 4) {
                    each.join(
                            each.position(bodies.get(at)),
                            PhysicsJoint.of(JointType.values()[at % 5], bodies.get(at), bodies.get(at + 1))
                                    .withAnchorB(each.position(bodies.get(at + 1)))
                                    .withBreakForce(at * 20));
                    each.add(ball(0.1)
                            .at(each.position(bodies.get(at + 2)).plus(v(0, 0.4, 0)))
                            .partOf(bodies.get(at + 2)));
                }
                each.simulation.step(60);
            }
            restored.simulation.restore(first.simulation.snapshot());
            List.of(first, second, restored).forEach(each -> each.simulation.step(40));
            assertThat(second.simulation.hash())
                    .isEqualTo(first.simulation.hash())
                    .isEqualTo(restored.simulation.hash());
        }
    }
}
