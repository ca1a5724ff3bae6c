package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.files.LoadedContent;
import dev.carom.views.internal.files.SceneOrigin;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class LevelDesignTest extends EditorDriver {
    private static final Scene HOLE = Scene.of(
            SceneEntry.of(
                    "green",
                    LocalTransform.at(0, -0.5, 0),
                    new PhysicsBox(new Vec3(5, 0.5, 3)),
                    new PhysicsStaticTag()),
            SceneEntry.of("ramp", LocalTransform.at(0, 0.5, -1.5), PhysicsHull.DEFAULT, new PhysicsStaticTag()),
            SceneEntry.of("cup", LocalTransform.at(3, 0, 1), new PhysicsCylinder(0.5, 1.6), new PhysicsStaticTag()),
            SceneEntry.of("ball", LocalTransform.at(-3, 0.25, 1), new PhysicsRadius(0.25)));

    @Test
    void aCupIsCutFromTheContextMenuAndABallIsAimedIntoIt() {
        open(HOLE);
        moveTo(screenOf(new Vec3(3, 0.8, 1)));
        robot.clickOn(MouseButton.SECONDARY);
        click(".context-menu #menu-subtract-collider");
        settle();
        assertThat(undoLabel()).isEqualTo("Subtract cup");

        keys(KeyCode.V);
        clickAt(new Vec3(-3, 0.25, 1));
        settle();
        hold(new Vec3(-3, 0.25, 1), new Vec3(-2, 0.25, 1));
        letGo();
        assertThat(entry("ball").get(PhysicsVelocity.class).linear().distanceTo(new Vec3(2, 0, 0)))
                .isLessThan(0.1);
        await("the predicted path", () -> longestPath().size() == 181);
        Vec3 predicted = fx(() -> longestPath().get(180));
        keys(KeyCode.ESCAPE);
        step(180);
        assertThat(positionOf("ball").distanceTo(predicted)).isLessThan(1e-4);

        step(220);
        assertThat(positionOf("ball").y()).isCloseTo(-0.55, within(0.02));
        run("Whole Trail");
        await("the trail", () -> longestPath().size() == 401);
    }

    private List<Vec3> longestPath() {
        return viewport().debugDraws().stream()
                .flatMap(draw -> draw.marks().stream())
                .filter(DebugDraw.Polyline.class::isInstance)
                .map(line -> ((DebugDraw.Polyline) line).points())
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    @Test
    void theInspectorTakesSizesSlopesAndArithmeticAndACornerIsDragged() {
        open(HOLE);
        click("green");
        typeInto("#PhysicsBox-halfExtents-x", "+=4/2");
        assertThat(entry("green").get(PhysicsBox.class).halfExtents()).isEqualTo(new Vec3(6, 0.5, 3));
        assertThat(fx(() -> isShowing(robot.lookup("#PhysicsBody-mass").query())))
                .isFalse();

        click("ramp");
        typeInto("#wedge-slope", "45");
        assertThat(entry("ramp").get(PhysicsHull.class).points()).contains(new Vec3(-1, 1.5, 1), new Vec3(1, -0.5, 1));

        keys(KeyCode.R);
        pull("corner 5", new Vec3(1, 0, 0));
        letGo();
        assertThat(entry("ramp").get(PhysicsHull.class).points().get(5).x()).isCloseTo(0, within(0.11));
        find("#PhysicsHull-points", Node.class);
    }

    @Test
    void theCommandSearchMaximizesTheViewAndTheLastSampleKeepsItsCamera() {
        onFx(() -> window().files().opener().show(LoadedContent.of(SceneOrigin.named("bowl"), HOLE)));
        keys(KeyCode.F3);
        find(".pop-over-list", Node.class);
        robot.write("maxim view", 0);
        keys(KeyCode.ENTER);
        await("the whole width", () -> viewport().getWidth() > 1270);

        Vec3 target = new Vec3(7, 8, 9);
        onFx(() -> viewport().setCamera(viewport().camera().withTarget(target, 3)));
        closeWindow();
        openWindow();
        onFx(() -> window().files().opener().show(LoadedContent.of(SceneOrigin.named("bowl"), HOLE)));
        settle();
        assertThat(fx(() -> viewport().camera().target())).isEqualTo(target);
    }

    @Test
    void theManualFollowsItsLinks() {
        run("Manual");
        click("Panels and files");
        find("Unsaved work", Label.class);
    }
}
