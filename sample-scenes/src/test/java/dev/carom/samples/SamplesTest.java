package dev.carom.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.scene.LoadedScene;
import dev.carom.scene.Problem;
import dev.carom.scene.Sample;
import dev.carom.scene.Samples;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneCheck;
import dev.carom.scene.SceneFiles;
import dev.carom.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After a deliberate change of the simulation, {@code ./check -Dcarom.regenerate=true} rewrites the table of hashes. */
class SamplesTest {
    private static final Path HASHES = Path.of("src", "test", "resources", "hashes.txt");

    @Test
    void eachSampleHasItsPinnedHashOnOneThreadAndOnFour() throws IOException {
        String table = table(1);
        assertThat(table(4)).isEqualTo(table);
        if (Boolean.getBoolean("carom.regenerate")) {
            Files.writeString(HASHES, table);
        }
        assertThat(table)
                .as("If the simulation was meant to change, run ./check -Dcarom.regenerate=true")
                .isEqualToNormalizingNewlines(Files.readString(HASHES));
    }

    private static String table(int threads) {
        StringBuilder table = new StringBuilder();
        for (Sample sample : Samples.all()) {
            try (Simulation simulation = Simulation.create(threads)) {
                LoadedScene.load(Samples.open(sample.name()), simulation.world());
                simulation.step(sample.name().equals("crowd") ? 40 : 180);
                table.append(String.format(
                        Locale.ROOT, "%-12s %3d %016x\n", sample.name(), simulation.tick(), simulation.hash()));
            }
        }
        return table.toString();
    }

    @Test
    void eachSampleSaysWhatToLookAtAndOnlyThePlantedBugIsAProblem() {
        assertThat(Samples.all()).extracting(Sample::name).startsWith(Samples.DEFAULT);
        for (Sample sample : Samples.all()) {
            Scene scene = SceneFiles.open(sample.name()).scene();
            assertThat(scene.description()).as(sample.name()).isNotBlank();
            assertThat(SceneCheck.problems(scene).stream().map(Problem::code).toList())
                    .as(sample.name())
                    .isEqualTo(sample.name().equals("mask-bug") ? List.of("falls-through") : List.of());
        }
    }

    @Test
    void eachSampleCanBeExported(@TempDir Path folder) {
        for (Sample sample : Samples.all()) {
            Path file = folder.resolve(sample.name() + ".tscn");
            SceneFiles.save(Samples.open(sample.name()), file);
            assertThat(SceneFiles.open(file).scene().entries())
                    .as(sample.name())
                    .isNotEmpty();
        }
    }
}
