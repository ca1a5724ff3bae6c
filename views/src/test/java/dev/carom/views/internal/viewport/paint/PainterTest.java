package dev.carom.views.internal.viewport.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CameraData;
import dev.carom.physics.ColliderId;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PathMode;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.stream.internal.TickOutput;
import dev.carom.views.internal.viewport.TestFrame;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Pixel;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.draw.DrawList;
import dev.carom.views.internal.viewport.draw.Raster;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import dev.carom.views.internal.viewport.pick.DrawStyle;
import dev.carom.views.internal.viewport.pick.Drawables;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Paints and rasterizes without a window. The camera is at z = 20 and looks at the origin, in a view of 400 by 300. */
class PainterTest {
    private static final int BACKGROUND = Palette.DARK.argb(ColorRole.BACKGROUND);

    private final TestFrame world = new TestFrame();
    private final DrawList drawList = new DrawList();
    private final Raster raster = new Raster(1);

    @BeforeEach
    void hideTheGrid() {
        world.options.shown(Overlay.GRID).set(false);
    }

    private Annotations paint(DebugDraw... debugDraws) {
        Annotations annotations = new Painter().paint(world.visibleScene(), List.of(debugDraws), drawList);
        raster.draw(drawList);
        return annotations;
    }

    private int pixelAt(Vec3 point) {
        Pixel pixel = world.camera.project(point).orElseThrow();
        return raster.pixels()[((int) pixel.y()) * raster.width() + (int) pixel.x()];
    }

    private long paintedPixels() {
        return Arrays.stream(raster.pixels())
                .filter(pixel -> pixel != BACKGROUND)
                .count();
    }

    private static boolean isBlue(int argb) {
        return (argb & 255) - (argb >> 16 & 255) > 80;
    }

