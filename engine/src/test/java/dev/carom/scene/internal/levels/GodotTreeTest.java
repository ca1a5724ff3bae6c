package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.SceneEntry;
import org.junit.jupiter.api.Test;

class GodotTreeTest extends LevelFixture {
    private void writeCrate() {
        scene(
                "crate.tscn",
                BOX,
                "[node name=\"Crate\" type=\"StaticBody3D\"]\nposition = Vector3(0, 9, 0)\ncollision_layer = 4",
                node("Hull", "CollisionShape3D", ".", "shape = SubResource(\"box\")"));
    }

    @Test
    void transformsNestRowByRow() {
        ImportedLevel level = godot4(
                BOX,
                "size = Vector3(4, 1, 2)",
                ROOT,
                node("Room", "Node3D", ".", "transform = Transform3D(0, 0, 2, 0, 2, 0, -2, 0, 0, 10, 0, 0)"),
                node("Slab", "StaticBody3D", "Room", "position = Vector3(1, 0, 0)"),
                node("Shape", "CollisionShape3D", "Room/Slab", "shape = SubResource(\"box\")"));
        assertBounds(entry(level, "Room/Slab/Shape"), 8, -1, -6, 12, 1, 2);
        assertThat(entry(level, "Room/Slab/Shape").has(WorldStatic.class)).isTrue();
    }

    @Test
    void aTransformMayBeWrittenAsItsParts() {
        ImportedLevel level = godot4(
                BOX,
                ROOT,
                body(
                        "A",
                        "StaticBody3D",
                        "box",
                        "position = Vector3(1, 2, 3)",
                        "rotation_degrees = Vector3(0, 0, 90)",
                        "scale = Vector3(4, 2, 1)"));
        assertBounds(entry(level, "A"), 0, 0, 2.5, 2, 4, 3.5);
    }

    @Test
    void topLevelAndPlainNodesCutTheChainOfTransforms() {
        ImportedLevel level = godot4(
                BOX,
                ROOT + "position = Vector3(5, 0, 0)",
                body("Free", "StaticBody3D", "box", "top_level = true"),
                body("Bound", "StaticBody3D", "box"),
                node("Group", "Node", "."),
                node("Loose", "StaticBody3D", "Group"),
                node("CollisionShape3D", "CollisionShape3D", "Group/Loose", "shape = SubResource(\"box\")"));
        assertNear(entry(level, "Free").pose().position(), 0, 0, 0);
        assertNear(entry(level, "Bound").pose().position(), 5, 0, 0);
        assertNear(entry(level, "Group/Loose").pose().position(), 0, 0, 0);
    }

    @Test
    void anOverrideChangesOneInstanceAlone() {
        writeCrate();
        ImportedLevel level = godot4(
                external("1", "res://crate.tscn"),
                "[sub_resource type=\"SphereShape3D\" id=\"box\"]",
                ROOT,
                instance(
                        "A",
                        "1",
                        "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 3, 0, 0)",
                        "collision_layer = 2147483654"),
                "[node name=\"Hull\" parent=\"A\" index=\"0\"]\nshape = SubResource(\"box\")",
                node("Lid", "CollisionShape3D", "A", "shape = SubResource(\"box\")"),
                instance("B", "1"));
        assertThat(names(level)).containsExactly("A/Hull", "A/Lid", "B/Hull");
        assertThat(entry(level, "A/Hull").has(PhysicsRadius.class)).isTrue();
        assertThat(entry(level, "A/Hull").get(PhysicsLayer.class).layer()).isEqualTo(0x80000006);
        assertNear(entry(level, "A/Hull").pose().position(), 3, 0, 0);
        assertBounds(entry(level, "B/Hull"), -0.5, 8.5, -0.5, 0.5, 9.5, 0.5);
        assertThat(entry(level, "B/Hull").get(PhysicsLayer.class).layer()).isEqualTo(4);
    }

