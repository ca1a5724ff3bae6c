package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.Replay;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Bookmark;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.session.TickSpan;
import dev.carom.views.internal.tabs.timeline.TimelineRuler;
import dev.carom.views.internal.viewport.look.Overlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;

class HandOverTest extends EditorDriver {
    private static final Scene DROP = Scene.of(
            SceneEntry.of("floor", LocalTransform.at(0, -0.5, 0), new PhysicsBox(new Vec3(6, 0.5, 4))),
            SceneEntry.of("crate", LocalTransform.at(0, 3, 0), PhysicsBox.DEFAULT, new PhysicsDynamicTag()));

    private Workspace workspace() {
        return fx(() -> session().document().workspace());
    }

    private void reopen(Path file) {
        onFx(() -> window().files().open(file));
        settle();
    }

    private List<String> selected() {
        return fx(() -> session().selection().colliders().stream()
                .map(session().feed().frame().names()::of)
                .toList());
    }

    @Test
    void aBookmarkABreakpointAndTheExportTargetComeBackWithTheScene() throws IOException {
        open(DROP);
        step(30);
        clickAt(positionOf("crate"));
        run("Velocities");
        onFx(() -> viewport().setCamera(viewport().camera().withAngles(1, 0.3)));
        keys(KeyCode.SHORTCUT, KeyCode.B);

        robot.write("falls \"late\"", 0);
        keys(KeyCode.ENTER);
        keys(KeyCode.F9);
        click("#add-breakpoint");
        onFx(() -> session().playback().stop(false));
        Path project = Files.createDirectory(folder.resolve("project"));
        chooseNext(project.resolve("level.gltf"));
        run("glTF…");
        settle();
        chooseNext(project.resolve("drop.carom.json"));
        run("Save");
        settle();
        assertThat(fx(() -> session().document().isModified())).isFalse();

        Path moved = Files.move(project, folder.resolve("moved"));
        run("New");
        run("Velocities");
        assertThat(workspace()).isEqualTo(Workspace.DEFAULT);
        reopen(moved.resolve("drop.carom.json"));
        assertThat(workspace().exportPath()).contains(moved.resolve("level.gltf"));
        run("Bookmarks Tab");
        click("#go-to-tick");
        settle();
        assertThat(tick()).isEqualTo(30);
        assertThat(selected()).containsExactly("crate");
        assertThat(fx(() -> viewport().camera().yaw())).isCloseTo(1, within(1e-12));
        assertThat(fx(() -> viewport().options().shown(Overlay.VELOCITIES).get()))
                .isTrue();
        assertThat(fx(() -> session().notices().shown().get(0).text())).isEqualTo("Bookmark 1: falls \"late\"");
        assertThat(fx(() -> session().document().isModified())).isFalse();

        // Falling 2.5 m takes 0.71 s, or 43 ticks.
        keys(KeyCode.SPACE);
        await("the breakpoint", () -> session().feed().frame().status().notice().startsWith("Breakpoint"));
        assertThat(tick()).isBetween(42L, 44L);
    }

    @Test
    void aDraggedRangeIsSavedAsAPictureAndAsARecordingThatTakesBookmarks() throws IOException {
        open(DROP);
        step(90);
        TimelineRuler ruler = find("#time-ruler", TimelineRuler.class);
        List<Point2D> ends =
                fx(() -> List.of(ruler.localToScreen(ruler.xOf(20), 22), ruler.localToScreen(ruler.xOf(30), 22)));
        robot.press(KeyCode.SHIFT);
        drag(ends.get(0), ends.get(1));
        robot.release(KeyCode.SHIFT);
        settle();
        assertThat(fx(() -> session().playback().range())).isEqualTo(new TickSpan(20, 30));
        chooseNext(folder.resolve("bug.gif"));
        run("Save Range as GIF…");
        settle();
        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve("bug.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(6);
        }

        onFx(() -> session().playback().send(new Command.Seek(60)));
        settle();
        keys(KeyCode.O);
        Vec3 crate = positionOf("crate");
        clickAt(crate);
        Path file = folder.resolve("bug.carom-rec");
        chooseNext(file);
        run("Save Range as Recording…");
        settle();
        reopen(file);
        assertThat(fx(() -> session().feed().frame().status().firstTick())).isEqualTo(20);
        assertThat(tick()).isEqualTo(60);
        assertThat(positionOf("crate")).isEqualTo(crate);
        assertThat(selected()).containsExactly("crate");

        onFx(() -> session().playback().send(new Command.Seek(25)));
        settle();
        run("Add Bookmark");
        click("#open-the-recording-here");
        run("New");
        answer("Save");
        settle();
        reopen(file);
        assertThat(tick()).isEqualTo(25);
        assertThat(workspace().bookmarks()).extracting(Bookmark::name).containsExactly("Bookmark 2", "Start");
        try (Replay replay = Replay.open(file, Recording.LAST_RUN)) {
            while (replay.next()) {
                assertThat(replay.mismatch()).isEmpty();
            }
            assertThat(replay.recorded().tick()).isEqualTo(60);
        }
    }
}
