package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.GravityZone;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.MassOverride;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads what kind of body a node is, and how it moves. */
final class GodotBodies {
    private static final int OLD_STATIC_MODE = 1;
    static final int OLD_CHARACTER_MODE = 2;
    private static final int OLD_KINEMATIC_MODE = 3;
    static final List<String> AXES = List.of("x", "y", "z");

    /** Properties with no equivalent in Carom. Godot writes a property only when it is not at its default. */
    private static final List<String> IGNORED = List.of(
            "constant_angular_velocity",
            "linear_damp_space_override",
            "angular_damp_space_override",
            "wind_force_magnitude");

    // The values of an area's space override that hide the areas below it.
    private static final Set<Integer> REPLACING_OVERRIDES = Set.of(2, 3);
    private static final int REPLACE_COMBINE = 4;

    private GodotBodies() {}

    static Optional<BodyKind> kind(GodotNode node) {
        return Optional.ofNullable(
                switch (node.type.name()) {
                    case "StaticBody" -> BodyKind.WORLD;
                    case "AnimatableBody", "CharacterBody" -> BodyKind.KINEMATIC;
                    case "Area" -> BodyKind.TRIGGER;
                    case "PhysicalBone" -> BodyKind.DYNAMIC;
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

    /** Tells whether a body's damping replaces the project's, and is not added to it. */
    static boolean replacesDamping(GodotNode node, String motion) {
        return node.properties.values().get(motion + "_damp_mode") instanceof Variant.Numeric mode && mode.value() == 1;
    }

    /** Returns what a body has beside its shapes. The project's damping is given if each body must hold it itself. */
    static BodyMotion motion(NodeVisit visit, BodyKind kind, PhysicsDamping project, LevelReport report) {
        Properties body = visit.properties();
        GodotType type = visit.node().type;
        if (kind == BodyKind.DYNAMIC) {
            return dynamic(visit, project);
        } else if (kind == BodyKind.TRIGGER) {
            return gravity(visit, report).map(BodyMotion.DEFAULT::with).orElse(BodyMotion.DEFAULT);
        } else if (type.is("CharacterBody")) {
            // Godot 3 has only KinematicBody, which also serves for platforms. A floating character does not fall.
            return type.legacy() || body.integer("motion_mode", 0) != 0
                    ? BodyMotion.DEFAULT
                    : BodyMotion.DEFAULT.with(CharacterController.DEFAULT
                            .withMaxSlope(Math.min(
                                    89,
                                    Math.rint(Math.toDegrees(body.number("floor_max_angle", Math.PI / 4)) * 1000)
                                            / 1000))
                            .withStepHeight(body.number("floor_snap_length", 0.1)));
        }
        return BodyMotion.DEFAULT.with(
                PhysicsVelocity.DEFAULT.withLinear(body.vector("constant_linear_velocity", Vec3.ZERO)));
    }

    private static BodyMotion dynamic(NodeVisit visit, PhysicsDamping project) {
        GodotNode node = visit.node();
        Properties body = node.properties;
        List<Boolean> angularLocks = locks(body, "angular");
        boolean rotates = angularLocks.contains(false)
                && !body.flag("lock_rotation", false)
                && oldMode(node) != OLD_CHARACTER_MODE;
        MassOverride override = new MassOverride(
                body.integer("center_of_mass_mode", 0) == 1
                        ? Optional.of(body.vector("center_of_mass", Vec3.ZERO))
                        : Optional.empty(),
                body.vector("inertia", Vec3.ZERO),
                Quat.IDENTITY);
        return new BodyMotion(
                body.number("mass", node.type.is("VehicleBody") ? 40 : 1),
                rotates,
                override.transformed(visit.world()),
                List.of(
                        new PhysicsVelocity(
                                body.vector("linear_velocity", Vec3.ZERO), body.vector("angular_velocity", Vec3.ZERO)),
                        new PhysicsDamping(
                                damping(node, "linear", project.linear()),
                                body.number("gravity_scale", 1),
                                damping(node, "angular", project.angular())),
                        new PhysicsLocks(
                                locks(body, "linear"), rotates ? angularLocks : PhysicsLocks.DEFAULT.angular()),
                        new PhysicsForce(
                                body.vector("constant_force", Vec3.ZERO), body.vector("constant_torque", Vec3.ZERO))));
    }

    private static List<Boolean> locks(Properties body, String motion) {
        return AXES.stream()
                .map(axis -> body.flag("axis_lock_" + motion + "_" + axis, false))
                .toList();
    }

    /** In Godot 3, a damping of -1 means none of its own. */
    private static double damping(GodotNode node, String motion, double project) {
        return Math.max(0, node.properties.number(motion + "_damp", 0)) + (replacesDamping(node, motion) ? 0 : project);
    }

    private static Optional<GravityZone> gravity(NodeVisit visit, LevelReport report) {
        Properties area = visit.properties();
        boolean legacy = visit.node().type.legacy();
        int override = area.integer(legacy ? "space_override" : "gravity_space_override", 0);
        if (override == 0) {
            return Optional.empty();
        } else if (override == REPLACE_COMBINE) {
            report.approximated(
                    visit.path(), "Its gravity adds to that of areas of higher priority, and does not replace it.");
        }
        Vec3 vector = area.vector(legacy ? "gravity_vec" : "gravity_point_center", Vec3.Y.negated());
        vector = area.vector("gravity_direction", vector);
        double strength = area.number("gravity", 9.8);
        GravityZone zone = GravityZone.DEFAULT
                .withReplaces(REPLACING_OVERRIDES.contains(override))
                .withPriority(area.integer("priority", 0));
        if (!area.flag("gravity_point", false)) {
            return Optional.of(zone.withGravity(Decimals.tidy(vector.times(strength))));
        }
        if (vector.length() > 0
                || area.number(legacy ? "gravity_distance_scale" : "gravity_point_unit_distance", 0) > 0) {
            report.approximated(
                    visit.path(), "Its point gravity pulls toward the centre of each shape, equally at any distance.");
        }
        return Optional.of(zone.withPull(strength));
    }

    static void reportIgnored(NodeVisit visit, LevelReport report) {
        Properties body = visit.properties();
        List<String> ignored = IGNORED.stream()
                .filter(key -> body.find(key).filter(GodotBodies::hasEffect).isPresent())
                .toList();
        if (!ignored.isEmpty()) {
            report.approximated(visit.path(), "Carom ignores its " + String.join(", ", ignored) + ".");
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
