package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.ReverseSphere;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTest {
    private final Rig rig = new Rig();

    @ParameterizedTest
    @CsvSource({"1, 1, 60", "4, 1, 60", "1, 2, 60", "2, 4, 30", "1, 1, 240"})
    void freeFallFollowsGravityTimesItsScale(int substeps, int timeScale, double rate) {
        rig.config(
                config -> config.withSubsteps(substeps).withTimeScale(timeScale).withTickRate(rate));
        Entity full = rig.add(ball(0.5));
        Entity rising = rig.add(ball(0.5).at(5, 0, 0).gravityScale(-0.5));
        rig.seconds(2);
        assertNear(rig.velocity(full), v(0, -2 * G, 0), 1e-3);
        assertNear(rig.position(full), v(0, -2 * G, 0), 0.05);
        assertNear(rig.velocity(rising), v(0, G, 0), 1e-3);
    }

    @Test
    void aDoubledTimeScaleRepeatsPassesAndStretchesNone() {
        Rig doubled = new Rig().config(config -> config.withTimeScale(2));
        List<Vec3> ends = new ArrayList<>();
        for (Rig each : List.of(rig, doubled)) {
            each.floor();
            Entity bouncer = each.add(ball(0.3).at(0, 3, 0).velocity(1, 0, 0).bounciness(0.7));
            each.seconds(3);
            ends.add(each.position(bouncer));
        }
        assertThat(doubled.simulation.tick()).isEqualTo(90);
        assertThat(ends.get(1)).isEqualTo(ends.get(0));
    }

    @Test
    void aSlowDriftFarFromTheOriginNeitherRoundsAwayNorSleeps() {
        Rig space = Rig.weightless();
        Entity drifter = space.add(ball(0.5).at(5e6, 0, 0).velocity(0.01, 0, 0));
        space.seconds(10);
        assertNear(space.position(drifter), v(5e6 + 0.1, 0, 0), 1e-5);
    }

    @Test
    void dampingAndAirAddUpToAnExponentialDecay() {
        Rig air = Rig.weightless().config(config -> config.withAirFriction(0.5).withAirAngularDrag(2));
        Entity body =
                air.add(ball(0.5).velocity(10, 0, 0).angularVelocity(v(0, 4, 0)).damping(1.5));
        air.seconds(1);
        assertThat(air.velocity(body).x()).isCloseTo(10 * Math.exp(-2), within(0.005));
        assertThat(air.spin(body).y()).isCloseTo(4 * Math.exp(-2), within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"10, 1, 0.5", "18, 100, 0.1", "30, 0.01, 2"})
    void aBallRollsDownARampAtFiveSeventhsOfTheSlidingRate(double degrees, double mass, double radius) {
        Quat tilt = Quat.about(Vec3.Z, -Math.toRadians(degrees));
        rig.add(box(50, 1, 50).rotation(tilt));
        Vec3 start = tilt.rotate(v(0, 1 + radius, 0));
        Entity roller = rig.add(ball(radius).at(start).mass(mass));
        Entity slider =
                rig.add(ball(radius).at(start.plus(v(0, 0, 10))).mass(mass).friction(0));
        rig.seconds(2);
        double sliding = 2 * G * Math.sin(Math.toRadians(degrees));
        assertThat(rig.velocity(slider).length()).isCloseTo(sliding, within(0.02));
        assertThat(rig.velocity(roller).length()).isCloseTo(sliding * 5 / 7, within(0.02));
        assertThat(rig.spin(roller).length() * radius).isCloseTo(sliding * 5 / 7, within(0.02));
    }

    @Test
    void aBallOnTheGentlestSlopeDoesNotFallAsleepWhileItStartsToRoll() {
        Quat tilt = Quat.about(Vec3.Z, -Math.toRadians(0.2));
        rig.add(box(50, 1, 50).rotation(tilt));
        Entity roller = rig.add(ball(0.5).at(tilt.rotate(v(0, 1.5, 0))));
        rig.seconds(5);
        assertThat(rig.velocity(roller).length())
                .isCloseTo(5 * G * Math.sin(Math.toRadians(0.2)) * 5 / 7, within(0.005));
    }

    @Test
    void aBodyThatCannotTurnSlidesToAStopByCoulombsLaw() {
        rig.floor();
        Entity puck =
                rig.add(ball(0.5).at(0, 0.5, 0).velocity(6, 0, 0).rotates(false).friction(0.18));
        rig.seconds(3);
        double friction = Math.sqrt(0.18 * 0.5);
        assertNear(rig.position(puck), v(36 / (2 * friction * G), 0.5, 0), 0.05);
        assertThat(rig.world.get(puck, LocalTransform.class).rotation()).isEqualTo(Quat.IDENTITY);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 20, 100})
    void spinTurnsTheTransform(double rate) {
        Rig space = Rig.weightless();
        Entity top = space.add(ball(0.5).angularVelocity(v(0, rate, 0)));
        space.seconds(1);
        assertNear(
                space.world.get(top, LocalTransform.class).rotation().rotate(Vec3.X),
                Quat.about(Vec3.Y, rate).rotate(Vec3.X),
                1e-3);
    }

    @Test
    void anOffsetColliderRestsAndTurnsAboutItsOwnCentre() {
        rig.floor();
        Entity body = rig.add(
                ball(0.5).at(0, 5, 0).rotation(Quat.about(Vec3.Z, Math.PI / 2)).offset(v(2, 0, 0)));
        rig.seconds(3);
        assertNear(rig.position(body), v(0, -1.5, 0), 0.002);
        rig.world.set(body, PhysicsVelocity.of(3, 0, 0));
        rig.seconds(1);
        assertThat(rig.world
                        .get(body, LocalTransform.class)
                        .pose()
                        .toWorld(v(2, 0, 0))
                        .y())
                .isCloseTo(0.5, within(0.002));
    }

    @Test
    void sourcesAddToTheScenesGravity() {
        rig.world.spawn(new DirectionalGravitySource(v(5, 0, 0), 2));
        rig.world.spawn(new DirectionalGravitySource(v(0, 1, 0), G));
        Entity body = rig.add(ball(0.5).gravityScale(2));
        rig.seconds(1);
        assertNear(rig.velocity(body), v(4, 0, 0), 1e-3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 20, 40})
    void anOrbitStaysRoundInsideAPlanetAndOutside(double distance) {
        Rig space = Rig.weightless();
        space.world.spawn(LocalTransform.at(100, 0, 0), new SphericalGravitySource(G, 10));
        double pull = distance < 10 ? G * distance / 10 : G * 100 / (distance * distance);
        Entity moon = space.add(ball(0.5).at(100 + distance, 0, 0).velocity(0, 0, Math.sqrt(pull * distance)));
        for (int second = 0; second < 60; second++) {
            space.seconds(1);
            assertThat(space.position(moon).distanceTo(v(100, 0, 0))).isCloseTo(distance, within(0.03));
        }
    }

    @Test
    void aSurfacesAngularDragStopsARollingBall() {
        rig.world.spawn(CollisionSurface.DEFAULT.withAngularDrag(3.5));
        Entity roller = rig.add(ball(0.5).at(0, 0.5, 0).velocity(1, 0, 0).angularVelocity(v(0, 0, -2)));
        rig.seconds(1);
        // Only the spin's two sevenths of the momentum are dragged.
        assertThat(rig.velocity(roller).x()).isCloseTo(Math.exp(-3.5 * 2 / 7), within(0.02));
        assertNear(rig.physics.surfaceContact(roller).orElseThrow().normal(), Vec3.Y, 1e-6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 30, 400})
    void aReverseSphereHoldsABallAtAnySpeed(double speed) {
        rig.add(StaticBodyBuilder.of(new ReverseSphere(5)).at(1, 2, 3));
        Entity body = rig.add(
                ball(0.5).at(2, 2, 3).velocity(v(3, 0.5, 1.1).normalized().times(speed)));
        for (int tick = 0; tick < 300; tick++) {
            rig.ticks(1);
            assertThat(rig.position(body).distanceTo(v(1, 2, 3))).isLessThan(4.55);
        }
    }
}
