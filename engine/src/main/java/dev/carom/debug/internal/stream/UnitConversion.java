package dev.carom.debug.internal.stream;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldDescription;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsVelocity;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Converts between a game's coordinates and metres with Y up. Only the world's axes are turned; a body's own stay as they are.
 *
 * @param quarterTurns about X: 0, or -1 from Z up to Y up, or 1 back
 */
public record UnitConversion(int quarterTurns, double scale) {
    private static final Set<String> LENGTH_UNITS = Set.of("m", "m/s", "m/s²");
    private static final Quat QUARTER_TURN = Quat.about(Vec3.X, Math.PI / 2);

    UnitConversion inverse() {
        return new UnitConversion(-quarterTurns, 1 / scale);
    }

    boolean isIdentity() {
        return quarterTurns == 0 && scale == 1;
    }

    /** Swaps the axes exactly, which rotating by a quaternion would not. */
    Vec3 direction(Vec3 vector) {
        return quarterTurns == 0
                ? vector
                : new Vec3(vector.x(), 0 - quarterTurns * vector.z(), 0 + quarterTurns * vector.y());
    }

    Vec3 point(Vec3 vector) {
        return direction(vector).times(scale);
    }

    Quat rotation(Quat rotation) {
        return quarterTurns == 0
                ? rotation
                : (quarterTurns > 0 ? QUARTER_TURN : QUARTER_TURN.inverse()).times(rotation);
    }

    /** Converts a component's lengths, and what it gives in the world's axes. */
    Record component(Record component) {
        if (isIdentity()) {
            return component;
        }
        Record scaled = scaled(component);
        if (scaled instanceof LocalTransform at) {
            return LocalTransform.of(new Pose(direction(at.position()), rotation(at.rotation())));
        } else if (scaled instanceof PhysicsVelocity speed) {
            return new PhysicsVelocity(direction(speed.linear()), direction(speed.angular()));
        } else if (scaled instanceof PhysicsForce load) {
            return new PhysicsForce(point(load.force()), point(load.torque()).times(scale));
        } else if (scaled instanceof CharacterController character) {
            return character.withVelocity(direction(character.velocity()));
        } else if (scaled instanceof PhysicsJoint joint) {
            double factor = joint.type() == JointType.SLIDER || joint.type() == JointType.DISTANCE ? scale : 1;
            return joint.withAnchorB(direction(joint.anchorB()))
                    .withMotor(joint.motorSpeed() * factor, joint.motorMax())
                    .withLimits(
                            joint.min() * (joint.hasMin() ? factor : 1), joint.max() * (joint.hasMax() ? factor : 1));
        }
        return scaled;
    }

    private Record scaled(Record component) {
        ComponentType<Record> type = ComponentType.typeOf(component);
        List<FieldDescription> fields = type.description().fields();
        List<Object> values = type.values(component);
        return type.create(IntStream.range(0, fields.size())
                .mapToObj(at ->
                        LENGTH_UNITS.contains(fields.get(at).unit()) ? scaledValue(values.get(at)) : values.get(at))
                .toList());
    }

    private Object scaledValue(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(this::scaledValue).toList();
        }
        if (value instanceof Double length) {
            return length * scale;
        }
        return value instanceof Vec3 vector ? vector.times(scale) : value;
    }
}
