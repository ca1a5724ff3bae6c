package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.fixture.Fx;
import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ToolsTest extends EditorDriver {
    private static final Vec3 CRATE = new Vec3(-2, 0.5, 2);
    private static final Vec3 BALL = new Vec3(0, 0.5, 5);

    private static SceneEntry box(String name, Vec3 centre, Vec3 half) {
        return SceneEntry.of(name, LocalTransform.at(centre), new PhysicsBox(half), new PhysicsStaticTag());
    }

    @BeforeEach
    void openYard() {
        open(Scene.of(
                box("floor", new Vec3(0, -0.5, 0), new Vec3(30, 0.5, 30)),
                box("wall", new Vec3(2.8, 1, 0), new Vec3(0.5, 1, 3)),
                box("crate", CRATE, Vec3.all(0.5)),
                SceneEntry.of("ball", LocalTransform.at(BALL), new PhysicsRadius(0.5), PhysicsBody.DEFAULT),
                SceneEntry.of(
                        "statue",
                        LocalTransform.at(-4, 3, -3),
                        new ReferenceArt(
                                PhysicsHull.DEFAULT.points(),
                                List.of(
                                        new Triangle(0, 1, 2),
                                        new Triangle(3, 4, 5),
                                        new Triangle(1, 4, 5),
                                        new Triangle(1, 5, 2))))));
        onFx(() -> viewport().setCamera(Camera.DEFAULT));
        settle();
    }

    @Test
    void aDragShowsCellsOverlapsAndFlushFacesAndIsOneUndoStepUnlessCancelled() {
        Scene before = scene();
        clickAt(CRATE);
        pull("move X", Vec3.X.times(4.5));
        assertThat(readout()).contains("X 2.5 m", "0.7 m into wall", "cells of");
        settle();
        assertThat(positionOf("crate").x()).isEqualTo(2.5);
        keys(KeyCode.ESCAPE);
        letGo();
        assertThat(scene()).isEqualTo(before);
        assertThat(undoLabel()).isEmpty();

        pull("move X", Vec3.X.times(3.85));
        assertThat(readout()).contains("Flush with wall").doesNotContain("into");
        letGo();
        assertThat(entry("crate").pose().position().x()).isEqualTo(1.8);
        assertThat(undoLabel()).isEqualTo("Move crate");
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void typedDigitsSizeAFaceWithoutTurningTheCameraAndAWildNumberChangesNothing() {
        clickAt(CRATE);
        keys(KeyCode.R);
        pull("size +Y", Vec3.Y);
        type("1.37");
        keys(KeyCode.ENTER);
        letGo();
        assertThat(entry("crate").get(PhysicsBox.class).halfExtents().y()).isEqualTo(0.685);
        assertThat(fx(() -> viewport().camera().orthographic())).isFalse();

        Scene sized = scene();
        pull("size +X", Vec3.X);
        type("999999999");
        assertThat(readout()).contains("must be at most");
        letGo();
        assertThat(scene()).isEqualTo(sized);
    }

    @Test
    void aDragOnTheFloorSelectsARegionAndOneOnAThingSlidesIt() {
        hold(new Vec3(-5, 0, 0), new Vec3(2, 0, 5));
        letGo();
        assertThat(fx(() -> session().selection().entries()))
                .map(SceneEntry::name)
                .containsExactlyInAnyOrder("crate", "ball");
        keys(KeyCode.PAGE_UP);
        assertThat(undoLabel()).isEqualTo("Nudge 2 Entries");
        keys(KeyCode.END);
        settle();
        assertThat(List.of(positionOf("crate"), positionOf("ball"))).containsExactly(CRATE, BALL);

        Vec3 top = new Vec3(2.8, 2, 0);
        hold(top, top.plus(Vec3.Z.times(-2)));
        letGo();
        assertThat(entry("wall").pose().position()).isEqualTo(new Vec3(2.8, 1, -2));
    }

    @Test
    void repeatPreviewsWhileItIsTypedAndRefusesABadCount() {
        Scene before = scene();
        clickAt(CRATE);
        keys(KeyCode.SHORTCUT, KeyCode.R);
        assertThat(scene().entries()).hasSize(before.entries().size() + 2);
        robot.write("x", 0);
        assertThat(find(".tool-card .reason", Label.class).getText()).isEqualTo("Count X: “x” is not a number");
        keys(KeyCode.ESCAPE);
        assertThat(scene()).isEqualTo(before);

        keys(KeyCode.SHORTCUT, KeyCode.R);
        typeInto("#repeat-rise-x", "0,25");
        assertThat(entry("crate 3").pose().position()).isEqualTo(new Vec3(0, 1, 2));
        assertThat(fx(() -> session().selection().entries())).hasSize(3);
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void aHullIsFittedToAPieceOfArt() {
        clickAt(new Vec3(-4, 3, -3));
        run("Fit Hull");
        settle();
        assertThat(entry("statue hull").get(PhysicsHull.class).points())
                .containsExactlyInAnyOrderElementsOf(PhysicsHull.DEFAULT.points());
        assertThat(positionOf("statue hull")).isEqualTo(new Vec3(-4, 3, -3));
    }

    @Test
    void severalHullsArePreviewedAndThenKeptOrCancelled() {
        Scene before = scene();
        for (KeyCode key : List.of(KeyCode.ESCAPE, KeyCode.ENTER)) {
            clickAt(new Vec3(-4, 3, -3));
            run("Fit Several Hulls…");
            typeInto("#hulls-count", "1");
            await(
                    "the preview",
                    () -> session().document().scene().named("statue solid").isPresent());
            assertThat(fx(() -> session().document().authored())).isEqualTo(before);
            keys(key);
            settle();
            assertThat(scene().named("statue solid")
                            .filter(hull -> hull.has(PhysicsHull.class))
                            .isPresent())
                    .isEqualTo(key == KeyCode.ENTER);
        }
        assertThat(undoLabel()).startsWith("Fit Hulls");
    }

    @Test
    void whilePlayingABallIsCarriedAndAColliderMoved() {
        keys(KeyCode.SPACE);
        Vec3 aloft = BALL.plus(Camera.DEFAULT.up().times(3));
        hold(BALL, aloft);
        await("the ball to be carried", () -> centreOf("ball").distanceTo(aloft) < 0.1);
        letGo();
        await("the ball to fall", () -> centreOf("ball").y() < 1);

        clickAt(CRATE);
        pull("move Y", Vec3.Y.times(2));
        letGo();
        assertThat(positionOf("crate").y()).isEqualTo(2.5);
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        answer("Keep Edits");
        assertThat(entry("crate").pose().position().y()).isEqualTo(2.5);
        assertThat(entry("ball").pose().position()).isEqualTo(BALL);
    }

    @Test
    void aTestBallFollowsItsPredictedPathAndEscapeGoesBackToEditing() {
        Scene before = scene();
        keys(KeyCode.T);
        hold(new Vec3(-3, 0, -1), new Vec3(0, 0, -1));
        await("the throw's path", () -> path().stream().anyMatch(point -> point.x() > 1.9));
        List<Vec3> predicted = fx(this::path);
        assertThat(predicted).as("the wall stops it").allMatch(point -> point.x() < 2.3);
        letGo();
        await("a bounce", () -> session().feed().frame().tick() >= 70);
        keys(KeyCode.SPACE);
        onFx(() -> session().playback().send(new Command.Seek(70)));
        settle();
        Vec3 ball = positionOf("test ball");
        assertThat(predicted).anyMatch(point -> point.distanceTo(ball) < 1e-6);

        keys(KeyCode.ESCAPE);
        assertThat(fx(() -> session().playback().mode())).isEqualTo(Mode.EDITING);
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void thePlayerTellsWhereItFitsAndTheRulerMeasures() {
        moveTo(screenOf(new Vec3(0, 0, -1)));
        Fx.awaitLayout();
        keys(KeyCode.SHIFT, KeyCode.P);
        awaitCaption("Fits");
        hold(new Vec3(0, 0.9, -1), new Vec3(2.2, 0.9, -1));
        letGo();
        awaitCaption("Blocked: ");

        keys(KeyCode.M);
        hold(new Vec3(-1.5, 1, 2.5), new Vec3(-2.5, 1, 2.5));
        letGo();
        awaitCaption("1 m");
        assertThat(undoLabel()).isEmpty();
    }

    @Test
    void anOpenedWallIsClickedWhereOnlyTheFloorLiesBehindIt() {
        clickAt(new Vec3(3.3, 1, -1));
        assertThat(fx(() -> session().selection().entries()))
                .map(SceneEntry::name)
                .containsExactly("wall");
    }

    @Test
    void noTwoActionsShareAKey() {
        assertThat(fx(() -> window().workbench().actions().all().stream()
                        .flatMap(action -> action.keys().stream())
                        .toList()))
                .doesNotHaveDuplicates();
    }

    private void awaitCaption(String start) {
        await(
                "the caption " + start,
                () -> marks(DebugDraw.Caption.class)
                        .anyMatch(caption -> caption.text().startsWith(start)));
    }

    private List<Vec3> path() {
        return marks(DebugDraw.Polyline.class)
                .findFirst()
                .map(DebugDraw.Polyline::points)
                .orElse(List.of());
    }

    private <T> Stream<T> marks(Class<T> kind) {
        return viewport().debugDraws().stream()
                .flatMap(debugDraw -> debugDraw.marks().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private Vec3 centreOf(String name) {
        Frame frame = session().feed().frame();
        return frame.names()
                .find(name)
                .flatMap(frame::solid)
                .orElseThrow()
                .pose()
                .position();
    }
}
