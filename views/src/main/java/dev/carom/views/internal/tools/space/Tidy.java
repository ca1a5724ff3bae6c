package dev.carom.views.internal.tools.space;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Keeps the dust of arithmetic out of scene files and off the screen: 0.1 and 0.2 make 0.3. */
public final class Tidy {
    private static final double PER_METRE = 1e9;
    private static final double PER_TURN = 1e14;

    private Tidy() {}

    public static double number(double value) {
        return round(value, PER_METRE);
    }

    public static Vec3 vector(Vec3 vector) {
        return new Vec3(number(vector.x()), number(vector.y()), number(vector.z()));
    }

    /** Adds an offset. A coordinate that does not move keeps every digit. */
    public static Vec3 sum(Vec3 point, Vec3 offset) {
        Vec3 sum = point;
        for (int axis = 0; axis < 3; axis++) {
            if (number(offset.get(axis)) != 0) {
                sum = sum.with(axis, number(point.get(axis) + offset.get(axis)));
            }
        }
        return sum;
    }

    public static Quat rotation(Quat rotation) {
        Quat unit = rotation.normalized();
        double sign = unit.w() < 0 ? -1 : 1;
        return new Quat(
                round(sign * unit.x(), PER_TURN),
                round(sign * unit.y(), PER_TURN),
                round(sign * unit.z(), PER_TURN),
                round(sign * unit.w(), PER_TURN));
    }

    /** Returns the nearest multiple of a step. */
    public static double toStep(double value, double step) {
        return number(Math.rint(value / step) * step);
    }

    /** Writes a number to three decimals, or to two digits if it is smaller than that. */
    public static String text(double value) {
        BigDecimal exact = BigDecimal.valueOf(number(value));
        BigDecimal rounded =
                Math.abs(value) < 0.01 ? exact.round(new MathContext(2)) : exact.setScale(3, RoundingMode.HALF_EVEN);
        return rounded.stripTrailingZeros().toPlainString().replace('-', '−');
    }

    public static String signed(double value) {
        return (number(value) > 0 ? "+" : "") + text(value);
    }

    public static String metres(double value) {
        return text(value) + " m";
    }

    public static String text(Vec3 vector, String between) {
        return text(vector.x()) + between + text(vector.y()) + between + text(vector.z());
    }

    /** Adding zero turns a negative zero into a plain one. */
    private static double round(double value, double parts) {
        return Math.rint(value * parts) / parts + 0.0;
    }
}
