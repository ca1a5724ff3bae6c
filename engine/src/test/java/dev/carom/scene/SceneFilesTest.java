package dev.carom.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.carom.ecs.World;
import dev.carom.physics.JointState;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.SceneFormat;
import dev.carom.simulation.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SceneFilesTest {
    @TempDir
    Path folder;

    record Loot(int gold, float chance, List<String> tags) {}

    private static String fixture() throws IOException {
        return fixture(1);
    }

    private static String fixture(int format) throws IOException {
        try (InputStream in = SceneFilesTest.class.getResourceAsStream("format-" + format + ".carom.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String entities(String json) {
        return "{\"entities\": [\n" + json.replace('\'', '"') + "]}";
    }

    @Test
    void formatOneOpensWholeAndRuns() throws IOException {
        OpenedScene opened = SceneFiles.fromText(fixture());
        ObjectMapper json = new ObjectMapper();
        assertThat(opened.warnings()).isEmpty();
        assertThat(json.readTree(SceneFiles.toText(opened.scene()))).isEqualTo(json.readTree(fixture()));
        try (Simulation simulation = Simulation.create(1)) {
            LoadedScene.load(opened.scene(), simulation.world());
            simulation.step(12);
            assertThat(simulation.world().named("rain#1")).isPresent();
        }
    }

    @Test
    void formatTwoOpensWholeAndRuns() throws IOException {
        OpenedScene opened = SceneFiles.fromText(fixture(2));
        ObjectMapper json = new ObjectMapper();
        assertThat(opened.warnings()).isEmpty();
        assertThat(json.readTree(SceneFiles.toText(opened.scene()))).isEqualTo(json.readTree(fixture(2)));
        assertThat(opened.scene().entries().stream()
                        .flatMap(entry -> entry.components().stream())
                        .<Class<?>>map(Record::getClass))
                .containsAll(SceneFormat.SINCE_2);
        try (Simulation simulation = Simulation.create(1)) {
            LoadedScene.load(opened.scene(), simulation.world());
            simulation.step(12);
            assertThat(simulation
                            .world()
                            .get(simulation.world().named("axle").orElseThrow(), JointState.class)
                            .value())
                    .isPositive();
        }
    }

    @Test
    void everyUsualEncodingAndSpellingReadsAlike() throws IOException {
        String text = fixture().replace("rock", "röck");
        String typed = "// mine\r\n"
                + text.replace("\n", "\r\n")
                        .replace("halfExtents", "HALFextents")
                        .replace("2147483648", "\"0x80000000\"")
                        .replace("\"seed\": 9", "\"seed\": 9.0,")
                        .replace("pingPong", "PING_PONG");
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "windows-1252")) {
            for (String mark : encoding.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
                Path file = Files.writeString(folder.resolve("a.json"), mark + typed, Charset.forName(encoding));
                assertThat(SceneFiles.open(file).scene())
                        .as(encoding)
                        .isEqualTo(SceneFiles.fromText(text).scene());
            }
        }
    }

    @TestFactory
    Stream<DynamicTest> mistakesAreRefusedByName() {
        return Stream.of(
                        "{'PhysicsRadius': {'value': -1}, 'name': 'a'}|line 2, \"a\": PhysicsRadius.value must be at least",
                        "{'PhysicsBody': {'mas': 1}}|the nearest is \"mass\"",
                        "{'PhysicsBody': {'mass': 1, 'Mass': 2}}|PhysicsBody.mass is given twice",
                        "{'PhysicsBody': {'mass': NaN}}|must be a finite number",
                        "{'LocalTransform': {'position': [1, 2]}}|three numbers",
                        "{'name': 'a'}, {'name': 'a'}|already used on line 2",
                        "{'PhysicsBox': {}, 'PhysicsRadius': {}}|one shape",
                        "{'PhysicsStaticTag': {}, 'PhysicsKinematicTag': {}}|moves in one way",
                        "{'PhysicsRadius': {}, 'PhysicsBody': {'trigger': true}}|cannot be a trigger",
                        "{'name': 'head'}, {'PhysicsBody': {'main': 'haed'}}|did you mean \"head\"",
                        "{'name': 'a', 'PhysicsBody': {'main': 'b'}}, {'name': 'b', 'PhysicsBody': {'main': 'a'}}|circle",
                        "{'PhysicsMesh': {'triangles': [[0, 1, 9]]}}|names vertex 9",
                        "{'Spawner': {'count': 1e9}}|Spawner.count must be at most 2000000",
                        "{'Spawner': {'count': 2e6}}, {'Spawner': {'count': 2e6}}, {'Spawner': {}}|at most 4,000,000",
                        "{'new': 1}], 'format': 3, 'more': [|reads up to format 2",
                        "{'Mine': " + "[".repeat(1000) + "|nested more than 64")
                .map(row -> row.split("\\|", 2))
                .map(row -> DynamicTest.dynamicTest(
                        row[1],
                        () -> assertThatThrownBy(() -> SceneFiles.fromText(entities(row[0])))
                                .isInstanceOf(SceneException.class)
                                .hasMessageContaining(row[1])));
    }

    @Test
    void aGamesComponentIsKeptAsTextUntilItsTypeIsKnown() {
        OpenedScene opened = SceneFiles.fromText(entities("{'Loot': {'gold': 3, 'chance': 0.10, 'tags': ['a\\n']}}"));
        String saved = SceneFiles.toText(opened.scene());
        assertThat(opened.warnings()).singleElement().asString().contains("Loot");
        assertThat(saved).contains("\"chance\": 0.10");
        Scene known = SceneFiles.fromText(saved, SceneTypes.STANDARD.withComponent(Loot.class))
                .scene();
        assertThat(known.get(1).get(Loot.class)).isEqualTo(new Loot(3, 0.1f, List.of("a\n")));
    }

    @Test
    void aComponentThatDoesNothingWhereItIsGivesAWarning() {
        String moving = "{'PhysicsRadius': {}, 'PhysicsVelocity': {'linear': [1, 0, 0]}";
        assertThat(SceneFiles.fromText(entities(moving + "}")).warnings()).isEmpty();
        for (String tag : List.of("PhysicsStaticTag", "PhysicsKinematicTag", "WorldStatic")) {
            assertThat(SceneFiles.fromText(entities(moving + ", '" + tag + "': {}}"))
                            .warnings())
                    .singleElement()
                    .asString()
                    .contains("PhysicsVelocity");
        }
    }

    @Test
    void numbersAndNamesReadBackExactly() {
        Scene scene =
                Scene.of(SceneEntry.of("\"\\\n" + (char) 0xD800, LocalTransform.at(-0.0, 1.0 / 3, Double.MIN_VALUE)));
        SceneFiles.save(scene, folder.resolve("a.json"));
        assertThat(SceneFiles.open(folder.resolve("a.json")).scene()).isEqualTo(scene);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsLinksAndPermissionsAndAFailedOneKeepsTheFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file.getFileName());
        assertThatThrownBy(() -> AtomicFile.write(link, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContainingAll("link.json", "No space");
        assertThat(file).hasContent("old");
        SceneFiles.save(Scene.EMPTY, link);
        assertThat(link).isSymbolicLink();
        assertThat(file).content().contains("format");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void aSaveIntoAReadOnlyFolderSaysSo() {
        // The JDK's own modules are the one folder that not even an administrator can write to.
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        for (String name : List.of("a.json", "a.tscn", "a.glb")) {
            assertThatThrownBy(() -> SceneFiles.save(Scene.EMPTY, modules.resolve(name)))
                    .isInstanceOf(SceneException.class)
                    .hasMessageContainingAll(name, "the folder is read-only");
        }
    }

    @Test
    void damagedFilesAreRefusedCleanlyOrReadAndSavedAlike() throws IOException {
        String text = fixture();
        List<String> junk = List.of(
                "", "-", "0", "1e999", "null", "\"", "[", "]", "{", "}", ",", "[]", "{}", "\\", "/*", "9999999999");
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            int at = random.nextInt(text.length() - 8);
            String damaged = text.substring(0, at)
                    + junk.get(random.nextInt(junk.size()))
                    + (round % 20 == 0 ? "" : text.substring(at + random.nextInt(4)));
            Scene scene;
            try {
                scene = SceneFiles.fromText(damaged).scene();
            } catch (SceneException e) {
                assertThat(e.getMessage()).doesNotContain("\n", "Exception", "Feature", "`");
                refused++;
                continue;
            }
            assertThat(SceneFiles.fromText(SceneFiles.toText(scene)).scene()).isEqualTo(scene);
            LoadedScene.load(scene, new World());
        }
        assertThat(refused).isBetween(1000, 1990);
    }
}
