package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.fixture.WindowTest;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsConfig;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The product from end to end, with the real pointer and keys. */
class FirstSessionTest extends WindowTest {
    private static final int PAUSE_TICK = 40;

    @Test
    void aSampleIsPlayedInspectedChangedStoppedExtendedAndSaved() {
        open("first-steps");
        Scene sample = scene();
        Image editing = viewImage();

        click("#play");
        await("the balls to move", () -> frame().tick() >= PAUSE_TICK);
        keys(KeyCode.SPACE);
        settle();
        // Where a real key lands in time depends on the machine, and the rest must not.
        onFx(() -> session().playback().send(new Command.Seek(PAUSE_TICK)));
        settle();
        assertThat(find("#mode", Label.class).getText()).startsWith("Paused");

        click("#step");
        settle();
        assertThat(tick()).isEqualTo(PAUSE_TICK + 1);
        assertThat(changedPixels(editing, viewImage())).isGreaterThan(200);

        String name = "roller";
        ColliderId ball = fx(() -> frame().names().find(name).orElseThrow());
        Image unselected = viewImage();
        clickAt(positionOf(name));
        await("the ball's selection", () -> session().selection().colliders().equals(List.of(ball)));
        settle();
        assertThat(changedPixels(unselected, viewImage())).isPositive();
        assertThat(find("#entry-name", TextField.class).getText()).isEqualTo(name);
        assertThat(find("#contact-count", Label.class).getText()).isEqualTo("1 contact");
        assertThat(find("#selected-contacts .table-cell", Labeled.class).getText())
                .isEqualTo("ramp");

        click("#physics-tab");
        typeInto("#PhysicsConfig-gravity-y", "-20,5");
        settle();
        assertThat(fx(() -> frame().singleton(PhysicsConfig.class).gravity().y()))
                .isEqualTo(-20.5);

        click("#inspector-tab");
        click("#PhysicsLayer-mask");
        click("#PhysicsLayer-mask-none");
        click("#play");
        await(
                "the ball to drop through the floor",
                () -> frame().solid(ball).orElseThrow().pose().position().y() < -3);

        click("#stop");
        answer("Keep Edits");
        settle();
        assertThat(tick()).isZero();
        assertThat(scene().singleton(PhysicsConfig.class).gravity().y()).isEqualTo(-20.5);
        assertThat(fx(() -> stage().getTitle())).isEqualTo("test* — Carom");

        addBox();
        Path file = folder.resolve("mine.carom.json");
        chooseNext(file);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        await("the save", () -> stage().getTitle().equals("mine — Carom"));
        Scene saved = SceneFiles.open(file).scene();
        assertThat(saved).isEqualTo(scene());
        assertThat(saved.changesSince(sample).added()).singleElement().matches(entry -> entry.has(PhysicsBox.class));
    }

    private void addBox() {
        int before = scene().entries().size();
        click("Add");
        click("#menu-add-box");
        click(fx(() ->
                viewport().localToScreen(viewport().getWidth() / 2, viewport().getHeight() / 2)));
        await("the new box", () -> session().document().authored().entries().size() == before + 1);
    }

    private Frame frame() {
        return session().feed().frame();
    }

    private static long changedPixels(Image before, Image after) {
        int width = (int) before.getWidth();
        return IntStream.range(0, width * (int) before.getHeight())
                .filter(at -> before.getPixelReader().getArgb(at % width, at / width)
                        != after.getPixelReader().getArgb(at % width, at / width))
                .count();
    }
}