    @Test
    void anInheritedSceneKeepsItsBaseAndOverridesIt() {
        writeCrate();
        ImportedLevel level = godot4(
                external("1", "res://crate.tscn"),
                "[node name=\"Big\" instance=ExtResource(\"1\")]",
                "[node name=\"Hull\" parent=\".\"]\nscale = Vector3(2, 2, 2)");
        assertBounds(entry(level, "Hull"), -1, 8, -1, 1, 10, 1);
    }

    @Test
    void nodesAddedToAMissingModelStillCount() {
        ImportedLevel level = godot4(
                external("1", "res://gone.glb"),
                BOX,
                "[node name=\"Level\" instance=ExtResource(\"1\")]",
                "[node name=\"Wing\" parent=\".\"]\nposition = Vector3(0, 0, 7)",
                node("Wall", "StaticBody3D", "Wing/Deep"),
                node("CollisionShape3D", "CollisionShape3D", "Wing/Deep/Wall", "shape = SubResource(\"box\")"));
        assertNear(entry(level, "Wing/Deep/Wall").pose().position(), 0, 0, 7);
        assertNoted(level.notes(), "Level", "gone.glb is missing");
    }

    @Test
    void whatDoesNotCollideInGodotIsReported() {
        ImportedLevel level = godot4(
                BOX,
                ROOT,
                body("Hidden", "StaticBody3D", "box", "visible = false", "collision_layer = 0"),
                body("Off", "StaticBody3D", "box") + "disabled = true",
                body("Stray", "Node3D", "box"),
                body("Paused", "StaticBody3D", "box", "process_mode = 4"),
                node("Empty", "Area3D", "."),
                node("Hinge", "HingeJoint3D", "."));
        assertThat(names(level)).containsExactly("Hidden");
        assertThat(level.notes())
                .extracting(LevelNote::path)
                .containsExactly("Off/CollisionShape3D", "Stray/CollisionShape3D", "Paused", "Empty", "Hinge");
    }

    @Test
    void scriptVariablesAndUserInterfaceNodesAreNotMistakenForPhysics() {
        ImportedLevel level = godot4(
                "[sub_resource type=\"SphereShape3D\" id=\"ball\"]",
                ROOT,
                body("Ball", "RigidBody3D", "ball", "mode = 1"),
                body("Player", "CharacterBody3D", "ball", "friction = 30.0"),
                node("Bar", "ProgressBar", ".", "scale = Vector2(2, 2)"),
                node("Sign", "Label3D", ".", "position = Vector3(0, 3, 0)"),
                node("Post", "StaticBody3D", "Sign"),
                node("CollisionShape3D", "CollisionShape3D", "Sign/Post", "shape = SubResource(\"ball\")"));
        assertThat(level.notes()).isEmpty();
        assertThat(entry(level, "Ball").bodyType()).contains(BodyType.DYNAMIC);
        assertThat(entry(level, "Player").get(PhysicsBody.class).friction()).isEqualTo(1);
        assertNear(entry(level, "Sign/Post").pose().position(), 0, 3, 0);
    }

