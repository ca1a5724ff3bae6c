package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.direction;
import static dev.carom.testing.Rig.point;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImpactTest {
    @ParameterizedTest
    @CsvSource({"1, 5, 0.5", "1, 0.5, 0.1", "1, 40, 0.25", "0.8, 5, 0.5", "0.5, 12, 1", "0.3, 5, 0.05"})
    void eachBounceKeepsTheSquareOfItsBouncinessOfTheHeight(double bounciness, double height, double radius) {
        Rig rig = new Rig();
        rig.floor();
        Entity body = rig.add(ball(radius).at(0, height + radius, 0).bounciness(bounciness));
        List<Double> tops = new ArrayList<>();
        while (tops.size() < (bounciness == 1 ? 20 : 2) && rig.simulation.tick() < 10_000) {
            boolean wasRising = rig.velocity(body).y() > 0;
            rig.ticks(1);
            if (wasRising && rig.velocity(body).y() <= 0) {
                tops.add(rig.position(body).y() - radius);
            }
        }
        assertThat(tops).hasSize(bounciness == 1 ? 20 : 2);
        for (int bounce = 0; bounce < tops.size(); bounce++) {
            assertThat(tops.get(bounce))
                    .isCloseTo(height * Math.pow(bounciness, 2 * bounce + 2), within(0.003 + height * 0.001));
        }
    }

    @Test
    void lonePairsMatchThePureResponseAtAnyAngleMassAndSpin() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            Rig rig = Rig.weightless();
            Vec3 normal = direction(random);
            List<CollisionMethods.Side> sides = new ArrayList<>();
            List<Entity> bodies = new ArrayList<>();
            for (int sign = 1; sign >= -1; sign -= 2) {
                double radius = random.nextDouble(0.1, 2);
                PhysicsBody body = PhysicsBody.DEFAULT
                        .withMass(Math.pow(10, random.nextDouble(-1, 2)))
                        .withBounciness(random.nextDouble(0.2, 1))
                        .withFriction(random.nextDouble())
                        .withRotates(random.nextInt(4) > 0);
                PhysicsVelocity velocity =
                        new PhysicsVelocity(normal.times(-4 * sign).plus(point(random, 2)), point(random, 3));
                sides.add(new CollisionMethods.Side(radius, body, velocity));
                bodies.add(rig.add(
                        ball(radius).at(normal.times(radius * sign)).with(body).with(velocity)));
            }
            CollisionMethods.Response wanted = CollisionMethods.resolve(sides.get(0), sides.get(1), normal, 0.5);
            rig.ticks(1);
            Contact contact = rig.contact(bodies.get(0), bodies.get(1)).orElseThrow();
            assertNear(
                    rig.velocity(bodies.get(0)),
                    sides.get(0).velocity().linear().plus(wanted.first().linearVelocityChange()),
                    2e-3);
            assertNear(
                    rig.spin(bodies.get(1)),
                    sides.get(1).velocity().angular().plus(wanted.second().angularVelocityChange()),
                    2e-2);
            assertNear(contact.onB().linearVelocityChange(), wanted.second().linearVelocityChange(), 2e-3);
            assertNear(contact.onA().angularVelocityChange(), wanted.first().angularVelocityChange(), 2e-2);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 4", "3, 0, 4", "1000, 0.5, 4", "1, 1, 300", "0.1, 0, 300"})
    void headOnImpactsKeepMomentumAndObeyTheBounciness(double mass, double bounciness, double speed) {
        Rig rig = Rig.weightless();
        Entity striker = rig.add(
                ball(0.1).at(-1.03, 0, 0).velocity(speed, 0, 0).mass(mass).bounciness(bounciness));
        Entity struck = rig.add(ball(0.1));
        rig.seconds(1);
        assertNear(rig.velocity(striker), v(speed * (mass - bounciness) / (mass + 1), 0, 0), speed * 0.002);
        assertNear(rig.velocity(struck), v(speed * mass * (1 + bounciness) / (mass + 1), 0, 0), speed * 0.002);
    }

    @Test
    void aRowOfBallsPassesABlowAlong() {
        Rig rig = Rig.weightless();
        rig.add(ball(0.5).at(-2.01, 0, 0).velocity(3, 0, 0).bounciness(1));
        List<Entity> row = IntStream.range(0, 5)
                .mapToObj(at -> rig.add(ball(0.5).at(at, 0, 0).bounciness(1)))
                .toList();
        rig.seconds(1);
        assertNear(rig.velocity(row.get(4)), v(3, 0, 0), 0.01);
        assertNear(rig.velocity(row.get(2)), Vec3.ZERO, 0.01);
    }

    @Test
    void aGasKeepsItsEnergy() {
        Rig rig = Rig.weightless();
        rig.room(11, 4);
        rig.world.spawn(
                Spawner.DEFAULT
                        .withCount(1000)
                        .withRadius(0.5)
                        .withHalfExtents(Vec3.all(10))
                        .withScatter(5),
                PhysicsBody.DEFAULT.withBounciness(1).withFriction(0));
        rig.seconds(4);
        double energy = rig.world.query(PhysicsRadius.class).toList().stream()
                .mapToDouble(body -> Math.pow(rig.velocity(body).length(), 2))
                .sum();
        assertThat(rig.events.size()).isGreaterThan(2000);
        assertThat(energy / (1000 * 25)).isCloseTo(1, within(0.003));
    }

    @ParameterizedTest
    @CsvSource({"5, 0.5, 0.8", "10, 0.5, 0", "4, 0.1, 1"})
    void aStackRestsAndWeighsWhatItShould(int count, double radius, double bounciness) {
        Rig rig = new Rig();
        Entity floor = rig.floor();
        List<Entity> stack = IntStream.range(0, count)
                .mapToObj(at ->
                        rig.add(ball(radius).at(0, radius * (1 + 2 * at), 0).bounciness(bounciness)))
                .toList();
        rig.seconds(5);
        assertThat(stack).allMatch(rig.physics::isAsleep);
        assertThat(rig.position(stack.get(count - 1)).y()).isCloseTo(radius * (2 * count - 1), within(0.03));
        assertThat(rig.contact(stack.get(0), floor).orElseThrow().impulse()).isCloseTo(count * G / 60, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0.5", "1, 0.25, 0.8", "4, 0.25, 0.5", "3, 1, 0.25"})
    void anOverlapIsSharedByMassTimesHardnessAndLeavesNoSpeed(double mass, double hardness, double share) {
        Rig rig = Rig.weightless();
        Entity plain = rig.add(ball(0.5));
        Entity other = rig.add(ball(0.5).at(0.5, 0, 0).mass(mass).hardness(hardness));
        rig.detect();
        assertThat(rig.contact(plain, other).orElseThrow().pushOutShare()).isCloseTo(1 - share, within(1e-6));
        rig.seconds(3);
        assertNear(rig.position(other), v(0.5 + 0.5 * share, 0, 0), 0.005);
        assertNear(rig.position(plain), v(-0.5 * (1 - share), 0, 0), 0.005);
        assertNear(rig.velocity(other), Vec3.ZERO, 1e-4);
    }

    @Test
    void intersectionsCanBeSeenFromEitherSide() {
        IntersectionData overlap = CollisionMethods.intersect(
                        new Sphere(1), Pose.at(v(0, 1.75, 0)), new Box(Vec3.all(1)), Pose.IDENTITY)
                .orElseThrow();
        assertThat(overlap.penetrationDepth()).isCloseTo(0.25, within(1e-12));
        assertNear(overlap.normal1(), Vec3.Y, 1e-12);
        assertNear(overlap.inverse().normal1(), v(0, -1, 0), 1e-12);
        assertThat(CollisionMethods.intersect(
                        new Sphere(1), Pose.at(v(0, 2.01, 0)), new Box(Vec3.all(1)), Pose.IDENTITY))
                .isEmpty();
    }
}
