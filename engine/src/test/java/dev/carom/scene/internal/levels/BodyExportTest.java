package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.GravityZone;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodyExportTest extends LevelFixture {
    private static final Quat TURN = Quat.about(new Vec3(1, 2, 3), 0.7);

    private static SceneEntry crate(String name, Record... components) {
        return SceneEntry.of(
                        name, new LocalTransform(new Vec3(1, 2, 3), TURN), PhysicsBox.DEFAULT, new PhysicsDynamicTag())
                .with(components);
    }

    private Scene trip(Scene scene, String name, int version) {
        Levels.write(scene, folder.resolve(name), version);
        return read(folder.resolve(name)).scene();
    }

    static Stream<PhysicsJoint> joints() {
        PhysicsJoint plain = PhysicsJoint.of(JointType.FIXED, SceneEntry.referenceTo(1), SceneEntry.referenceTo(2));
        return Stream.of(
                plain.withCollide(true),
                plain.withType(JointType.HINGE).withLimits(-10, 80).withMotor(90, 5),
                plain.withType(JointType.HINGE).withSpring(2, 0.5).withBodies(plain.a(), Entity.NULL),
                plain.withType(JointType.SLIDER).withLimits(-1, 3),
                plain.withType(JointType.SLIDER).withMotor(2, 30).withSpring(3, 1),
                plain.withType(JointType.BALL),
                plain.withType(JointType.BALL).withSwing(30).withLimits(-15, 15),
                plain.withType(JointType.BALL).withSwing(30).withLimits(-5, 40));
    }

    @ParameterizedTest
    @MethodSource("joints")
    void aJointSurvivesEachFormat(PhysicsJoint joint) {
        Scene scene = Scene.of(
                crate("arm/a"),
                crate("b").movedBy(Vec3.X),
                SceneEntry.of("arm/joint", new LocalTransform(Vec3.Z, TURN), joint));

        for (Scene back : List.of(trip(scene, "a.tscn", 4), trip(scene, "a.tscn", 3), trip(scene, "a.glb", 4))) {
            SceneEntry entry = back.entries().get(2);
            PhysicsJoint found = entry.get(PhysicsJoint.class);
            assertThat(found.withAxis(joint.axis()))
                    .usingRecursiveComparison()
                    .withEqualsForType((Double a, Double b) -> Math.abs(a - b) < 1e-3, Double.class)
                    .isEqualTo(joint);
            assertNear(entry.pose().position(), 0, 0, 1);
            if (joint.type() != JointType.FIXED) {
                assertNear(TURN.inverse().rotate(entry.pose().rotation().rotate(found.axis())), 0, 1, 0);
            }
        }
    }

    @Test
    void aRopeSurvivesGltfAndIsReportedForGodot() {
        PhysicsJoint rope = PhysicsJoint.of(JointType.DISTANCE, SceneEntry.referenceTo(1), Entity.NULL)
                .withAnchorB(new Vec3(0, 4, 0))
                .withLimits(1, 5);
        Scene scene = Scene.of(crate("load"), SceneEntry.of("rope", rope.withBreakForce(10)));

        assertThat(trip(scene, "a.gltf", 4).named("rope").orElseThrow().get(PhysicsJoint.class))
                .isEqualTo(rope);
        List<LevelNote> notes = Levels.write(scene, folder.resolve("a.tscn"), 4);
        assertNoted(notes, "rope", "no distance joint");
        assertNoted(notes, "rope", "never breaks");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tscn", "a.gltf"})
    void aCompoundKeepsItsMassAndItsCentreOfMass(String name) {
        Scene scene = Scene.of(
                crate("handle", PhysicsMass.DEFAULT.withInertia(new Vec3(1, 2, 3))),
                SceneEntry.of(
                        "head",
                        LocalTransform.at(5, 2, 3),
                        PhysicsCylinder.DEFAULT,
                        PhysicsBody.DEFAULT.withMass(3),
                        new PhysicsPart(SceneEntry.referenceTo(1))));
        Scene back = trip(scene, name, 4);
        SceneEntry handle = back.entries().get(0);

        assertThat(back.entries().get(1).get(PhysicsPart.class).body()).isEqualTo(handle.reference());
        assertThat(back.entries().stream()
                        .mapToDouble(entry -> entry.get(PhysicsBody.class).mass())
                        .sum())
                .isCloseTo(4, within(1e-6));
        assertNear(handle.pose().toWorld(handle.get(PhysicsMass.class).centerOfMass()), 4, 2, 3);
        assertNear(handle.get(PhysicsMass.class).inertia(), 1, 2, 3);
    }

    @Test
    void locksForcesConveyorsZonesAndCharactersSurviveGodotAndAreReportedForGltf() {
        List<Record> extras = List.of(
                PhysicsLocks.DEFAULT.withLinear(false, false, true).withAngular(true, true, false),
                new PhysicsForce(Vec3.X, Vec3.Z),
                new PhysicsDamping(1, 2, 3));
        GravityZone zone = GravityZone.DEFAULT.withGravity(new Vec3(3, 0, 4)).withPriority(2);
        Scene scene = Scene.of(
                crate("crate", extras.toArray(Record[]::new)),
                crate("belt", PhysicsBody.DEFAULT.withSurfaceVelocity(Vec3.X)).without(PhysicsDynamicTag.class),
                crate("zone", PhysicsBody.DEFAULT.withTrigger(true), new PhysicsStaticTag(), zone)
                        .without(PhysicsDynamicTag.class),
                SceneEntry.of(
                        "player",
                        PhysicsCapsule.DEFAULT,
                        new PhysicsKinematicTag(),
                        CharacterController.DEFAULT.withMaxSlope(30)));
        List<SceneEntry> back = trip(scene, "a.tscn", 4).entries();

        assertThat(back.get(0).components()).containsAll(extras);
        assertNear(back.get(1).get(PhysicsBody.class).surfaceVelocity(), 1, 0, 0);
        assertThat(back.get(2).components()).contains(zone);
        assertThat(back.get(3).components()).contains(CharacterController.DEFAULT.withMaxSlope(30));
        assertNear(
                trip(scene, "a.gltf", 4).entries().get(2).get(GravityZone.class).gravity(), 3, 0, 4);
        assertThat(Levels.write(scene, folder.resolve("a.gltf"), 4))
                .extracting(LevelNote::path)
                .containsExactly("crate", "crate", "crate", "belt", "player");
    }
}
