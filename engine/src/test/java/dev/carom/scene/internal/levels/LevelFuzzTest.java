package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Damages sound files at random. Each must then be refused cleanly, or give a scene that a scene file could hold. */
class LevelFuzzTest extends LevelFixture {
    private static final int ROUNDS = Integer.getInteger("carom.fuzzRounds", 400);
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final List<String> ODD_VALUES = List.of(
            "0",
            "-1",
            "1",
            "2",
            "3",
            "1e308",
            "-1e308",
            "1e-320",
            "1e7",
            "2147483647",
            "4294967296",
            "nan",
            "inf",
            "null",
            "true",
            "\"\"",
            "[]",
            "{}",
            "[[0]]");

    private void fuzz(Path sound, long seed) throws IOException {
        assertThat(read(sound).scene().entries()).isNotEmpty();
        String original = Files.readString(sound, StandardCharsets.ISO_8859_1);
        Random random = new Random(seed);
        for (int round = 0; round < ROUNDS; round++) {
            String text = original;
            for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
                text = damaged(text, random);
            }
            Files.writeString(sound, text, StandardCharsets.ISO_8859_1);
            try {
                Scene scene = read(sound).scene();
                for (SceneEntry entry : scene.entries()) {
                    assertThat(scene.problemWith(entry)).as(text).isEmpty();
                    assertThat(entry.shape().isPresent() || entry.has(PhysicsJoint.class))
                            .isTrue();
                }
            } catch (SceneException refusal) {
                assertThat(refusal.getMessage())
                        .contains(sound.getFileName().toString())
                        .doesNotContain("Exception");
            } catch (RuntimeException crash) {
                throw new AssertionError("Round " + round + " crashed on:\n" + text, crash);
            }
        }
    }

    private static String damaged(String text, Random random) {
        int at = random.nextInt(text.length());
        int end = Math.min(text.length(), at + 1 + random.nextInt(40));
        Matcher number = NUMBER.matcher(text);
        return switch (random.nextInt(10)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + text.substring(end);
            case 2 -> text.substring(0, end) + text.substring(at);
            case 3, 4 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            default ->
                number.find(at)
                        ? text.substring(0, number.start())
                                + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                                + text.substring(number.end())
                        : text;
        };
    }

    private Path exported(String name, int version) {
        Levels.write(ExportTest.everything(), folder.resolve(name), version);
        return folder.resolve(name);
    }

    @Test
    void godotBodies() throws IOException {
        fuzz(exported("a.tscn", 4), 1);
        fuzz(exported("b.tscn", 3), 2);
    }

    @Test
    void godotInstancesMapsAndCsg() throws IOException {
        exported("part.tscn", 4);
        gltf("model.gltf", meshFields() + ", 'nodes': [{'name': 'A-convcol', 'mesh': 0}]");
        fuzz(
                scene(
                        "a.tscn",
                        external("1", "res://part.tscn"),
                        external("2", "model.gltf"),
                        BOX,
                        """
                [sub_resource type="MeshLibrary" id="tiles"]
                item/0/shapes = [SubResource("box"), Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)]
                [sub_resource type="HeightMapShape3D" id="map"]
                map_width = 2
                map_data = PackedFloat32Array(0, 1, 2, 3)
                [sub_resource type="WorldBoundaryShape3D" id="plane"]
                plane = Plane(0, 1, 0, 2)
                [sub_resource type="Curve3D" id="curve"]
                _data = {"points": PackedVector3Array(0,0,0, 1,0,0, 0,0,0, 0,0,1, 0,0,0, 4,0,4)}
                """,
                        ROOT,
                        instance("Part", "1", "scale = Vector3(1, 2, 3)"),
                        instance("Model", "2"),
                        "[node name=\"ball\" parent=\"Part\"]\nrotation = Vector3(1, 2, 3)",
                        body("Hill", "RigidBody3D", "map"),
                        body("Pit", "Area3D", "plane"),
                        node(
                                "Map",
                                "GridMap",
                                ".",
                                "mesh_library = SubResource(\"tiles\")",
                                "data = {\"cells\": PackedInt32Array(0, 0, 0, 1, 0, 65536)}"),
                        node(
                                "L",
                                "CSGPolygon3D",
                                ".",
                                "use_collision = true",
                                "polygon = PackedVector2Array(0,0, 2,0, 2,1, 1,1, 1,2, 0,2)",
                                "mode = 0"),
                        node("Cut", "CSGCylinder3D", "L", "sides = 5", "operation = 2", "radius = 0.5"),
                        node("Path", "Path3D", ".", "curve = SubResource(\"curve\")"),
                        node("Wall", "CSGBox3D", ".", "use_collision = true", "size = Vector3(4, 3, 1)"),
                        node("Door", "CSGBox3D", "Wall", "operation = 2", "size = Vector3(1, 2, 2)"),
                        node(
                                "Road",
                                "CSGPolygon3D",
                                "L",
                                "mode = 2",
                                "path_interval = 1",
                                "path_node = NodePath(\"../../Path\")")),
                3);
    }

    @Test
    void gltfAndGlb() throws IOException {
        fuzz(exported("a.gltf", 4), 4);
        fuzz(exported("a.glb", 4), 5);
        fuzz(
                gltf(
                        "b.gltf",
                        meshFields()
                                + ", 'scenes': [{'nodes': [0]}], 'nodes': [{'children': [1], 'scale': [1, 2, 3]}, {'mesh': 0}]"),
                6);
    }

    @Test
    void obj() throws IOException {
        fuzz(
                write(
                        "a.obj",
                        "o a\nv 0 0 0\nv 2 0 0\nv 2 0 1\nv 1 0 1\nv 1 0 2\nv 0 0 2\nf 1 2 3 4 5 6\ng b\nv 0 3 0\nf -1/1 1/2 2/3\n"),
                7);
    }

    @Test
    void jointsAndVehicles() throws IOException {
        SceneEntry crate = SceneEntry.of(
                "crate", PhysicsBox.DEFAULT, new PhysicsDynamicTag(), PhysicsMass.DEFAULT.withInertia(Vec3.all(2)));
        Scene scene = Scene.of(
                        crate,
                        crate,
                        SceneEntry.of("part", PhysicsBox.DEFAULT, new PhysicsPart(SceneEntry.referenceTo(1))))
                .addAll(BodyExportTest.joints()
                        .map(joint -> SceneEntry.of("joint", joint))
                        .toList());
        for (String name : List.of("a.tscn", "a.gltf")) {
            Levels.write(scene, folder.resolve(name), 4);
            fuzz(folder.resolve(name), 8);
        }
        fuzz(
                scene(
                        "van.tscn",
                        BOX,
                        ROOT,
                        body("Van", "VehicleBody3D", "box", "mass = 900", "engine_force = 40"),
                        node(
                                "Wheel",
                                "VehicleWheel3D",
                                "Van",
                                "use_as_traction = true",
                                "wheel_radius = 0.4",
                                "wheel_rest_length = 0.3",
                                "suspension_stiffness = 40",
                                "suspension_travel = 0.2",
                                "steering = 0.1")),
                9);
    }
}
