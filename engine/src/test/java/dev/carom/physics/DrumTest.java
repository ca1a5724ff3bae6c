package dev.carom.physics;

import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.direction;
import static dev.carom.testing.Rig.point;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small balls in closed, moving containers, whose walls pass many radii in a tick. */
class DrumTest {
    private static final List<Vec3> CORNERS = List.of(v(2, 2, 2), v(2, -2, -2), v(-2, 2, -2), v(-2, -2, 2));
    private static final TriangleMesh TETRAHEDRON = TriangleMesh.of(
            CORNERS,
            List.of(new Triangle(0, 1, 2), new Triangle(0, 3, 1), new Triangle(0, 2, 3), new Triangle(1, 3, 2)));

    @ParameterizedTest
    @CsvSource({"5, 0.01, 0, 0", "8, 0.02, 0.5, 0", "25, 0.1, 1, 0", "20, 0.015, 0.5, 20", "120, 0.03, 0, 0"})
    void aTumblingMeshHoldsItsBalls(double rate, double radius, double bounciness, double shaking) {
        Random random = new Random(5);
        for (int trial = 0; trial < 4; trial++) {
            Rig rig = new Rig();
            Entity drum = rig.add(KinematicBodyBuilder.of(TETRAHEDRON)
                    .spin(direction(random).times(rate))
                    .path(PathMode.PING_PONG, shaking, Vec3.ZERO, v(3, 1, 0)));
            List<Entity> balls = fill(rig, random, radius, bounciness, trial % 2);
            for (int tick = 0; tick < 300; tick++) {
                rig.ticks(1);
                for (Entity body : balls) {
                    assertThat(depthInTetrahedron(within(rig, drum, body)))
                            .as("trial %d, tick %d", trial, tick)
                            .isGreaterThan(0.4 * radius);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 0.01, 0.5", "25, 0.02, 0", "90, 0.12, 1"})
    void sixThinBoxesThatTurnTogetherHoldTheirBalls(double rate, double radius, double bounciness) {
        Random random = new Random(6);
        Rig rig = new Rig();
        Vec3 spin = direction(random).times(rate);
        List<Entity> walls = new ArrayList<>();
        for (int wall = 0; wall < 6; wall++) {
            walls.add(rig.add(KinematicBodyBuilder.of(new Box(Vec3.all(1.52).with(wall / 2, 0.01)))
                    .offset(Vec3.ZERO.with(wall / 2, wall % 2 == 0 ? 1.51 : -1.51))
                    .spin(spin)));
        }
        List<Entity> balls = fill(rig, random, radius, bounciness, 0.5);
        for (int tick = 0; tick < 300; tick++) {
            rig.ticks(1);
            for (Entity body : balls) {
                Vec3 at = within(rig, walls.get(0), body).abs();
                assertThat(Math.max(at.x(), Math.max(at.y(), at.z())))
                        .as("tick %d", tick)
                        .isLessThan(1.5);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"7, 0", "20, 0", "18, 0.5"})
    void aBallHeldInACornerGathersNoSpeed(double rate, double bounciness) {
        Random random = new Random(7);
        double cornerSpeed = rate * CORNERS.get(0).length();
        for (int trial = 0; trial < 4; trial++) {
            Rig rig = new Rig();
            rig.add(KinematicBodyBuilder.of(TETRAHEDRON).spin(direction(random).times(rate)));
            List<Entity> balls = fill(rig, random, 0.012, bounciness, 0);
            rig.ticks(400);
            for (Entity body : balls) {
                assertThat(rig.velocity(body).length()).isLessThan(2 * cornerSpeed);
            }
        }
    }

    @Test
    void aDrumThatCutsThroughAThinFloorCarriesNoBallThroughIt() {
        Rig rig = new Rig();
        rig.add(Rig.box(5000, 0.005, 5000).at(0, -0.805, 0));
        rig.add(KinematicBodyBuilder.of(TETRAHEDRON).spin(v(3, 9, 14)));
        List<Entity> balls = fill(rig, new Random(8), 0.03, 0, 0.5);
        for (int tick = 0; tick < 200; tick++) {
            rig.ticks(1);
            for (Entity body : balls) {
                assertThat(rig.position(body).y()).as("tick %d", tick).isGreaterThan(-0.8);
            }
        }
    }

    @Test
    void aFullDrumGivesTheSameBitsOnAnyThreadCount() {
        List<Long> hashes = new ArrayList<>();
        for (int threads : List.of(1, 4)) {
            try (Rig rig = new Rig(threads)) {
                rig.add(KinematicBodyBuilder.of(TETRAHEDRON).spin(v(2, 3, 6)));
                rig.world.spawn(Spawner.DEFAULT.withCount(1500).withRadius(0.02).withHalfExtents(Vec3.all(0.6)));
                rig.ticks(60);
                hashes.add(rig.simulation.hash());
            }
        }
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }

    private static List<Entity> fill(Rig rig, Random random, double radius, double bounciness, double friction) {
        List<Entity> balls = new ArrayList<>();
        for (int count = 0; count < 8; count++) {
            balls.add(rig.add(ball(radius)
                    .at(point(random, 0.5))
                    .velocity(point(random, 5))
                    .bounciness(bounciness)
                    .friction(friction)));
        }
        return balls;
    }

    private static Vec3 within(Rig rig, Entity drum, Entity body) {
        Pose pose = rig.world.get(drum, LocalTransform.class).pose();
        return pose.inverse().toWorld(rig.position(body));
    }

    /** Each face lies opposite a corner, a third as far from the middle. */
    private static double depthInTetrahedron(Vec3 point) {
        return CORNERS.stream()
                .mapToDouble(corner -> corner.length() / 3 + corner.normalized().dot(point))
                .min()
                .orElseThrow();
    }
}
