package dev.carom.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SeparationTest {
    private static final Pose ASKEW = new Pose(new Vec3(30, -7, 11), Quat.about(new Vec3(1, 2, 3), 0.9));
    private static final Quat ALONG_X = Quat.about(Vec3.Z, Math.PI / 2);
    private static final Box CUBE = new Box(Vec3.all(1));
    private static final TriangleMesh SHEET = TriangleMesh.of(
            List.of(new Vec3(-5, 1, -5), new Vec3(5, 1, -5), new Vec3(0, 1, 5)), List.of(new Triangle(0, 1, 2)));
    private static final ConvexHull TABLE =
            ConvexHull.of(List.of(new Vec3(-5, 1, -5), new Vec3(5, 1, -5), new Vec3(0, 1, 5), new Vec3(0, -3, 0)));

    /** Each mover reaches 0.5 below its origin, and each obstacle's top is at (0, 1, 0). */
    static Stream<Arguments> pairs() {
        List<Shape> movers = List.of(new Sphere(0.5), new Capsule(0.25, 1), new Box(Vec3.all(0.5)), new Cylinder(1, 1));
        List<Shape> obstacles = List.of(new Sphere(1), CUBE, new Capsule(0.5, 2), new Cylinder(1, 2), TABLE, SHEET);
        return movers.stream().flatMap(mover -> obstacles.stream().map(obstacle -> Arguments.of(mover, obstacle)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void overlappingTouchingNearAndFarInBothOrders(Shape mover, Shape obstacle) {
        for (double gap : new double[] {-0.1, 0, 1e-6, 500}) {
            check(mover, Pose.at(new Vec3(0, 1.5 + gap, 0)), obstacle, gap, Vec3.Y);
        }
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void concentricShapesStillHaveAWayOut(Shape mover, Shape obstacle) {
        Separation found = Geometry.separation(mover, Pose.IDENTITY, obstacle, Pose.IDENTITY);
        Pose freed = Pose.at(found.normal().times(-found.gap()));

        assertThat(found.normal().length()).isCloseTo(1, within(1e-12));
        assertThat(Geometry.separation(mover, freed, obstacle, Pose.IDENTITY).gap())
                .isCloseTo(0, within(1e-6));
    }

    @Test
    void aSphereBesideAnEdgeOrARimIsPushedDiagonally() {
        Vec3 diagonal = new Vec3(0.6, 0.8, 0);
        check(new Sphere(1), Pose.at(new Vec3(4, 5, 0)), CUBE, 4, diagonal);
        check(new Sphere(1), Pose.at(new Vec3(4, 5, 0)), new Cylinder(1, 2), 4, diagonal);
    }

    @Test
    void aSphereInsideABoxLeavesByTheNearestFace() {
        check(new Sphere(0.5), Pose.at(new Vec3(0.1, 0.2, -0.7)), CUBE, -0.8, Vec3.Z.negated());
    }

    @Test
    void aCapsuleRightThroughABoxLeavesSideways() {
        check(new Capsule(0.25, 10), new Pose(new Vec3(0, 0.1, 0.6), ALONG_X), CUBE, -0.65, Vec3.Z);
    }

    @Test
    void crossedCapsulesPartAcrossBothAxes() {
        Capsule capsule = new Capsule(0.5, 4);
        Separation found = Geometry.separation(capsule, new Pose(Vec3.ZERO, ALONG_X), capsule, Pose.IDENTITY);

        assertThat(found.gap()).isCloseTo(-1, within(1e-12));
        assertThat(Math.abs(found.normal().z())).isCloseTo(1, within(1e-12));
    }

    @Test
    void aTriangleIsSolidFromBothSides() {
        check(new Sphere(0.5), Pose.at(new Vec3(0, 0.75, 0)), SHEET, -0.25, Vec3.Y.negated());
    }

    @Test
    void aPlaneMeetsTheLowestPoint() {
        Pose onEdge = new Pose(new Vec3(900, 1, 0), Quat.about(Vec3.Z, Math.PI / 4));
        check(CUBE, onEdge, new Plane(), 1 - Math.sqrt(2), Vec3.Y);
        check(new Sphere(1), Pose.at(new Vec3(0, -50, 0)), new Plane(), -51, Vec3.Y);
        check(SHEET, Pose.IDENTITY, new Plane(), 1, Vec3.Y);
    }

    @Test
    void aReverseSphereMeetsTheFarthestPoint() {
        ReverseSphere room = new ReverseSphere(10);
        check(new Sphere(1), Pose.at(new Vec3(9.5, 0, 0)), room, -0.5, Vec3.X.negated());
        check(new Capsule(1, 4), Pose.at(new Vec3(3, 3, 0)), room, 4, new Vec3(-0.6, -0.8, 0));
        check(new Cylinder(1, 2), Pose.at(new Vec3(2, 3, 0)), room, 5, new Vec3(-0.6, -0.8, 0));
        check(CUBE, Pose.at(new Vec3(1, 2, 5)), room, 3, new Vec3(-2, -3, -6).times(1.0 / 7));
    }

    @Test
    void endlessSolidsPartOnlyAsPlanesThatFaceEachOther() {
        Pose ceiling = new Pose(new Vec3(0, 3, 0), Quat.about(Vec3.X, Math.PI));
        check(new Plane(), ceiling, new Plane(), 3, Vec3.Y);
        assertThat(Geometry.separation(new Plane(), ASKEW, new ReverseSphere(1), ceiling)
                        .gap())
                .isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @Test
    void anEmptyMeshIsNeverNear() {
        Separation found = Geometry.separation(TriangleMesh.of(List.of(), List.of()), ASKEW, CUBE, ASKEW);

        assertThat(found.gap()).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(found.point().isFinite()).isTrue();
    }

    @Test
    void aSliverEndsAtItsTips() {
        TriangleMesh sliver = TriangleMesh.of(
                List.of(ASKEW.toWorld(Vec3.ZERO), ASKEW.toWorld(Vec3.X.times(0.3)), ASKEW.toWorld(Vec3.X)),
                List.of(new Triangle(0, 1, 2)));
        for (int beyond = 1; beyond < 200; beyond++) {
            Pose inLine = Pose.at(ASKEW.toWorld(Vec3.X.times(1 + beyond * 0.1)));
            assertThat(Geometry.separation(new Sphere(0), inLine, sliver, Pose.IDENTITY)
                            .gap())
                    .isCloseTo(beyond * 0.1, within(1e-9));
        }
    }

    /** Checks a pair at the origin and again askew, each in both orders. */
    private static void check(Shape a, Pose poseA, Shape b, double gap, Vec3 normal) {
        for (Pose frame : List.of(Pose.IDENTITY, ASKEW)) {
            Separation forward = Geometry.separation(a, frame.times(poseA), b, frame);
            Separation backward = Geometry.separation(b, frame, a, frame.times(poseA));
            for (Separation found : List.of(forward, backward.reversed())) {
                assertThat(found.gap()).isCloseTo(gap, within(1e-9));
                assertThat(found.normal().distanceTo(frame.rotation().rotate(normal)))
                        .as("normal of %s at gap %s", found, gap)
                        .isLessThan(1e-6);
            }
        }
    }
}
