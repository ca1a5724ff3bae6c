package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.scene.SceneException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LevelLimitsTest extends LevelFixture {
    /** Reads each file in a JVM with a small heap, and prints what came of it. */
    static final class Reader {
        private Reader() {}

        public static void main(String[] files) {
            for (String file : files) {
                try {
                    System.out.println(read(Path.of(file)).scene());
                } catch (SceneException refusal) {
                    System.out.println(refusal.getMessage());
                }
            }
        }
    }

    @Test
    void anInstanceCycleIsRefusedByName() {
        scene("b.tscn", external("1", "res://a.tscn"), ROOT, instance("A", "1"));
        assertRefused(
                scene("a.tscn", external("1", "res://b.tscn"), ROOT, instance("B", "1")), "a.tscn -> b.tscn -> a.tscn");
    }

    @Test
    void deepNestingIsRefused() {
        assertRefused(scene("a.tscn", ROOT, "a = " + "[".repeat(100_000)), "levels of brackets");
        assertRefused(scene("b.tscn", ROOT, node("A", "Node3D", "x/".repeat(100_000))), "levels of nodes");
        assertRefused(gltf("c.gltf", "'extras': " + "[".repeat(100_000)), "nesting depth");
        String chain = IntStream.range(1, 20_000)
                .mapToObj(next -> "{'children': [" + next + "]}")
                .collect(Collectors.joining(","));
        assertRefused(gltf("d.gltf", "'nodes': [" + chain + "]"), "levels of nodes");
    }

    /** Returns a scene that holds ten to some power of copies of a leaf. */
    private Path explosion(String name, int power, String... leaf) {
        Path file = scene(name + "0.tscn", leaf);
        for (int level = 1; level <= power; level++) {
            String copies = IntStream.range(0, 10)
                    .mapToObj(copy -> instance("Copy" + copy, "1"))
                    .collect(Collectors.joining());
            file = scene(name + level + ".tscn", external("1", "res://" + name + (level - 1) + ".tscn"), ROOT, copies);
        }
        return file;
    }

    @Test
    void explosionsAreRefusedByNameInASmallHeap() throws IOException, InterruptedException {
        String map = "[sub_resource type=\"HeightMapShape3D\" id=\"map\"]\nmap_width = %1$d\nmap_depth = %1$d";
        List<Path> files = List.of(
                explosion("boxes", 12, BOX, ROOT, body("A", "StaticBody3D", "box")),
                explosion("empty", 12, ROOT),
                explosion("csg", 12, "[node name=\"A\" type=\"CSGBox3D\"]\nuse_collision = true"),
                explosion("hills", 4, map.formatted(40), ROOT, body("A", "StaticBody3D", "map")),
                scene("map.tscn", map.formatted(2_000_000_000), ROOT, body("Hill", "StaticBody3D", "map")),
                gltf(
                        "claim.gltf",
                        meshFields().replace("'count': 9", "'count': 2000000000")
                                + ", 'nodes': [{'name': 'Huge', 'mesh': 0}]"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx48m",
                "-cp",
                System.getProperty("java.class.path"),
                Reader.class.getName()));
        files.forEach(file -> command.add(file.toString()));
        Path output = folder.resolve("output.txt");
        Process process =
                new ProcessBuilder(command).redirectOutput(output.toFile()).start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(Files.readAllLines(output))
                .hasSameSizeAs(files)
                .allMatch(line -> line.contains("goes past the limit"));
        assertThat(Files.readString(output)).contains("boxes6.tscn", "empty6.tscn", "Hill", "Huge");
    }
}
