package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.internal.levels.common.Tessellation;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeFitTest {
    private static final Pose PLACE = new Pose(new Vec3(5, 6, 7), Quat.about(Vec3.Y, 1));
    private static final Pose TURNED = new Pose(new Vec3(1, 0, 0), Quat.about(new Vec3(1, 2, 3), 0.6));

    private static void assertHolds(ShapeFit.Fitted fitted, List<Vec3> points) {
        for (Vec3 point : points) {
            assertThat(Geometry.separation(new Sphere(0), Pose.at(PLACE.toWorld(point)), fitted.shape(), fitted.pose())
                            .gap())
                    .isLessThan(1e-6);
        }
    }

    @Test
    void aBoxFindsATurnThatWasBakedIntoTheArt() {
        List<Vec3> plank = Tessellation.corners(new Vec3(3, 0.1, 0.5)).points().stream()
                .map(TURNED::toWorld)
                .toList();
        ShapeFit.Fitted fitted = ShapeFit.box(plank, PLACE);
        Vec3 half = ((Box) fitted.shape()).halfExtents();
        assertThat(half.x() * half.y() * half.z()).isCloseTo(0.15, within(1e-6));
        assertHolds(fitted, plank);
    }

    @Test
    void flatArtGetsAThinBoxAlongItsOwnAxes() {
        ShapeFit.Fitted fitted = ShapeFit.box(PhysicsMesh.DEFAULT.vertices(), PLACE);
        assertThat(fitted).isEqualTo(new ShapeFit.Fitted(new Box(new Vec3(1, 0.005, 1)), PLACE));
    }

    @Test
    void aCapsuleLiesAlongTheArt() {
        List<Vec3> pill = Tessellation.capsule(0.5, 0.5, 3).points().stream()
                .map(TURNED::toWorld)
                .toList();
        ShapeFit.Fitted fitted = ShapeFit.capsule(pill, PLACE);
        assertThat(((Capsule) fitted.shape()).radius()).isCloseTo(0.5, within(0.03));
        assertThat(((Capsule) fitted.shape()).height()).isCloseTo(4, within(0.1));
        assertHolds(fitted, pill);
    }

    @Test
    void aHullIsExactUntilItHasTooManyCorners() {
        assertHolds(ShapeFit.hull(PhysicsHull.DEFAULT.points(), PLACE), PhysicsHull.DEFAULT.points());
        ConvexHull ball = (ConvexHull)
                ShapeFit.hull(Tessellation.shell(1).vertices(), PLACE).shape();
        assertThat(ball.vertices()).hasSizeBetween(100, 128);
    }

    @Test
    void aSinglePointIsEnough() {
        assertHolds(ShapeFit.box(List.of(Vec3.X), PLACE), List.of(Vec3.X));
        assertHolds(ShapeFit.capsule(List.of(Vec3.X), PLACE), List.of(Vec3.X));
    }
}
