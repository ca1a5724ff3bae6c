package dev.carom.views.internal.tools.gizmo;

import static dev.carom.views.internal.tools.ToolFixture.CAMERA;
import static dev.carom.views.internal.tools.ToolFixture.FLOOR;
import static dev.carom.views.internal.tools.ToolFixture.HALF_METRES;
import static dev.carom.views.internal.tools.ToolFixture.assertNear;
import static dev.carom.views.internal.tools.ToolFixture.at;
import static dev.carom.views.internal.tools.ToolFixture.box;
import static dev.carom.views.internal.tools.ToolFixture.solid;
import static dev.carom.views.internal.tools.ToolFixture.turned;
import static dev.carom.views.internal.tools.ToolFixture.typing;
import static dev.carom.views.internal.tools.ToolFixture.withShift;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Aabb;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.PathMode;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.ToolFixture;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GizmoTest {
    private static final Vec3 CENTRE = new Vec3(1, 2, -1);
    private static final SceneEntry CRATE = box("crate", CENTRE, new Vec3(1, 1.5, 2));
    private static final Quat ASKEW = Quat.fromEuler(new Vec3(0.2, 0.5, -0.3));

    private static GizmoTarget subject(SceneEntry... entries) {
        return GizmoTarget.of(List.of(entries), false);
    }

    private static Handle named(List<Handle> handles, String name) {
        return handles.stream()
                .filter(handle -> handle.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Handle arrow(SceneEntry entry, String name) {
        return named(MoveGizmo.handles(subject(entry), CAMERA), name);
    }

    private static Handle knob(SceneEntry entry, String name) {
        return named(ResizeGizmo.handles(entry, ResizeAxis.of(entry), Vec3.ZERO, CAMERA), name);
    }

    private static HandleDrag.Step drag(Handle handle, PointerState to, SceneEntry... around) {
        return handle.start()
                .apply(at(to.camera(), handle.grip(), to.snapping()), ToolFixture.of(around))
                .follow(to)
                .orElseThrow();
    }

    private static SceneEntry pull(Handle handle, Vec3 way, SceneEntry... around) {
        return drag(handle, at(handle.grip().plus(way)), around).entries().get(0);
    }

    @Test
    void anArrowMovesOnItsAxisAloneHoweverThePointerStrays() {
        Handle handle = arrow(CRATE, "move X");
        Vec3 aside = Vec3.X.cross(CAMERA.directionTo(CENTRE)).normalized();
        assertThat(pull(handle, Vec3.X.times(2.1).plus(aside)).pose().position())
                .isEqualTo(new Vec3(3, 2, -1));
    }

    @Test
    void aSquareMovesInItsPlaneAndSaysWhere() {
        Handle handle = arrow(CRATE, "move XZ");
        HandleDrag.Step step = drag(handle, at(handle.grip().plus(new Vec3(-1.4, 0, 2.6))));
        assertThat(step.entries().get(0).pose().position()).isEqualTo(new Vec3(-0.5, 2, 1.5));
        assertThat(step.readout()).isEqualTo("X −0.5 m (−1.5)   Z 1.5 m (+2.5)");
    }

    @Test
    void localAxesFollowTheEntrysRotation() {
        Handle handle = named(MoveGizmo.handles(GizmoTarget.of(List.of(turned(CRATE, ASKEW)), true), CAMERA), "move X");
        Vec3 along = ASKEW.rotate(Vec3.X);
        assertNear(pull(handle, along.times(1.1)).pose().position(), CENTRE.plus(along));
    }

    @Test
    void aTypedDistanceGoesTheWayOfTheDrag() {
        Handle handle = arrow(CRATE, "move X");
        PointerState left = at(handle.grip().minus(Vec3.X));
        assertThat(drag(handle, typing(left, "0.123"))
                        .entries()
                        .get(0)
                        .pose()
                        .position()
                        .x())
                .isEqualTo(0.877);
        assertThat(drag(handle, typing(left, "-2"))
                        .entries()
                        .get(0)
                        .pose()
                        .position()
                        .x())
                .isEqualTo(3);
    }

    @Test
    void theDiscSetsAThingDownOnTheSurfaceUnderThePointer() {
        SceneEntry table = box("table", new Vec3(4, 0.6, 2), new Vec3(3, 0.6, 3));
        HandleDrag.Step step = drag(arrow(CRATE, "carry"), at(new Vec3(4.1, 1.2, 2.1)), FLOOR, table);
        assertThat(step.entries().get(0).pose().position()).isEqualTo(new Vec3(4, 2.7, 2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 20, 5000})
    void aGizmoKeepsItsSizeOnScreen(double distance) {
        Camera camera = CAMERA.withAngles(0, 0).withTarget(CENTRE, distance);
        PointerState grip = at(
                camera,
                named(MoveGizmo.handles(subject(CRATE), camera), "move X").grip(),
                HALF_METRES);
        assertThat(grip.pixelsFrom(at(camera, CENTRE, HALF_METRES))).isCloseTo(71.4, within(1e-6));
    }

    @Test
    void everyHandleIsHitAtItsGripAndNoneFarAway() {
        List<List<Handle>> gizmos = List.of(
                MoveGizmo.handles(subject(CRATE), CAMERA),
                RotateGizmo.handles(subject(CRATE), CAMERA),
                ResizeGizmo.handles(CRATE, ResizeAxis.of(CRATE), Vec3.ZERO, CAMERA));
        assertThat(gizmos).extracting(List::size).containsExactly(7, 3, 6);
        for (List<Handle> handles : gizmos) {
            for (Handle handle : handles) {
                PointerState pointer = at(handle.grip());
                assertThat(Handle.at(handles, pointer.x(), pointer.y()))
                        .map(Handle::name)
                        .contains(handle.name());
            }
            assertThat(Handle.at(handles, 5, 5)).isEmpty();
        }
    }

    @Test
    void aFrontViewOffersNothingThatPointsAtTheEyeAndNothingBehindItIsOffered() {
        assertThat(MoveGizmo.handles(subject(CRATE), CAMERA.from(Side.FRONT)))
                .extracting(Handle::name)
                .containsExactlyInAnyOrder("carry", "move X", "move Y", "move XY");
        SceneEntry behind = box("behind", CAMERA.eye().minus(CAMERA.forward().times(5)), Vec3.all(1));
        assertThat(MoveGizmo.handles(subject(behind), CAMERA)).isEmpty();
        assertThat(RotateGizmo.handles(subject(behind), CAMERA)).isEmpty();
    }

    @Test
    void aRingSnapsToAnglesAndCountsOnPastAHalfTurn() {
        Handle ring = named(RotateGizmo.handles(subject(CRATE), CAMERA), "rotate Y");
        HandleDrag drag = ring.start().apply(at(ring.grip()), ToolFixture.of());
        List<String> readouts = new ArrayList<>();
        for (double degrees : new double[] {41, 130, 222}) {
            Vec3 spoke = Quat.about(Vec3.Y, Math.toRadians(degrees))
                    .rotate(ring.grip().minus(CENTRE));
            readouts.add(drag.follow(at(CENTRE.plus(spoke))).orElseThrow().readout());
        }
        assertThat(readouts).containsExactly("Y +45°", "Y +135°", "Y +225°");
    }

    @Test
    void aRingSeenEdgeOnIsPulledAlong() {
        Camera front = CAMERA.from(Side.FRONT);
        Handle ring = named(RotateGizmo.handles(subject(CRATE), front), "rotate Y");
        Vec3 quarterTurn = Vec3.X.times(Math.PI / 2 * Handle.PIXELS * front.metresPerPixel(CENTRE));
        SceneEntry turned = drag(ring, at(front, ring.grip().plus(quarterTurn), HALF_METRES))
                .entries()
                .get(0);
        assertNear(turned.pose().rotation().rotate(Vec3.Z), Vec3.X);
    }

    @Test
    void aGroupTurnsAboutItsMiddleWithItsPaths() {
        SceneEntry west = box("west", new Vec3(-2, 0, 0), Vec3.all(0.5));
        SceneEntry lift = box("lift", new Vec3(2, 0, 0), Vec3.all(0.5))
                .with(KinematicPath.through(List.of(new Vec3(2, 0, 0), new Vec3(5, 1, 0)), 1, PathMode.ONCE));
        Handle ring = named(RotateGizmo.handles(subject(west, lift), CAMERA), "rotate Y");
        PointerState onward = at(Quat.about(Vec3.Y, 0.3).rotate(ring.grip()));
        List<SceneEntry> turned = drag(ring, typing(onward, "90")).entries();
        assertThat(turned.get(0).pose().position()).isEqualTo(new Vec3(0, 0, 2));
        assertThat(turned.get(1).pose().position()).isEqualTo(new Vec3(0, 0, -2));
        assertThat(PathGizmo.pointsOf(turned.get(1))).containsExactly(new Vec3(0, 0, -2), new Vec3(0, 1, -5));
    }

    @Property(seed = "4", tries = 100)
    void draggingAFaceOfARotatedBoxLeavesTheOppositeFaceWhereItWas(@ForAll long seed) {
        Random random = new Random(seed);
        Quat rotation = Quat.fromEuler(new Vec3(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6)));
        SceneEntry before = turned(CRATE, rotation);
        for (Handle knob : ResizeGizmo.handles(before, ResizeAxis.of(before), Vec3.ZERO, CAMERA)) {
            Vec3 outward = knob.grip().minus(CENTRE).normalized();
            WorldShape after = WorldShape.of(pull(knob, outward));
            assertThat(after.reach(outward)).isCloseTo(WorldShape.of(before).reach(outward) + 1, within(1e-6));
            assertThat(after.reach(outward.negated()))
                    .isCloseTo(WorldShape.of(before).reach(outward.negated()), within(1e-6));
        }
    }

    @Test
    void shiftMovesBothFaces() {
        Handle knob = knob(CRATE, "size +X");
        assertThat(drag(knob, withShift(at(knob.grip().plus(Vec3.X)))).entries())
                .containsExactly(CRATE.with(new PhysicsBox(new Vec3(2, 1.5, 2))));
    }

    @Test
    void aFaceCannotBeDraggedThroughItsOpposite() {
        Aabb bounds =
                WorldShape.of(pull(knob(CRATE, "size +X"), Vec3.X.times(-5))).bounds();
        assertThat(List.of(bounds.min().x(), bounds.max().x())).containsExactly(0.0, 0.5);
    }

    @Test
    void aTypedSizeIsTheNewSizeOrRadius() {
        Handle face = knob(CRATE, "size +Y");
        Aabb bounds = WorldShape.of(
                        drag(face, typing(at(face.grip()), "0.25")).entries().get(0))
                .bounds();
        assertThat(List.of(bounds.min().y(), bounds.max().y())).containsExactly(0.5, 0.75);

        SceneEntry ball = solid("ball", CENTRE, new PhysicsRadius(1));
        Handle rim = knob(ball, "size -X");
        assertThat(drag(rim, typing(at(rim.grip()), "2.2")).entries())
                .containsExactly(ball.with(new PhysicsRadius(2.2)));
    }

    @Test
    void aCapsuleKeepsItsFootAndIsNeverShorterThanItIsWide() {
        SceneEntry capsule = solid("post", CENTRE, new PhysicsCapsule(1, 3));
        SceneEntry taller = pull(knob(capsule, "size +Y"), Vec3.Y);
        assertThat(taller.get(PhysicsCapsule.class)).isEqualTo(new PhysicsCapsule(1, 4));
        assertThat(WorldShape.of(taller).bounds().min().y()).isEqualTo(0.5);
        assertThat(pull(knob(capsule, "size +Y"), Vec3.Y.times(-2.5)).get(PhysicsCapsule.class))
                .isEqualTo(new PhysicsCapsule(1, 2));
        assertThat(pull(knob(capsule, "size +X"), Vec3.X).get(PhysicsCapsule.class))
                .isEqualTo(new PhysicsCapsule(2, 4));
    }

    @Test
    void aHullIsStretchedFromItsOppositeSide() {
        SceneEntry wedge = solid("wedge", CENTRE, PhysicsHull.DEFAULT);
        assertThat(WorldShape.of(pull(knob(wedge, "size +X"), Vec3.X.times(2))).bounds())
                .isEqualTo(new Aabb(new Vec3(0, 1.5, -2), new Vec3(4, 2.5, 0)));
    }

    @Test
    void aFaceSnapsToANeighbourThatIsOffTheGrid() {
        SceneEntry wall = box("wall", new Vec3(4.27, 2, 0), new Vec3(1, 3, 3));
        WorldShape stretched = WorldShape.of(pull(knob(CRATE, "size +X"), Vec3.X.times(1.2), wall));
        assertThat(stretched.reach(Vec3.X)).isCloseTo(3.27, within(1e-9));
    }

    @Test
    void aPathsPointsAreMovedAndAddedBetweenOthers() {
        SceneEntry lift = CRATE.with(KinematicPath.through(List.of(CENTRE, new Vec3(5, 2, -1)), 1, PathMode.ONCE));
        List<Handle> knobs = PathGizmo.handles(lift, CAMERA);
        assertThat(PathGizmo.pointsOf(pull(named(knobs, "new point 1"), Vec3.Z.times(2))))
                .containsExactly(CENTRE, new Vec3(3, 2, 1), new Vec3(5, 2, -1));
        assertThat(pull(named(knobs, "point 0"), Vec3.Z).pose().position()).isEqualTo(new Vec3(1, 2, 0));
    }
}
