package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelImportTest extends LevelFixture {
    private ImportedLevel khr(String shapes, String lists, String... nodes) {
        return read(gltf(
                "a.gltf",
                meshFields() + ", 'extensions': {'KHR_implicit_shapes': {'shapes': [" + shapes
                        + "]}, 'KHR_physics_rigid_bodies': {" + lists + "}}, 'nodes': [" + String.join(",", nodes)
                        + "]"));
    }

    private static String khrNode(String name, String fields, String physics) {
        return "{'name': '" + name + "', " + fields + "'extensions': {'KHR_physics_rigid_bodies': {" + physics + "}}}";
    }

    private SceneEntry omi(String shape) {
        return entry(
                read(
                        gltf(
                                "a.gltf",
                                meshFields() + ", 'extensions': {'OMI_physics_shape': {'shapes': [" + shape
                                        + "]}}, 'nodes': [{'name': 'a', 'extensions': {'OMI_physics_body': {'collider': {'shape': 0}}}}]")),
                "a");
    }

    @Test
    void khrShapesFollowTheirNodes() {
        ImportedLevel level = khr(
                "{'type': 'box', 'box': {'size': [4, 1, 2]}}, {'type': 'capsule'}",
                "",
                "{'name': 'room', 'matrix': [0,0,-2,0, 0,2,0,0, 2,0,0,0, 10,0,0,1], 'children': [1], 'mesh': 0}",
                khrNode("slab", "'translation': [1, 0, 0], ", "'collider': {'geometry': {'shape': 0}}"),
                khrNode("post", "", "'collider': {'shape': 1}"),
                khrNode(
                        "rock",
                        "'mesh': 0, 'translation': [0, 3, 0], ",
                        "'collider': {'geometry': {'node': 3, 'convexHull': true}}"),
                khrNode("zone", "", "'trigger': {'geometry': {'mesh': 0}}"),
                khrNode("bad", "", "'collider': {'geometry': {'shape': 7}}"));
        assertThat(names(level)).containsExactly("room/slab", "post", "rock", "zone");
        assertBounds(entry(level, "room/slab"), 8, -1, -6, 12, 1, 2);
        assertThat(entry(level, "post").get(PhysicsCapsule.class)).isEqualTo(new PhysicsCapsule(0.25, 1));
        assertBounds(entry(level, "rock"), -1, 3, -1, 1, 4, 1);
        assertThat(entry(level, "rock").has(PhysicsHull.class)).isTrue();
        assertThat(entry(level, "zone").get(PhysicsBody.class).trigger()).isTrue();
        assertNoted(level.notes(), "bad", "item 7 of shapes");
    }

    @Test
    void motionBelongsToAnAncestorAndIsInItsAxes() {
        ImportedLevel level = khr(
                "{'type': 'sphere'}",
                """
                'physicsMaterials': [{'dynamicFriction': 0.2, 'restitution': 0.9}],
                'collisionFilters': [{'collisionSystems': ['balls'], 'notCollideWithSystems': ['ghosts']}]""",
                khrNode(
                        "ball",
                        "'rotation': [0, 0.70710678, 0, 0.70710678], 'children': [1], ",
                        "'motion': {'mass': 4, 'linearVelocity': [1, 0, 0]}"),
                khrNode(
                        "shape",
                        "",
                        "'collider': {'geometry': {'shape': 0}, 'physicsMaterial': 0, 'collisionFilter': 0}"));
        SceneEntry ball = entry(level, "ball");
        assertThat(ball.bodyType()).contains(BodyType.DYNAMIC);
        assertNear(ball.get(PhysicsVelocity.class).linear(), 0, 0, -1);
        assertThat(ball.get(PhysicsBody.class))
                .isEqualTo(PhysicsBody.DEFAULT.withMass(4).withFriction(0.2).withBounciness(0.9));
        assertThat(ball.get(PhysicsLayer.class)).isEqualTo(new PhysicsLayer(1, ~2));
        assertThat(level.scene().layerNames()).isEqualTo(Map.of(1, "balls", 2, "ghosts"));
    }

    @Test
    void omiHasItsOwnDefaultsAndTwoKindsOfCapsuleHeight() {
        assertThat(omi("{'type': 'capsule'}").get(PhysicsCapsule.class)).isEqualTo(new PhysicsCapsule(0.5, 2));
        assertThat(omi("{'type': 'capsule', 'capsule': {'height': 3, 'radiusTop': 1, 'radiusBottom': 1}}")
                        .get(PhysicsCapsule.class)
                        .height())
                .isEqualTo(5);
        assertThat(omi("{'type': 'capsule', 'capsule': {'height': 3, 'radius': 1}}")
                        .get(PhysicsCapsule.class)
                        .height())
                .isEqualTo(3);
        assertThat(omi("{'type': 'cylinder'}").get(PhysicsCylinder.class)).isEqualTo(new PhysicsCylinder(0.5, 2));
        assertBounds(omi("{'type': 'cylinder', 'cylinder': {'radiusTop': 0, 'radiusBottom': 2}}"), -2, -1, -2, 2, 1, 2);
        assertThat(omi("{'type': 'trimesh', 'trimesh': {'mesh': 0}}")
                        .get(PhysicsMesh.class)
                        .triangles())
                .hasSize(3);
    }

    @Test
    void earlyOmiDraftsPutTheShapeOnAChild() {
        ImportedLevel level = read(gltf("a.gltf", """
                'extensions': {'OMI_collider': {'colliders': [{'type': 'box', 'size': [2, 2, 2]}]}},
                'nodes': [{'name': 'zone', 'children': [1], 'extensions': {'OMI_physics_body': {'type': 'trigger'}}},
                          {'name': 'box', 'extensions': {'OMI_collider': {'collider': 0}}}]"""));
        assertBounds(entry(level, "zone/box"), -1, -1, -1, 1, 1, 1);
        assertThat(entry(level, "zone/box").get(PhysicsBody.class).trigger()).isTrue();
    }

    @Test
    void aPlainModelIsStaticMeshesOrReferenceArt() {
        write("My Data.bin", meshBytes());
        Path file = gltf(
                "a.gltf",
                meshFields("my%20data.bin")
                        + ", 'nodes': [{'name': 'a', 'mesh': 0, 'scale': [2, 2, 2]}, {'name': 'a', 'mesh': 0}]");
        assertThat(names(read(file))).containsExactly("a", "a 2");
        assertBounds(entry(read(file), "a"), -2, 0, -2, 2, 2, 2);
        SceneEntry art = entry(Levels.read(file, ModelUse.REFERENCE_ART), "a");
        assertThat(art.shape()).isEmpty();
        assertThat(art.get(ReferenceArt.class).vertices()).contains(new Vec3(0, 2, 0));
    }

    @Test
    void stripsAndSparseAccessorsAreDecoded() {
        String nodes = ", 'nodes': [{'name': 'a', 'mesh': 0}]";
        ImportedLevel strip = read(gltf("a.gltf", meshFields().replace("'indices': 1", "'mode': 5") + nodes));
        assertThat(entry(strip, "a").get(PhysicsMesh.class).triangles()).hasSize(3);
        String firstVertexBecomesTheLast = "'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5123},"
                + " 'values': {'bufferView': 0, 'byteOffset': 48}}, 'type': 'VEC3'";
        ImportedLevel sparse =
                read(gltf("b.gltf", meshFields().replace("'type': 'VEC3'", firstVertexBecomesTheLast) + nodes));
        assertThat(entry(sparse, "a").get(PhysicsMesh.class).vertices())
                .hasSize(4)
                .doesNotContain(new Vec3(-1, 0, -1));
    }

    @Test
    void aMeshWithoutItsDataIsReported() {
        String nodes = ", 'nodes': [{'name': 'a', 'mesh': 0}]";
        assertNoted(read(gltf("a.gltf", meshFields("gone.bin") + nodes)).notes(), "a", "gone.bin is missing");
        assertNoted(
                read(gltf("b.gltf", meshFields("https://example.invalid/a.bin") + nodes))
                        .notes(),
                "a",
                "fetches nothing");
        assertNoted(
                read(gltf("c.gltf", meshFields().replace("'count': 5", "'count': 500") + nodes))
                        .notes(),
                "a",
                "past the end");
    }

    @Test
    void objPiecesTakeEveryKindOfFace() {
        ImportedLevel level = read(write(
                "room.obj",
                String.join(
                        "\r\n",
                        "\uFEFF# a room",
                        "mtllib gone.mtl",
                        "v 0 0 0",
                        "v 2 0 0",
                        "v 2 0 1 1 0 0",
                        "v 1 0 1",
                        "v 1 0 2,0",
                        "v\t0 0 \\",
                        " 2",
                        "vn 0 1 0",
                        "f 3/1/1 4//1 5/2 6 1 2",
                        "o Back wall",
                        "v 0 3 0",
                        "f -1 1 2",
                        "l 1 2")));
        assertThat(names(level)).containsExactly("room", "Back wall");
        assertBounds(entry(level, "Back wall"), 0, 0, 0, 2, 3, 0);
        Shape floor = entry(level, "room").shape().orElseThrow();
        assertThat(Geometry.raycast(floor, Pose.IDENTITY, new Vec3(0.5, 1, 1.6), Vec3.Y.negated(), 2))
                .isPresent();
        assertThat(Geometry.raycast(floor, Pose.IDENTITY, new Vec3(1.2, 1, 1.2), Vec3.Y.negated(), 2))
                .isEmpty();
        assertNoted(level.notes(), "Back wall", "lines");
    }

    @Test
    void brokenModelsAreRefusedWithTheirPlace() {
        assertRefused(write("a.obj", "v 0 0 0\nf 1 2 3\n"), "a.obj, line 2", "vertex 2");
        assertRefused(write("b.obj", "v 0 NaN 0\n"), "line 1", "finite");
        assertRefused(write("c.obj", "hello"), "no vertices");
        assertRefused(write("d.gltf", "{\n\"asset\": ]"), "d.gltf, line 2", "JSON");
        assertRefused(write("e.gltf", "{\"asset\": {\"version\": \"1.0\"}}"), "glTF 1.0");
        assertRefused(
                gltf("f.gltf", "'scenes': [{'nodes': [0]}], 'nodes': [{'name': 'loop', 'children': [0]}]"),
                "loop",
                "cycle");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "-Infinity", "+1", "01", "/* why */ 1", "[1,]", "tru", "[1}"})
    void malformedJsonIsRefusedWithoutAdviceAboutTheParser(String value) {
        assertThatThrownBy(() -> read(gltf("bad.gltf", "'x': " + value)))
                .hasMessageContaining("line 1: not valid JSON")
                .message()
                .doesNotContain("Feature", "enable", "ALLOW_", "`");
    }

    @Test
    void anEmptyListOfSystemsToCollideWithMeansNone() {
        ImportedLevel level = read(gltf("m.gltf", """
            'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'box'}]},
                'KHR_physics_rigid_bodies': {'collisionFilters': [{'collideWithSystems': []}, {'notCollideWithSystems': []}]}},
            'nodes': [
                {'name': 'Ghost', 'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'shape': 0}, 'collisionFilter': 0}}}},
                {'name': 'Solid', 'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'shape': 0}, 'collisionFilter': 1}}}}]
            """));

        assertThat(entry(level, "Ghost").get(PhysicsLayer.class).mask()).isZero();
        assertThat(entry(level, "Solid").get(PhysicsLayer.class).mask()).isEqualTo(PhysicsLayer.ALL);
    }

    @Test
    void velocitiesAreLocalInKhrAndGlobalInOmi() {
        ImportedLevel level = read(gltf("m.gltf", """
            'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'sphere'}]}, 'OMI_physics_shape': {'shapes': [{'type': 'sphere'}]}},
            'nodes': [
                {'name': 'Khr', 'rotation': [0, 0.7071068, 0, 0.7071068], 'extensions': {'KHR_physics_rigid_bodies':
                    {'motion': {'linearVelocity': [5, 0, 0]}, 'collider': {'geometry': {'shape': 0}}}}},
                {'name': 'Omi', 'rotation': [0, 0.7071068, 0, 0.7071068], 'extensions': {'OMI_physics_body':
                    {'motion': {'type': 'dynamic', 'linearVelocity': [5, 0, 0], 'angularVelocity': [0, 0, 2]}, 'collider': {'shape': 0}}}}]
            """));

        assertNear(entry(level, "Khr").get(PhysicsVelocity.class).linear(), 0, 0, -5);
        assertNear(entry(level, "Omi").get(PhysicsVelocity.class).linear(), 5, 0, 0);
        assertNear(entry(level, "Omi").get(PhysicsVelocity.class).angular(), 0, 0, 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'joint': 0, 'connectedNode': 1}",
                "{'nodeA': 0, 'nodeB': 1, 'constraints': [{'linearAxes': [0, 1, 2]}, {'angularAxes': [0, 1]}, {'angularAxes': [2], 'upperLimit': 1.5707963}]}"
            })
    void bothDraftsOfAnOmiJointAreRead(String joint) {
        ImportedLevel level = read(gltf("m.gltf", """
            'extensions': {'OMI_physics_shape': {'shapes': [{'type': 'box'}]}, 'OMI_physics_joint': {'physicsJoints': [{'limits': [
                {'linearAxes': [0, 1, 2], 'angularAxes': [0, 1], 'min': 0, 'max': 0}, {'angularAxes': [2], 'min': 0, 'max': 1.5707963}]}]}},
            'nodes': [
                {'name': 'Hinge', 'extensions': {'OMI_physics_joint': %s}},
                {'name': 'Door', 'extensions': {'OMI_physics_body': {'motion': {'type': 'dynamic'}, 'collider': {'shape': 0}}}}]
            """.formatted(joint)));

        assertThat(entry(level, "Hinge").get(PhysicsJoint.class))
                .isEqualTo(PhysicsJoint.of(JointType.HINGE, entry(level, "Door").reference(), Entity.NULL)
                        .withAxis(Vec3.Z)
                        .withLimits(0, 90));
    }
}
