package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.GravityZone;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.LevelReport;
import java.util.List;
import java.util.stream.IntStream;

/** Writes what a body has beside its shapes as the properties of its Godot node. */
final class GodotMotionText {
    private static final int COMBINE = 1;
    private static final int REPLACE = 3;

    private final StringBuilder lines = new StringBuilder();
    private final ExportedBody body;
    private final BodyMotion motion;
    private final boolean legacy;
    private final LevelReport report;

    private GodotMotionText(ExportedBody body, boolean legacy, LevelReport report) {
        this.body = body;
        this.legacy = legacy;
        this.report = report;
        motion = body.motion();
    }

    static String of(ExportedBody body, boolean legacy, LevelReport report) {
        GodotMotionText text = new GodotMotionText(body, legacy, report);
        if (body.kind() == BodyKind.DYNAMIC) {
            text.writeDynamic();
        } else if (body.kind() == BodyKind.TRIGGER) {
            body.motion().find(GravityZone.class).ifPresent(text::writeGravity);
        } else {
            text.unlessZero(
                    "constant_linear_velocity",
                    body.motion().get(PhysicsVelocity.class).linear());
            body.motion().find(CharacterController.class).ifPresent(text::writeCharacter);
        }
        return text.lines.toString();
    }

    private void writeDynamic() {
        PhysicsDamping damping = motion.get(PhysicsDamping.class);
        put("mass", motion.mass());
        if (damping.gravityScale() != 1) {
            put("gravity_scale", damping.gravityScale());
        }
        if (!motion.rotates()) {
            lines.append(
                    legacy
                            ? GodotText.line("mode", GodotBodies.OLD_CHARACTER_MODE)
                            : GodotText.line("lock_rotation", "true"));
        }
        unlessZero("linear_velocity", motion.get(PhysicsVelocity.class).linear());
        unlessZero("angular_velocity", motion.get(PhysicsVelocity.class).angular());
        // The body's damping replaces the project's, so that it moves as it did here.
        lines.append(legacy ? "" : "linear_damp_mode = 1\nangular_damp_mode = 1\n");
        put("linear_damp", damping.linear());
        put("angular_damp", damping.angular());
        writeLocks("linear", motion.get(PhysicsLocks.class).linear());
        writeLocks("angular", motion.get(PhysicsLocks.class).angular());

        PhysicsForce force = motion.get(PhysicsForce.class);
        PhysicsMass mass = motion.override().componentAt(body.pose());
        if (legacy) {
            if (!force.equals(PhysicsForce.DEFAULT) || !mass.equals(PhysicsMass.DEFAULT)) {
                report.approximated(body.name(), "Godot 3 has no constant force, centre of mass or inertia to set.");
            }
            return;
        }
        unlessZero("constant_force", force.force());
        unlessZero("constant_torque", force.torque());
        if (motion.override().center().isPresent()) {
            put("center_of_mass_mode", 1);
            lines.append(GodotText.line("center_of_mass", GodotText.vector(mass.centerOfMass())));
        }
        unlessZero("inertia", mass.inertia());
    }

    private void writeLocks(String kind, List<Boolean> locks) {
        IntStream.range(0, 3)
                .filter(locks::get)
                .forEach(axis ->
                        lines.append(GodotText.line("axis_lock_" + kind + "_" + GodotBodies.AXES.get(axis), "true")));
    }

    private void writeGravity(GravityZone zone) {
        boolean isPoint = zone.pull() != 0;
        if (isPoint && zone.gravity().length() > 0) {
            report.approximated(
                    body.name(), "An area has point gravity or directional gravity, so only its pull is exported.");
        }
        put("priority", zone.priority());
        put(legacy ? "space_override" : "gravity_space_override", zone.replaces() ? REPLACE : COMBINE);
        lines.append(GodotText.line("gravity_point", String.valueOf(isPoint)))
                .append(GodotText.line(
                        legacy ? "gravity_vec" : isPoint ? "gravity_point_center" : "gravity_direction",
                        GodotText.vector(isPoint ? Vec3.ZERO : zone.gravity().normalized())));
        put("gravity", isPoint ? zone.pull() : zone.gravity().length());
    }

    private void writeCharacter(CharacterController character) {
        report.approximated(body.name(), "In Godot a character needs a script to walk, fall, climb steps and push.");
        if (!legacy) {
            put("floor_max_angle", Math.toRadians(character.maxSlope()));
            put("floor_snap_length", character.stepHeight());
        }
    }

    private void put(String key, double value) {
        lines.append(GodotText.line(key, value));
    }

    private void unlessZero(String key, Vec3 vector) {
        if (vector.length() > 0) {
            lines.append(GodotText.line(key, GodotText.vector(vector)));
        }
    }
}
