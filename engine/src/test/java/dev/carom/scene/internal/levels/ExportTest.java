package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.carom.math.Aabb;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.SurfaceShape;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest extends LevelFixture {
    static final String ODD_NAME = "a \"b\"] \\ [node/%x:@.\né😀";
    private static final Quat TURN = Quat.about(new Vec3(1, 2, 3), 0.7);

    /** One of each shape and kind of body, far enough apart for a ray to tell them apart. */
    static Scene everything() {
        PhysicsLayer props = new PhysicsLayer(0x80000002, -1);
        return Scene.of(
                        solid(
                                ODD_NAME,
                                0,
                                new PhysicsBox(new Vec3(1, 2, 3)),
                                PhysicsBody.DEFAULT.withFriction(0.00001).withBounciness(0.75),
                                props),
                        solid("capsule", 10, new PhysicsCapsule(0.5, 3)),
                        solid("cylinder", 20, new PhysicsCylinder(1, 3)),
                        solid("hull", 30, PhysicsHull.DEFAULT),
                        solid("mesh", 40, PhysicsMesh.DEFAULT),
                        solid("zone", 50, PhysicsBox.DEFAULT, PhysicsBody.DEFAULT.withTrigger(true)),
                        SceneEntry.of(
                                "lift",
                                LocalTransform.at(60, 0, 0),
                                PhysicsBox.DEFAULT,
                                new PhysicsKinematicTag(),
                                PhysicsBody.DEFAULT.withFriction(1)),
                        SceneEntry.of(
                                "ball",
                                new LocalTransform(new Vec3(70, 3, 0), TURN),
                                new PhysicsRadius(0.25),
                                PhysicsVelocity.of(1, 0, 0),
                                PhysicsBody.DEFAULT.withMass(3).withRotates(false),
                                new PhysicsDamping(0, 2),
                                new PhysicsLayer(1, 3)))
                .withLayerName(2, "Props \"2\"");
    }

    private static SceneEntry solid(String name, double x, Record... components) {
        return SceneEntry.of(name, components)
                .with(new LocalTransform(new Vec3(x, 1, 0), TURN), new PhysicsStaticTag());
    }

    private ImportedLevel trip(Scene scene, String name, int version) {
        Levels.write(scene, folder.resolve(name), version);
        return read(folder.resolve(name));
    }

    private void assertSurvives(String name, int version) {
        Scene scene = everything();
        ImportedLevel back = trip(scene, name, version);
        assertThat(names(back))
                .isEqualTo(scene.entries().stream().map(SceneEntry::name).toList());
        assertThat(back.scene().layerNames()).isEqualTo(scene.layerNames());
        for (SceneEntry before : scene.entries()) {
            SceneEntry after = entry(back, before.name());
            Aabb bounds = before.shape().orElseThrow().bounds(before.pose());
            assertBounds(
                    after,
                    bounds.min().x(),
                    bounds.min().y(),
                    bounds.min().z(),
                    bounds.max().x(),
                    bounds.max().y(),
                    bounds.max().z());
            assertThat(after.shape().orElseThrow())
                    .hasSameClassAs(before.shape().orElseThrow());
            assertThat(after.bodyType()).isEqualTo(before.bodyType());
            assertThat(after.get(PhysicsBody.class)).isEqualTo(before.get(PhysicsBody.class));
            assertThat(after.get(PhysicsLayer.class)).isEqualTo(before.get(PhysicsLayer.class));
            assertThat(after.get(PhysicsDamping.class)).isEqualTo(before.get(PhysicsDamping.class));
        }
        assertNear(entry(back, "ball").get(PhysicsVelocity.class).linear(), 1, 0, 0);
    }

    @Test
    void foldersBecomeNodesUnlessABodyHasTheirName() throws IOException {
        List<String> names =
                List.of("Walls/North", "Walls/Inner/South", "door", "door/handle", "Walls/a.b", "Walls_a_b/x");
        Scene scene = Scene.of(names.stream()
                .map(name -> SceneEntry.of(name, new PhysicsBox(Vec3.all(1)), new PhysicsStaticTag()))
                .toArray(SceneEntry[]::new));
        for (int version : new int[] {3, 4}) {
            Path file = folder.resolve("folders" + version + ".tscn");
            assertThat(Levels.write(scene, file, version))
                    .extracting(LevelNote::path)
                    .containsExactly("door/handle", "Walls/a.b");
            assertThat(Files.readString(file))
                    .containsPattern("name=\"South\" type=\"StaticBody(3D)?\" parent=\"Walls/Inner\"");
            assertThat(names(read(file))).isEqualTo(names);
        }
    }

    @Test
    void aSceneSurvivesGodot4() {
        assertSurvives("a.tscn", 4);
    }

    @Test
    void aSceneSurvivesGodot3() {
        assertSurvives("a.tscn", 3);
    }

    @Test
    void aSceneSurvivesGltfAndGlb() {
        assertSurvives("a.gltf", 4);
        assertSurvives("a.glb", 4);
    }

    @Test
    void partsStayWithTheirMainAndOffsetsAreApplied() {
        Scene scene = Scene.of(
                SceneEntry.of("cart", LocalTransform.at(5, 0, 0), PhysicsBox.DEFAULT, new PhysicsKinematicTag()));
        PhysicsBody part =
                PhysicsBody.DEFAULT.withMain(scene.entries().get(0).reference()).withOffset(Vec3.Y);
        scene = scene.add(
                SceneEntry.of("mast", LocalTransform.at(5, 2, 0), PhysicsBox.DEFAULT, new PhysicsKinematicTag(), part));
        for (String name : List.of("a.tscn", "a.gltf")) {
            ImportedLevel back = trip(scene, name, 4);
            assertNear(entry(back, "cart/mast").pose().position(), 5, 3, 0);
            assertThat(entry(back, "cart/mast").get(PhysicsBody.class).main())
                    .isEqualTo(back.scene().entries().get(0).reference());
        }
    }

    @Test
    void whatAFormatCannotHoldIsReported() {
        Scene scene = Scene.of(
                SceneEntry.of("bowl", CollisionSurface.DEFAULT.withShape(SurfaceShape.REVERSE_SPHERE)),
                SceneEntry.of("sun", DirectionalGravitySource.DEFAULT),
                SceneEntry.of("fence", PhysicsBox.DEFAULT, new PhysicsLayer(1, 2)),
                SceneEntry.of("ball", PhysicsRadius.DEFAULT));
        List<LevelNote> notes = Levels.write(scene, folder.resolve("a.tscn"), 4);
        assertNoted(notes, "bowl", "mesh");
        assertNoted(notes, "sun", "DirectionalGravitySource");
        assertNoted(notes, "ball", "only one mask");
    }

    @Test
    void aGodot3StaticLetsThroughWhatItLetsThroughHere() {
        Scene scene = Scene.of(
                SceneEntry.of("floor", PhysicsBox.DEFAULT),
                SceneEntry.of("ghost", PhysicsRadius.DEFAULT, new PhysicsLayer(2, 2)));
        assertThat(entry(trip(scene, "a.tscn", 3), "floor").get(PhysicsLayer.class))
                .isEqualTo(new PhysicsLayer(1, 0));
    }

    @Test
    void anEmptySceneExportsAndAFailedExportSaysWhy() {
        assertThat(names(trip(Scene.EMPTY, "a.glb", 4))).isEmpty();
        assertThat(names(trip(Scene.EMPTY, "a.tscn", 4))).isEmpty();
        assertThatThrownBy(() -> Levels.write(Scene.EMPTY, folder.resolve("no/a.tscn"), 4))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining("does not exist");
    }

    @Test
    void gltfCollidersNameTheirMeshAndNoNodeDrawsIt() throws IOException {
        Levels.write(everything(), folder.resolve("a.gltf"), 4);
        JsonNode nodes =
                new ObjectMapper().readTree(folder.resolve("a.gltf").toFile()).path("nodes");

        assertThat(nodes.findValues("geometry"))
                .filteredOn(geometry -> !geometry.has("shape"))
                .hasSize(2)
                .allMatch(geometry -> geometry.has("mesh") && !geometry.has("node"));
        assertThat(nodes).noneMatch(node -> node.has("mesh"));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.5, 0", "0.5, 0.5, 0.5", "0, 0.8, 0.6", "0.9, 0.3, 0.3", "0.2, 0, 0"})
    void bouncesAddUpInGodotToTheLargerOfTheTwo(double floor, double first, double second) throws IOException {
        Scene scene = Scene.of(
                SceneEntry.of("floor", PhysicsBox.DEFAULT, PhysicsBody.DEFAULT.withBounciness(floor)),
                SceneEntry.of(
                        "first",
                        PhysicsRadius.DEFAULT,
                        PhysicsBody.DEFAULT.withBounciness(first).withFriction(0.1)),
                SceneEntry.of(
                        "second",
                        PhysicsRadius.DEFAULT,
                        PhysicsBody.DEFAULT.withBounciness(second).withFriction(0.2)));
        List<LevelNote> notes = Levels.write(scene, folder.resolve("a.tscn"), 4);
        double[] written = Pattern.compile("\nbounce = (.*)(\nabsorbent)?")
                .matcher(Files.readString(folder.resolve("a.tscn")))
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)) * (found.group(2) == null ? 1 : -1))
                .toArray();

        assertThat(written[0] + written[1]).isCloseTo(Math.max(floor, first), within(1e-9));
        assertThat(written[1] + written[2]).isCloseTo(first, within(1e-9));
        assertThat(written[0] + written[2]).isLessThanOrEqualTo(Math.max(floor, second) + 1e-9);
        assertThat(notes.isEmpty()).isEqualTo(first == 0);
        assertThat(read(folder.resolve("a.tscn")).scene().entries())
                .extracting(entry -> entry.get(PhysicsBody.class).bounciness())
                .containsExactly(floor, first, second);
    }
}
