package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.JointType;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PathMode;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.SceneCheck;
import dev.carom.scene.SceneEntry;
import dev.carom.simulation.Simulation;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GodotBodyTest extends LevelFixture {
    private static final String CAPSULE = "[sub_resource type=\"CapsuleShape3D\" id=\"capsule\"]\n";

    private static PhysicsJoint joint(ImportedLevel level, String name) {
        return entry(level, name).get(PhysicsJoint.class);
    }

    private ImportedLevel jointed(String type, String... properties) {
        return godot4(
                BOX,
                ROOT,
                body("Frame", "StaticBody3D", "box"),
                body("Door", "RigidBody3D", "box", "mass = 4"),
                node(
                        "Joint",
                        type,
                        ".",
                        "node_a = NodePath(\"../Frame\")",
                        "node_b = NodePath(\"../Door\")",
                        String.join("\n", properties)));
    }

    @Test
    void aBodyOfSeveralShapesIsACompoundThatSharesItsMassByVolume() {
        ImportedLevel level = godot4(
                BOX,
                ROOT,
                node(
                        "Hammer",
                        "RigidBody3D",
                        ".",
                        "mass = 9",
                        "position = Vector3(5, 0, 0)",
                        "center_of_mass_mode = 1",
                        "center_of_mass = Vector3(0, 2, 0)",
                        "inertia = Vector3(1, 2, 3)"),
                node(
                        "Handle",
                        "CollisionShape3D",
                        "Hammer",
                        "shape = SubResource(\"box\")",
                        "position = Vector3(0, 1, 0)",
                        "rotation_degrees = Vector3(0, 0, 90)"),
                node("Head", "CollisionShape3D", "Hammer", "shape = SubResource(\"box\")", "scale = Vector3(2, 2, 2)"));
        SceneEntry hammer = entry(level, "Hammer");

        assertThat(level.notes()).isEmpty();
        assertThat(level.scene().entries())
                .extracting(entry -> entry.get(PhysicsBody.class).mass())
                .containsExactly(1.0, 8.0);
        assertThat(entry(level, "Hammer/Head").get(PhysicsPart.class).body()).isEqualTo(hammer.reference());
        assertNear(hammer.pose().toWorld(hammer.get(PhysicsMass.class).centerOfMass()), 5, 2, 0);
        assertNear(hammer.get(PhysicsMass.class).inertia(), 2, 1, 3);
    }

    @Test
    void dampingThatReplacesTheProjectsLeavesTheOtherBodiesTheirs() {
        write("project.godot", "[physics]\n3d/default_linear_damp=2.0\n");
        ImportedLevel level = godot4(
                BOX,
                ROOT,
                body("Own", "RigidBody3D", "box", "linear_damp_mode = 1"),
                body("Added", "RigidBody3D", "box", "linear_damp = 1"));

        assertThat(level.scene().singleton(PhysicsConfig.class).airFriction()).isZero();
        assertThat(level.scene().entries())
                .extracting(entry -> entry.get(PhysicsDamping.class).linear())
                .containsExactly(0.0, 3.0);
    }

    @Test
    void aCharacterWalksIfItIsACapsule() {
        ImportedLevel level = godot4(
                BOX,
                CAPSULE,
                ROOT,
                body("Player", "CharacterBody3D", "capsule", "floor_max_angle = 0.5235988"),
                body("Robot", "CharacterBody3D", "box"));

        assertThat(entry(level, "Player")
                        .find(CharacterController.class)
                        .orElseThrow()
                        .maxSlope())
                .isEqualTo(30);
        assertThat(entry(level, "Robot").has(CharacterController.class)).isFalse();
    }

    @Test
    void aHingesClockwiseLimitsTurnAroundAndItsStaticFrameBecomesAnEntity() {
        ImportedLevel level = jointed(
                "HingeJoint3D",
                "angular_limit/enable = true",
                "angular_limit/lower = 0",
                "angular_limit/upper = 0.5235988");

        assertThat(level.notes()).isEmpty();
        assertThat(joint(level, "Joint"))
                .isEqualTo(PhysicsJoint.of(
                                JointType.HINGE,
                                entry(level, "Door").reference(),
                                entry(level, "Frame").reference())
                        .withAxis(Vec3.Z)
                        .withLimits(-30, 0));
        assertThat(entry(level, "Frame").has(PhysicsStaticTag.class)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "FIXED | | ",
                "HINGE | angular_limit_y/enabled = false | ",
                "SLIDER | linear_limit_z/upper_distance = 2 | ",
                "BALL | angular_limit_x/enabled = false; angular_limit_y/enabled = false; angular_limit_z/enabled = false | ",
                "BALL | angular_limit_x/upper_angle = 1; angular_limit_y/upper_angle = 0.2 | uneven",
                "HINGE | angular_limit_x/enabled = false; linear_limit_y/upper_distance = 0.1 | without its freedom along Y",
                "SLIDER | linear_limit_x/enabled = false; angular_limit_x/upper_angle = 0.1 | without its freedom about X"
            })
    void aSixAxisJointBecomesTheNearestKindAndSaysWhereItDiffers(JointType kind, String properties, String difference) {
        ImportedLevel level = jointed("Generic6DOFJoint3D", properties == null ? "" : properties.replace("; ", "\n"));

        assertThat(joint(level, "Joint").type()).isEqualTo(kind);
        if (difference == null) {
            assertThat(level.notes()).isEmpty();
        } else {
            assertNoted(level.notes(), "Joint", difference);
        }
    }

    @Test
    void aSpringsStiffnessBecomesItsFrequency() {
        PhysicsJoint joint = joint(
                jointed(
                        "Generic6DOFJoint3D",
                        "linear_limit_y/enabled = false",
                        "linear_spring_y/enabled = true",
                        "linear_spring_y/stiffness = 400",
                        "linear_spring_y/damping = 40"),
                "Joint");

        assertThat(joint.springHertz()).isCloseTo(Math.sqrt(400 / 4.0) / (2 * Math.PI), within(1e-3));
        assertThat(joint.springDamping()).isEqualTo(0.5);
    }

    @Test
    void aJointThatNamesNoBodyIsReportedAndTheRestOpens() {
        ImportedLevel level = jointed("PinJoint3D", "node_a = NodePath(\"../Gone\")");

        assertThat(names(level)).containsExactly("Frame", "Door");
        assertNoted(level.notes(), "Joint", "../Gone");
    }

    @Test
    void aPhysicalBoneHangsFromTheNearestPhysicalBoneAboveIt() {
        String bones = "Skeleton/Simulator";
        ImportedLevel level = godot4(
                CAPSULE,
                ROOT,
                node(
                        "Skeleton",
                        "Skeleton3D",
                        ".",
                        "bones/0/name = \"hip\"",
                        "bones/1/name = \"thigh\"",
                        "bones/1/parent = 0",
                        "bones/2/name = \"calf.l\"",
                        "bones/2/parent = 1"),
                node("Simulator", "PhysicalBoneSimulator3D", "Skeleton"),
                node(
                        "Calf",
                        "PhysicalBone3D",
                        bones,
                        "bone_name = \"calf.l\"",
                        "position = Vector3(0, -2, 0)",
                        "friction = 0.6",
                        "joint_type = 2",
                        "joint_offset = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0)",
                        "joint_constraints/swing_span = 19.999992",
                        "joint_constraints/twist_span = 10"),
                node("Shape", "CollisionShape3D", bones + "/Calf", "shape = SubResource(\"capsule\")"),
                node("Hip", "PhysicalBone3D", bones, "bone_name = \"hip\"", "joint_type = 1"),
                node("Shape", "CollisionShape3D", bones + "/Hip", "shape = SubResource(\"capsule\")"));

        assertThat(names(level)).hasSize(3);
        assertThat(joint(level, bones + "/Calf/Joint"))
                .isEqualTo(PhysicsJoint.of(
                                JointType.BALL,
                                entry(level, bones + "/Calf").reference(),
                                entry(level, bones + "/Hip").reference())
                        .withAxis(Vec3.X)
                        .withSwing(20)
                        .withLimits(-10, 10));
        assertNear(entry(level, bones + "/Calf/Joint").pose().position(), 0, -1, 0);
        assertThat(entry(level, bones + "/Calf").get(PhysicsBody.class).friction())
                .isEqualTo(0.6);
    }

    /** A van of 1,000 kg over a floor, whose wheels just touch it when their springs are slack. */
    ImportedLevel van(String... properties) {
        String wheels = IntStream.range(0, 4)
                .mapToObj(index -> node(
                        "Wheel" + index,
                        "VehicleWheel3D",
                        "Van",
                        "position = Vector3(%d, -0.3, %d)".formatted(index % 2 * 2 - 1, index / 2 * 4 - 2),
                        "use_as_traction = true",
                        "wheel_radius = 0.4",
                        "wheel_rest_length = 0.3",
                        "suspension_stiffness = 40"))
                .collect(Collectors.joining());
        return godot4(
                BOX,
                ROOT,
                body("Floor", "StaticBody3D", "box", "position = Vector3(0, -0.5, 0)", "scale = Vector3(200, 1, 200)"),
                body(
                                "Van",
                                "VehicleBody3D",
                                "box",
                                "mass = 1000",
                                "position = Vector3(0, 1, 0)",
                                String.join("\n", properties))
                        + "scale = Vector3(2, 1, 4)\n",
                wheels);
    }

    @Test
    void aVehiclesWheelsAreSprungAndHingedAndPassTheCheck() {
        ImportedLevel level = van();

        assertBounds(entry(level, "Van/Wheel3"), 0.88, 0, 1.6, 1.12, 0.8, 2.4);
        assertThat(joint(level, "Van/Wheel3/Axle").type()).isEqualTo(JointType.HINGE);
        assertThat(joint(level, "Van/Wheel3/Suspension").springHertz()).isPositive();
        assertThat(SceneCheck.problems(level.scene())).isEmpty();
    }

    @Test
    void anAutoplayedAnimationMovesAndSpinsThePlatformsBelowItsTarget() {
        ImportedLevel level = godot4(
                BOX,
                """
            [sub_resource type="Animation" id="ride"]
            length = 8.0
            loop_mode = 1
            tracks/0/type = "value"
            tracks/0/path = NodePath("Lift:position")
            tracks/0/keys = {"values": [Vector3(0, 0, 0), Vector3(0, 4, 0), Vector3(0, 0, 0)]}
            tracks/1/type = "value"
            tracks/1/path = NodePath("Table:rotation")
            tracks/1/keys = {"values": [Vector3(0, 0, 0), Vector3(0, 4, 0)]}
            tracks/2/type = "position_3d"
            tracks/2/path = NodePath("Table")
            tracks/2/keys = PackedFloat32Array(0, 1, 0, 0, 0, 4, 1, 8, 0, 0)
            [sub_resource type="AnimationLibrary" id="all"]
            _data = {&"ride": SubResource("ride")}
            """,
                ROOT,
                node("Lift", "Node3D", "."),
                node("Deck", "AnimatableBody3D", "Lift", "position = Vector3(5, 0, 0)"),
                node("CollisionShape3D", "CollisionShape3D", "Lift/Deck", "shape = SubResource(\"box\")"),
                body("Table", "AnimatableBody3D", "box"),
                node(
                        "Player",
                        "AnimationPlayer",
                        ".",
                        "libraries = {&\"\": SubResource(\"all\")}",
                        "autoplay = &\"ride\""));

        assertThat(entry(level, "Lift/Deck").get(KinematicPath.class))
                .isEqualTo(KinematicPath.through(
                        List.of(new Vec3(5, 0, 0), new Vec3(5, 4, 0), new Vec3(5, 0, 0)), 1, PathMode.LOOP));
        assertThat(entry(level, "Table").get(KinematicPath.class))
                .isEqualTo(KinematicPath.through(List.of(Vec3.ZERO, new Vec3(8, 0, 0)), 2, PathMode.LOOP)
                        .withSpin(new Vec3(0, 0.5, 0)));
    }

    private static Vec3 playedFor(ImportedLevel level, String name, int ticks) {
        try (Simulation simulation = Simulation.create(1)) {
            Entity body = LoadedScene.load(level.scene(), simulation.world())
                    .colliderOf(entry(level, name).id())
                    .orElseThrow()
                    .entity();
            IntStream.range(0, ticks).forEach(tick -> simulation.step());
            return simulation.world().get(body, LocalTransform.class).position();
        }
    }

    @Test
    void aVehicleSettlesOnItsSpringsAndAcceleratesAsInGodot() {
        // Godot's four springs of 40 N/m for each kilogram see 0.7 / 1.1 of the movement.
        assertThat(playedFor(van(), "Van", 240).y()).isCloseTo(1 - 9.81 / (4 * 40 * 0.7 / 1.1), within(0.02));
        // Four wheels push 1,000 kg with 500 N each, for 3 s.
        assertThat(playedFor(van("engine_force = 500"), "Van", 180).z()).isCloseTo(0.5 * 2 * 3 * 3, within(0.5));
    }

    @Test
    void wheelsPassThroughATrailerThatIsJointedToTheirVehicle() {
        ImportedLevel level = godot4(
                BOX,
                ROOT,
                body("Cab", "VehicleBody3D", "box"),
                node("Wheel", "VehicleWheel3D", "Cab"),
                body("Trailer", "RigidBody3D", "box"),
                node("Pin", "PinJoint3D", ".", "node_a = NodePath(\"../Trailer\")", "node_b = NodePath(\"../Cab\")"));

        assertThat(SceneCheck.problems(level.scene())).isEmpty();
    }
}