    @Test
    void bodiesKeepTheirKindMaterialAndMotion() {
        write(
                "rubber.tres",
                "[gd_resource type=\"PhysicsMaterial\" format=3]\n[resource]\nfriction = 0.25\nbounce = 0.75\n");
        ImportedLevel level = godot4(
                external("1", "res://rubber.tres"),
                BOX,
                "size = Vector3(2, 1, 3)",
                ROOT,
                body(
                        "Crate",
                        "RigidBody3D",
                        "box",
                        "mass = 3",
                        "gravity_scale = 0.5",
                        "linear_velocity = Vector3(1, 2, 3)",
                        "lock_rotation = true",
                        "physics_material_override = ExtResource(\"1\")"),
                body("Frozen", "RigidBody3D", "box", "freeze = true"),
                body("Zone", "Area3D", "box"),
                body("Player", "CharacterBody3D", "box"),
                node("Feet", "Area3D", "Player"),
                node("CollisionShape3D", "CollisionShape3D", "Player/Feet", "shape = SubResource(\"box\")"));
        SceneEntry crate = entry(level, "Crate");
        assertBounds(crate, -1, -0.5, -1.5, 1, 0.5, 1.5);
        assertThat(crate.get(PhysicsBody.class))
                .isEqualTo(PhysicsBody.DEFAULT
                        .withMass(3)
                        .withFriction(0.25)
                        .withBounciness(0.75)
                        .withRotates(false));
        assertThat(crate.get(PhysicsDamping.class).gravityScale()).isEqualTo(0.5);
        assertNear(crate.get(PhysicsVelocity.class).linear(), 1, 2, 3);
        assertThat(crate.bodyType()).contains(BodyType.DYNAMIC);
        assertThat(entry(level, "Frozen").bodyType()).contains(BodyType.STATIC);
        assertThat(entry(level, "Frozen").get(PhysicsBody.class).friction()).isEqualTo(1);
        assertThat(entry(level, "Zone").get(PhysicsBody.class).trigger()).isTrue();
        assertThat(entry(level, "Player/Feet").bodyType()).contains(BodyType.KINEMATIC);
        assertThat(entry(level, "Player/Feet").get(PhysicsBody.class).main())
                .isEqualTo(entry(level, "Player").reference());
    }

    @Test
    void anInstancedModelCollidesWhereItsHintsSaySo() {
        gltf("house.gltf", meshFields() + """
                , 'nodes': [{'name': 'Plant', 'mesh': 0}, {'name': 'Door', 'mesh': 0}, {'name': 'Floor-col', 'mesh': 0}, {'name': 'Rock_ConvColOnly.001', 'mesh': 0, 'translation': [5, 0, 0]},
                  {'name': 'Draft-noimp', 'children': [5]}, {'name': 'Old-col', 'mesh': 0},
                  {'name': 'Ball-rigid', 'mesh': 0}, {'name': 'FloorCopy', 'mesh': 0}]""");
        write("house.gltf.import", """
                [params]
                nodes/root_scale=2.0
                _subresources={"nodes": {"PATH:Door": {"generate/physics": true, "physics/shape_type": 3, "physics/layer": 8}}}
                """);
        ImportedLevel level = godot4(
                external("1", "res://house.gltf"),
                ROOT,
                instance("House", "1", "position = Vector3(0, 10, 0)"),
                "[node name=\"StaticBody3D\" parent=\"House/Floor\"]\ncollision_layer = 2");
        assertThat(names(level))
                .containsExactly(
                        "House/Door/StaticBody3D",
                        "House/Floor/StaticBody3D",
                        "House/Rock_001",
                        "House/Ball",
                        "House/FloorCopy/StaticBody3D");
        assertBounds(entry(level, "House/Floor/StaticBody3D"), -2, 10, -2, 2, 12, 2);
        assertThat(entry(level, "House/Floor/StaticBody3D")
                        .get(PhysicsLayer.class)
                        .layer())
                .isEqualTo(2);
        assertThat(entry(level, "House/Rock_001").has(PhysicsHull.class)).isTrue();
        assertBounds(entry(level, "House/Rock_001"), 8, 10, -2, 12, 12, 2);
        assertThat(entry(level, "House/Ball").bodyType()).contains(BodyType.DYNAMIC);
        assertBounds(entry(level, "House/Door/StaticBody3D"), -2, 8, -2, 2, 12, 2);
    }

    @Test
    void anInstancedModelBringsItsOmiPhysicsAndNotItsKhrPhysicsAsInGodot() {
        Levels.write(ExportTest.everything(), folder.resolve("kit.glb"), 4);
        gltf("ball.gltf", """
            'extensionsUsed': ['GODOT_single_root'], 'extensions': {'OMI_physics_shape': {'shapes': [{'type': 'sphere'}]}},
            'nodes': [{'extensions': {'OMI_physics_body': {'motion': {'type': 'dynamic', 'mass': 3}, 'collider': {'shape': 0}}}}]
            """);
        ImportedLevel level = godot4(
                external("1", "kit.glb"),
                external("2", "ball.gltf"),
                ROOT,
                instance("Kit", "1"),
                instance("Ball", "2", "lock_rotation = true"));

        assertThat(names(level)).containsExactly("Ball");
        assertThat(entry(level, "Ball").get(PhysicsBody.class))
                .isEqualTo(PhysicsBody.DEFAULT.withMass(3).withRotates(false));
        assertNoted(level.notes(), "kit.glb/ball", "Godot does not import KHR");
        assertNoted(level.notes(), "ball.gltf", "imitates its importer");
    }

