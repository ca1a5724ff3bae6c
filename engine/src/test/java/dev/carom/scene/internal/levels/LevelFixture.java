package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** A folder of level files, and ways to look at what they import as. */
abstract class LevelFixture {
    static final String ROOT = "[node name=\"Level\" type=\"Node3D\"]\n";
    static final String BOX = "[sub_resource type=\"BoxShape3D\" id=\"box\"]\n";

    @TempDir
    Path folder;

    Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Path write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static ImportedLevel read(Path file) {
        return Levels.read(file, ModelUse.COLLIDERS);
    }

    Path scene(String name, String... sections) {
        return write(name, "[gd_scene format=3]\n" + String.join("\n", sections));
    }

    ImportedLevel godot4(String... sections) {
        return read(scene("level.tscn", sections));
    }

    ImportedLevel godot3(String... sections) {
        return read(write("level.tscn", "[gd_scene format=2]\n" + String.join("\n", sections)));
    }

    /** Takes JSON with single quotes, which needs no escapes. */
    Path gltf(String name, String fields) {
        return write(name, ("{'asset': {'version': '2.0'}, " + fields + "}").replace('\'', '"'));
    }

    static String node(String name, String type, String parent, String... properties) {
        return "[node name=\"%s\" type=\"%s\" parent=\"%s\"]\n%s\n"
                .formatted(name, type, parent, String.join("\n", properties));
    }

    /** Returns a body under the root with one shape, which is the sub-resource with this id. */
    static String body(String name, String type, String shape, String... properties) {
        return node(name, type, ".", properties)
                + node("CollisionShape3D", "CollisionShape3D", name, "shape = SubResource(\"" + shape + "\")");
    }

    static String external(String id, String path) {
        return "[ext_resource path=\"%s\" id=\"%s\"]\n".formatted(path, id);
    }

    static String instance(String name, String id, String... properties) {
        return "[node name=\"%s\" parent=\".\" instance=ExtResource(\"%s\")]\n%s\n"
                .formatted(name, id, String.join("\n", properties));
    }

    static List<String> names(ImportedLevel level) {
        return level.scene().entries().stream().map(SceneEntry::name).toList();
    }

    static SceneEntry entry(ImportedLevel level, String name) {
        assertThat(names(level)).as("%s", level.notes()).contains(name);
        return level.scene().named(name).orElseThrow();
    }

    static void assertBounds(SceneEntry entry, double... lowThenHigh) {
        Aabb bounds = entry.shape().orElseThrow().bounds(entry.colliderPose());
        double[] found = {
            bounds.min().x(),
            bounds.min().y(),
            bounds.min().z(),
            bounds.max().x(),
            bounds.max().y(),
            bounds.max().z()
        };
        assertThat(found).as(entry.name()).containsExactly(lowThenHigh, within(1e-4));
    }

    static void assertNear(Vec3 found, double x, double y, double z) {
        assertThat(found.distanceTo(new Vec3(x, y, z)))
                .as("distance of %s", found)
                .isLessThan(1e-5);
    }

    static void assertNoted(List<LevelNote> notes, String path, String words) {
        assertThat(notes)
                .anyMatch(note -> note.path().equals(path) && note.reason().contains(words), path + ": " + words);
    }

    static void assertRefused(Path file, String... words) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(SceneException.class).hasMessageContainingAll(words);
    }

    /** Returns the glTF fields for one mesh: a square of 2 by 2 m at y = 0, and a triangle that rises to y = 1. */
    static String meshFields(String uri) {
        return """
                'buffers': [{'uri': '%s', 'byteLength': 78}],
                'bufferViews': [{'buffer': 0, 'byteLength': 60}, {'buffer': 0, 'byteOffset': 60, 'byteLength': 18}],
                'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 5, 'type': 'VEC3'},
                              {'bufferView': 1, 'componentType': 5123, 'count': 9, 'type': 'SCALAR'}],
                'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}]
                """.formatted(uri);
    }

    static String meshFields() {
        return meshFields(
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(meshBytes()));
    }

    static byte[] meshBytes() {
        byte[] bytes = new byte[78];
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1, 0, 1, 0).forEach(buffer::putFloat);
        IntStream.of(0, 1, 2, 0, 2, 3, 0, 1, 4).forEach(index -> buffer.putShort((short) index));
        return bytes;
    }
}
