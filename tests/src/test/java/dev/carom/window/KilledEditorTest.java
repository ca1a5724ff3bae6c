package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.fixture.Fx;
import dev.carom.fixture.ScriptedChoosers;
import dev.carom.fixture.WindowTest;
import dev.carom.physics.PhysicsBox;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.files.LoadedContent;
import dev.carom.views.internal.files.SceneOrigin;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.shell.FxStartup;
import dev.carom.views.internal.shell.MainWindow;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class KilledEditorTest extends WindowTest {
    private static final String READY = "drafted";

    /** Edits a sample in an editor of its own, says when a draft is on disk, and waits to be killed. */
    static final class Victim {
        public static void main(String[] arguments) throws IOException {
            Path settings = Path.of(arguments[0]);
            FxStartup.now(() -> {
                MainWindow window = MainWindow.editor(new Stage(), new UserSettings(settings), new ScriptedChoosers());
                window.files().opener().show(LoadedContent.of(SceneOrigin.named("marbles"), Scene.EMPTY));
                window.show();
                window.workbench()
                        .session()
                        .document()
                        .edit("Add", scene -> scene.add(SceneEntry.of("precious", PhysicsBox.DEFAULT)));
                return window;
            });
            Fx.await("a draft", () -> drafts(settings) > 0);
            System.out.println(READY);
            System.in.read();
        }
    }

    private static long drafts(Path settings) {
        String[] names = settings.resolve("recovery").toFile().list();
        return Stream.ofNullable(names)
                .flatMap(Arrays::stream)
                .filter(name -> name.endsWith(SceneFiles.EXTENSION))
                .count();
    }

    @Test
    void aKilledEditorGivesItsEditsBack() throws IOException, InterruptedException {
        closeWindow();
        Path settings = folder.resolve("settings");
        Process editor = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        settings.toString())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = editor.inputReader()) {
            assertThat(output.lines().anyMatch(READY::equals))
                    .as("the editor wrote a draft")
                    .isTrue();
        } finally {
            editor.destroyForcibly().waitFor();
        }

        openWindow();
        answer("Recover");
        await("the edits", () -> session().document().scene().named("precious").isPresent());
        assertThat(fx(() -> stage().getTitle())).isEqualTo("marbles* — Carom");

        onFx(window()::requestClose);
        chooseNext(folder.resolve("marbles.carom.json"));
        answer("Save");
        window().closed().join();
        assertThat(SceneFiles.open(folder.resolve("marbles.carom.json")).scene().named("precious"))
                .isPresent();
        assertThat(drafts(settings)).isZero();
    }
}
