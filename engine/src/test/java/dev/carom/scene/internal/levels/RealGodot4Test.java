package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import dev.carom.physics.GravityZone;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Has Godot 4 play an export for two seconds.  */
class RealGodot4Test extends LevelFixture {
    private static final String SCRIPT = """
        extends SceneTree
        func _initialize() -> void:
            var level: Node = load("res://level.tscn").instantiate()
            root.add_child(level)
            var tops: Dictionary = {}
            for step: int in 121:
                await physics_frame
                for body: RigidBody3D in level.find_children("*", "RigidBody3D"):
                    if step > 40:
                        tops[body] = maxf(tops.get(body, -INF), body.position.y)
            for body: RigidBody3D in tops:
                var turn: float = rad_to_deg(body.basis.get_euler().z)
                print("body %s %f %f %f %f" % [body.name, body.position.x, body.position.y, turn, tops[body]])
            quit()
        """;

    private Scene scene = Scene.EMPTY;

    /** Where a body ended, how far it had turned about Z in degrees, and its greatest height after the first 40 steps. */
    private record End(double x, double y, double turn, double top) {}

    /** Adds a weightless crate in a lane of its own. */
    private Entity crate(String name, Record... components) {
        SceneEntry crate = SceneEntry.of(
                name,
                LocalTransform.at(0, 0, 5 * scene.nextId()),
                PhysicsBox.DEFAULT,
                new PhysicsDynamicTag(),
                new PhysicsDamping(0, 0));
        scene = scene.add(crate.with(components));
        return scene.named(name).orElseThrow().reference();
    }

    private void jointed(String name, JointType type, UnaryOperator<PhysicsJoint> change, Record... components) {
        Entity body = crate(name, components);
        PhysicsJoint joint =
                PhysicsJoint.of(type, body, Entity.NULL).withAxis(type == JointType.SLIDER ? Vec3.X : Vec3.Z);
        scene = scene.add(SceneEntry.of(
                name + "Joint", scene.get(SceneEntry.idOf(body)).get(LocalTransform.class), change.apply(joint)));
    }

    private Map<String, End> play(String engine) throws IOException, InterruptedException {

        Levels.write(scene, folder.resolve("level.tscn"), 4);
        return GodotScript.run(folder, engine, SCRIPT).stream()
                .filter(line -> line.startsWith("body "))
                .map(line -> line.split(" ", -1))
                .collect(Collectors.toMap(
                        words -> words[1],
                        words -> new End(
                                Double.parseDouble(words[2]),
                                Double.parseDouble(words[3]),
                                Double.parseDouble(words[4]),
                                Double.parseDouble(words[5]))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"GodotPhysics3D", "Jolt Physics"})
    void exportedBodiesAndJointsMoveAsTheyAreMeantTo(String engine) throws IOException, InterruptedException {
        PhysicsForce push = new PhysicsForce(Vec3.X, Vec3.Z.times(0.3));
        jointed("Stop", JointType.HINGE, hinge -> hinge.withLimits(-10, 40), push);
        jointed("Motor", JointType.HINGE, hinge -> hinge.withMotor(30, 100));
        jointed("Rail", JointType.SLIDER, slider -> slider.withLimits(-0.1, 0.5), push);
        jointed("Twist", JointType.BALL, ball -> ball.withSwing(20).withLimits(-10, 40), push);
        jointed("Drill", JointType.BALL, ball -> ball.withSwing(20).withMotor(30, 100));
        jointed("Cone", JointType.BALL, ball -> ball.withSwing(25).withAxis(Vec3.Y), push);
        jointed("Weld", JointType.FIXED, weld -> weld, push);
        jointed("Piston", JointType.SLIDER, slider -> slider.withMotor(0.5, 100));
        jointed(
                "Spring",
                JointType.SLIDER,
                slider -> slider.withSpring(1, 1),
                new PhysicsForce(Vec3.X.times(20), Vec3.ZERO));
        crate(
                "Locked",
                new PhysicsForce(new Vec3(1, 1, 0), Vec3.ZERO),
                PhysicsLocks.DEFAULT.withLinear(false, true, false));
        crate("Lifted", PhysicsDamping.DEFAULT);
        scene = scene.add(SceneEntry.of(
                "Zone",
                scene.named("Lifted").orElseThrow().get(LocalTransform.class),
                new PhysicsBox(new Vec3(9, 9, 1)),
                new PhysicsStaticTag(),
                PhysicsBody.DEFAULT.withTrigger(true),
                GravityZone.DEFAULT.withGravity(Vec3.X.negated())));
        PhysicsBody bouncy = PhysicsBody.DEFAULT.withBounciness(0.5);
        scene = scene.addAll(List.of(
                SceneEntry.of("Floor", LocalTransform.at(0, -0.5, -5), PhysicsBox.DEFAULT, bouncy),
                SceneEntry.of("Ball", LocalTransform.at(0, 2.5, -5), PhysicsRadius.DEFAULT, bouncy)));
        Map<String, End> ends = play(engine);

        assertThat(ends.get("Stop").turn).isCloseTo(40, within(2.0));
        assertThat(ends.get("Motor").turn).isCloseTo(60, within(2.0));
        assertThat(ends.get("Rail").x).isCloseTo(0.5, within(0.03));
        assertThat(ends.get("Twist").turn).isCloseTo(40, within(2.0));

        assertThat(ends.get("Weld").turn).isCloseTo(0, within(1.0));
        assertThat(ends.get("Locked").x).isCloseTo(2, within(0.1));
        assertThat(ends.get("Locked").y).isZero();
        assertThat(ends.get("Lifted").x).isCloseTo(-2, within(0.15));
        // From 2 m, a bounce of 0.5 comes back to a quarter of that.
        assertThat(ends.get("Ball").top - 0.5).isCloseTo(0.5, within(0.1));
        // Godot Physics ignores the drives of a six-axis joint, and a body rebounds from its cone.
        if (engine.startsWith("Jolt")) {
            assertThat(ends.get("Drill").turn).isCloseTo(60, within(2.0));
            assertThat(ends.get("Cone").turn).isCloseTo(25, within(2.0));
            assertThat(ends.get("Piston").x).isCloseTo(1, within(0.05));
            assertThat(ends.get("Spring").x).isCloseTo(20 / (4 * Math.PI * Math.PI), within(0.02));
        }
    }
}