    @Test
    void anInstancedModelWithoutHintsIsReported() {
        gltf("tree.gltf", meshFields() + ", 'nodes': [{'name': 'Protocol', 'mesh': 0}]");
        ImportedLevel level = godot4(external("1", "res://tree.gltf"), ROOT, instance("Tree", "1"));
        assertThat(names(level)).isEmpty();
        assertNoted(level.notes(), "Tree", "no import hint");
    }

    @Test
    void anInheritedCutGoesWhereItsIndexSays() {
        scene(
                "base.tscn",
                "[node name=\"Room\" type=\"CSGCombiner3D\"]\nuse_collision = true",
                node("Wall", "CSGBox3D", ".", "size = Vector3(6, 4, 1)"),
                node("Pillar", "CSGBox3D", ".", "size = Vector3(0.5, 2, 0.5)"));
        ImportedLevel level = godot4(
                external("1", "base.tscn"),
                "[node name=\"Room\" instance=ExtResource(\"1\")]",
                "[node name=\"Hole\" type=\"CSGBox3D\" parent=\".\" index=\"1\"]\noperation = 2\nsize = Vector3(2, 3, 2)");

        assertBounds(entry(level, "Pillar"), -0.25, -1, -0.25, 0.25, 1, 0.25);
    }

    @Test
    void anOverrideFollowsARenamedNodeByItsUniqueId() {
        scene("base.tscn", BOX, ROOT, body("Gate", "StaticBody3D", "box").replaceFirst("]", " unique_id=2]"));
        ImportedLevel level = godot4(
                external("1", "base.tscn"),
                "[node name=\"Level\" instance=ExtResource(\"1\")]",
                "[node name=\"Door\" parent=\".\" unique_id=2]\nposition = Vector3(20, 0, 0)");

        assertNear(entry(level, "Gate").pose().position(), 20, 0, 0);
    }

    @Test
    void aUidWinsOverAPathThatNowHoldsAnotherResource() {
        write(
                "wall.tres",
                "[gd_resource type=\"BoxShape3D\" format=3 uid=\"uid://new\"]\n[resource]\nsize = Vector3(9, 9, 9)");
        write("moved.tres", "[gd_resource type=\"BoxShape3D\" format=3 uid=\"uid://old\"]\n[resource]");
        ImportedLevel level = godot4(
                "[ext_resource uid=\"uid://old\" path=\"res://wall.tres\" id=\"1\"]",
                ROOT,
                body("Wall", "StaticBody3D", "1").replace("SubResource", "ExtResource"));

        assertBounds(entry(level, "Wall"), -0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
    }

    @Test
    void otherWorldsScriptVariablesAndARigidBodysScaleAreIgnoredAsInGodot() {
        ImportedLevel level = godot4(
                BOX,
                "[sub_resource type=\"SphereShape3D\" id=\"ball\"]",
                ROOT,
                node("Preview", "SubViewport", ".", "own_world_3d = true"),
                node("Stand", "CSGBox3D", "Preview", "use_collision = true"),
                body(
                        "Lift",
                        "AnimatableBody3D",
                        "box",
                        "script = SubResource(\"code\")",
                        "translation = Vector3(0, 4, 0)"),
                body("Ball", "RigidBody3D", "ball", "scale = Vector3(3, 3, 3)"));

        assertThat(names(level)).containsExactly("Lift", "Ball");
        level.scene().entries().forEach(entry -> assertBounds(entry, -0.5, -0.5, -0.5, 0.5, 0.5, 0.5));
    }
}
