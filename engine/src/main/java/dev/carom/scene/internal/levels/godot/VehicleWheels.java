package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.ImportedJoint;
import dev.carom.scene.internal.levels.common.ImportedJoint.Attachment;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.MassOverride;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.SourceJoint;
import dev.carom.scene.internal.levels.common.SourceJoint.Range;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Builds real wheels for a {@code VehicleBody3D}, whose own are rays. Each is a cylinder on a hinge, and its hub slides
 * on a spring along the ray.
 */
final class VehicleWheels {
    /** Of the vehicle's mass, for the wheel and again for its hub. Much lighter, and their joints would stretch. */
    private static final double MASS_SHARE = 0.05;

    private static final double WIDTH_IN_RADII = 0.6;

    /** Godot's default slip of 10.5 only means that a tyre grips. */
    private static final double MAX_FRICTION = 2;

    /** Metres a second. An engine force has no top speed, but a motor needs one. */
    private static final double TOP_SPEED = 50;

    private static final Affine Y_TO_X = new Affine(Vec3.Y.negated(), Vec3.X, Vec3.Z, Vec3.ZERO);

    private final LevelBuilder level;
    private final Map<ImportedBody, List<Wheel>> wheels = new HashMap<>();

    private record Wheel(NodeVisit visit, ImportedBody tyre, Pose center) {}

    VehicleWheels(LevelBuilder level) {
        this.level = level;
    }

    void add(NodeVisit visit, NodeVisit vehicle, ImportedBody chassis) {
        Properties wheel = visit.properties();
        double mass = chassis.motion().mass();
        double radius = wheel.number("wheel_radius", 0.5);
        double restLength = wheel.number("wheel_rest_length", 0.15);
        double steering = control(visit, vehicle, "steering", "use_as_steering");
        Pose center = visit.world().pose().times(new Pose(Vec3.Y.times(-restLength), Quat.about(Vec3.Y, steering)));

        BodyMotion motion = new BodyMotion(
                MASS_SHARE * mass,
                true,
                MassOverride.NONE,
                List.of(
                        PhysicsVelocity.DEFAULT.withLinear(
                                chassis.motion().get(PhysicsVelocity.class).linear()),
                        chassis.motion().get(PhysicsDamping.class)));
        String hubPath = NodePaths.join(visit.path(), "Hub");
        ImportedBody tyre = level.addBody(visit.path(), BodyKind.DYNAMIC, motion, null);
        level.addCollider(
                tyre,
                new ImportedBody.BodyShape(
                        visit.path(),
                        SourceShape.cylinder(radius, WIDTH_IN_RADII * radius),
                        Affine.of(center).times(Y_TO_X),
                        GodotShapes.layers(vehicle.properties()),
                        new SurfaceMaterial(Math.min(wheel.number("wheel_friction_slip", 10.5), MAX_FRICTION), 0)));
        // The hub passes the wheel's torque on to the chassis, so it gets a wheel's inertia and not that of its small
        // shape.
        MassOverride inertia =
                new MassOverride(Optional.empty(), Vec3.all(motion.mass() * radius * radius), Quat.IDENTITY);
        ImportedBody hub = level.addBody(
                hubPath, BodyKind.DYNAMIC, new BodyMotion(motion.mass(), true, inertia, motion.components()), null);
        level.addCollider(
                hub,
                new ImportedBody.BodyShape(
                        hubPath,
                        SourceShape.sphere(radius / 4),
                        Affine.of(center),
                        new PhysicsLayer(0, 0),
                        SurfaceMaterial.DEFAULT));

        // Godot's stiffness and damping are for each kilogram of the vehicle. It starts the ray a radius too high and
        // measures it as if it had not, so its spring sees only this share of each movement.
        double share = (restLength + radius) / (restLength + 2 * radius);
        double damping = (wheel.number("damping_compression", 0.83) + wheel.number("damping_relaxation", 0.88)) / 2;
        SourceJoint suspension = new SourceJoint(Range.LOCKED)
                .limit(
                        1,
                        new Range(
                                0,
                                Math.max(
                                        0,
                                        wheel.number(
                                                        "suspension_travel",
                                                        visit.node().type.either(0.2, 5))
                                                / share)))
                .spring(
                        1,
                        new SourceJoint.Spring(
                                share * mass * wheel.number("suspension_stiffness", 5.88), mass * damping, 0, false));
        SourceJoint axle = new SourceJoint(Range.LOCKED).limit(SourceJoint.ANGULAR, Range.FREE);
        motor(visit, vehicle, radius).ifPresent(motor -> axle.motor(SourceJoint.ANGULAR, motor));

        level.addJoint(joint(visit, "Suspension", suspension, chassis, hub, center));
        level.addJoint(joint(visit, "Axle", axle, hub, tyre, center));
        Wheel added = new Wheel(visit, tyre, center);
        wheels.computeIfAbsent(chassis, unused -> new ArrayList<>()).add(added);
        exempt(added, chassis);
        level.report()
                .approximated(
                        visit.path(),
                        "Godot's wheel is a ray. Here it is a cylinder on a hinge and a sprung slider, which add a tenth of the vehicle's mass.");
    }

    /** Lets a vehicle's wheels pass through a body that its chassis passes through, such as its trailer. */
    void exempt(ImportedBody chassis, ImportedBody other) {
        wheels.getOrDefault(chassis, List.of()).forEach(wheel -> exempt(wheel, other));
    }

    /** This joint holds nothing. It is there because only bodies that share a joint pass through each other. */
    private void exempt(Wheel wheel, ImportedBody other) {
        level.addJoint(
                joint(wheel.visit, "No collision", new SourceJoint(Range.FREE), other, wheel.tyre, wheel.center));
    }

    private static Optional<SourceJoint.Motor> motor(NodeVisit visit, NodeVisit vehicle, double radius) {
        double engine = control(visit, vehicle, "engine_force", "use_as_traction");
        double brake = visit.properties().number("brake", vehicle.properties().number("brake", 0));
        // The force grows with what hubs and rolling wheels add to the mass, so that the vehicle accelerates as in
        // Godot.
        long count = vehicle.node().children.values().stream()
                .filter(child -> child.type.is("VehicleWheel"))
                .count();
        engine *= 1 + 2.5 * MASS_SHARE * (double) count;
        if (engine != 0) {
            return Optional.of(
                    new SourceJoint.Motor(Math.signum(engine) * TOP_SPEED / radius, Math.abs(engine) * radius));
        }
        return brake > 0
                ? Optional.of(new SourceJoint.Motor(0, brake * GodotJoints.STEPS_PER_SECOND * radius))
                : Optional.empty();
    }

    /** Returns a wheel's own value, or the vehicle's if the wheel is used for that. */
    private static double control(NodeVisit wheel, NodeVisit vehicle, String key, String use) {
        return wheel.properties()
                .number(
                        key,
                        wheel.properties().flag(use, false)
                                ? vehicle.properties().number(key, 0)
                                : 0);
    }

    private static ImportedJoint joint(
            NodeVisit wheel, String name, SourceJoint freedom, ImportedBody base, ImportedBody moving, Pose frame) {
        return new ImportedJoint(
                NodePaths.join(wheel.path(), name),
                freedom,
                new Attachment(base, frame),
                new Attachment(moving, frame),
                false);
    }
}
