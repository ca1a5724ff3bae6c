package dev.carom.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeTest {
    private static final List<Vec3> CORNER = List.of(Vec3.ZERO, Vec3.X, Vec3.Y, Vec3.Z);

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-4, 1e-7, 1e-12, 0})
    void aHullHoldsItsPointsAndNoMoreHoweverThinItIs(double thickness) {
        for (int seed = 0; seed < 40; seed++) {
            RandomShapes random = new RandomShapes(seed * 7919L, seed % 2 == 0);
            Pose pose = new RandomShapes(seed, false).pose(10);
            Vec3 squash = new Vec3(1, thickness, seed % 5 == 0 ? thickness : 1);
            List<Vec3> points = random.points(40).stream()
                    .map(point -> pose.toWorld(point.times(squash)))
                    .toList();
            ConvexHull hull = ConvexHull.of(points);

            assertThat(points).containsAll(hull.vertices()).allMatch(point -> distance(point, hull) < 1e-7);
            Vec3 along = pose.rotation().rotate(Vec3.X);
            Vec3 tip = points.stream()
                    .max((a, b) -> Double.compare(along.dot(a), along.dot(b)))
                    .orElseThrow();
            assertThat(distance(tip.plus(along.times(0.01)), hull)).isCloseTo(0.01, within(1e-7));
        }
    }

    @Test
    void aRoundHullIsClosedAndFacesOutward() {
        List<Vec3> points = Stream.generate(new RandomShapes(1, false)::direction)
                .limit(2000)
                .toList();
        ConvexHull hull = ConvexHull.of(points);

        assertThat(hull.vertices()).isEqualTo(points);
        assertThat(hull.triangles()).hasSize(2 * points.size() - 4).allMatch(triangle -> {
            Vec3 a = points.get(triangle.a());
            return points.get(triangle.b())
                            .minus(a)
                            .cross(points.get(triangle.c()).minus(a))
                            .dot(a)
                    > 0;
        });
    }

    @Test
    void theSameListsGiveTheSameShapeAndEqualListsAnEqualOne() {
        List<Triangle> triangles = List.of(new Triangle(0, 1, 2));

        assertThat(ConvexHull.of(CORNER))
                .isSameAs(ConvexHull.of(CORNER))
                .isEqualTo(ConvexHull.of(new ArrayList<>(CORNER)));
        assertThat(TriangleMesh.of(CORNER, triangles))
                .isSameAs(TriangleMesh.of(CORNER, triangles))
                .isEqualTo(TriangleMesh.of(new ArrayList<>(CORNER), triangles))
                .isNotEqualTo(TriangleMesh.of(CORNER, List.of(new Triangle(0, 1, 3))));
    }

    @Test
    void aListThatChangedGivesANewShape() {
        List<Vec3> points = new ArrayList<>(CORNER);
        ConvexHull before = ConvexHull.of(points);
        points.add(Vec3.all(1));

        assertThat(ConvexHull.of(points).vertices()).hasSize(5);
        assertThat(before.vertices()).hasSize(4);
    }

    @Test
    void badShapesAreRefusedWithTheCause() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Sphere(-1)).withMessageContaining("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Cylinder(1, Double.NaN))
                .withMessageContaining("height");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexHull.of(List.of()))
                .withMessageContaining("one point");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TriangleMesh.of(CORNER, List.of(new Triangle(0, 1, 4))))
                .withMessageContaining("triangle 0 names vertex 4");
    }

    private static double distance(Vec3 point, Shape shape) {
        return Geometry.separation(new Sphere(0), Pose.at(point), shape, Pose.IDENTITY)
                .gap();
    }
}
