package dev.carom.views.internal.tools.place;

import static dev.carom.views.internal.tools.Yard.FLOOR;
import static dev.carom.views.internal.tools.Yard.assertNear;
import static dev.carom.views.internal.tools.Yard.at;
import static dev.carom.views.internal.tools.Yard.box;
import static dev.carom.views.internal.tools.Yard.turned;
import static dev.carom.views.internal.tools.Yard.typing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.tools.Yard;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Placed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FootprintTest {
    private static Footprint drawn(Blueprint blueprint, Vec3 from, Aim to, SceneEntry... around) {
        return Footprint.at(blueprint, at(from), Yard.of(around)).stretchedTo(to, Yard.of(around));
    }

    private static SceneEntry drawn(Blueprint blueprint, Vec3 from, Vec3 to, Vec3 rise, SceneEntry... around) {
        return drawn(blueprint, from, at(to), around)
                .raised(at(to), at(to.plus(rise)), Yard.of(around))
                .entry();
    }

    private static void assertFills(SceneEntry entry, Vec3 min, Vec3 max) {
        assertNear(Placed.of(entry).bounds().min(), min);
        assertNear(Placed.of(entry).bounds().max(), max);
    }

    @Test
    void aBoxIsDrawnOnTheGridInAnyDirection() {
        SceneEntry box = drawn(Blueprint.BOX, new Vec3(2.1, 0, -0.9), new Vec3(-1.1, 0, 2.4), Vec3.Y.times(1.6), FLOOR);
        assertFills(box, new Vec3(-1, 0, -1), new Vec3(2, 1.5, 2.5));
    }

    @Test
    void aLineBecomesAWallOneStepThick() {
        assertFills(
                drawn(Blueprint.BOX, Vec3.ZERO, new Vec3(4, 0, 0), Vec3.Y.times(2), FLOOR),
                Vec3.ZERO,
                new Vec3(4, 2, 0.5));
    }

    @Test
    void aShelfGrowsOutOfAWall() {
        SceneEntry wall = box("wall", new Vec3(0, 2, -1), new Vec3(5, 2, 1));
        SceneEntry shelf = drawn(Blueprint.BOX, new Vec3(-1, 1, 0), new Vec3(2, 1.5, 0), Vec3.Z, wall);
        assertFills(shelf, new Vec3(-1, 1, 0), new Vec3(2, 1.5, 1));
    }

    @Test
    void aRailDrawnOnARampTakesItsTilt() {
        SceneEntry ramp = turned(box("ramp", Vec3.ZERO, new Vec3(4, 0.5, 4)), Quat.about(Vec3.Z, -0.3));
        Pose pose = ramp.pose();
        SceneEntry rail = drawn(
                Blueprint.BOX,
                pose.toWorld(new Vec3(-2, 0.5, 1)),
                pose.toWorld(new Vec3(2, 0.5, 2)),
                pose.rotation().rotate(Vec3.Y),
                ramp);
        assertNear(rail.pose().rotation().rotate(Vec3.X), pose.rotation().rotate(Vec3.X));
        assertThat(Placed.of(rail).separationFrom(Placed.of(ramp)).gap()).isCloseTo(0, within(1e-6));
    }

    @Test
    void typedSizesNeedNoGrid() {
        Aim corner = at(new Vec3(-1, 0, 1));
        SceneEntry box = drawn(Blueprint.BOX, Vec3.ZERO, typing(corner, "0.2", "7"), FLOOR)
                .raised(corner, typing(corner, "2.4"), Yard.of(FLOOR))
                .entry();
        assertFills(box, new Vec3(-0.2, 0, 0), new Vec3(0, 2.4, 7));
    }

    @Test
    void aWedgeClimbsTheWayItWasDrawn() {
        SceneEntry wedge = drawn(Blueprint.WEDGE, new Vec3(0, 0, 2), new Vec3(1, 0, -2), Vec3.Y.times(2), FLOOR);
        assertNear(Yard.of(wedge).under(new Vec3(0.5, 9, 1)).orElseThrow().point(), new Vec3(0.5, 0.5, 1));
        assertNear(Yard.of(wedge).under(new Vec3(0.5, 9, -1)).orElseThrow().point(), new Vec3(0.5, 1.5, -1));
    }

    @Test
    void roundThingsAreDrawnFromTheirMiddleAndStandOnTheSurface() {
        Vec3 middle = new Vec3(1, 0, 1);
        Vec3 rim = new Vec3(2, 0, 1);
        assertFills(drawn(Blueprint.CYLINDER, middle, rim, Vec3.Y, FLOOR), Vec3.ZERO, new Vec3(2, 1, 2));
        assertFills(drawn(Blueprint.CAPSULE, middle, rim, Vec3.Y, FLOOR), Vec3.ZERO, new Vec3(2, 2, 2));
        assertFills(drawn(Blueprint.BALL, middle, at(rim), FLOOR).entry(), Vec3.ZERO, new Vec3(2, 2, 2));
    }

    @ParameterizedTest
    @EnumSource(Blueprint.class)
    void whateverIsPlacedOrDrawnCanBeSavedAndOpened(Blueprint blueprint) {
        Scene scene = Scene.of(blueprint.entry());
        if (blueprint.form() != Form.FIXED) {
            scene = scene.add(drawn(blueprint, Vec3.ZERO, new Vec3(2, 0, 3), Vec3.Y.negated(), FLOOR));
        }
        assertThat(SceneFiles.fromText(SceneFiles.toText(scene)).scene()).isEqualTo(scene);
    }
}
