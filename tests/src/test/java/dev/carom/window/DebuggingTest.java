package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.fixture.Fx;
import dev.carom.fixture.WindowTest;
import dev.carom.math.Vec3;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.tabs.timeline.TimelineRuler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The manual's hunt for a mask bug, with the real pointer and keyboard. In the sample, balls fall 2 m onto a floor. */
class DebuggingTest extends WindowTest {
    @Test
    void scrubbingBringsBackEarlierTicksExactly() {
        open("mask-bug");
        step(20);
        Vec3 then = positionOf("ball 2");
        step(70);

        drag(onRuler(80), onRuler(20));
        awaitTick(20);
        assertThat(positionOf("ball 2")).isEqualTo(then);

        typeInto("#tick", "55");
        awaitTick(55);
        keys(KeyCode.SHIFT, KeyCode.END);
        awaitTick(90);
        awaitText("#history", "90 ticks");
    }

    @Test
    void aBreakpointPausesInItsVeryTickAndSaysWhy() {
        open("mask-bug");
        keys(KeyCode.F9);
        typeInto("#condition-a", "ball 3");
        click("#play");
        awaitText("#pause-reason", "ball 3 and floor begin to touch");
        settle();
        // 2 m take √(2 × 2 / 9.81) = 0.639 s, or 38.3 ticks.
        long landing = tick();
        assertThat(landing).isBetween(38L, 39L);
        assertThat(fx(() -> session().playback().mode())).isEqualTo(Mode.PAUSED);

        keys(KeyCode.SHIFT, KeyCode.HOME);
        awaitTick(0);
        click("#search-breakpoint");
        awaitText("#searched", "1 tick in which");
        click("ball 3 and floor begin to touch");
        awaitTick(landing);

        click("#delete-breakpoint");
        click("#play");
        await("the bounces to pass unheeded", () -> session().feed().frame().tick() > 90);
    }

    @Test
    void whyNamesTheMaskAndItsFixChangesTheFuture() {
        open("mask-bug");
        step(70);
        onFx(() -> session().playback().send(new Command.Seek(20)));
        settle();
        clickAt(positionOf("ball 2"));
        keys(KeyCode.Y);
        typeInto("#why-second", "floor");
        awaitText("#explanation", "ball 2's mask lacks layer 1 (World), which floor is on");
        awaitText("#approach", "Closest in tick");

        click("#fix");
        awaitText("#verdict", "Apart");
        step(50);
        assertThat(positionOf("ball 2").y()).isCloseTo(positionOf("ball 1").y(), within(1e-9));
        awaitText("#what-if", "First to differ: ball 2");
        assertThat(fx(() -> session().feed().frame().overlays().ghosts()))
                .singleElement()
                .matches(ghost -> ghost.pose().position().y() < -1);

        keys(KeyCode.SHORTCUT, KeyCode.Z);
        awaitText("#verdict", "Masked out");
    }

    @Test
    void aClickedBallsContactsAreReadSelectedAndExported() throws IOException {
        open("mask-bug");
        step(150);
        click("#contacts-tab");
        awaitText("#contacts-summary", "2 contacts");
        settle();
        clickAt(positionOf("ball 3"));
        awaitText("#contacts-summary", "1 contact of ball 3");
        Fx.awaitLayout();
        // At rest, the floor carries 1 kg × 9.81 m/s² for 1/60 s.
        assertThat(fx(() -> robot.lookup("#contacts .table-cell").queryAllAs(Labeled.class).stream()
                        .map(Labeled::getText)
                        .toList()))
                .contains("ball 3", "floor", "0.00, 1.00, 0.00", "0.1635");

        click("solid");
        await(
                "the contact's selection",
                () -> session().selection().get().contact().isPresent());
        settle();
        assertThat(fx(() -> viewport().camera().target().distanceTo(new Vec3(2, 0, 0))))
                .isLessThan(0.5);

        Path file = folder.resolve("contacts.csv");
        chooseNext(file);
        click("#export-contacts");
        await("the file", () -> Files.exists(file));
        assertThat(Files.readAllLines(file))
                .satisfiesExactly(
                        header -> assertThat(header).startsWith("A,B,Kind,Point x (m)"),
                        row -> assertThat(row).startsWith("ball 3,floor,solid,2.0,"));

        run("Bottom Tabs");
        click("#stages-tab");
        await(
                "only one tab to be selected",
                () -> robot.lookup("#bottom-tabs .tab").queryAll().stream()
                                .filter(tab ->
                                        tab.getPseudoClassStates().contains(PseudoClass.getPseudoClass("selected")))
                                .count()
                        == 1);
        click("#stage-impulses-button");
        awaitText("#stage-story", "give ball 3 an impulse of 0.16");
    }

    private Point2D onRuler(long tick) {
        TimelineRuler ruler = find("#time-ruler", TimelineRuler.class);
        return fx(() -> ruler.localToScreen(ruler.xOf(tick), ruler.getHeight() / 2));
    }

    private void awaitTick(long tick) {
        await("tick " + tick, () -> session().feed().frame().tick() == tick);
        settle();
    }

    private void awaitText(String query, String part) {
        Labeled label = find(query, Labeled.class);
        await(query + " to say " + part, () -> label.getText().contains(part));
    }
}
