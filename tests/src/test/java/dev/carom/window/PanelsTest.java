package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.fixture.WindowTest;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Mode;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PanelsTest extends WindowTest {
    private static final Scene YARD = Scene.of(
            SceneEntry.of(
                    "floor", LocalTransform.at(0, -1, 0), new PhysicsBox(new Vec3(6, 1, 6)), new PhysicsStaticTag()),
            SceneEntry.of(
                    "ball", LocalTransform.at(0, 2, 0), new PhysicsRadius(1), new PhysicsLayer(2, PhysicsLayer.ALL)));

    @BeforeEach
    void openYard() {
        open(YARD);
    }

    private SceneEntry entry(String name) {
        return scene().named(name).orElseThrow();
    }

    @Test
    void closingTheWindowAsksAboutANumberThatIsStillBeingTyped() {
        click("ball");
        click("#PhysicsRadius-value");
        keys(KeyCode.SHORTCUT, KeyCode.A);
        keys(KeyCode.DIGIT2);
        await(
                "the digit",
                () -> stage().getScene().getFocusOwner() instanceof TextField field
                        && field.getText().equals("2"));
        onFx(window()::requestClose);
        assertThat(window().closed()).isNotDone();
        answer("Cancel");
        assertThat(entry("ball").get(PhysicsRadius.class).value()).isEqualTo(2);
    }

    @Test
    void theInspectorMarksABadValueScrubsAndKeepsItsKeys() {
        click("ball");
        typeInto("#PhysicsRadius-value", "-3");
        assertThat(find("#PhysicsRadius-value-reason", Label.class).getText()).contains("at least", "-3");
        keys(KeyCode.SPACE);
        keys(KeyCode.DELETE);
        keys(KeyCode.ESCAPE);
        assertThat(scene()).isEqualTo(YARD);
        assertThat(fx(() -> session().playback().mode())).isEqualTo(Mode.EDITING);
        assertThat(find("#PhysicsRadius-value", TextField.class).getText()).isEqualTo("1");

        Point2D label = screenOf("#PhysicsRadius-value-label");
        drag(label, label.add(50, 0));
        assertThat(entry("ball").get(PhysicsRadius.class).value()).isEqualTo(1.5);
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene()).isEqualTo(YARD);

        click("floor");
        click("#world-static");
        assertThat(entry("floor").has(WorldStatic.class)).isTrue();
        click("#add-component");
        robot.write("kinem path", 0);
        keys(KeyCode.ENTER);
        click("#KinematicPath-points-add");
        assertThat(entry("floor").get(KinematicPath.class).points()).hasSize(3);
        assertThat(entry("floor").bodyType()).contains(BodyType.KINEMATIC);
    }

    @Test
    void entriesAreRenamedCopiedAsJsonPastedHiddenAndDeleted() {
        click("ball");
        keys(KeyCode.F2);
        await(
                "the name's selection",
                () -> stage().getScene().getFocusOwner() instanceof TextField field
                        && field.getSelectedText().equals("ball"));
        robot.write("toys/top", 0);
        keys(KeyCode.ENTER);
        keys(KeyCode.SHORTCUT, KeyCode.C);
        settle();
        assertThat(fx(() -> Clipboard.getSystemClipboard().getString())).contains("\"toys/top\"", "PhysicsRadius");
        keys(KeyCode.SHORTCUT, KeyCode.V);
        settle();
        assertThat(entry("toys/top 2").components()).isEqualTo(entry("toys/top").components());

        Vec3 centre = new Vec3(0, 2, 0);
        click("toys");
        settle();
        Color shown = pixelAt(centre);
        keys(KeyCode.H);
        settle();
        assertThat(pixelAt(centre)).isNotEqualTo(shown);
        keys(KeyCode.DELETE);
        assertThat(scene().entries()).extracting(SceneEntry::name).containsExactly("floor");
    }

    @Test
    void aClickInTheLayerMatrixLetsTheBallFallThroughAndIsOneUndoStep() {
        click("#layers-tab");
        typeInto("#layer-name-2", "Balls");
        click("#matrix-1-2");
        assertThat(fx(() -> session().document().undoLabelProperty().get())).isEqualTo("Separate Layer 1 and Balls");
        onFx(() -> IntStream.range(0, 90).forEach(tick -> session().playback().send(Command.Transport.STEP)));
        settle();
        assertThat(positionOf("ball").y()).isLessThan(-3);
    }

    @Test
    void theOutlinerKeepsItsTopRowWhenTheTabsOpen() {
        open(YARD.addAll(IntStream.range(0, 300)
                .mapToObj(index -> SceneEntry.of("marker " + index, LocalTransform.at(index, 0, 0)))
                .toList()));
        VirtualFlow<?> rows = find("#outliner .virtual-flow", VirtualFlow.class);
        onFx(() -> rows.scrollToTop(250));
        settle();
        double height = fx(rows::getHeight);

        run("Bottom Tabs");
        await("the lower list", () -> rows.getHeight() < height);
        settle();
        assertThat(fx(() -> rows.getFirstVisibleCell().getIndex())).isEqualTo(250);
    }

    @Test
    void theToolbarFitsAndTheThemeAndLayoutAreRemembered() {
        Region toolbar = find(".main-toolbar", Region.class);
        assertThat(fx(() -> toolbar.prefWidth(-1))).isLessThanOrEqualTo(1280);
        double narrow = fx(viewport()::getWidth);
        double outliner = fx(find(".dock.left", Region.class)::getWidth);
        run("Light");
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT1);

        closeWindow();
        openWindow();
        settle();
        assertThat(fx(() -> viewport().getWidth())).isGreaterThan(narrow + 0.9 * outliner);
        assertThat(viewImage().getPixelReader().getColor(200, 3).getBrightness())
                .isGreaterThan(0.8);
    }
}