    private static boolean isOrange(int argb) {
        return (argb >> 16 & 255) - (argb & 255) > 80;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.12, 0.2, 0.35, 0.6, 1.5})
    void aBallCoversTheAreaOfItsDisc(double metres) {
        world.ball(Vec3.ZERO, metres);
        paint();
        double radius = metres / world.camera.metresPerPixel(Vec3.ZERO);
        assertThat((double) paintedPixels())
                .isBetween(Math.PI * radius * radius, Math.PI * (radius + 1) * (radius + 1));
    }

    @Test
    void whatIsDrawnIsWhatARayHits() {
        Pose tilted = new Pose(new Vec3(1, 0, 2), Quat.about(new Vec3(1, 2, 3), 1));
        List<Vec3> corners = List.of(new Vec3(-4, -3, 0), new Vec3(4, -3, 1), new Vec3(0, 4, 0), new Vec3(0, 0, 3));
        List<Shape> shapes = List.of(
                new Box(new Vec3(4, 1, 2)),
                new Box(new Vec3(0.5, 0.5, 60)),
                new Sphere(3),
                new Capsule(1.5, 8),
                new Cylinder(2, 6),
                ConvexHull.of(corners),
                TriangleMesh.of(corners, List.of(new Triangle(0, 1, 2), new Triangle(0, 3, 1))));
        for (Shape shape : shapes) {
            for (boolean orthographic : List.of(false, true)) {
                TestFrame one = new TestFrame();
                one.options.shown(Overlay.GRID).set(false);
                one.options.style().set(ColliderStyle.SOLID);
                one.camera = one.camera.withOrthographic(orthographic);
                one.solid(shape, tilted);
                new Painter().paint(one.visibleScene(), List.of(), drawList);
                raster.draw(drawList);
                assertDrawnWhereHit(one.camera, shape, tilted);
            }
        }
    }

    private void assertDrawnWhereHit(Camera camera, Shape shape, Pose pose) {
        int hits = 0;
        int wrong = 0;
        for (int y = 0; y < 300; y += 5) {
            for (int x = 0; x < 400; x += 5) {
                Ray ray = camera.ray(x + 0.5, y + 0.5);
                boolean isHit = Geometry.raycast(shape, pose, ray.origin(), ray.direction(), 1e6)
                        .isPresent();
                hits += isHit ? 1 : 0;
                wrong += isHit == (raster.pixels()[y * 400 + x] != BACKGROUND) ? 0 : 1;
            }
        }
        // The outline adds up to a pixel all round.
        assertThat(wrong).as("%s", shape).isLessThan(hits / 8);
    }

    private static TriangleMesh hills(int quads) {
        List<Vec3> points = new ArrayList<>();
        List<Triangle> faces = new ArrayList<>();
        for (int at = 0; at < (quads + 1) * (quads + 1); at++) {
            double x = 10.0 * (at % (quads + 1)) / quads - 5;
            double y = 10.0 * Math.floorDiv(at, quads + 1) / quads - 5;
            points.add(new Vec3(x, y, Math.sin(x) * Math.cos(y)));
            if (x > -5 && y > -5) {
                faces.addAll(List.of(
                        new Triangle(at, at - 1, at - quads - 1),
                        new Triangle(at - 1, at - quads - 2, at - quads - 1)));
            }
        }
        return TriangleMesh.of(points, faces);
    }

    @Test
    void aFineMeshIsSimplifiedWithoutCracksAndMoreSoWhileItMoves() {
        world.options.style().set(ColliderStyle.SOLID);
        TriangleMesh mesh = hills(320);
        world.solid(mesh, Pose.IDENTITY);
        Painter painter = new Painter();
        List<Integer> counts = new ArrayList<>();
        for (boolean isDraft : List.of(false, true)) {
            painter.paint(world.visibleScene(), List.of(), drawList, isDraft, Painter.CardUse.NONE);
            raster.draw(drawList);
            counts.add(drawList.faceCount());
            assertThat(painter.isCoarse()).isEqualTo(isDraft);
            assertDrawnWhereHit(world.camera, mesh, Pose.IDENTITY);
            assertThat(IntStream.range(0, 160 * 160).map(at -> raster.pixels()[(70 + at / 160) * 400 + 120 + at % 160]))
                    .doesNotContain(BACKGROUND);
        }
        assertThat(counts.get(0)).isLessThan(mesh.triangles().size());
        assertThat(counts.get(1)).isLessThan(counts.get(0));
    }

    @Test
    void theCutawayLeavesHillsThatHideNothingSolid() {
        world.solid(hills(40), new Pose(new Vec3(0, -0.9, 0), Quat.about(Vec3.X, -Math.PI / 2)));
        world.marker(Pose.at(new Vec3(4, -0.9, 4)), Spawner.DEFAULT.withHalfExtents(Vec3.ZERO));
        world.camera = world.camera.withTarget(new Vec3(0, 0.1, 0), 6).withAngles(0.3, 0.9);
        paint();
        assertThat(world.visibleScene()
                        .drawStyleOf(world.visibleScene().drawables().get(0)))
                .isEqualTo(DrawStyle.PARTLY_OPEN);
        assertThat(drawList.faint.count()).isZero();
    }

    @Test
    void aLevelsArtIsSolidOnlyWhereAColliderFitsAroundIt() {
        ReferenceArt art = new ReferenceArt(
                List.of(Vec3.all(-1), new Vec3(1, -1, 1), Vec3.all(1)), List.of(new Triangle(0, 1, 2)));
        Scene scene = Scene.of(
                SceneEntry.of("rock", new PhysicsBox(Vec3.all(1))),
                SceneEntry.of("Level art/rock", art),
                SceneEntry.of("Level art/bush", LocalTransform.at(5, 0, 0), art));
        Frame frame = Targets.frameAt(scene, 0, FrameRequest.NOTHING);
        VisibleScene visible = new VisibleScene(
                frame,
                Drawables.EMPTY.next(frame, scene),
                world.camera,
                world.options.renderOptions().get());
        assertThat(visible.drawables())
                .map(visible::drawStyleOf)
                .containsExactly(DrawStyle.SEE_THROUGH, DrawStyle.SOLID, DrawStyle.SEE_THROUGH);
    }

    @Test
    void bandsOfRowsGiveTheSamePicture() {
        world.room(4);
        world.ball(new Vec3(0, 2, 0), 1);
        world.cell(0, 0, 0, 3);
        world.camera = world.camera.withAngles(0.5, 0.4);
        paint();
        Raster banded = new Raster(7);
        banded.draw(drawList);
        assertThat(banded.pixels()).isEqualTo(raster.pixels());
    }

    @Test
    void aSceneFarFromTheOriginLooksTheSame() {
        List<int[]> pictures = new ArrayList<>();
        for (Vec3 place : List.of(Vec3.ZERO, Vec3.all(100_000))) {
            TestFrame far = new TestFrame();
            far.options.shown(Overlay.GRID).set(false);
            far.ball(place.plus(new Vec3(0.0625, 0.03125, 0)), 0.01);
            far.box(place, new Vec3(0.101, 0.003, 0.052));
            far.camera = Camera.DEFAULT.withSize(400, 300).withTarget(place, 0.4);
            new Painter().paint(far.visibleScene(), List.of(), drawList);
            raster.draw(drawList);
            pictures.add(raster.pixels().clone());
        }
        assertThat(paintedPixels()).isGreaterThan(5000);
        assertThat(IntStream.range(0, 400 * 300).filter(at -> pictures.get(0)[at] != pictures.get(1)[at]))
                .hasSizeLessThan(20);
    }

    @Test
    void theInsideOfAPileIsNotDrawn() {
        for (int ball = 0; ball < 27_000; ball++) {
            Vec3 place = new Vec3(ball % 30, Math.floorDiv(ball, 30) % 30, Math.floorDiv(ball, 900));
            world.ball(place.times(0.25).minus(Vec3.all(4)), 0.125);
        }
        world.camera = world.camera.withAngles(0.5, 0.4);
        paint();
        assertThat(drawList.discs.count()).isBetween(2500, 9000);
    }

    @Test
    void ofAHugeCrowdOfSpecksTheNearestLayerIsDrawn() {
        for (int ball = 0; ball < 160_000; ball++) {
            int layer = ball / 40_000;
            world.ball(
                    new Vec3(ball % 200 - 100, Math.floorDiv(ball, 200) % 200 - 100, -10.0 * layer).times(0.04), 0.04);
            world.frame().bodies().flags[ball] = layer == 0 ? 0 : FrameBodies.DISABLED;
        }
        paint();
        assertThat(drawList.discs.count()).isLessThan(40_000);
        assertThat(paintedPixels()).isGreaterThan(160 * 160);
        assertThat(Arrays.stream(raster.pixels())).noneMatch(PainterTest::isOrange);
    }

    @Test
    void aBallAboveAFloorDarkensItStraightBelow() {
        world.camera = world.camera.withAngles(0, 0.6);
        world.box(new Vec3(0, -1, 0), new Vec3(8, 1, 8));
        world.ball(new Vec3(0, 3, 0), 0.6);
        paint();
        assertThat(pixelAt(Vec3.ZERO) & 255).isLessThan((pixelAt(new Vec3(3, 0, 0)) & 255) - 10);
    }

    @Test
    void aSelectedBallIsRingedThroughAWall() {
        ColliderId ball = world.ball(Vec3.ZERO, 0.5);
        world.box(new Vec3(0, 0, 5), Vec3.all(1));
        paint();
        assertThat(Arrays.stream(raster.pixels())).noneMatch(PainterTest::isOrange);
        world.options.selection().set(Set.of(ball));
        paint();
        assertThat(Arrays.stream(raster.pixels()).filter(PainterTest::isOrange)).hasSizeGreaterThan(60);
    }

    @Test
    void aNormalShowsThroughItsOwnBallButNotThroughAWall() {
        ColliderId ball = world.ball(Vec3.ZERO, 1.5);
        world.contact(ball, ColliderId.ofStatic(99), new Vec3(0, -1.5, 0), Vec3.Y);
        paint();
        assertThat(pixelAt(new Vec3(0, -1, 0))).matches(PainterTest::isOrange);
        world.box(new Vec3(0, -1, 6), Vec3.all(1));
        paint();
        assertThat(Arrays.stream(raster.pixels())).noneMatch(PainterTest::isOrange);
    }

    @Test
    void aCappedOverlaySaysSo() {
        ColliderId ball = world.ball(Vec3.ZERO, 1);
        for (int contact = 0; contact < 6200; contact++) {
            world.contact(ball, ball, new Vec3(0, 0, -contact), Vec3.Y);
        }
        assertThat(paint().notes()).containsExactly("5,000 of 6,200 normals, nearest first");
    }

    @Test
    void aFullerCellIsBrighter() {
        world.cell(-3, 0, 0, 1);
        world.cell(2, 0, 0, 9);
        paint();
        int emptier = pixelAt(new Vec3(-2.5, 0.5, 1)) & 255;
        assertThat(emptier).isGreaterThan(BACKGROUND & 255);
        assertThat(pixelAt(new Vec3(2.5, 0.5, 1)) & 255).isGreaterThan(emptier + 10);
    }

    @Test
    void theCuttingPlaneAndTheStylesOpenAWall() {
        world.ball(Vec3.ZERO, 0.2);
        world.box(new Vec3(0, 0, 5), Vec3.all(1));
        for (ColliderStyle style : ColliderStyle.values()) {
            world.options.style().set(style);
            paint();
            boolean isOpen = style == ColliderStyle.SEE_THROUGH || style == ColliderStyle.OUTLINED;
            assertThat(isBlue(pixelAt(Vec3.ZERO))).as("%s", style).isEqualTo(isOpen);
        }
        world.options.style().set(ColliderStyle.SOLID);
        world.options.cutting().set(true);
        world.options.cut().set(new CutPlane(2, 2, false));
        paint();
        assertThat(pixelAt(Vec3.ZERO)).matches(PainterTest::isBlue);
    }

    @Test
    void aTurnedBallLooksDifferent() {
        world.ball(Vec3.ZERO, 1);
        paint();
        int[] before = raster.pixels().clone();
        Arrays.fill(world.frame().bodies().rotations, 0, 4, 0.3f);
        world.frame().bodies().rotations[3] = (float) Math.sqrt(0.73);
        paint();
        assertThat(Arrays.mismatch(raster.pixels(), before)).isNotNegative();
    }

    @Test
    void theLegendNamesTheColoursInUse() {
        world.ball(Vec3.ZERO, 1);
        world.ball(Vec3.X.times(3), 1);
        world.frame().bodies().layers[1] = 4;
        world.options.colorBy().set(ColorBy.LAYER);
        assertThat(paint().legend()).extracting(LegendEntry::label).containsExactly("Balls", "Layer 3");
        world.frame().bodies().velocities[3] = 17;
        world.options.colorBy().set(ColorBy.SPEED);
        assertThat(paint().legend().get(0).high()).isEqualTo("20 m/s");
    }

    @Test
    void eachGuideIsDrawnUntilItsSwitchIsOff() {
        world.marker(Pose.IDENTITY, Spawner.DEFAULT);
        world.marker(Pose.at(new Vec3(4, 4, 0)), SphericalGravitySource.DEFAULT);
        world.marker(Pose.at(new Vec3(-5, 4, 0)), CameraData.DEFAULT);
        world.marker(
                Pose.IDENTITY,
                KinematicPath.through(List.of(new Vec3(-5, -4, 0), new Vec3(5, -4, 0)), 1, PathMode.ONCE));
        world.singleton(new SpatialMap(1, true, new Vec3(-8, -6, 0), new Vec3(16, 12, 1)));
        world.overlays = new Overlays(
                List.of(new Overlays.Cast(new Vec3(6, 0, 0), new Vec3(6, 2, 0), 0, Optional.empty())),
                Optional.empty(),
                List.of(List.of(new Vec3(-6, 0, 0), new Vec3(-6, 2, 0))),
                List.of(),
                List.of(new Overlays.Ghost(ColliderId.ofStatic(1), new Sphere(0.5), Pose.at(new Vec3(0, 4, 0)))),
                Optional.empty(),
                TickOutput.NONE);
        for (Overlay guide : List.of(
                Overlay.SPAWNERS,
                Overlay.GRAVITY,
                Overlay.LOD,
                Overlay.PATHS,
                Overlay.MAP,
                Overlay.CASTS,
                Overlay.NAVIGATION,
                Overlay.TRAILS)) {
            paint();
            long before = paintedPixels();
            world.options.shown(guide).set(false);
            paint();
            assertThat(paintedPixels()).as("%s", guide).isLessThan(before);
        }
        assertThat(paintedPixels()).isZero();
    }

    @Test
    void numbersThatAreNoNumbersDrawNothing() {
        Vec3 broken = Vec3.all(Double.NaN);
        ColliderId ball = world.ball(broken, 1);
        world.ball(Vec3.all(Double.POSITIVE_INFINITY), 1);
        world.contact(ball, ball, broken, broken);
        world.box(broken, Vec3.all(1));
        world.options.selection().set(Set.of(ball));
        paint(DebugDraw.builder()
                .line(broken, Vec3.ZERO)
                .marker(broken)
                .ghost(new Sphere(1), Pose.at(broken))
                .build());
        assertThat(paintedPixels()).isZero();
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void aGentleRampStandsOutFromItsFloorFromEverySide(Palette palette) {
        world.options.palette().set(palette);
        world.box(new Vec3(0, -0.5, 0), new Vec3(6, 0.5, 6));
        world.solid(new Box(new Vec3(3, 0.1, 3)), new Pose(new Vec3(0, 0.5, 0), Quat.about(Vec3.Z, Math.toRadians(8))));
        for (int yaw = 0; yaw < 360; yaw += 45) {
            world.camera = world.camera.withAngles(Math.toRadians(yaw), 0.9);
            paint();
            int ramp = pixelAt(new Vec3(0, 0.6, 0)) >> 8 & 255;
            assertThat(Math.abs(ramp - (pixelAt(new Vec3(0, 0, 5)) >> 8 & 255)))
                    .as("green at %d°", yaw)
                    .isGreaterThan(25);
        }
    }

    @Test
    void staticsAreColouredByIdentityLayerOrSlope() {
        Vec3 left = new Vec3(-3, 0, 0);
        Vec3 right = new Vec3(3, 0, 0);
        world.box(left, Vec3.all(1));
        world.box(right, Vec3.all(1));
        world.options.staticColorBy().set(StaticColorBy.LAYER);
        assertThat(paint().legend()).extracting(LegendEntry::label).containsExactly("Layer 2");
        assertThat(pixelAt(left)).isEqualTo(pixelAt(right));

        world.options.staticColorBy().set(StaticColorBy.COLLIDER);
        paint();
        assertThat(pixelAt(left)).isNotEqualTo(pixelAt(right));

        world.options.staticColorBy().set(StaticColorBy.SLOPE);
        assertThat(paint().legend()).extracting(LegendEntry::label).containsExactly("Slope");
        assertThat(pixelAt(left) >> 16 & 255).as("a wall is yellow").isGreaterThan(pixelAt(left) & 255);
    }

    @Test
    void aColliderFittedAroundArtIsSeeThroughAndItsFloorIsNot() {
        List<Vec3> corners = List.of(Vec3.all(-1), new Vec3(1, -1, 1), Vec3.all(1));
        world.scene = Scene.of(SceneEntry.of("rock", new ReferenceArt(corners, List.of(new Triangle(0, 1, 2)))));
        world.box(Vec3.ZERO, Vec3.all(1));
        world.box(new Vec3(0, -1.5, 0), new Vec3(5, 0.5, 5));
        VisibleScene visible = world.visibleScene();

        assertThat(visible.drawables())
                .map(visible::drawStyleOf)
                .containsExactly(DrawStyle.SEE_THROUGH, DrawStyle.SOLID, DrawStyle.SOLID);
    }
}
