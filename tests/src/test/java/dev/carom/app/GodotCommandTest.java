package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GodotCommandTest extends CommandFixture {
    private Path settings(String text) throws IOException {
        return Files.writeString(folder.resolve("project.godot"), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "config_version=5\n",
                "config_version=5",
                "\uFEFF; größe\r\nconfig_version=5\r\n\r\n[application]\r\n\r\nconfig/name=\"a\"\r\n",
                "config_version=5\n\n[autoload]\n\nMusic=\"*res://music.gd\"\n\n[physics]\n"
            })
    void removingTheAddOnLeavesTheProjectAsItWas(String text) throws IOException {
        Path settings = settings(text);
        carom("godot", "install", folder).expect(0);
        carom("godot", "install", settings).expect(0);
        assertThat(Files.readString(settings))
                .containsOnlyOnce("[autoload]")
                .containsOnlyOnce("Carom=\"*res://addons/carom/carom.gd\"");
        try (Stream<Path> scripts = Files.list(Path.of("../engine/src/main/resources/dev/carom/godot"))) {
            scripts.forEach(script -> assertThat(folder.resolve("addons/carom/" + script.getFileName()))
                    .hasSameBinaryContentAs(script));
        }

        carom("godot", "remove", folder).expect(0);
        assertThat(Files.readString(settings)).isEqualTo(text);
        assertThat(folder.resolve("addons")).doesNotExist();
    }

    @Test
    void removingKeepsTheUsersFilesAndNamesTheScriptsThatCallTheAddOn() throws IOException {
        settings("config_version=5\n");
        carom("godot", "install", folder).expect(0);
        Path notes = Files.writeString(folder.resolve("addons/carom/notes.txt"), "mine");
        Files.writeString(folder.resolve("player.gd"), "Carom.plot('speed', 1)");

        assertThat(carom("godot", "remove", folder).expect(0).err()).contains("player.gd calls Carom");
        assertThat(notes).hasContent("mine");
        assertThat(carom("godot", "remove", folder).expect(0).out()).contains("does not have the add-on");
    }

    @Test
    void whatCannotTakeTheAddOnIsRefusedAndLeftAlone() throws IOException {
        assertThat(carom("godot", "install", folder).refusal()).contains("no project.godot");
        settings("config_version=4\n");
        assertThat(carom("godot", "install", folder).refusal()).contains("Godot 3");
        settings("config_version=5\n[autoload]\nCarom=\"*res://billiards.gd\"\n");
        assertThat(carom("godot", "install", folder).refusal()).contains("already res://billiards.gd");
        assertThat(folder.resolve("addons")).doesNotExist();
    }
}
