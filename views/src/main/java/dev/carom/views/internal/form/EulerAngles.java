package dev.carom.views.internal.form;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/**
 * Shows a rotation as three angles in degrees. Many triples give one rotation, so the last one that was entered is
 * remembered: 120° about X must not come back as 60°, 180°, 180°.
 */
final class EulerAngles {
    private static final double RADIANS_IN_DEGREE = Math.PI / 180;
    /** Rounding to this many parts of a degree hides what the way through a quaternion adds. */
    private static final double PARTS = 1e9;

    private Vec3 entered = Vec3.ZERO;
    private Quat enteredRotation = Quat.IDENTITY;
    private Vec3 before = Vec3.ZERO;
    private Quat rotationBefore = Quat.IDENTITY;

    static FieldValue of(FieldValue rotation) {
        EulerAngles memory = new EulerAngles();
        return rotation.part(
                quat -> memory.read((Quat) quat), (quat, angles) -> memory.write((Quat) quat, (Vec3) angles));
    }

    private Vec3 read(Quat rotation) {
        if (rotation.equals(enteredRotation)) {
            return entered;
        }
        if (rotation.equals(rotationBefore)) {
            return before;
        }
        Vec3 radians = rotation.normalized().toEuler();
        return new Vec3(degrees(radians.x()), degrees(radians.y()), degrees(radians.z()));
    }

    /** A scrub starts each preview from the same old rotation, so its angles are remembered as well. */
    private Quat write(Quat old, Vec3 angles) {
        before = read(old);
        rotationBefore = old;
        entered = angles;
        enteredRotation = Quat.fromEuler(angles.times(RADIANS_IN_DEGREE));
        return enteredRotation;
    }

    private static double degrees(double radians) {
        return Math.round(radians / RADIANS_IN_DEGREE * PARTS) / PARTS;
    }
}
