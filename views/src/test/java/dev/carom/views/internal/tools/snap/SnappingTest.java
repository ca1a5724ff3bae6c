package dev.carom.views.internal.tools.snap;

import static dev.carom.views.internal.tools.ToolFixture.CAMERA;
import static dev.carom.views.internal.tools.ToolFixture.FLOOR;
import static dev.carom.views.internal.tools.ToolFixture.HALF_METRES;
import static dev.carom.views.internal.tools.ToolFixture.assertNear;
import static dev.carom.views.internal.tools.ToolFixture.at;
import static dev.carom.views.internal.tools.ToolFixture.box;
import static dev.carom.views.internal.tools.ToolFixture.turned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.ToolFixture;
import dev.carom.views.internal.viewport.camera.Side;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SnappingTest {
    private static final Vec3 PIVOT = new Vec3(0, 0.5, 0);
    private static final List<WorldShape> CUBE = List.of(WorldShape.of(box("cube", PIVOT, Vec3.all(0.5))));

    private static SnappedMove slide(double distance, Snapping snapping, SceneEntry... around) {
        PointerState pointer = at(CAMERA, PIVOT, snapping);
        return SnappedMove.by(Vec3.X.times(distance))
                .snapped(CUBE, PIVOT, Vec3.X, pointer, pointer.step(PIVOT), ToolFixture.of(around));
    }

    @Test
    void aNearFaceWinsOverTheGridAndAFarOneDoesNot() {
        SceneEntry wall = box("wall", new Vec3(3.3, 1, 0), Vec3.all(1));
        SnappedMove near = slide(1.9, HALF_METRES, FLOOR, wall);
        assertNear(near.offset(), new Vec3(1.8, 0, 0));
        assertThat(near.faceSnaps())
                .singleElement()
                .matches(flush -> flush.face().normal().x() == -1);
        assertNear(slide(1.3, HALF_METRES, FLOOR, wall).offset(), new Vec3(1.5, 0, 0));
        assertNear(slide(1.9, new Snapping(true, 0.5, 15, false), wall).offset(), new Vec3(2, 0, 0));
    }

    @Test
    void aSideLinesUpWithThatOfWhatItStandsOn() {
        SceneEntry table = box("table", new Vec3(0.3, -1, 0), new Vec3(2, 1, 2));
        assertNear(slide(1.9, HALF_METRES, table).offset(), new Vec3(1.8, 0, 0));
    }

    @Test
    void aSlantedFaceIsTouchedAndNotEntered() {
        SceneEntry wall = turned(box("wall", new Vec3(3, 1, 0), new Vec3(1, 3, 3)), Quat.about(Vec3.Y, 0.4));
        SnappedMove shift = slide(1.25, HALF_METRES, wall);
        assertThat(shift.faceSnaps()).hasSize(1);
        assertThat(CUBE.get(0)
                        .movedBy(shift.offset())
                        .separationFrom(WorldShape.of(wall))
                        .gap())
                .isCloseTo(0, within(1e-6));
    }

    @Test
    void withoutSnappingValuesAreStillShort() {
        assertThat(Decimals.tidy(slide(1.23456, Snapping.OFF).offset()).x()).isEqualTo(1.23);
    }

    @Test
    void somethingOffTheGridCanBePutBackWhereItWas() {
        Vec3 pivot = new Vec3(0.2, 0, 0);
        SnappedMove shift = SnappedMove.by(Vec3.X.times(0.05))
                .snapped(List.of(WorldShape.point(pivot)), pivot, Vec3.X, at(pivot), 0.5, ToolFixture.of());
        assertNear(shift.offset(), Vec3.ZERO);
    }

    @Test
    void theAutomaticGridFollowsTheZoomInRoundSteps() {
        Snapping automatic = new Snapping(true, Snapping.AUTOMATIC, 5, true);
        assertThat(Stream.of(0.001, 0.005, 0.03, 0.1, 3.0).map(pixel -> Decimals.tidy(automatic.step(pixel))))
                .containsExactly(0.01, 0.05, 0.5, 1.0, 50.0);
    }

    @Test
    void aBallIsSetDownTouchingASlope() {
        SceneEntry ramp = turned(box("ramp", Vec3.ZERO, new Vec3(4, 0.5, 4)), Quat.about(Vec3.Z, 0.3));
        WorldShape ball = new WorldShape(new Sphere(0.7), Pose.IDENTITY);
        SnappedMove shift = SnappedMove.onto(List.of(ball), Vec3.ZERO, at(new Vec3(1, 0.8, 1)), ToolFixture.of(ramp));
        assertThat(ball.movedBy(shift.offset())
                        .separationFrom(WorldShape.of(ramp))
                        .gap())
                .isCloseTo(0, within(1e-6));
    }

    @Test
    void overNothingThePointerMeetsTheGridThatTheViewShows() {
        assertNear(ToolFixture.of().spotAt(at(new Vec3(2, 0, 3))).point(), new Vec3(2, 0, 3));
        PointerState front = at(CAMERA.from(Side.FRONT), new Vec3(2, 4, 7), HALF_METRES);
        assertNear(ToolFixture.of().spotAt(front).point(), new Vec3(2, 4, 0));
    }

    @Test
    void overlapsComeDeepestFirstAndATouchIsNone() {
        NearbyColliders around = ToolFixture.of(
                FLOOR,
                box("shallow", new Vec3(1.4, 1, 0), Vec3.all(1)),
                box("deep", new Vec3(-1.2, 1, 0), Vec3.all(1)));
        assertThat(around.overlaps(CUBE.get(0)))
                .map(overlap -> around.nameOf(overlap.neighbour()) + " " + Rounding.metres(overlap.depth()))
                .containsExactly("deep 0.3 m", "shallow 0.1 m");
    }

    @Test
    void movesLeaveNoDustInTheFile() {
        SceneEntry moved =
                EntryTransforms.moved(box("box", new Vec3(0.1, Math.PI, 0), Vec3.all(1)), new Vec3(0.2, 1e-17, 0));
        assertThat(moved.pose().position()).isEqualTo(new Vec3(0.3, Math.PI, 0));
    }
}
