package dev.carom.physics;

import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Balls on bowls, shallow ramps and curves made of flat pieces. */
class CurveTest {
    /** Adds a mesh 40 wide that runs through the points 0 to {@code faces} of a profile in XY. */
    private static void strip(Rig rig, int faces, IntFunction<Vec3> profile) {
        List<Vec3> vertices = new ArrayList<>();
        List<Triangle> triangles = new ArrayList<>();
        for (int point = 0; point <= faces; point++) {
            vertices.add(profile.apply(point).with(2, -20));
            vertices.add(profile.apply(point).with(2, 20));
        }
        for (int at = 0; at < 2 * faces; at += 2) {
            triangles.add(new Triangle(at, at + 1, at + 3));
            triangles.add(new Triangle(at, at + 3, at + 2));
        }
        rig.add(StaticBodyBuilder.of(TriangleMesh.of(vertices, triangles)));
    }

    /** Returns the point of a circle that lies at an angle from its bottom. */
    private static Vec3 around(double radius, double angle) {
        return v(radius * Math.sin(angle), -radius * Math.cos(angle), 0);
    }

    private static void bowl(Rig rig, double radius) {
        rig.world.spawn(
                LocalTransform.DEFAULT,
                CollisionSurface.DEFAULT.withShape(SurfaceShape.REVERSE_SPHERE).withRadius(radius));
    }

    /** Each crease takes the speed along its normal, which leaves cos² of the energy. */
    @ParameterizedTest
    @CsvSource({
        "true, 3, 200, 0.1",
        "true, 10, 200, 0.5",
        "true, 3, 64, 0.1",
        "false, 3, 200, 0.1",
        "false, 10, 200, 0.1"
    })
    void aHalfPipeOfFlatPiecesTakesOnlyWhatItsCreasesMust(boolean isMesh, double size, int faces, double radius) {
        double crease = Math.PI / faces;
        double inner = size * Math.cos(crease / 2);
        try (Rig rig = new Rig()) {
            if (isMesh) {
                strip(rig, faces, point -> around(size, point * crease - Math.PI / 2));
            }
            for (int face = 0; face < faces && !isMesh; face++) {
                double angle = (face + 0.5) * crease - Math.PI / 2;
                rig.add(box(size * Math.sin(crease / 2), 0.1, 2)
                        .at(around(inner + 0.1, angle))
                        .rotation(Quat.about(Vec3.Z, angle)));
            }
            double arm = inner - radius;
            Entity ball = rig.add(ball(radius).friction(0).at(around(arm, Math.PI / 3)));
            double top = 0;
            for (int tick = 0; tick < 240; tick++) {
                rig.ticks(1);
                top = rig.position(ball).x() < 0
                        ? Math.max(top, rig.position(ball).y() + arm)
                        : top;
            }
            assertThat(top / (arm / 2)).isCloseTo(Math.pow(Math.cos(crease), faces * 4.0 / 3), within(0.12));
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 0.1, 100", "6, 0.05, 20", "10, 0.05, 100", "10, 0.1, 300", "15, 0.02, 40"})
    void aFastBallGoesUpAShallowMeshRampAndNotThroughIt(double degrees, double radius, double speed) {
        Quat tilt = Quat.about(Vec3.Z, Math.toRadians(degrees));
        for (double start = 1; start < 2; start += 0.13) {
            try (Rig rig = new Rig()) {
                rig.floor();
                strip(rig, 20, point -> tilt.rotate(v(1.5 * point, 0, 0)));
                Entity ball =
                        rig.add(ball(radius).friction(0).at(-start, radius, 0.3).velocity(speed, 0, 0));
                rig.seconds(start / speed + 0.04);
                assertThat(tilt.inverse().rotate(rig.position(ball)).y()).isGreaterThan(0.45 * radius);
                assertNear(
                        rig.velocity(ball),
                        tilt.rotate(v(speed * Math.cos(Math.toRadians(degrees)), 0, 0)),
                        0.03 * speed);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 0.05, 100", "6, 0.1, 100", "10, 0.05, 100", "15, 0.05, 20"})
    void aFastShallowPloughScoopsUpABall(double degrees, double radius, double speed) {
        Quat tilt = Quat.about(Vec3.Z, Math.toRadians(degrees));
        Vec3 from = tilt.rotate(v(25, -0.005, 0));
        for (double start = 1; start < 2; start += 0.13) {
            try (Rig rig = new Rig()) {
                rig.floor();
                Entity plough = rig.add(KinematicBodyBuilder.of(new Box(v(30, 0.005, 3)))
                        .rotation(tilt)
                        .path(PathMode.ONCE, speed, from, from.with(0, -99)));
                Entity ball = rig.add(ball(radius).friction(0).at(-start, radius, 0));
                rig.seconds(start / speed + 0.04);
                Vec3 onPlough = tilt.inverse().rotate(rig.position(ball).minus(rig.position(plough)));
                assertThat(onPlough.y() - 0.005).isGreaterThan(0.45 * radius);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"24, 0.05, 150", "24, 0.05, 600", "12, 0.05, 40", "100, 0.3, 150"})
    void aMeshLoopHoldsABallThatRacesAroundIt(int faces, double radius, double speed) {
        try (Rig rig = new Rig()) {
            strip(rig, faces, point -> around(3, (point + faces / 4.0) * 2 * Math.PI / faces));
            Entity ball =
                    rig.add(ball(radius).friction(0).at(0, radius - 2.4, 0).velocity(speed, 0, 0));
            for (int tick = 0; tick < 120; tick++) {
                rig.ticks(1);
                assertThat(rig.position(ball).with(2, 0).length()).isLessThan(3);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.1, 0.05, 0.5", "1, 0.5, 0.1, 0.5", "2, 0.5, 0.2, 0", "5, 0.1, 1.2, 0"})
    void aSwingInABowlKeepsItsHeight(double size, double radius, double angle, double friction) {
        double arm = size - radius;
        try (Rig rig = new Rig().config(config -> config.withSleep(false))) {
            bowl(rig, size);
            Entity ball = rig.add(ball(radius).friction(friction).at(around(arm, angle)));
            rig.seconds(5);
            double widest = 0;
            for (int tick = 0; tick < 300; tick++) {
                rig.ticks(1);
                widest = Math.max(widest, Math.abs(rig.position(ball).x()));
            }
            assertThat(widest / (arm * Math.sin(angle))).isBetween(0.85, 1.03);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "5, 10"})
    void aBallThatSkatesAroundABowlKeepsItsSpeed(double size, double speed) {
        try (Rig rig = Rig.weightless()) {
            bowl(rig, size);
            Entity ball = rig.add(ball(0.5).friction(0).at(size - 0.5, 0, 0).velocity(0, speed, 0));
            rig.seconds(5);
            assertThat(rig.velocity(ball).length()).isCloseTo(speed, within(0.03 * speed));
        }
    }
}
