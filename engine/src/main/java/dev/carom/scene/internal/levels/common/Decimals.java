package dev.carom.scene.internal.levels.common;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.math.BigDecimal;

/** Rounds away the floating-point error that transforms leave. */
public final class Decimals {
    private static final double STEPS = 1e9;

    private Decimals() {}

    /** Rounds to nine decimal places, far below what the 32-bit floats of level files can say. */
    public static double tidy(double value) {
        return Math.abs(value) < 1e6 ? Math.rint(value * STEPS) / STEPS + 0.0 : value;
    }

    public static Vec3 tidy(Vec3 vector) {
        return new Vec3(tidy(vector.x()), tidy(vector.y()), tidy(vector.z()));
    }

    public static Pose tidy(Pose pose) {
        Quat turn = pose.rotation();
        return new Pose(
                tidy(pose.position()), new Quat(tiny(turn.x()), tiny(turn.y()), tiny(turn.z()), tiny(turn.w())));
    }

    private static double tiny(double part) {
        return Math.abs(part) < 1e-14 ? 0 : part;
    }

    /** Returns the shortest decimal that a 32-bit float stands for: 0.1, and not 0.10000000149. */
    public static double widen(float value) {
        for (double steps = 1; steps <= STEPS; steps *= 10) {
            double rounded = Math.rint(value * steps) / steps + 0.0;
            if ((float) rounded == value) {
                return rounded;
            }
        }
        return value;
    }

    /** Writes a finite number with no exponent, which Godot 3 would misread in Java's spelling. */
    public static String plain(double value) {
        return BigDecimal.valueOf(tidy(value)).stripTrailingZeros().toPlainString();
    }
}
