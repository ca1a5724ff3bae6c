package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.carom.geometry.Geometry;
import dev.carom.math.Vec3;
import dev.carom.scene.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Has Godot 3 itself load a scene and cast rays at it, and compares them with Carom's. Skips without godot3-server. */
class RealGodot3Test extends LevelFixture {
    private static final String SCRIPT = """
            extends SceneTree
            func _initialize():
                var level = load("res://level.tscn").instance()
                for node in level.get_children():
                    if node is CollisionObject:
                        var name = node.get_meta("carom_name") if node.has_meta("carom_name") else node.name
                        print("body ", Marshalls.utf8_to_base64(name), " ", node.get_class(), " ", node.collision_layer, " ", node.collision_mask)
                    if node is RigidBody:
                        print("mass ", node.mass, " friction ", node.physics_material_override.friction)
                        node.mode = RigidBody.MODE_STATIC
                root.add_child(level)
                for frame in 10:
                    yield(self, "idle_frame")
                    yield(self, "physics_frame")
                for from in [%s]:
                    var hit = root.world.direct_space_state.intersect_ray(from, from - Vector3(0, 40, 0), [], 0x7FFFFFFF, true, true)
                    print("ray ", hit.position.y if hit else -20)
                quit()
            """;

    private List<String> askGodot(List<Vec3> rays) throws IOException, InterruptedException {
        Optional<Path> godot = Arrays.stream(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(entry -> new File(entry, "godot3-server"))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
        assumeTrue(godot.isPresent(), "godot3-server is not installed");
        write("project.godot", "config_version=4\n");
        write(
                "probe.gd",
                SCRIPT.formatted(rays.stream().map(from -> "Vector3" + from).collect(Collectors.joining(", "))));
        Path output = folder.resolve("output.txt");
        ProcessBuilder command =
                new ProcessBuilder(godot.get().toString(), "--path", folder.toString(), "-s", "probe.gd");
        command.environment().put("HOME", folder.toString());
        command.environment().put("LANG", "en_US.UTF-8");
        Process process = command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(30, TimeUnit.SECONDS)).as("Godot ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        return Files.readAllLines(output, StandardCharsets.ISO_8859_1);
    }

    private static void assertSameHeights(Scene scene, List<Vec3> rays, List<String> lines) {
        List<Double> heights = lines.stream()
                .filter(line -> line.startsWith("ray "))
                .map(line -> Double.valueOf(line.substring(4)))
                .toList();
        assertThat(heights).as("%s", lines).hasSameSizeAs(rays);
        assertThat(heights.stream().filter(height -> height > -20).count()).isGreaterThan(rays.size() / 3);
        for (int ray = 0; ray < rays.size(); ray++) {
            Vec3 from = rays.get(ray);
            double height = scene.entries().stream()
                    .flatMap(entry ->
                            Geometry.raycast(entry.shape().orElseThrow(), entry.pose(), from, Vec3.Y.negated(), 40)
                                    .stream())
                    .mapToDouble(hit -> hit.point().y())
                    .max()
                    .orElse(-20);
            // Godot 3 wraps convex shapes in a margin of 4 cm.
            assertThat(height).as("ray from %s", from).isCloseTo(heights.get(ray), within(0.09));
        }
    }

    @Test
    void godotLoadsAnExportAsItWasMeant() throws IOException, InterruptedException {
        Scene scene = ExportTest.everything();
        Levels.write(scene, folder.resolve("level.tscn"), 3);
        List<Vec3> rays = IntStream.range(0, 8)
                .mapToObj(index -> new Vec3(10 * index + 0.1, 20, 0.05))
                .toList();
        List<String> lines = askGodot(rays);
        String name = Base64.getEncoder().encodeToString(ExportTest.ODD_NAME.getBytes(StandardCharsets.UTF_8));
        assertThat(lines).contains("body " + name + " StaticBody 2147483650 4294967295", "mass 3 friction 0.5");
        assertThat(lines.stream().filter(line -> line.startsWith("body ")).map(line -> line.split(" ", -1)[2]))
                .containsExactly(
                        "StaticBody",
                        "StaticBody",
                        "StaticBody",
                        "StaticBody",
                        "StaticBody",
                        "Area",
                        "KinematicBody",
                        "RigidBody");
        assertSameHeights(scene, rays, lines);
    }

    @Test
    void anImportHasItsCollidersWhereGodotHasThem() throws IOException, InterruptedException {
        String everyTurn = IntStream.range(0, 24)
                .mapToObj(turn -> turn + ", 65535, " + (turn << 16))
                .collect(Collectors.joining(", "));
        ImportedLevel level = godot3(
                """
                [sub_resource type="BoxShape" id=1]
                extents = Vector3( 1.5, 1.1, 1.3 )
                [sub_resource type="MeshLibrary" id=2]
                item/0/name = "tile"
                item/0/shapes = [ SubResource( 1 ), Transform( 1, 0, 0, 0, 1, 0, 0, 0, 1, 0.2, 0.4, 0.9 ) ]
                [sub_resource type="HeightMapShape" id=3]
                map_width = 3
                map_depth = 3
                map_data = PoolRealArray( 0, 1, 0, 2, 0, 1, 0, 3, -3 )
                [node name="Level" type="Spatial"]
                """,
                node(
                        "Map",
                        "GridMap",
                        ".",
                        "mesh_library = SubResource( 2 )",
                        "cell_size = Vector3( 10, 2, 20 )",
                        "data = {\"cells\": PoolIntArray( " + everyTurn + " )}"),
                node("Hill", "StaticBody", ".", "translation = Vector3( 5, 0, 10 )"),
                node("CollisionShape", "CollisionShape", "Hill", "shape = SubResource( 3 )"),
                node("Raised", "Spatial", ".", "translation = Vector3( 0, 5, 0 )"),
                node("Plain", "Node", "Raised"),
                node(
                        "Block",
                        "StaticBody",
                        "Raised/Plain",
                        "translation = Vector3( 15, 0, 10 )",
                        "rotation_degrees = Vector3( 20, 30, 10 )"),
                node("CollisionShape", "CollisionShape", "Raised/Plain/Block", "shape = SubResource( 1 )"),
                node(
                        "Cone",
                        "CSGCylinder",
                        ".",
                        "translation = Vector3( 25, 0, 10 )",
                        "use_collision = true",
                        "cone = true",
                        "sides = 3"),
                node("Ring", "CSGTorus", ".", "translation = Vector3( 35, 0, 12.5 )", "use_collision = true"),
                node(
                        "Ramp",
                        "CSGPolygon",
                        ".",
                        "translation = Vector3( 45, 0, 10 )",
                        "use_collision = true",
                        "polygon = PoolVector2Array( 0, 0, 0, 3, 1, 0 )"));
        List<Vec3> rays = new ArrayList<>();
        for (int cell = 0; cell < 24; cell++) {
            for (Vec3 offset : List.of(Vec3.ZERO, new Vec3(1.2, 0, 0), new Vec3(0, 0, 1.2), new Vec3(-0.8, 0, -0.8))) {
                rays.add(new Vec3(10 * cell + 5, 20, -10).plus(offset).plus(new Vec3(0.03, 0, 0.03)));
            }
        }
        for (int thing = 0; thing < 5; thing++) {
            for (Vec3 offset : List.of(new Vec3(0.3, 0, 0.2), new Vec3(-0.3, 0, 0.4), new Vec3(0.6, 0, -0.3))) {
                rays.add(new Vec3(10 * thing + 5, 20, 10).plus(offset));
            }
        }
        assertSameHeights(level.scene(), rays, askGodot(rays));
    }
}
