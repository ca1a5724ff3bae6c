package dev.carom.views.internal.tools.place;

import static dev.carom.views.internal.tools.ToolFixture.FLOOR;
import static dev.carom.views.internal.tools.ToolFixture.assertNear;
import static dev.carom.views.internal.tools.ToolFixture.at;
import static dev.carom.views.internal.tools.ToolFixture.box;
import static dev.carom.views.internal.tools.ToolFixture.turned;
import static dev.carom.views.internal.tools.ToolFixture.typing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.tools.ToolFixture;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.WorldShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FootprintTest {
    private static Footprint drawn(EntryTemplate template, Vec3 from, PointerState to, SceneEntry... around) {
        return Footprint.at(template, at(from), ToolFixture.of(around)).stretchedTo(to, ToolFixture.of(around));
    }

    private static SceneEntry drawn(EntryTemplate template, Vec3 from, Vec3 to, Vec3 rise, SceneEntry... around) {
        return drawn(template, from, at(to), around)
                .raised(at(to), at(to.plus(rise)), ToolFixture.of(around))
                .entry();
    }

    private static void assertFills(SceneEntry entry, Vec3 min, Vec3 max) {
        assertNear(WorldShape.of(entry).bounds().min(), min);
        assertNear(WorldShape.of(entry).bounds().max(), max);
    }

    @Test
    void aBoxIsDrawnOnTheGridInAnyDirection() {
        SceneEntry box =
                drawn(EntryTemplate.BOX, new Vec3(2.1, 0, -0.9), new Vec3(-1.1, 0, 2.4), Vec3.Y.times(1.6), FLOOR);
        assertFills(box, new Vec3(-1, 0, -1), new Vec3(2, 1.5, 2.5));
    }

    @Test
    void aLineBecomesAWallOneStepThick() {
        assertFills(
                drawn(EntryTemplate.BOX, Vec3.ZERO, new Vec3(4, 0, 0), Vec3.Y.times(2), FLOOR),
                Vec3.ZERO,
                new Vec3(4, 2, 0.5));
    }

    @Test
    void aShelfGrowsOutOfAWall() {
        SceneEntry wall = box("wall", new Vec3(0, 2, -1), new Vec3(5, 2, 1));
        SceneEntry bucket = drawn(EntryTemplate.BOX, new Vec3(-1, 1, 0), new Vec3(2, 1.5, 0), Vec3.Z, wall);
        assertFills(bucket, new Vec3(-1, 1, 0), new Vec3(2, 1.5, 1));
    }

    @Test
    void aRailDrawnOnARampTakesItsTilt() {
        SceneEntry ramp = turned(box("ramp", Vec3.ZERO, new Vec3(4, 0.5, 4)), Quat.about(Vec3.Z, -0.3));
        Pose pose = ramp.pose();
        SceneEntry rail = drawn(
                EntryTemplate.BOX,
                pose.toWorld(new Vec3(-2, 0.5, 1)),
                pose.toWorld(new Vec3(2, 0.5, 2)),
                pose.rotation().rotate(Vec3.Y),
                ramp);
        assertNear(rail.pose().rotation().rotate(Vec3.X), pose.rotation().rotate(Vec3.X));
        assertThat(WorldShape.of(rail).separationFrom(WorldShape.of(ramp)).gap())
                .isCloseTo(0, within(1e-6));
    }

    @Test
    void typedSizesNeedNoGrid() {
        PointerState corner = at(new Vec3(-1, 0, 1));
        SceneEntry box = drawn(EntryTemplate.BOX, Vec3.ZERO, typing(corner, "0.2", "7"), FLOOR)
                .raised(corner, typing(corner, "2.4"), ToolFixture.of(FLOOR))
                .entry();
        assertFills(box, new Vec3(-0.2, 0, 0), new Vec3(0, 2.4, 7));
    }

    @Test
    void aWedgeClimbsTheWayItWasDrawn() {
        SceneEntry wedge = drawn(EntryTemplate.WEDGE, new Vec3(0, 0, 2), new Vec3(1, 0, -2), Vec3.Y.times(2), FLOOR);
        assertNear(
                ToolFixture.of(wedge).under(new Vec3(0.5, 9, 1)).orElseThrow().point(), new Vec3(0.5, 0.5, 1));
        assertNear(
                ToolFixture.of(wedge).under(new Vec3(0.5, 9, -1)).orElseThrow().point(), new Vec3(0.5, 1.5, -1));
    }

    @Test
    void roundThingsAreDrawnFromTheirMiddleAndStandOnTheSurface() {
        Vec3 middle = new Vec3(1, 0, 1);
        Vec3 rim = new Vec3(2, 0, 1);
        assertFills(drawn(EntryTemplate.CYLINDER, middle, rim, Vec3.Y, FLOOR), Vec3.ZERO, new Vec3(2, 1, 2));
        assertFills(drawn(EntryTemplate.CAPSULE, middle, rim, Vec3.Y, FLOOR), Vec3.ZERO, new Vec3(2, 2, 2));
        assertFills(drawn(EntryTemplate.BALL, middle, at(rim), FLOOR).entry(), Vec3.ZERO, new Vec3(2, 2, 2));
    }

    @ParameterizedTest
    @EnumSource(EntryTemplate.class)
    void whateverIsPlacedOrDrawnCanBeSavedAndOpened(EntryTemplate template) {
        Scene scene = Scene.of(template.entry());
        if (template.form() != DrawMode.FIXED) {
            scene = scene.add(drawn(template, Vec3.ZERO, new Vec3(2, 0, 3), Vec3.Y.negated(), FLOOR));
        }
        assertThat(SceneFiles.fromText(SceneFiles.toText(scene)).scene()).isEqualTo(scene);
    }
}
