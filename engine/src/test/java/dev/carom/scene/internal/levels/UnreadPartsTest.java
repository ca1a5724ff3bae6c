package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneCheck;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnreadPartsTest extends LevelFixture {
    private static List<String> unread(Scene scene) {
        return SceneCheck.problems(scene).stream()
                .filter(problem -> problem.code().equals("unread-part"))
                .flatMap(problem -> problem.entities().stream())
                .toList();
    }

    @Test
    void checkListsEachPartThatCouldNotBeReadAlsoAfterAnEdit() {
        write("house.blend", "BLENDER");
        Scene scene = godot4(
                        external("gone", "gone.tscn"),
                        external("blend", "house.blend"),
                        external("shape", "gone.tres"),
                        ROOT,
                        instance("Ground", "gone"),
                        instance("House", "blend"),
                        node("Wall", "StaticBody3D", "."),
                        node("Shape", "CollisionShape3D", "Wall", "shape = ExtResource(\"shape\")"),
                        node(
                                "Map",
                                "GridMap",
                                ".",
                                "mesh_library = ExtResource(\"shape\")",
                                "data = {\"cells\": PackedInt32Array(0, 0, 0)}"))
                .scene();

        assertThat(unread(scene.add(SceneEntry.of("ball", new PhysicsRadius(1)))))
                .containsExactly("Ground", "House", "Wall/Shape", "Map");
        assertThat(SceneFiles.fromText(SceneFiles.toText(scene)).scene()).isEqualTo(scene);
    }

    @Test
    void aModelWithoutItsBufferIsUnread() {
        Path model = gltf("m.gltf", meshFields("gone.bin") + ", 'nodes': [{'name': 'Ground', 'mesh': 0}]");

        assertThat(unread(read(model).scene())).containsExactly("Ground");
    }

    @Test
    void whatDoesNotCollideInGodotEitherIsNoProblem() {
        ImportedLevel level = godot4(
                BOX,
                ROOT,
                body("Off", "StaticBody3D", "box") + "disabled = true\n",
                body("Paused", "StaticBody3D", "box", "process_mode = 4"),
                node("Art", "CSGBox3D", "."),
                node("Flat", "Area2D", "."));

        assertThat(level.notes()).hasSizeGreaterThan(3);
        assertThat(unread(level.scene())).isEmpty();
    }

    @Test
    void artIsReportedOnlyToExplainAnEmptyLevel() {
        gltf("tree.gltf", meshFields() + ", 'nodes': [{'mesh': 0}]");
        String art = external("1", "tree.gltf") + BOX + ROOT + instance("Tree", "1");

        assertNoted(godot4(art).notes(), "Tree", "no import hint");
        assertThat(godot4(art, body("Floor", "StaticBody3D", "box")).notes()).isEmpty();
    }
}
