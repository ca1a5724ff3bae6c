package dev.carom.physics;

import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.turn;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    private static final Shape SHEET = TriangleMesh.of(
            List.of(v(-60, 0, -60), v(60, 0, -60), v(60, 0, 60), v(-60, 0, 60)),
            List.of(new Triangle(0, 2, 1), new Triangle(0, 3, 2)));

    static Stream<Shape> thinWalls() {
        Shape slab = ConvexHull.of(List.of(v(-60, 0, -60), v(60, 0, -60), v(60, 0, 60), v(-60, 0, 60), v(0, -0.01, 0)));
        return Stream.of(new Box(v(60, 0.01, 60)), new Cylinder(60, 0.02), slab, SHEET);
    }

    @ParameterizedTest
    @MethodSource("thinWalls")
    void fastBallsReflectOffAThinWallAtAnyAngleAndLoseNoSpeed(Shape wall) {
        Random random = new Random(2);
        for (int trial = 0; trial < 60; trial++) {
            Rig rig = Rig.weightless();
            Quat tilt = turn(random);
            rig.add(StaticBodyBuilder.of(wall).rotation(tilt));
            double speed = random.nextDouble(20, 900);
            Vec3 way = v(random.nextDouble(-1, 1), -1, random.nextDouble(-1, 1)).normalized();
            Entity shot = rig.add(ball(random.nextDouble(0.02, 0.5))
                    .at(tilt.rotate(way.times(-random.nextDouble(2, 6))))
                    .velocity(tilt.rotate(way.times(speed)))
                    .bounciness(1)
                    .friction(0));
            rig.seconds(0.5);
            assertNear(rig.velocity(shot), tilt.rotate(way.with(1, -way.y()).times(speed)), speed * 0.001);
            assertThat(tilt.inverse().rotate(rig.position(shot)).y()).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 150", "0.5, 400", "0, 100"})
    void aRoomWithPaperWallsHoldsACrowdOfFastBalls(double bounciness, double speed) {
        Rig rig = new Rig();
        rig.room(2, 0.01);
        rig.world.spawn(
                Spawner.DEFAULT
                        .withCount(60)
                        .withRadius(0.08)
                        .withRadiusSpread(0.15)
                        .withHalfExtents(Vec3.all(1.5))
                        .withScatter(speed),
                PhysicsBody.DEFAULT.withBounciness(bounciness));
        for (int tick = 0; tick < 300; tick++) {
            rig.ticks(1);
            for (Entity body : rig.world.query(PhysicsRadius.class).toList()) {
                Vec3 at = rig.position(body).abs();
                assertThat(Math.max(at.x(), Math.max(at.y(), at.z())))
                        .as("tick %d", tick)
                        .isLessThan(2);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "0, 700", "1, 100", "0.5, 300"})
    void aStruckBallDoesNotPassThroughTheNext(double bounciness, double speed) {
        Rig rig = Rig.weightless();
        List<Entity> row = new ArrayList<>(
                List.of(rig.add(ball(0.1).at(-0.3, 0, 0).velocity(speed, 0, 0).bounciness(bounciness))));
        for (int at = 0; at < 4; at++) {
            row.add(rig.add(ball(0.1).at(0.3 * at, 0, 0).bounciness(bounciness)));
        }
        for (int tick = 0; tick < 30; tick++) {
            rig.ticks(1);
            assertThat(row.stream().map(body -> rig.position(body).x()).toList())
                    .isSorted();
        }
        assertThat(row.stream().mapToDouble(body -> rig.velocity(body).x()).sum())
                .isCloseTo(speed, within(speed * 0.001));
    }

    @Test
    void nearMissesAndMaskedWallsNeitherDeflectNorReport() {
        Rig rig = Rig.weightless();
        rig.add(box(0.5, 1, 1).at(10, 0, 0));
        rig.add(StaticBodyBuilder.of(new Capsule(1, 4)).at(15, -1, 0));
        rig.add(ball(1).at(20, 0, 0));
        rig.add(box(0.1, 9, 9).at(25, 0, 0).layer(2));
        Entity grazer = rig.add(ball(0.1).at(0, 1.105, 0).velocity(77, 0, 0).mask(1));
        rig.seconds(1);
        assertNear(rig.position(grazer), v(77, 1.105, 0), 1e-4);
        assertThat(rig.events).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 0.1, 5", "20, 0.5, 30", "45, 0.05, 1", "77, 1, 100"})
    void seamsBetweenTilesAndTrianglesGiveNoBump(double degrees, double radius, double speed) {
        Quat heading = Quat.about(Vec3.Y, Math.toRadians(degrees));
        for (boolean isMesh : List.of(false, true)) {
            Rig rig = new Rig();
            for (int tile = 0; tile < 144; tile++) {
                int row = tile / 12;
                Vec3 at = v(tile % 12 - 1.5, 0, 1.5 - row).times(speed / 8);
                Shape square = TriangleMesh.of(
                        PhysicsMesh.DEFAULT.vertices().stream()
                                .map(corner -> corner.times(speed / 16))
                                .toList(),
                        PhysicsMesh.DEFAULT.triangles());
                rig.add(
                        isMesh
                                ? StaticBodyBuilder.of(square).at(at)
                                : box(speed / 16, 1, speed / 16).at(at.with(1, -1)));
            }
            Vec3 velocity = heading.rotate(v(speed, 0, 0));
            Entity slider = rig.add(ball(radius)
                    .at(0.01, radius - 0.0005, 0.02)
                    .velocity(velocity)
                    .friction(0)
                    .bounciness(0.5));
            for (int tick = 0; tick < 60; tick++) {
                rig.ticks(1);
                assertNear(rig.velocity(slider), velocity, 0.01);
            }
        }
    }

    @Test
    void aFastSlantingLandingBesideASeamKeepsItsLevelSpeed() {
        for (double start = -3; start < 0; start += 0.013) {
            Rig rig = Rig.weightless();
            rig.add(box(20, 1, 5).at(-20, -1, 0));
            rig.add(box(20, 1, 5).at(20, -1, 0));
            Entity shot = rig.add(ball(0.1).at(start, 1, 0).velocity(90, -60, 0).friction(0));
            rig.ticks(5);
            assertNear(rig.velocity(shot), v(90, 0, 0), 0.05);
        }
    }

    @Test
    void aRealStepDeflects() {
        Rig rig = new Rig();
        rig.add(box(9, 1, 9).at(-9, -1, 0));
        rig.add(box(9, 1, 9).at(9, -0.99, 0));
        Entity slider = rig.add(ball(0.1).at(-1, 0.1, 0).velocity(5, 0, 0).friction(0));
        rig.seconds(0.25);
        // The edge is met at cos θ = 0.9, and a dead impact keeps cos² θ of the level speed.
        assertThat(rig.velocity(slider).x()).isCloseTo(5 * 0.81, within(0.15));
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 60, 500})
    void aThinFastPaddleBatsABallAtTwiceItsSpeed(double speed) {
        Rig rig = Rig.weightless();
        rig.add(KinematicBodyBuilder.of(new Box(v(0.02, 1, 1)))
                .path(PathMode.ONCE, speed, v(-1.3, 0, 0), v(1000, 0, 0)));
        Entity struck = rig.add(ball(0.1).bounciness(1));
        rig.seconds(1);
        assertNear(rig.velocity(struck), v(2 * speed, 0, 0), speed * 0.002);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 30, 120})
    void aThinFastBladeStrikesWhatItSweepsOver(double rate) {
        Rig rig = Rig.weightless();
        rig.add(KinematicBodyBuilder.of(new Box(v(3, 0.5, 0.02))).spin(v(0, rate, 0)));
        Entity struck = rig.add(ball(0.1)
                .at(Quat.about(Vec3.Y, 0.9).rotate(v(2, 0, 0)))
                .bounciness(1)
                .friction(0));
        rig.seconds(0.5);
        assertThat(rig.velocity(struck).length()).isCloseTo(2 * 2 * rate, within(0.1 * rate));
    }

    @Test
    void aMillionTimesItsWeightDoesNotPressABallThroughASheet() {
        Rig rig = new Rig();
        rig.add(StaticBodyBuilder.of(SHEET));
        Entity light = rig.add(ball(0.5).at(1, 0.5, 2));
        Entity heavy = rig.add(ball(0.5).at(1, 4, 2).mass(1e6));
        for (int tick = 0; tick < 300; tick++) {
            rig.ticks(1);
            assertThat(Math.min(rig.position(light).y(), rig.position(heavy).y()))
                    .isGreaterThan(0.2);
        }
    }
}
