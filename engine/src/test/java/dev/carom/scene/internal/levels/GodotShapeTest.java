package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.geometry.Geometry;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;

class GodotShapeTest extends LevelFixture {
    private ImportedLevel shape(String type, String properties, String... bodyProperties) {
        return godot4(
                "[sub_resource type=\"" + type + "\" id=\"s\"]",
                properties,
                ROOT,
                body("A", "StaticBody3D", "s", bodyProperties));
    }

    private SceneEntry oldShape(String type) {
        return entry(
                godot3(
                        "[sub_resource type=\"" + type + "\" id=1]",
                        "[node name=\"A\" type=\"StaticBody\"]",
                        node("CollisionShape", "CollisionShape", ".", "shape = SubResource( 1 )")),
                "A");
    }

    @Test
    void eachVersionHasItsOwnDefaults() {
        assertBounds(entry(shape("BoxShape3D", ""), "A"), -0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
        assertBounds(entry(shape("SphereShape3D", ""), "A"), -0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
        assertBounds(entry(shape("CapsuleShape3D", ""), "A"), -0.5, -1, -0.5, 0.5, 1, 0.5);
        assertBounds(entry(shape("CylinderShape3D", ""), "A"), -0.5, -1, -0.5, 0.5, 1, 0.5);
        assertBounds(oldShape("BoxShape"), -1, -1, -1, 1, 1, 1);
        assertBounds(oldShape("SphereShape"), -1, -1, -1, 1, 1, 1);
        assertBounds(oldShape("CapsuleShape"), -1, -1, -1.5, 1, 1, 1.5);
        assertBounds(oldShape("CylinderShape"), -1, -1, -1, 1, 1, 1);
    }

    @Test
    void aMirrorTurnsPointsOverAndLeavesPrimitivesWhole() {
        String mirror = "transform = Transform3D(-2, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)";
        assertBounds(
                entry(
                        shape(
                                "ConvexPolygonShape3D",
                                "points = PackedVector3Array(0,0,0, 1,0,0, 0,2,0, 0,0,3)",
                                mirror),
                        "A"),
                -2,
                0,
                0,
                0,
                2,
                3);
        assertThat(entry(shape("BoxShape3D", "", mirror), "A")
                        .get(PhysicsBox.class)
                        .halfExtents())
                .isEqualTo(new Vec3(1, 0.5, 0.5));
    }

    @Test
    void aPrimitiveThatIsBentOutOfItsKindBecomesAHull() {
        ImportedLevel sheared = shape("BoxShape3D", "", "transform = Transform3D(1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)");
        assertThat(entry(sheared, "A").get(PhysicsHull.class).points()).hasSize(8);
        assertBounds(entry(sheared, "A"), -1, -0.5, -0.5, 1, 0.5, 0.5);
        assertNoted(sheared.notes(), "A", "sheared");
        ImportedLevel oval = shape("CylinderShape3D", "", "scale = Vector3(4, 1, 2)");
        assertBounds(entry(oval, "A"), -2, -1, -1, 2, 1, 1);
        assertNoted(oval.notes(), "A", "unevenly");
        ImportedLevel tall = shape("CylinderShape3D", "", "scale = Vector3(2, 5, 2)");
        assertThat(entry(tall, "A").get(PhysicsCylinder.class)).isEqualTo(new PhysicsCylinder(1, 10));
        assertThat(tall.notes()).isEmpty();
    }

    @Test
    void aWorldBoundaryIsASurfaceWithGodotsMaterial() {
        SceneEntry wall =
                entry(shape("WorldBoundaryShape3D", "plane = Plane(1, 0, 0, -3)", "position = Vector3(1, 0, 0)"), "A");
        assertNear(wall.pose().position(), -2, 0, 0);
        assertNear(wall.pose().rotation().rotate(Vec3.Y), 1, 0, 0);
        assertThat(wall.get(CollisionSurface.class))
                .isEqualTo(CollisionSurface.DEFAULT.withBounciness(0).withFriction(1));
    }

    @Test
    void aHeightMapIsACentredMeshWithHoles() {
        SceneEntry map =
                entry(shape("HeightMapShape3D", "map_width = 3\nmap_data = PackedFloat32Array(0, 0, 2, 0, 0, 1)"), "A");
        assertThat(map.get(PhysicsMesh.class).vertices())
                .hasSize(6)
                .contains(new Vec3(1, 2, -0.5), new Vec3(1, 1, 0.5));
        assertThat(map.get(PhysicsMesh.class).triangles()).hasSize(4);
        SceneEntry holed = entry(shape("HeightMapShape3D", "map_data = PackedFloat32Array(nan, 0, 0, 0)"), "A");
        assertThat(holed.get(PhysicsMesh.class).triangles()).hasSize(1);
    }

    @Test
    void aConcaveShapeIsWelded() {
        SceneEntry sheet = entry(
                shape("ConcavePolygonShape3D", "data = PackedVector3Array(0,0,0, 1,0,0, 1,0,1, 0,0,0, 1,0,1, 0,0,1)"),
                "A");
        assertThat(sheet.get(PhysicsMesh.class).vertices()).hasSize(4);
    }

    @Test
    void aShapeThatCannotBeIsReported() {
        assertNoted(shape("SeparationRayShape3D", "").notes(), "A/CollisionShape3D", "ray");
        assertNoted(shape("BoxShape3D", "size = Vector3(1, inf, 1)").notes(), "A/CollisionShape3D", "size");
        assertNoted(shape("BoxShape3D", "", "position = Vector3(1e30, 0, 0)").notes(), "A", "position");
        assertNoted(shape("BoxShape3D", "size = Vector3(1, 0, 1)").notes(), "A", "is 0");
    }

    @Test
    void aConcaveCollisionPolygonLeavesItsNotchFree() {
        ImportedLevel level = godot4(
                ROOT,
                node("L", "StaticBody3D", "."),
                node(
                        "CollisionPolygon3D",
                        "CollisionPolygon3D",
                        "L",
                        "polygon = PackedVector2Array(0,0, 2,0, 2,1, 1,1, 1,2, 0,2)"));
        assertThat(isSolid(level, new Vec3(1.5, 0.5, 0.4))).isTrue();
        assertThat(isSolid(level, new Vec3(0.5, 1.5, -0.4))).isTrue();
        assertThat(isSolid(level, new Vec3(1.3, 1.3, 0))).isFalse();
    }

    static boolean isSolid(ImportedLevel level, Vec3 point) {
        return level.scene().entries().stream()
                .anyMatch(entry -> Geometry.separation(
                                        new Sphere(0.001),
                                        Pose.at(point),
                                        entry.shape().orElseThrow(),
                                        entry.pose())
                                .gap()
                        < 0);
    }

    @Test
    void aGridMapPlacesAndTurnsItsItems() {
        write("tiles.tres", "[gd_resource type=\"MeshLibrary\" format=3]\n" + BOX + """
                size = Vector3(2, 1, 0.5)
                [resource]
                item/7/name = "wall"
                item/7/shapes = [SubResource("box"), Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0.75)]
                item/8/name = "grass"
                """);
        int minusOneAndTwo = (2 << 16) | 0xFFFF;
        int quarterTurnAboutY = 16 << 16;
        ImportedLevel level = godot4(
                external("1", "res://tiles.tres"),
                ROOT,
                node(
                        "Map",
                        "GridMap",
                        ".",
                        "mesh_library = ExtResource(\"1\")",
                        "data = {\n\"cells\": PackedInt32Array(0, 0, 7, %d, 65533, %d, 1, 0, 8)\n}"
                                .formatted(minusOneAndTwo, quarterTurnAboutY | 7)));
        assertBounds(entry(level, "Map/wall (0, 0, 0)"), 0, 0.5, 1.5, 2, 1.5, 2);
        assertBounds(entry(level, "Map/wall (-1, 2, -3)"), -0.5, 4.5, -6, 0, 5.5, -4);
        assertNoted(level.notes(), "Map/grass", "no collision shape");
    }

    @Test
    void aCsgRootDecidesForItsTree() {
        ImportedLevel level = godot4(
                ROOT,
                node("Walls", "CSGCombiner3D", ".", "use_collision = true", "collision_layer = 2"),
                node("Box", "CSGBox3D", "Walls"),
                node("Cone", "CSGCylinder3D", "Walls", "cone = true"),
                node("Ring", "CSGTorus3D", "Walls"),
                node("Ramp", "CSGPolygon3D", "Walls", "polygon = PackedVector2Array(0, 0, 0, 1, 3, 0)", "depth = 2.0"),
                node("Hidden", "CSGBox3D", "Walls", "visible = false"),
                node("Decor", "CSGBox3D", "."));
        assertThat(names(level)).containsExactly("Walls/Box", "Walls/Cone", "Walls/Ring", "Walls/Ramp");
        assertThat(entry(level, "Walls/Box").get(PhysicsLayer.class).layer()).isEqualTo(2);
        assertBounds(entry(level, "Walls/Cone"), -0.5, -1, -0.5, 0.5, 1, 0.5);
        assertBounds(entry(level, "Walls/Ring"), -1, -0.2165, -1, 1, 0.2165, 1);
        assertBounds(entry(level, "Walls/Ramp"), 0, 0, -2, 3, 1, 0);
        assertNoted(level.notes(), "Decor", "use_collision");
    }

    @Test
    void aCsgPolygonSpinsOrFollowsItsPath() {
        ImportedLevel level = godot4(
                """
                [sub_resource type="Curve3D" id="c"]
                _data = {"points": PackedVector3Array(0,0,0, 0,0,0, 0,0,0,  0,0,0, 0,0,0, 10,0,0)}
                """,
                ROOT,
                node("Path", "Path3D", ".", "curve = SubResource(\"c\")", "position = Vector3(0, 5, 0)"),
                node(
                        "Road",
                        "CSGPolygon3D",
                        ".",
                        "use_collision = true",
                        "mode = 2",
                        "path_node = NodePath(\"../Path\")"),
                node("Bend", "CSGPolygon3D", ".", "use_collision = true", "mode = 1", "spin_degrees = 90.0"));
        assertBounds(entry(level, "Road"), 0, 5, 0, 10, 6, 1);
        assertBounds(entry(level, "Bend"), 0, 0, -1, 1, 1, 0);
    }

    @Test
    void aCsgMeshTakesPrimitivesBase64BuffersAndObjFiles() {
        write("sheet.obj", "v 0 0 0\nv 3 0 0\nv 0 0 3\nf 1 2 3\n");
        String surface =
                "_surfaces = [{\"primitive\": 3, \"format\": 34359742465, \"vertex_count\": 5, \"index_count\": 9,"
                        + "\"vertex_data\": PackedByteArray(\"%s\"), \"index_data\": PackedByteArray(\"%s\")}]";
        Base64.Encoder base64 = Base64.getEncoder();
        ImportedLevel level = godot4(
                external("1", "res://sheet.obj"),
                "[sub_resource type=\"BoxMesh\" id=\"b\"]",
                "[sub_resource type=\"ArrayMesh\" id=\"a\"]",
                surface.formatted(
                        base64.encodeToString(Arrays.copyOf(meshBytes(), 60)),
                        base64.encodeToString(Arrays.copyOfRange(meshBytes(), 60, 78))),
                "[node name=\"Level\" type=\"CSGCombiner3D\"]\nuse_collision = true",
                node("Box", "CSGMesh3D", ".", "mesh = SubResource(\"b\")"),
                node("Array", "CSGMesh3D", ".", "mesh = SubResource(\"a\")"),
                node("Obj", "CSGMesh3D", ".", "mesh = ExtResource(\"1\")"));
        assertBounds(entry(level, "Box"), -0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
        assertBounds(entry(level, "Array"), -1, 0, -1, 1, 1, 1);
        assertBounds(entry(level, "Obj"), 0, 0, 0, 3, 0, 3);
    }

    @Test
    void visibleMeshesComeInAsReferenceArtWithoutTheColliders() {
        gltf("tree.gltf", meshFields() + ", 'nodes': [{'name': 'Trunk', 'mesh': 0}]");
        Path file = scene(
                "level.tscn",
                external("1", "tree.gltf"),
                BOX,
                "[sub_resource type=\"BoxMesh\" id=\"cube\"]",
                "[sub_resource type=\"MeshLibrary\" id=\"tiles\"]\nitem/0/mesh = SubResource(\"cube\")",
                ROOT,
                body("Floor", "StaticBody3D", "box"),
                node("Crate", "MeshInstance3D", ".", "mesh = SubResource(\"cube\")", "scale = Vector3(4, 2, 2)"),
                node("Hidden", "MeshInstance3D", ".", "mesh = SubResource(\"cube\")", "visible = false"),
                instance("Tree", "1"),
                node(
                        "Map",
                        "GridMap",
                        ".",
                        "mesh_library = SubResource(\"tiles\")",
                        "data = {\"cells\": PackedInt32Array(3, 0, 0)}"));
        ImportedLevel art = Levels.read(file, ModelUse.REFERENCE_ART);

        assertThat(names(art)).containsExactly("Crate", "Tree/Trunk", "Map/mesh (3, 0, 0)");
        assertThat(art.scene().entries()).allMatch(entry -> entry.shape().isEmpty());
        assertNear(
                entry(art, "Crate")
                        .get(ReferenceArt.class)
                        .shape()
                        .bounds(Pose.IDENTITY)
                        .max(),
                2,
                1,
                1);
        assertNear(entry(art, "Map/mesh (3, 0, 0)").pose().position(), 7, 1, 1);
    }
}
