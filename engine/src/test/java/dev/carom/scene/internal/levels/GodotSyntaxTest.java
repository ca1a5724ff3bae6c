package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.PhysicsConfig;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GodotSyntaxTest extends LevelFixture {
    private static final String FLOOR =
            "[gd_scene format=3]\n" + BOX + "size = Vector3(4, 2, 6)\n" + ROOT + body("Flöor", "StaticBody3D", "box");

    @Test
    void readsPastEveryKindOfValue() {
        ImportedLevel level = godot4(
                BOX,
                "size = Vector3( 4, 2e0, 0.6E1, ) ; a comment",
                """
                [sub_resource type="GDScript" id="code"]
                script/source = "extends Node
                [node name=\\"Fake\\" type=\\"StaticBody3D\\" parent=\\".\\"]
                var path = \\"C:\\\\\\\\\\"
                "
                [node name="Level" type="Node3D" unique_id=459937763 node_paths=PackedStringArray("a", "b") groups=[
                "one", &"two",
                ]]
                a = Array[int]([1, -2, 3])
                b = Array[ExtResource("9")]([null, SubResource("code")])
                c = Dictionary[String, float]({"x": inf, "y": inf_neg, "z": nan})
                d = {Vector2i(1, 2): [{}, []], &"k": ^"a/b:c", 5: NodePath("..")}
                e = Object(InputEventKey,"resource_name":"","keycode":65,"position":Vector2(0, 0),"script":null)
                f = PackedByteArray("AAEC")
                "a key/with = sign" = Color(1, 1, 1, 1)
                0:0/0 = 0
                g = PackedVector3Array()
                h = Callable()
                """,
                body("\\u00c4 \\\"x\\\"", "StaticBody3D", "box"),
                """
                [connection signal="a" from="." to="." method="b" binds= [ 1 ]]
                [editable path="X"]
                """);
        assertThat(names(level)).containsExactly("Ä \"x\"");
        assertBounds(level.scene().entries().get(0), -2, -1, -3, 2, 1, 3);
        assertThat(level.notes()).isEmpty();
    }

    @Test
    void aFileAsWindowsSavesItReadsLikeACleanOne() {
        Scene clean = read(write("clean.tscn", FLOOR)).scene();
        String windows = "\uFEFF" + FLOOR.replace("\n", "\r\n");
        assertThat(clean.entries()).hasSize(1);
        assertThat(read(write("a.TSCN", windows)).scene()).isEqualTo(clean);
        assertThat(read(write("b.tscn", windows.getBytes(StandardCharsets.UTF_16LE)))
                        .scene())
                .isEqualTo(clean);
    }

    @Test
    void findsFilesByBackslashesAnotherCaseRelativePathsAndUids() {
        write("project.godot", """
                config_version=5
                [layer_names]
                3d_physics/layer_2="Props"
                2d_physics/layer_1="Flat"
                [physics]
                3d/default_gravity=20.0
                """);
        write("Parts/Floor.tscn", FLOOR.replace("format=3", "format=3 uid=\"uid://abc\""));
        ImportedLevel level = read(scene(
                "maps/level.tscn",
                external("1", "res://parts\\\\FLOOR.tscn"),
                external("2", "../Parts/Floor.tscn"),
                external("3", "uid://abc"),
                "[ext_resource uid=\"uid://abc\" path=\"res://moved.tscn\" id=\"4\"]",
                ROOT,
                instance("A", "1"),
                instance("B", "2"),
                instance("C", "3"),
                instance("D", "4")));
        assertThat(names(level)).containsExactly("A/Flöor", "B/Flöor", "C/Flöor", "D/Flöor");
        assertThat(level.scene().layerNames()).isEqualTo(Map.of(2, "Props"));
        assertNear(level.scene().singleton(PhysicsConfig.class).gravity(), 0, -20, 0);
    }

    @Test
    void anOpenedLevelHasItsReportAndNoPlaceToSaveTo() {
        OpenedScene opened = SceneFiles.open(
                scene("level.tscn", BOX, ROOT, body("Crate", "RigidBody3D", "box", "scale = Vector3(2, 2, 2)")));
        assertThat(opened.saveTo()).isEmpty();
        assertThat(opened.warnings()).singleElement().asString().startsWith("Approximated Crate: ");
        SceneFiles.save(opened.scene(), folder.resolve("level.carom.json"));
        assertThat(SceneFiles.open(folder.resolve("level.carom.json")).scene()).isEqualTo(opened.scene());
    }

    @Test
    void refusesWhatIsNoSceneAndSaysWhere() {
        assertRefused(scene("a.tscn", ROOT + "transform = Transform3D(1, 0 0)"), "a.tscn, line 3", "expected ','");
        assertRefused(scene("b.tscn", ROOT + "text = \"never ends\n\n"), "b.tscn, line 3", "string");
        assertRefused(scene("c.tscn", ROOT + "<<<<<<< HEAD\n"), "line 3", "merge conflict");
        assertRefused(write("d.tscn", ""), "d.tscn", "not a Godot scene");
        assertRefused(write("e.tscn", "[gd_scene format=9]\n" + ROOT), "format 9");
        assertRefused(write("f.tscn", "RSRC\0\0"), "binary");
        assertRefused(write("g.glb", "version https://git-lfs.github.com/spec/v1\n"), "Git LFS");
        assertRefused(folder.resolve("none.tscn"), "none.tscn does not exist");
    }

    @Test
    void reportsResourcesThatItCannotUseAndKeepsTheRest() {
        write("wall.scn", "RSRC");
        write("broken.tscn", "[gd_scene format=3]\n[node");
        ImportedLevel level = godot4(
                external("1", "res://gone.tscn"),
                external("2", "res://wall.scn"),
                external("3", "res://broken.tscn"),
                external("4", "https://example.invalid/a.tscn"),
                external("5", "res://player.gd"),
                BOX,
                ROOT,
                "script = ExtResource(\"5\")",
                instance("Gone", "1"),
                instance("Binary", "2"),
                instance("Broken", "3"),
                instance("Remote", "4"),
                body("Floor", "StaticBody3D", "box"));
        assertThat(names(level)).containsExactly("Floor");
        assertThat(level.notes()).hasSize(4);
        assertNoted(level.notes(), "Gone", "res://gone.tscn is missing");
        assertNoted(level.notes(), "Binary", "damaged or truncated");
        assertNoted(level.notes(), "Broken", "line 2");
        assertNoted(level.notes(), "Remote", "fetches nothing");
    }

    @Test
    void theSummaryGroupsEqualReasonsAndPrintsNoControlCharacters() {
        List<LevelNote> notes = IntStream.range(0, 10)
                .mapToObj(index -> new LevelNote(LevelNote.Kind.SKIPPED, "\033" + index, "Why."))
                .toList();
        assertThat(LevelNote.summarize(notes))
                .containsExactly("Skipped  0,  1,  2,  3,  4,  5,  6,  7: Why.", "Skipped  8,  9: Why.");
    }
}
