package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ApplyCommandTest extends CommandFixture {
    private Path level;
    private Path scene;

    @BeforeEach
    void convertALevel() {
        level = folder.resolve("level.tscn");
        scene = folder.resolve("level.carom.json");
        carom("convert", scene(FLOOR, ball("balls/red", 3)), level).expect(0);
        carom("convert", level, scene).expect(0);
    }

    private static void replace(Path file, String from, String to) throws IOException {
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    @Test
    void aDryRunWritesNothingAndOneColliderCanBeAppliedAgainAndAgain() throws IOException {
        String before = Files.readString(level);
        replace(scene, "[0, 3, 0]", "[0, 4, 0]");
        assertThat(carom("apply", scene, level, "--dry-run", "--diff").expect(0).out())
                .contains("Changed: balls/red: Position (0, 3, 0) to (0, 4, 0).", "+ transform", "Would write");
        assertThat(level).hasContent(before);

        carom("apply", scene, level).expect(0);
        replace(scene, "[0, 4, 0]", "[0, 5, 0]");
        carom("apply", scene, level).expect(0);
        assertThat(level).hasContent(before.replace("1, 0, 3, 0)", "1, 0, 5, 0)"));
    }

    @Test
    void aConflictEndsWithStatusOne() throws IOException {
        replace(scene, "[0, 3, 0]", "[0, 4, 0]");
        replace(level, "1, 0, 3, 0)", "1, 0, 9, 0)");
        assertThat(carom("apply", scene, level).expect(1).out()).startsWith("Conflict: balls/red");
        carom("apply", scene, level, "--overwrite").expect(0);
        assertThat(level).content().contains("1, 0, 4, 0)");
    }

    @Test
    void anEntryRenamedInATextEditorIsNotDeletedAndAdded() throws IOException {
        replace(scene, "\"name\": \"floor\"", "\"name\": \"ground\"");
        assertThat(carom("apply", scene, level).expect(1).out())
                .startsWith("Cannot be written: ground: Its name.")
                .contains("Nothing to write");
    }

    @Test
    void aSceneWithoutALinkIsPairedByNameAndDeletesNothing() {
        Path old = scene(ball("balls/red", 4), ball("blue", 6));
        Outcome outcome = carom("apply", old, level).expect(1);
        assertThat(outcome.err()).contains("paired by name");
        assertThat(outcome.out()).contains("Conflict: balls/red", "Added: blue").doesNotContain("floor");
    }

    @Test
    void wrongFilesAreRefused() throws IOException {
        assertThat(carom("apply", level, scene).refusal()).contains("scene file first");
        assertThat(carom("apply", scene, scene).refusal()).contains(".tscn");
        assertThat(carom("apply", scene, folder.resolve("gone.tscn")).refusal()).contains("gone.tscn does not exist");
        replace(level, "[node name=\"floor\"", "<<<<<<< HEAD\n[node name=\"floor\"");
        assertThat(carom("apply", scene, level).refusal()).contains("merge conflict");
    }

    @Test
    void convertCanWriteOnlySomeEntriesOrOnlyTheNewOnes() throws IOException {
        Path part = folder.resolve("part.tscn");
        assertThat(carom("convert", scene, part, "--new").refusal()).contains("nothing to write");
        assertThat(carom("convert", scene, part, "--only", "flor").refusal()).contains("floor");
        carom("convert", scene, part, "--only", "balls").expect(0);
        assertThat(SceneFiles.open(part).scene().entries())
                .extracting(SceneEntry::name)
                .containsExactly("balls/red");
        replace(scene, "\"entities\": [", "\"entities\": [" + ball("blue", 6) + ",");
        carom("convert", scene, part, "--new").expect(0);
        assertThat(SceneFiles.open(part).scene().entries())
                .extracting(SceneEntry::name)
                .containsExactly("blue");
    }
}
