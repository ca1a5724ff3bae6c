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
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What soft-step solvers are known to get wrong. */
class SolverFaultsTest {
    private final Rig rig = new Rig();

    @ParameterizedTest
    @CsvSource({"1, true", "0.3, true", "1, false"})
    void nothingSleepsAtTheTopOfARoll(double angle, boolean isBall) {
        Quat tilt = degrees(Vec3.Z, angle);
        rig.add(box(20, 1, 5).at(tilt.rotate(v(0, -1, 0))).rotation(tilt));
        DynamicBodyBuilder body = isBall
                ? ball(0.1)
                : DynamicBodyBuilder.of(new Cylinder(0.1, 0.5)).rotation(degrees(Vec3.X, 90));
        Entity roller = rig.add(body.at(tilt.rotate(v(0, 0.1, 0)))
                .velocity(tilt.rotate(v(0.2, 0, 0)))
                .angularVelocity(v(0, 0, -2)));
        rig.seconds(10);
        assertThat(rig.velocity(roller).x())
                .isCloseTo(0.2 - 10 * (isBall ? 5.0 / 7 : 2.0 / 3) * G * Math.sin(Math.toRadians(angle)), within(0.01));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 2, true",
        "1, 2, 1.5, true",
        "2, 0.5, 5, true",
        "0, 1, 2, false",
        "1, 2, 1.5, false",
        "2, 0.5, 5, false"
    })
    void aRiderStaysPutOnATurntable(int table, double spin, double reach, boolean isBall) {
        Shape shape = List.of(new Cylinder(6, 0.5), new Box(v(6, 0.25, 6)), Rig.sheet(12, 12, 1, (x, z) -> 0.25))
                .get(table);
        rig.add(KinematicBodyBuilder.of(shape)
                .at(0, -0.25, 0)
                .offset(table == 2 ? v(-6, 0, -6) : Vec3.ZERO)
                .friction(1)
                .spin(v(0, spin, 0)));
        Entity rider = rig.add(
                (isBall ? ball(0.2).rotates(false) : crate(0.3, 0.2, 0.3).angularVelocity(v(0, spin, 0)))
                        .at(reach, 0.2, 0)
                        .velocity(0, 0, -spin * reach)
                        .friction(1));
        rig.seconds(30);
        assertThat(rig.position(rider).with(1, 0).length()).isCloseTo(reach, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"0.25, 0.0135, 3, 64", "0.25, 0.0135, 6, 32", "1, 0.05, 20, 128", "2, 0.5, 10, 48", "0.5, 0.02, 2, 16"})
    void aFrictionlessBendTakesOnlyWhatItsFacetsDo(double bend, double radius, double speed, int facets) {
        rig.config(config -> config.withGravity(Vec3.ZERO));
        List<Vec3> line = new ArrayList<>(List.of(v(-3 * bend, 0, -bend)));
        IntStream.rangeClosed(0, facets)
                .forEach(at -> line.add(
                        v(bend * Math.sin(Math.PI * at / facets), 0, -bend * Math.cos(Math.PI * at / facets))));
        line.add(v(-3 * bend, 0, bend));
        List<Vec3> points = line.stream()
                .flatMap(at -> Stream.of(at.with(1, -3 * radius), at.with(1, 3 * radius)))
                .toList();
        List<Triangle> faces = IntStream.range(0, line.size() - 1)
                .boxed()
                .flatMap(at -> Stream.of(
                        new Triangle(2 * at, 2 * at + 1, 2 * at + 2), new Triangle(2 * at + 1, 2 * at + 3, 2 * at + 2)))
                .toList();
        rig.add(StaticBodyBuilder.of(TriangleMesh.of(points, faces)).friction(0));
        Entity ball = rig.add(ball(radius).at(-bend, 0, radius - bend).velocity(speed, 0, 0));
        rig.seconds(2);
        assertNear(rig.velocity(ball), v(-speed * Math.pow(Math.cos(Math.PI / facets), facets), 0, 0), 0.05 * speed);
        assertThat(rig.velocity(ball).y()).isCloseTo(0, within(0.01));
    }

    @Test
    void aKinematicCannotCrushBallsOutOfAMovingContainer() {
        Entity room = rig.add(KinematicBodyBuilder.of(new Sphere(0.01))
                .mask(0)
                .path(PathMode.PING_PONG, 1, Vec3.ZERO, v(4, -2, -5))
                .spin(v(0.8, 1.1, 0)));
        for (int wall = 0; wall < 6; wall++) {
            rig.add(KinematicBodyBuilder.of(new Box(Vec3.all(5.5).with(wall % 3, 0.5)))
                    .at(Vec3.ZERO.with(wall % 3, wall < 3 ? 4.5 : -4.5))
                    .main(room));
        }
        rig.add(KinematicBodyBuilder.of(new Box(v(0.9, 0.8, 1.4)))
                .rotation(degrees(v(1, 2, 3), 70))
                .path(PathMode.PING_PONG, 2, v(0, -3, 0), v(0.9, -4, 0.1)));
        Random random = new Random(3);
        List<Entity> bodies = IntStream.range(0, 40)
                .mapToObj(at -> rig.add((at % 4 == 0 ? crate(0.3, 0.1, 0.2) : ball(random.nextDouble(0.04, 0.8)))
                        .at(Rig.point(random, 3))
                        .mass(random.nextDouble(0.1, 10))))
                .toList();
        for (int tick = 0; tick < 2400; tick++) {
            rig.simulation.step();
            Pose frame = rig.world.get(room, LocalTransform.class).pose();
            for (Entity body : bodies) {
                assertThat(Aabb.around(Vec3.ZERO, Vec3.all(4)).contains(frame.toLocal(rig.position(body))))
                        .as("%s at tick %d", body, tick)
                        .isTrue();
            }
        }
    }

    /** Returns how far above its final height a body gets again, after it first came down to that. */
    private double rebound(Entity body) {
        double[] heights = IntStream.range(0, 240)
                .mapToDouble(tick -> {
                    rig.ticks(1);
                    return rig.position(body).y();
                })
                .toArray();
        double rest = heights[heights.length - 1];
        return Arrays.stream(heights)
                        .dropWhile(height -> height > rest + 0.005)
                        .max()
                        .orElseThrow()
                - rest;
    }

    @ParameterizedTest
    @CsvSource({"10, 3, true, 0.04", "3, 6, true, 0.04", "30, 2, true, 0.04", "10, 3, false, 0.08", "30, 2, false, 0.08"
    })
    void aHeavyBodyDoesNotBounceOffALightOne(double mass, double height, boolean areBalls, double most) {
        rig.floor();
        Supplier<DynamicBodyBuilder> body = () -> areBalls ? ball(0.25) : crate(0.25, 0.25, 0.25);
        rig.add(body.get().at(0, 0.25, 0));
        assertThat(rebound(rig.add(body.get().at(0, height, 0).mass(mass)))).isLessThan(most);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 5, 15})
    void aBallDoesNotBounceOutOfAWedge(double angle) {
        for (int side = -1; side <= 1; side += 2) {
            rig.add(box(0.1, 8, 2)
                    .at(degrees(Vec3.Z, -angle * side).rotate(v(0.1 * side, 4, 0)))
                    .rotation(degrees(Vec3.Z, -angle * side)));
        }
        assertThat(rebound(rig.add(ball(0.25)
                        .at(0, 3 + 0.25 / Math.sin(Math.toRadians(angle)), 0)
                        .friction(0))))
                .isLessThan(0.04);
    }
}
