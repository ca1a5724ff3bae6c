package dev.carom.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CastTest {
    private static final Vec3 DOWN = Vec3.Y.negated();

    /** Each has its top at (0, 1, 0). */
    static List<Shape> shapes() {
        List<Vec3> tent = List.of(new Vec3(-1, 0, -1), new Vec3(1, 0, -1), new Vec3(0, 0, 1), Vec3.Y);
        return List.of(
                new Sphere(1),
                new Box(Vec3.all(1)),
                new Capsule(0.5, 2),
                new Cylinder(1, 2),
                ConvexHull.of(tent),
                TriangleMesh.of(tent, List.of(new Triangle(0, 1, 3), new Triangle(1, 2, 3))));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aDroppedSphereStopsOnTop(Shape shape) {
        Hit hit =
                cast(shape, new Vec3(0, 10, 0), DOWN, Double.POSITIVE_INFINITY).orElseThrow();

        assertThat(hit.distance()).isCloseTo(8.5, within(1e-12));
        assertThat(hit.point().distanceTo(Vec3.Y)).isLessThan(1e-12);
        assertThat(hit.normal().distanceTo(Vec3.Y)).isLessThan(1e-12);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aCastThatStopsShortOrLeavesMisses(Shape shape) {
        assertThat(cast(shape, new Vec3(0, 10, 0), DOWN, 8.5 - 1e-9)).isEmpty();
        assertThat(cast(shape, new Vec3(0, 10, 0), DOWN, 8.5)).isPresent();
        assertThat(cast(shape, new Vec3(0, 10, 0), Vec3.Y, 100)).isEmpty();
        assertThat(cast(shape, new Vec3(0, 10, 0), Vec3.ZERO, 100)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aNanometreDecidesBetweenAGrazeAndANearMiss(Shape shape) {
        assertThat(cast(shape, new Vec3(-500, 1.5 - 1e-9, 0), Vec3.X, 1000)).isPresent();
        assertThat(cast(shape, new Vec3(-500, 1.5 + 1e-9, 0), Vec3.X, 1000)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aSphereThatStartsInTouchHitsAtOnce(Shape shape) {
        assertThat(cast(shape, new Vec3(0, 1.2, 0), Vec3.Y, 5).map(Hit::distance))
                .contains(0.0);
    }

    @Test
    void aSphereReachesTheWallOfAReverseSphereFromInside() {
        Hit hit = cast(new ReverseSphere(5.5), new Vec3(-1, 3, 0), Vec3.X, 100).orElseThrow();

        assertThat(hit.distance()).isCloseTo(5, within(1e-12));
        assertThat(hit.normal().distanceTo(new Vec3(-0.8, -0.6, 0))).isLessThan(1e-12);
    }

    @Test
    void aShallowRayFindsAPlaneFarAway() {
        Hit hit = Geometry.raycast(new Plane(), Pose.IDENTITY, Vec3.Y, new Vec3(1e6, -1, 0), Double.POSITIVE_INFINITY)
                .orElseThrow();

        assertThat(hit.point().x()).isCloseTo(1e6, within(1e-6));
    }

    @Test
    void aNegativeDistanceIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cast(new Plane(), Vec3.Y, DOWN, -1))
                .withMessageContaining("distance");
    }

    private static Optional<Hit> cast(Shape shape, Vec3 from, Vec3 direction, double distance) {
        return Geometry.sphereCast(shape, Pose.IDENTITY, from, direction, distance, 0.5);
    }
}
