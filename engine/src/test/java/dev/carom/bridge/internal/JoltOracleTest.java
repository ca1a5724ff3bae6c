package dev.carom.bridge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares depths and normals with Jolt's, which works in floats and by GJK and EPA, on seeded random placements. */
class JoltOracleTest {
    private static final int PLACEMENTS = 4000;

    private final Random random = new Random(1);

    static Stream<Arguments> pairs() {
        return Stream.of("sphere", "capsule")
                .flatMap(probe -> Stream.of("sphere", "box", "capsule", "cylinder", "hull", "mesh", "plane")
                        .map(solid -> Arguments.of(probe, solid)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void depthsAndNormalsAgree(String probeKind, String solidKind) {
        assumeTrue(JoltLibrary.missing().isEmpty());
        int overlaps = 0;
        try (JoltMirror jolt = new JoltMirror()) {
            for (int shapes = 0; shapes < PLACEMENTS / 100; shapes++) {
                Solid solid = new Solid(solidKind, shape(solidKind), pose(0.2), 1);
                jolt.follow(List.of(solid));
                for (int i = 0; i < 100; i++) {
                    overlaps += compare(jolt, shape(probeKind), pose(1.5), solid) ? 1 : 0;
                }
            }
        }
        assertThat(overlaps).isGreaterThan(1000);
    }

    private static boolean compare(JoltMirror jolt, Shape probe, Pose pose, Solid solid) {
        Separation ours = Geometry.separation(probe, pose, solid.shape(), solid.pose());
        List<Separation> found = jolt.overlaps(probe, pose, 1);
        if (Math.abs(ours.gap()) > 1e-3) {
            assertThat(found).as("overlaps at a gap of %s", ours.gap()).hasSize(ours.gap() < 0 ? 1 : 0);
        }
        if (found.isEmpty()) {
            return false;
        }
        Separation theirs = found.get(0);
        double radius = probe instanceof Capsule capsule ? capsule.radius() : ((Sphere) probe).radius();
        boolean coreIsOutside = ours.gap() + radius > 0.02;
        if (coreIsOutside) {
            // Jolt only approaches a cylinder's curve, and the common normal of two nearly parallel axes.
            boolean curved = solid.shape() instanceof Cylinder || solid.shape() instanceof Capsule;
            assertThat(ours.gap()).isCloseTo(theirs.gap(), within(curved ? 2e-5 : 2e-6));
            assertThat(ours.normal().distanceTo(theirs.normal())).isLessThan(curved ? 5e-3 : 5e-5);
        } else {
            // With a sphere's centre inside a box or a cylinder, Jolt can report a depth less than the radius.
            boolean unreliable =
                    probe instanceof Sphere && (solid.shape() instanceof Box || solid.shape() instanceof Cylinder);
            if (!unreliable) {
                assertThat(ours.gap()).isCloseTo(theirs.gap(), within(1e-3));
            }
            if (!(solid.shape() instanceof TriangleMesh)) {
                assertLeadsOut(jolt, probe, pose, ours);
            }
        }
        return true;
    }

    /** From deep inside, two ways out can be equally short. So follow ours nearly to its end, and ask Jolt there. */
    private static void assertLeadsOut(JoltMirror jolt, Shape probe, Pose pose, Separation way) {
        Vec3 nearlyOut = pose.position().plus(way.normal().times(-way.gap() - 0.01));
        List<Separation> left = jolt.overlaps(probe, new Pose(nearlyOut, pose.rotation()), 1);
        assertThat(left.get(0).gap()).isCloseTo(-0.01, within(1e-3));
    }

    private Shape shape(String kind) {
        return switch (kind) {
            case "sphere" -> new Sphere(size());
            case "box" -> new Box(new Vec3(size(), size(), size()));
            case "capsule" -> new Capsule(0.7 * size(), 2 + size());
            case "cylinder" -> new Cylinder(size(), 2 * size());
            case "hull" -> ConvexHull.of(points(14));
            case "mesh" ->
                TriangleMesh.of(
                        points(6), List.of(new Triangle(0, 1, 2), new Triangle(2, 1, 3), new Triangle(3, 4, 5)));
            default -> new Plane();
        };
    }

    private double size() {
        return random.nextDouble(0.3, 1.2);
    }

    private List<Vec3> points(int count) {
        return Stream.generate(() -> point(1.3)).limit(count).toList();
    }

    private Vec3 point(double reach) {
        return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).times(reach);
    }

    private Pose pose(double reach) {
        return new Pose(point(reach), Quat.about(point(1), random.nextDouble(7)));
    }
}
