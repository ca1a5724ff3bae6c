package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplacingFilesTest extends CommandFixture {
    private static final String LIGHT = "\n[node name=\"Sun\" type=\"DirectionalLight3D\" parent=\".\"]\n";

    /** It has nothing but a collider, as an export has. */
    private static final String BARE_LEVEL = """
            [gd_scene load_steps=2 format=3]

            [sub_resource type="BoxShape3D" id="1"]

            [node name="Level" type="Node3D"]

            [node name="Floor" type="StaticBody3D" parent="."]

            [node name="Shape" type="CollisionShape3D" parent="Floor"]
            shape = SubResource("1")
            """;

    @Test
    void convertKeepsALevelThatCaromDidNotWriteAndSaysWhatIsInIt() throws IOException {
        assertThat(refusalToConvertOnto("a.tscn", BARE_LEVEL)).contains("3 nodes", "1 StaticBody3D");
        assertThat(refusalToConvertOnto("b.tscn", BARE_LEVEL + LIGHT)).contains("1 DirectionalLight3D");
        assertThat(refusalToConvertOnto(
                        "c.gltf", "{\"asset\": {\"version\": \"2.0\", \"generator\": \"Blender\"}, \"images\": [{}]}"))
                .contains("Blender", "images: 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"package.json", "notes.tscn", "notes.gltf", "notes.glb"})
    void convertKeepsAFileOfAnotherKind(String name) throws IOException {
        assertThat(refusalToConvertOnto(name, "{\"name\": \"my-game\"}")).contains("not");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.json", "out.tscn", "out.gltf", "out.glb"})
    void convertReplacesAnEmptyFileAndItsOwnOutput(String name) throws IOException {
        Path output = Files.createFile(folder.resolve(name));
        carom("convert", scene(FLOOR), output).expect(0);
        carom("convert", scene(FLOOR, ball("second", 1)), output).expect(0);

        assertThat(carom("run", output, "--ticks", 0).out()).contains("second");
    }

    @Test
    void anExportSurvivesGitsLineEndingsButNotAnEdit() throws IOException {
        Path output = folder.resolve("out.tscn");
        carom("convert", scene(FLOOR), output).expect(0);
        String export = Files.readString(output);
        Files.writeString(output, export.replace("\n", "\r\n"));
        carom("convert", scene(FLOOR), output).expect(0);

        assertThat(refusalToConvertOnto("a.tscn", export + LIGHT)).contains("edited afterwards");
        assertThat(refusalToConvertOnto("b.tscn", export.replace("100", "90"))).contains("edited afterwards");
    }

    @ParameterizedTest
    @ValueSource(strings = {"godot4.tscn", "godot3.tscn", "model.gltf"})
    void anExportOfVersionOneIsReplacedUnlessArtWasAdded(String name) throws IOException {
        Path output = folder.resolve(name);
        try (InputStream export = getClass().getResourceAsStream("/exports-1.0.0/" + name)) {
            Files.copy(export, output);
        }
        String old = Files.readString(output);
        carom("convert", scene(FLOOR), output).expect(0);

        assertThat(Files.readString(output)).isNotEqualTo(old);
        refusalToConvertOnto(
                name, name.endsWith(".tscn") ? old + LIGHT : old.replaceFirst("\\{", "{\"materials\": [{}],"));
    }

    @Test
    void aRecordingReplacesOnlyARecording() throws IOException {
        Path file = Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        Path scene = scene(FLOOR);

        assertThat(carom("run", scene, "--ticks", 1, "--record", file).refusal())
                .contains("17 bytes", "not a recording", "--force");
        assertThat(file).hasContent("config_version=5\n");
        carom("run", scene, "--ticks", 1, "--record", file, "--force").expect(0);
        carom("run", scene, "--ticks", 2, "--record", file).expect(0);
        assertThat(carom("replay", file).out()).contains("tick 2");
    }

    @Test
    void aShotReplacesOnlyAPicture() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.png"), "my notes");

        assertThat(carom("shot", scene(FLOOR), file).refusal()).contains("not a PNG", "--force");
        assertThat(file).hasContent("my notes");
    }

    /** Expects the file to survive without --force and to be replaced with it. */
    private String refusalToConvertOnto(String name, String content) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content);
        String refusal = carom("convert", scene(FLOOR), file).refusal();

        assertThat(refusal).contains(name, "--force");
        assertThat(Files.readString(file)).isEqualTo(content);
        carom("convert", scene(ball("forced", 1)), file, "--force").expect(0);
        assertThat(carom("run", file, "--ticks", 0).out()).contains("forced");
        return refusal;
    }
}
