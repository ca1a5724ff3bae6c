package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.LevelReport;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads what kind of body a node is, and how it moves. */
final class GodotBodies {
    private static final int OLD_STATIC_MODE = 1;
    static final int OLD_CHARACTER_MODE = 2;
    private static final int OLD_KINEMATIC_MODE = 3;
    private static final List<String> AXES = List.of("x", "y", "z");

    /** Properties that Carom has nothing for. Godot writes a property only when it is not at its default. */
    private static final List<String> IGNORED = List.of(
            "constant_linear_velocity",
            "constant_angular_velocity",
            "constant_force",
            "constant_torque",
            "center_of_mass",
            "inertia",
            "angular_damp",
            "axis_lock_linear_x",
            "axis_lock_linear_y",
            "axis_lock_linear_z",
            "space_override",
            "gravity_space_override",
            "linear_damp_space_override",
            "angular_damp_space_override");

    private GodotBodies() {}

    static Optional<BodyKind> kind(GodotNode node) {
        return Optional.ofNullable(
                switch (node.type.name()) {
                    case "StaticBody" -> BodyKind.WORLD;
                    case "AnimatableBody", "CharacterBody" -> BodyKind.KINEMATIC;
                    case "Area" -> BodyKind.TRIGGER;
                    case "RigidBody", "VehicleBody" -> rigidKind(node);
                    default -> null;
                });
    }

    private static BodyKind rigidKind(GodotNode node) {
        Properties body = node.properties;
        if (body.flag("freeze", false)) {
            return body.integer("freeze_mode", 0) == 0 ? BodyKind.WORLD : BodyKind.KINEMATIC;
        }
        return switch (oldMode(node)) {
            case OLD_STATIC_MODE -> BodyKind.WORLD;
            case OLD_KINEMATIC_MODE -> BodyKind.KINEMATIC;
            default -> BodyKind.DYNAMIC;
        };
    }

    /** In Godot 4, a property of this name belongs to the body's script. */
    private static int oldMode(GodotNode node) {
        return node.type.legacy() ? node.properties.integer("mode", 0) : 0;
    }

    /** Returns the node as Godot simulates it: a dynamic body loses its scale in the first physics step. */
    static NodeVisit simulated(NodeVisit visit, LevelReport report) {
        if (kind(visit.node()).orElse(null) != BodyKind.DYNAMIC
                || visit.world().scale().distanceTo(Vec3.all(1)) < 1e-3) {
            return visit;
        }
        report.approximated(
                visit.path(), "Its scale is ignored, as Godot does for a rigid body. Scale its shapes instead.");
        return visit.unscaled();
    }

    static BodyMotion motion(NodeVisit visit, LevelReport report) {
        Properties body = visit.properties();
        long locks = AXES.stream()
                .filter(axis -> body.flag("axis_lock_angular_" + axis, false))
                .count();
        boolean locked = locks == AXES.size()
                || body.flag("lock_rotation", false)
                || oldMode(visit.node()) == OLD_CHARACTER_MODE;
        if (locks > 0 && !locked) {
            report.approximated(
                    visit.path(), "It is locked against turning about some axes only. Here it turns about all.");
        }
        return new BodyMotion(
                body.number("mass", visit.node().type.is("VehicleBody") ? 40 : 1),
                !locked,
                new PhysicsVelocity(
                        body.vector("linear_velocity", Vec3.ZERO), body.vector("angular_velocity", Vec3.ZERO)),
                // In Godot 3, a damping of -1 stands for the project's.
                new PhysicsDamping(Math.max(0, body.number("linear_damp", 0)), body.number("gravity_scale", 1)));
    }

    static void reportIgnored(NodeVisit visit, LevelReport report) {
        Properties body = visit.properties();
        List<String> ignored = IGNORED.stream()
                .filter(key -> body.find(key).filter(GodotBodies::hasEffect).isPresent())
                .toList();
        if (!ignored.isEmpty()) {
            report.approximated(visit.path(), "Carom has nothing for its " + String.join(", ", ignored) + ".");
        }
        if (visit.node().type.is("Area") && !body.flag("monitoring", true)) {
            report.approximated(visit.path(), "The area has monitoring off. Here it reports what enters it.");
        }
    }

    private static boolean hasEffect(Variant value) {
        if (value instanceof Variant.Numbers numbers) {
            return Arrays.stream(numbers.values).anyMatch(number -> number != 0);
        }
        return value instanceof Variant.Numeric number ? number.value() > 0 : value.equals(new Variant.Flag(true));
    }
}
