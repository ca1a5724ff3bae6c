package dev.carom.geometry.internal;

import dev.carom.math.Vec3;
import java.math.BigDecimal;

/** Answers that rounding must not spoil. Each tries doubles first, and exact arithmetic when they are too close. */
final class ExactPredicates {
    /** A generous bound on the rounding error of a 3×3 determinant, relative to the sum of its terms' sizes. */
    private static final double DETERMINANT_ERROR = 2e-15;

    /** Below this ratio of a cross product to its terms, cancellation has cost more than three digits. */
    private static final double SLIVER = 1e-3;

    private ExactPredicates() {}

    /** Tells whether a point lies strictly on the side from which the triangle a, b, c is counter-clockwise. */
    static boolean above(Vec3 a, Vec3 b, Vec3 c, Vec3 point) {
        Vec3 first = b.minus(a);
        Vec3 second = c.minus(a);
        Vec3 offset = point.minus(a);
        double volume = first.cross(second).dot(offset);
        double error = DETERMINANT_ERROR * termSizes(first, second).dot(offset.abs());
        if (Math.abs(volume) > error || error == 0) {
            return volume > 0;
        }
        BigDecimal[] normal = cross(a, b, c);
        BigDecimal sum = BigDecimal.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            sum = sum.add(normal[axis].multiply(difference(point, a, axis)));
        }
        return sum.signum() > 0;
    }

    /** Returns a triangle's unit normal, true even for a sliver, or zero if it has no area. */
    static Vec3 normal(Vec3 a, Vec3 b, Vec3 c) {
        Vec3 first = b.minus(a);
        Vec3 second = c.minus(a);
        Vec3 rounded = first.cross(second);
        if (rounded.length() >= SLIVER * termSizes(first, second).length()) {
            return rounded.normalized();
        }
        BigDecimal[] exact = cross(a, b, c);
        return new Vec3(exact[0].doubleValue(), exact[1].doubleValue(), exact[2].doubleValue()).normalized();
    }

    private static Vec3 termSizes(Vec3 first, Vec3 second) {
        Vec3 u = first.abs();
        Vec3 v = second.abs();
        return new Vec3(u.y() * v.z() + u.z() * v.y(), u.z() * v.x() + u.x() * v.z(), u.x() * v.y() + u.y() * v.x());
    }

    private static BigDecimal[] cross(Vec3 a, Vec3 b, Vec3 c) {
        BigDecimal[] result = new BigDecimal[3];
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            int last = (axis + 2) % 3;
            result[axis] = difference(b, a, next)
                    .multiply(difference(c, a, last))
                    .subtract(difference(b, a, last).multiply(difference(c, a, next)));
        }
        return result;
    }

    private static BigDecimal difference(Vec3 to, Vec3 from, int axis) {
        return new BigDecimal(to.get(axis)).subtract(new BigDecimal(from.get(axis)));
    }
}
