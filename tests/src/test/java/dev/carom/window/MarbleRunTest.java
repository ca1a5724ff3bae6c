package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Mode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A level from an empty scene to a saved file, with mouse and keys alone. */
class MarbleRunTest extends EditorDriver {
    private static final int BALLS = 3;

    @Test
    void aMarbleRunIsBuiltPlayedSavedAndReopenedToTheSameHash() {
        build();
        assertThat(scene().entries())
                .map(SceneEntry::name)
                .containsExactly("floor", "box", "box 2", "capsule", "box trigger", "spawner");
        assertThat(entry("box").pose().position()).isEqualTo(new Vec3(-3, 2.6, 0));
        assertThat(entry("box 2").pose().position()).isEqualTo(new Vec3(0.5, 1.1, 0));
        assertThat(entry("box 2").pose().rotation().toEuler().z()).isCloseTo(Math.toRadians(-15), within(1e-9));

        Path first = recordUntilBallsArrive("first");
        Scene built = scene();
        Path file = folder.resolve("marbles.carom.json");
        chooseNext(file);
        keys(KeyCode.SHORTCUT, KeyCode.S);
        await("the save", () -> stage().getTitle().equals("marbles — Carom"));
        keys(KeyCode.SHORTCUT, KeyCode.N);
        await("an empty scene", () -> session().document().scene().entries().isEmpty());
        chooseNext(file);
        keys(KeyCode.SHORTCUT, KeyCode.O);
        await("the saved scene", () -> session().document().scene().equals(built));
        settle();
        Path second = recordUntilBallsArrive("second");

        try (RecordedTimeline before = RecordedTimeline.open(first);
                RecordedTimeline after = RecordedTimeline.open(second)) {
            long tick = Math.min(before.last(), after.last());
            assertThat(tick).isGreaterThan(60);
            assertThat(after.hash(tick)).isEqualTo(before.hash(tick)).isNotEqualTo(before.hash(0));
        }
    }

    private void build() {
        settle();
        place(Vec3.ZERO, "Floor");

        keys(KeyCode.B);
        draw(new Vec3(-5, 0, -1.5), new Vec3(-1, 0, 1.5), "0.2");
        pull("move Y", Vec3.Y.times(2.5));
        letGo();
        keys(KeyCode.E);
        Vec3 spoke = grip("rotate Z").minus(entry("box").pose().position());
        pull("rotate Z", Quat.about(Vec3.Z, Math.toRadians(-15)).rotate(spoke).minus(spoke));
        letGo();

        keys(KeyCode.W);
        robot.press(KeyCode.SHIFT);
        pull("move X", Vec3.X);
        robot.release(KeyCode.SHIFT);
        type("3.5");
        letGo();
        pull("move Y", Vec3.Y.negated());
        type("1.5");
        letGo();

        place(new Vec3(4, 0, 1), "Capsule");
        add("Trigger", "Box Trigger");
        draw(new Vec3(5, 0, 3), new Vec3(6.5, 0, -3), "1");
        place(entry("box").pose().toWorld(new Vec3(-1, 0.1, 0)), "Spawner");
    }

    /** Plays until some balls have entered the trigger, and returns a recording, which has each tick's hash. */
    private Path recordUntilBallsArrive(String name) {
        Set<String> arrived = new HashSet<>();
        onFx(() -> session()
                .feed()
                .onEvents(events -> events.stream()
                        .filter(event -> event.kind() == DebugEvent.Kind.ENTER
                                && event.names().contains("box trigger"))
                        .flatMap(event -> event.names().stream())
                        .filter(ball -> ball.startsWith("spawner"))
                        .forEach(arrived::add)));
        keys(KeyCode.CLOSE_BRACKET);
        keys(KeyCode.SPACE);
        await("balls in the trigger", () -> arrived.size() >= BALLS);
        keys(KeyCode.SPACE);
        settle();

        Path recording = folder.resolve(name + ".carom-rec");
        chooseNext(recording);
        run("Record…");
        settle();
        run("Stop Recording");
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        await("the run's end", () -> session().playback().mode() == Mode.EDITING);
        settle();
        return recording;
    }
}
