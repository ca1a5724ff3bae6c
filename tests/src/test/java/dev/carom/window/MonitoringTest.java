package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.fixture.WindowTest;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MonitoringTest extends WindowTest {
    /** The ball falls 2.5 m, which takes 43 ticks. */
    private static Scene drop(double height) {
        return Scene.of(
                SceneEntry.of(
                        "floor",
                        LocalTransform.at(0, -1, 0),
                        new PhysicsBox(new Vec3(6, 1, 6)),
                        new PhysicsStaticTag()),
                SceneEntry.of("=ball", LocalTransform.at(4, height, 0), new PhysicsRadius(0.5)));
    }

    private List<String> selected() {
        return session().selection().entries().stream().map(SceneEntry::name).toList();
    }

    private List<String> export(String what) throws IOException {
        Path file = folder.resolve(what + ".csv");
        chooseNext(file);
        click("#export-" + what);
        await("the table to be written", () -> Files.exists(file));
        return Files.readAllLines(file);
    }

    @Test
    void anEventLeadsToItsTickAndItsBodiesAndIsExportedAsText() throws IOException {
        open(drop(3));
        step(60);
        run("Events Tab");
        click("=ball and floor begin to touch");
        await("the landing", () -> Math.abs(session().feed().frame().tick() - 43) <= 1);
        assertThat(fx(this::selected)).containsExactly("=ball", "floor");
        assertThat(export("events"))
                .startsWith("Tick,Kind,What happened", tick() + ",Begin,'=ball and floor begin to touch");

        click("#events-contacts");
        find("No event passes the filter.", Label.class);
    }

    @Test
    void aProblemSelectsAndFramesItsCulpritAndGoesWhenItIsMended() {
        open(drop(0));
        run("Problems Tab");
        click("starts-overlapping");
        await("the culprit", () -> selected().equals(List.of("=ball", "floor")));
        assertThat(fx(() -> viewport().camera().target()).distanceTo(new Vec3(4, 0, 0)))
                .isLessThan(1);
        find("Problems (1)", Label.class);

        onFx(() -> session()
                .document()
                .edit("Delete", scene -> scene.remove(scene.entries().get(1).id())));
        find("No problems found. The scene is checked again after each edit.", Label.class);
    }

    @Test
    void theLeakTestRefusesABadSettingAndListsWhereBallsFellOut() throws IOException {
        open(drop(3));
        run("Problems Tab");
        Label outcome = find("#leak-outcome", Label.class);
        typeInto("#leak-balls", "0");
        await("the refusal", () -> outcome.getText().contains("from 1 to 100,000 balls"));
        typeInto("#leak-balls", "30");
        click("#test-for-leaks");
        await("the report", () -> outcome.getText().endsWith("of 30 balls fell out"));
        find("leak", Node.class);
        assertThat(export("problems").get(1)).startsWith("leak,floor,").contains("fell out of the level here");

        click("#clear-leaks");
        find("No problems found. The scene is checked again after each edit.", Label.class);
    }

    @Test
    void aPlotReadsUnderThePointerAndSeeksAtAClick() throws IOException {
        open(drop(3));
        step(40);
        run("Plots Tab");
        Point2D middle = screenOf(".lane > .easel");
        moveTo(middle);
        find("Values in tick 20", Label.class);
        assertThat(tick()).isEqualTo(40);
        click(middle);
        await("the seek", () -> session().feed().frame().tick() == 20);

        // In free fall the energy stays m·g·h.
        Label energy = find(".lane .readout", Label.class);
        await("the energy", () -> energy.getText().endsWith(" J"));
        assertThat(Double.parseDouble(fx(energy::getText).replace(" J", ""))).isCloseTo(9.81 * 3, within(0.5));
        assertThat(export("plots")).hasSize(42);
    }

    @Test
    void theProfileTimesTheStagesAndCountsTheCells() throws IOException {
        open(drop(3));
        step(3);
        run("Profile Tab");
        find("1.0 on average, 1 at most", Label.class);
        assertThat(export("profile"))
                .anyMatch(row -> row.startsWith("solve,"))
                .anyMatch(row -> row.startsWith("grid,"));
    }

    @Test
    void anEndlessScriptLeavesTheWindowWorkingAndAWriteIsLogged() {
        open(drop(3));
        run("Console Tab");
        typeInto("#console-input", "var ball = ecs.named(\"=ball\")");
        find(".voice-reply", Label.class);
        typeInto("#console-input", "ecs.set(ball, LocalTransform.at(0, 9, 0)); while (true) {}");
        await("the script's write", () -> session().playback().mode() == Mode.PAUSED);
        click("#step");
        await("a tick while the script runs", () -> session().feed().frame().tick() == 1);
        click("#stop-script");
        find("Stopped.", Label.class);

        typeInto("#console-input", "ecs.kill(ball)");
        find("true", Label.class);
        keys(KeyCode.UP);
        TextArea input = find("#console-input", TextArea.class);
        await("the last line", () -> input.getText().equals("ecs.kill(ball)"));
        run("Events Tab");
        find("Script kills =ball", Node.class);
    }
}
