package dev.carom.geometry;

import static dev.carom.geometry.RandomShapes.reach;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryPropertiesTest {
    private static final int CASES = 1500;
    private static final Sphere POINT = new Sphere(0);

    /** The gap of two convex shapes is the widest gap along any direction, whether they overlap or not. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theGapIsTheWidestAlongAnyDirection(boolean lattice) {
        for (int seed = 0; seed < CASES; seed++) {
            RandomShapes random = new RandomShapes(seed * 7919L, lattice);
            Shape a = random.convex();
            Shape b = random.convex();
            Pose poseA = random.pose(1);
            Pose poseB = random.pose(1);
            Separation found = Geometry.separation(a, poseA, b, poseB);
            String name = seed + ": " + a + " at " + poseA + ", " + b + " at " + poseB + ": " + found;
            // A cylinder's curve is only approached. At worst it is coaxial, and every way round is as short.
            double tolerance = a instanceof Cylinder || b instanceof Cylinder ? (lattice ? 1e-3 : 1e-5) : 1e-8;

            assertThat(found.normal().length()).as(name).isCloseTo(1, within(1e-12));
            assertThat(gapAlong(a, poseA, b, poseB, found.normal())).as(name).isCloseTo(found.gap(), within(tolerance));
            double widest = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < 60; i++) {
                Vec3 nudged = found.normal().plus(random.direction().times(i < 40 ? 100 : 0.02));
                widest = Math.max(widest, gapAlong(a, poseA, b, poseB, nudged.normalized()));
            }
            assertThat(widest).as(name).isLessThan(found.gap() + tolerance);
            assertThat(distance(found.point(), b, poseB)).as(name).isCloseTo(0, within(10 * tolerance + 1e-6));
            assertThat(distance(found.reversed().point(), a, poseA))
                    .as(name)
                    .isCloseTo(0, within(100 * tolerance + 1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCastHitsExactlyWhenTheSweptCapsuleOverlaps(boolean lattice) {
        int hits = 0;
        for (int seed = 0; seed < 2 * CASES; seed++) {
            RandomShapes random = new RandomShapes(seed * 7919L, lattice);
            Shape shape = random.convex();
            Pose pose = random.pose(0.5);
            Vec3 from = random.point(4);
            Vec3 path = random.point(1).minus(from).times(1.5);
            double radius = seed % 3 == 0 ? 0 : random.size() / 2;
            Optional<Hit> hit = Geometry.sphereCast(shape, pose, from, path, path.length(), radius);
            String name = seed + ": " + shape + " at " + pose + " from " + from + " by " + path + ": " + hit;

            double travel = hit.map(Hit::distance).orElse(path.length());
            Vec3 end = from.plus(path.normalized().times(travel));
            ConvexHull travelled = ConvexHull.of(List.of(from, end));
            double clearance =
                    Geometry.separation(travelled, Pose.IDENTITY, shape, pose).gap() - radius;
            if (hit.isEmpty()) {
                assertThat(clearance).as(name).isGreaterThan(-1e-12);
            } else if (travel > 0) {
                hits++;
                assertThat(clearance).as(name).isGreaterThan(-1e-5);
                assertThat(distance(end, shape, pose)).as(name).isCloseTo(radius, within(1e-9));
                assertThat(distance(hit.get().point(), shape, pose)).as(name).isCloseTo(0, within(1e-9));
                assertThat(hit.get().normal().dot(path)).as(name).isLessThan(1e-6);
            } else {
                assertThat(distance(from, shape, pose)).as(name).isLessThan(radius + 1e-9);
            }
        }
        assertThat(hits).isGreaterThan(CASES / 2);
    }

    @Test
    void aMeshAnswersAsItsBestTriangleDoes() {
        RandomShapes random = new RandomShapes(1, false);
        TriangleMesh mesh = random.mesh(30);
        List<TriangleMesh> singles = mesh.triangles().stream()
                .map(triangle -> TriangleMesh.of(mesh.vertices(), List.of(triangle)))
                .toList();
        for (int i = 0; i < 60; i++) {
            Shape shape = i % 10 == 0 ? random.mesh(3) : random.convex();
            Pose pose = random.pose(4);
            Pose meshPose = random.pose(1);
            double least = singles.stream()
                    .mapToDouble(single ->
                            Geometry.separation(shape, pose, single, meshPose).gap())
                    .min()
                    .orElseThrow();
            assertThat(Geometry.separation(shape, pose, mesh, meshPose).gap()).isCloseTo(least, within(1e-9));

            Vec3 aim = random.point(1).minus(pose.position());
            Optional<Double> first = singles.stream()
                    .flatMap(single -> Geometry.raycast(single, meshPose, pose.position(), aim, 20).stream())
                    .map(Hit::distance)
                    .min(Double::compare);
            assertThat(Geometry.raycast(mesh, meshPose, pose.position(), aim, 20)
                            .map(Hit::distance))
                    .isEqualTo(first);
        }
    }

    @Test
    void aHullOfABoxsCornersMeasuresAsTheBoxDoes() {
        RandomShapes random = new RandomShapes(2, false);
        Vec3 half = new Vec3(1, 0.4, 2);
        Pose baked = random.pose(1);
        ConvexHull hull = ConvexHull.of(IntStream.range(0, 27)
                .mapToObj(i -> baked.toWorld(
                        half.times(new Vec3(i % 3 - 1, Math.floorDiv(i, 3) % 3 - 1, Math.floorDiv(i, 9) - 1))))
                .toList());
        for (int i = 0; i < CASES; i++) {
            Shape probe = i % 2 == 0 ? new Sphere(0.3) : new Capsule(0.3, 2);
            Pose pose = random.pose(2.5);
            Separation expected = Geometry.separation(probe, pose, new Box(half), baked);
            Separation found = Geometry.separation(probe, pose, hull, Pose.IDENTITY);
            assertThat(found.gap()).isCloseTo(expected.gap(), within(1e-10));
            assertThat(found.normal().distanceTo(expected.normal())).isLessThan(1e-6);
        }
    }

    @Test
    void noRayLeaksThroughTheSharedEdgeOfTwoTriangles() {
        RandomShapes random = new RandomShapes(3, false);
        for (double size : new double[] {0.01, 1, 800}) {
            TriangleMesh square = TriangleMesh.of(
                    List.of(Vec3.ZERO, Vec3.X.times(size), new Vec3(size, 0, size), Vec3.Z.times(size)),
                    List.of(new Triangle(0, 1, 2), new Triangle(0, 2, 3)));
            for (int i = 0; i < 500; i++) {
                Pose pose = random.pose(size);
                Vec3 target = pose.toWorld(new Vec3(size, 0, size).times(random.size() / 2));
                Vec3 direction = random.direction();
                Optional<Hit> hit = Geometry.raycast(
                        square, pose, target.minus(direction.times(size)), direction, Double.POSITIVE_INFINITY);
                assertThat(hit.orElseThrow().distance()).isCloseTo(size, within(1e-8 * size));
            }
        }
    }

    private static double gapAlong(Shape a, Pose poseA, Shape b, Pose poseB, Vec3 direction) {
        return -reach(a, poseA, direction.negated()) - reach(b, poseB, direction);
    }

    private static double distance(Vec3 point, Shape shape, Pose pose) {
        return Geometry.separation(POINT, Pose.at(point), shape, pose).gap();
    }
}
