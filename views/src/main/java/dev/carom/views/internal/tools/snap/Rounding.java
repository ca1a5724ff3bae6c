package dev.carom.views.internal.tools.snap;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Rounds floating-point error out of scene files and readouts, so that 0.1 + 0.2 is 0.3. */
public final class Rounding {

    private static final double PER_TURN = 1e14;

    private Rounding() {}

    /** Adds an offset. A coordinate that does not move keeps every digit. */
    public static Vec3 sum(Vec3 point, Vec3 offset) {
        Vec3 sum = point;
        for (int axis = 0; axis < 3; axis++) {
            if (Decimals.tidy(offset.get(axis)) != 0) {
                sum = sum.with(axis, Decimals.tidy(point.get(axis) + offset.get(axis)));
            }
        }
        return sum;
    }

    public static Quat rotation(Quat rotation) {
        Quat unit = rotation.normalized();
        double sign = unit.w() < 0 ? -1 : 1;
        return new Quat(
                roundPart(sign * unit.x()),
                roundPart(sign * unit.y()),
                roundPart(sign * unit.z()),
                roundPart(sign * unit.w()));
    }

    /** Returns the nearest multiple of a step. */
    public static double toStep(double value, double step) {
        return Decimals.tidy(Math.rint(value / step) * step);
    }

    /** Writes a number to three decimals, or to two digits if it is smaller than that. */
    public static String text(double value) {
        BigDecimal exact = BigDecimal.valueOf(Decimals.tidy(value));
        BigDecimal rounded =
                Math.abs(value) < 0.01 ? exact.round(new MathContext(2)) : exact.setScale(3, RoundingMode.HALF_EVEN);
        return rounded.stripTrailingZeros().toPlainString().replace('-', '−');
    }

    public static String signed(double value) {
        return (Decimals.tidy(value) > 0 ? "+" : "") + text(value);
    }

    public static String speed(Vec3 velocity) {
        return text(toStep(velocity.length(), 0.1)) + " m/s";
    }

    public static String metres(double value) {
        return text(value) + " m";
    }

    public static String text(Vec3 vector, String between) {
        return text(vector.x()) + between + text(vector.y()) + between + text(vector.z());
    }

    /** Adding zero turns a negative zero into a plain one. */
    private static double roundPart(double part) {
        return Math.rint(part * PER_TURN) / PER_TURN + 0.0;
    }
}
