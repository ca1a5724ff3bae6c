package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.SceneJson;
import dev.carom.scene.internal.levels.godot.LevelUpdate;
import dev.carom.scene.internal.levels.merge.LevelChange;
import dev.carom.scene.internal.levels.merge.LevelReload;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelUpdateTest extends UpdateFixture {
    private static final String SHAPE = "shape = SubResource(\"box\")";
    private static final String WALL = body("Wall", "StaticBody3D", "box", at(1, 2, 3));
    private static final String ART = node("Mesh", "MeshInstance3D", "Wall");

    @ParameterizedTest
    @CsvSource({"UTF-8,false,LF", "UTF-8,true,CRLF", "UTF-16LE,true,CRLF", "windows-1252,false,CR"})
    void aMoveChangesOneNumberAndKeepsEveryOtherByte(String charset, boolean mark, String ending) throws IOException {
        String typed = (mark ? "\uFEFF" : "")
                + """
                [gd_scene format=3] ; the café's wall, which is the one that the player sees at the start
                [sub_resource type="BoxShape3D"   id="box"]

                ; a note
                [node name="Level" type="Node3D"]
                [node name="Wall" type="StaticBody3D" parent="." groups=["a]"]]
                transform=Transform3D( -4.37114e-08, 0, 1.0,0, 1, 0, -1, 0, -4.37114e-08,  1.50, 2, 3 )  ; here
                metadata/note = "two
                [node] lines"
                [node name="CollisionShape3D" type="CollisionShape3D" parent="Wall"]
                shape = SubResource( "box" )""".replace("\n", ending.replace("CR", "\r").replace("LF", "\n"));
        level = write("level.tscn", typed.getBytes(Charset.forName(charset)));
        scene = read(level).scene();
        move("Wall", 0, 5, 0);
        applyAll();
        assertThat(Files.readAllBytes(level))
                .isEqualTo(typed.replace("1.50, 2, 3", "1.50, 7, 3").getBytes(Charset.forName(charset)));

        scene = scene.add(SceneEntry.of("Step", PhysicsBox.DEFAULT));
        applyAll();
        assertThat(names(read(level))).containsExactly("Wall", "Step");
        assertThat(new String(Files.readAllBytes(level), charset)
                        .replace(ending.replace("CR", "\r").replace("LF", "\n"), ""))
                .doesNotContain("\r", "\n");
    }

    @Test
    void aStaticsArtStaysUnlessItIsAskedFor() {
        open(BOX, ROOT, WALL, ART);
        move("Wall", 1, 0, 0);
        LevelUpdate update = applyAll();
        assertThat(update.leavesArt()).isTrue();
        assertThat(text()).isEqualTo(original.replace(SHAPE, at(1, 0, 0) + "\n" + SHAPE));
        move("Wall", 0, 1, 0);
        apply(true, false);
        assertThat(text()).contains(at(1, 3, 3), at(1, 0, 0));
    }

    @Test
    void aMovingBodyGoesWholeAndLeavesWhatDidNotMove() {
        open(
                BOX,
                ROOT,
                body("Wall", "RigidBody3D", "box", at(1, 2, 3)),
                ART,
                node("Zone", "Area3D", "Wall"),
                node("CollisionShape3D", "CollisionShape3D", "Wall/Zone", SHAPE));
        move("Wall", 4, 0, 0);
        assertThat(applyAll().diff())
                .filteredOn(line -> line.startsWith("+"))
                .containsExactly("+ " + at(5, 2, 3), "+ " + at(-4, 0, 0));
        assertBounds(entry(read(level), "Wall/Zone"), 0.5, 1.5, 2.5, 1.5, 2.5, 3.5);
    }

    @Test
    void aSharedShapeIsCopiedWithItsOtherProperties() {
        open(BOX + "margin = 0.01\n", ROOT, WALL, body("Twin", "StaticBody3D", "box"));
        resize("Wall", 4, 1, 1);
        assertThat(lines(applyAll()))
                .singleElement()
                .asString()
                .contains("box 1 × 1 × 1 to box 4 × 1 × 1", "was shared");
        assertThat(text())
                .contains(
                        BOX
                                + "margin = 0.01\n\n[sub_resource type=\"BoxShape3D\" id=\"BoxShape3D_c1\"]\nmargin = 0.01\nsize = Vector3(4, 1, 1)\n");
        assertBounds(entry(read(level), "Twin"), -0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
        resize("Twin", 2, 2, 2);
        assertThat(applyAll().diff()).containsExactly("  " + BOX.strip(), "+ size = Vector3(2, 2, 2)");
    }

    @Test
    void aResizeKeepsTheScaleThatItsShapeCanBear() {
        open(BOX, ROOT, body("Wall", "StaticBody3D", "box", "position = Vector3(1, 0, 0)", "scale = Vector3(2, 4, 1)"));
        resize("Wall", 6, 2, 1);
        assertThat(applyAll().diff()).containsExactly("  " + BOX.strip(), "+ size = Vector3(3, 0.5, 1)");
        move("Wall", 1, 0, 0);
        assertThat(applyAll().diff()).endsWith("+ position = Vector3(2, 0, 0)");
        edit("Wall", wall -> wall.without(PhysicsBox.class).with(new PhysicsRadius(2)));
        applyAll();
        assertThat(text()).doesNotContain("BoxShape3D");
        assertThat(entry(read(level), "Wall").get(PhysicsRadius.class).value()).isEqualTo(2);
    }

    @Test
    void anEditWithinAnInstanceBecomesAnOverride() throws IOException {
        Path crate = scene("crate.tscn", BOX + "margin = 0.02\n", ROOT, WALL, ART);
        String unchanged = Files.readString(crate);
        open(external("1", "crate.tscn"), ROOT, instance("A", "1"), instance("B", "1", at(9, 0, 0)));
        resize("B/Wall", 2, 2, 2);
        edit("B/Wall", wall -> wall.with(new PhysicsLayer(4, 1)));
        applyAll();
        assertThat(text())
                .contains("margin = 0.02", "[node name=\"Wall\" parent=\"B\"]\ncollision_layer = 4\n")
                .endsWith("[editable path=\"B\"]\n");
        assertThat(crate).hasContent(unchanged);
        assertBounds(entry(read(level), "B/Wall"), 9, 1, 2, 11, 3, 4);
        assertBounds(entry(read(level), "A/Wall"), 0.5, 1.5, 2.5, 1.5, 2.5, 3.5);
        delete("A/Wall");
        applyAll();
        assertThat(text()).contains("[node name=\"CollisionShape3D\" parent=\"A/Wall\"]\ndisabled = true\n");
    }

    @Test
    void layersAndMaterialsBelongToTheWholeBody() {
        open(
                BOX,
                ROOT,
                node("Wall", "StaticBody3D", "."),
                node("Top", "CollisionShape3D", "Wall", SHAPE),
                node("Foot", "CollisionShape3D", "Wall", SHAPE));
        edit(
                "Wall/Top",
                top -> top.with(new PhysicsLayer(1 << 31, 1))
                        .update(PhysicsBody.class, body -> body.withFriction(0.25)));
        assertThat(lines(apply()))
                .hasSize(2)
                .allMatch(line -> line.matches("Cannot be written: Wall/Top: .*Wall/Foot has another.*"));
        assertThat(text()).isEqualTo(original);
        edit(
                "Wall/Foot",
                foot -> foot.with(
                        named("Wall/Top").get(PhysicsLayer.class),
                        named("Wall/Top").get(PhysicsBody.class)));
        applyAll();
        assertThat(text()).contains("collision_layer = 2147483648\n", "friction = 0.25\n");
    }

    @Test
    void massAndMotionAreWrittenAndCanGoBackToTheirDefaults() {
        open(BOX, ROOT, body("Crate", "RigidBody3D", "box", "gravity_scale = 2.0"));
        edit("Crate", crate -> crate.without(PhysicsDamping.class).update(PhysicsBody.class, body -> body.withMass(7)));
        assertThat(applyAll().diff())
                .filteredOn(line -> line.startsWith("+"))
                .containsExactly("+ gravity_scale = 1", "+ mass = 7");
    }

    @Test
    void aDeletionLeavesArtAndWhatOthersNeed() {
        open(
                BOX,
                ROOT,
                WALL,
                ART,
                body("Bare", "StaticBody3D", "box"),
                body("Zone", "Area3D", "box", "script = ExtResource(\"s\")"),
                body("Crate", "RigidBody3D", "box"),
                "[connection signal=\"body_entered\" from=\"Crate\" to=\".\" method=\"hit\"]\n");
        List.of("Wall", "Bare", "Zone", "Crate").forEach(this::delete);
        applyAll();
        assertThat(names(read(level))).isEmpty();
        assertThat(text())
                .contains(ART, "parent=\"Zone\"]\n" + SHAPE + "\ndisabled = true")
                .doesNotContain("Bare", "Crate")
                .containsOnlyOnce(SHAPE);
    }

    @Test
    void newCollidersGoUnderTheNodesThatTheirNamesGive() {
        open(
                BOX,
                ROOT,
                node("Room", "Node3D", ".", "transform = Transform3D(0, 0, 2, 0, 2, 0, -2, 0, 0, 5, 0, 0)"),
                WALL,
                body("Crate", "RigidBody3D", "box"));
        scene = scene.addAll(List.of(
                SceneEntry.of("Room/Rails/North", LocalTransform.at(1, 1, 1), PhysicsBox.DEFAULT),
                named("Wall").withName("Wall/Cap").movedBy(Vec3.Y),
                SceneEntry.of("Room/Rails/North hull 2", PhysicsHull.DEFAULT),
                SceneEntry.of(
                        "Handle",
                        LocalTransform.at(0, 1, 0),
                        PhysicsRadius.DEFAULT,
                        new PhysicsPart(named("Crate").reference()),
                        named("Crate").get(PhysicsLayer.class)),
                SceneEntry.of(
                        "Pin", PhysicsJoint.of(JointType.BALL, named("Crate").reference(), Entity.NULL)),
                SceneEntry.of("a \"b\"]\n[node", PhysicsBox.DEFAULT)));
        applyAll();
        assertThat(text())
                .contains(
                        "name=\"North\" type=\"StaticBody3D\" parent=\"Room/Rails\"",
                        "name=\"Cap\" type=\"CollisionShape3D\" parent=\"Wall\"",
                        "name=\"Handle\" type=\"CollisionShape3D\" parent=\"Crate\"",
                        "NodePath(\"../Crate\")",
                        "name=\"North hull 2\" type=\"CollisionShape3D\" parent=\"Room/Rails/North\"");
        assertBounds(entry(read(level), "Room/Rails/North/CollisionShape3D"), 0.5, 0.5, 0.5, 1.5, 1.5, 1.5);
        assertThat(names(read(level))).contains("a \"b\"]\n[node", "Pin");
        move("Room/Rails/North", 1, 0, 0);
        delete("Wall/Cap");
        assertThat(applyAll().changes())
                .extracting(LevelChange::kind)
                .containsExactly(LevelChange.Kind.CHANGED, LevelChange.Kind.DELETED);
    }

    @Test
    void whatCannotBeWrittenComesFirstAndStaysAnEdit() {
        write(
                "tiles.tres",
                "[gd_resource type=\"MeshLibrary\" format=3]\n" + BOX
                        + "[resource]\nitem/0/name = \"tile\"\nitem/0/shapes = [SubResource(\"box\")]\n");
        open(
                external("1", "tiles.tres"),
                BOX,
                ROOT,
                WALL,
                node(
                        "Map",
                        "GridMap",
                        ".",
                        "mesh_library = ExtResource(\"1\")",
                        "data = {\"cells\": PackedInt32Array(0, 0, 0, 1, 0, 0)}"),
                node("Block", "CSGBox3D", ".", "use_collision = true"),
                node("Notch", "CSGBox3D", "Block", at(0.75, 0, 0), "operation = 2"),
                node("Step", "CSGBox3D", ".", "use_collision = true"));
        move("Wall", 1, 0, 0);
        move("Map/tile (1, 0, 0)", 0, 1, 0);
        resize("Block", 3, 3, 3);
        resize("Step", 2, 1, 1);
        assertThat(lines(apply()))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("Cannot be written: Map/tile (1, 0, 0)")
                                .contains("cell of the GridMap"),
                        line -> assertThat(line)
                                .startsWith("Cannot be written: Block")
                                .contains("CSG cut"),
                        line -> assertThat(line).startsWith("Changed: Wall"),
                        line -> assertThat(line).startsWith("Changed: Step"));
        assertThat(text()).endsWith("size = Vector3(2, 1, 1)\n");
        assertThat(apply().changes()).hasSize(2);
        move("Map/tile (0, 0, 0)", 0, 1, 0);
        assertThat(apply().diff()).endsWith("+ " + at(0, 1, 0));
    }

    @Test
    void changesInGodotAreKeptAndAConflictIsNamed() {
        open(BOX, ROOT, WALL, body("Door", "StaticBody3D", "box", at(7, 0, 0)));
        edit("Wall", wall -> wall.with(new PhysicsLayer(2, 1)));
        move("Door", 1, 0, 0);
        changeInGodot(at(1, 2, 3), at(1, 9, 3));
        changeInGodot(at(7, 0, 0), at(6, 0, 0));
        assertThat(lines(apply()).get(0))
                .isEqualTo(
                        "Conflict: Door: Both sides changed it: position (8, 0, 0) here, (6, 0, 0) in the level. The level's version stays.");
        assertThat(text()).contains(at(1, 9, 3), at(6, 0, 0), "collision_layer = 2");
        move("Wall", 1, 0, 0);
        assertThat(apply().changes())
                .extracting(LevelChange::kind)
                .containsExactly(LevelChange.Kind.CONFLICT, LevelChange.Kind.CONFLICT);
        apply(false, true);
        assertThat(text()).contains(at(2, 2, 3), at(8, 0, 0));
    }

    @Test
    void aNodeThatGodotRenamedIsFoundByItsUniqueId() {
        open(BOX, ROOT, WALL.replace("parent=\"Wall\"", "parent=\"Wall\" unique_id=77"));
        move("Wall", 1, 0, 0);
        changeInGodot("\"Wall\"", "\"Fence\"");
        applyAll();
        assertThat(text()).contains(at(2, 2, 3), "Fence");
    }

    @Test
    void readingTheLevelAgainKeepsTheEdits() {
        open(
                BOX,
                ROOT,
                WALL,
                body("Door", "StaticBody3D", "box", at(7, 0, 0)),
                body("Old", "StaticBody3D", "box"),
                body("Mine", "StaticBody3D", "box"));
        int id = named("Wall").id();
        resize("Wall", 2, 2, 2);
        move("Door", 1, 0, 0);
        delete("Mine");
        scene = scene.add(SceneEntry.of("Step", PhysicsBox.DEFAULT));
        changeInGodot(at(1, 2, 3), at(1, 9, 3));
        changeInGodot(at(7, 0, 0), at(6, 0, 0));
        changeInGodot(
                body("Old", "StaticBody3D", "box"),
                body("Crate", "RigidBody3D", "box") + node("Lid", "CollisionShape3D", "Crate", SHAPE));
        LevelReload reload = LevelReload.of(scene, read(level).scene());
        scene = reload.scene();
        assertThat(reload.conflicts()).extracting(LevelChange::name).containsExactly("Door");
        assertThat(scene.entries())
                .extracting(SceneEntry::name)
                .containsExactly("Wall", "Door", "Step", "Crate", "Crate/Lid");
        assertBounds(scene.get(id), 0, 8, 2, 2, 10, 4);
        assertThat(named("Crate/Lid").get(PhysicsPart.class).body())
                .isEqualTo(named("Crate").reference());
        assertThat(applyAll().changes()).extracting(LevelChange::name).containsExactly("Wall", "Door", "Step", "Mine");
    }

    @Test
    void theLinkOutlastsASaveAndIsUpdatedInPlace() throws IOException {
        open(BOX, ROOT, WALL, body("Door", "StaticBody3D", "box"));
        Path file = write("work/level.carom.json", "");
        delete("Door");
        move("Wall", 1, 0, 0);
        SceneFiles.save(scene, file);
        assertThat(file).content().contains("\"file\": \"../level.tscn\"");
        Files.writeString(file, "// mine\n" + Files.readString(file));
        scene = SceneFiles.open(file).scene();
        assertThat(scene.levelLink().orElseThrow().file()).isEqualTo(level.toString());
        assertThat(applyAll().changes()).hasSize(2);
        SceneJson.replaceLink(file, scene);
        assertThat(file).content().startsWith("// mine\n").doesNotContain("Door");
        assertThat(SceneFiles.open(file).scene().levelLink()).isEqualTo(scene.levelLink());
    }

    @Test
    void aLevelThatChangedAgainOrIsAnotherStaysAsItIs() {
        open(BOX, ROOT, WALL);
        move("Wall", 1, 0, 0);
        LevelUpdate update = Levels.update(scene, level, new LevelUpdate.Options(false, false));
        changeInGodot("Level", "World");
        assertThatThrownBy(update::write).hasMessageContaining("has changed on disk");
        assertThat(text()).isEqualTo(original.replace("Level", "World"));
        level = scene("other.tscn", ROOT);
        assertThatThrownBy(this::apply).hasMessageContaining("converted from level.tscn");
    }

    @Test
    void aGodot3LevelKeepsItsOwnSpelling() {
        open(write(
                "level.tscn",
                "[gd_scene load_steps=2 format=2]\n\n[sub_resource type=\"CapsuleShape\" id=1]\n\n[node name=\"Level\" type=\"Spatial\"]\n"
                        + node("Post", "StaticBody", ".")
                        + node("CollisionShape", "CollisionShape", "Post", "shape = SubResource( 1 )")));
        edit("Post", post -> post.with(new PhysicsCapsule(0.5, 4)));
        scene = scene.add(SceneEntry.of("Step", PhysicsBox.DEFAULT));
        applyAll();
        assertThat(text())
                .contains("id=1]\nradius = 0.5\nheight = 3\n", "[sub_resource type=\"BoxShape\" id=3]\nextents")
                .doesNotContain("3D", "transform");
    }
}
