package dev.carom.scene.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.scene.OpenedScene;
import dev.carom.scene.SceneFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
    private static final String PROSE = "The ball that is in the air and then lands on the ramp is the one to watch. ";

    /** The detector is statistical, and everything that Carom saves is UTF-8. */
    @ParameterizedTest
    @ValueSource(strings = {"", "°", "röck", "l'été", "стена", "球", "的一是不了", "ボールの床", "바닥", "שלום", "🎱"})
    void utf8IsNeverTakenForAnotherCharset(String word) {
        for (String around : List.of("", "{}", PROSE, PROSE.repeat(300), "v 0 1 2\n".repeat(2000))) {
            for (int copies : new int[] {1, 2, 50, 2000}) {
                for (String text : List.of(word.repeat(copies) + around, around + word.repeat(copies))) {
                    assertThat(TextDecoder.decode(text.getBytes(UTF_8)).text()).isEqualTo(text);
                }
            }
        }
    }

    @Test
    void onlyASceneThatIsNotUnicodeGetsAWarning(@TempDir Path folder) throws IOException {
        String scene =
                "{\"description\": \"" + PROSE + "\", \"entities\": [{\"name\": \"röck\"}, {\"name\": \"rück\"}]}";
        Path file = Files.writeString(folder.resolve("a.json"), scene, Charset.forName("windows-1252"));
        OpenedScene opened = SceneFiles.open(file);

        assertThat(opened.scene()).isEqualTo(SceneFiles.fromText(scene).scene());
        assertThat(opened.warnings()).singleElement().asString().contains("not UTF-8");
        assertThat(SceneFiles.open(Files.writeString(file, scene)).warnings()).isEmpty();
        assertThat(SceneFiles.open(
                                Files.writeString(file, scene.replace('ö', 'o').replace('ü', 'u')))
                        .warnings())
                .isEmpty();
    }
}
