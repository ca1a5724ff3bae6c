package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import java.util.List;

/** Reads a node's transform, which Godot saves as a matrix and people also write as its parts. */
final class Transforms {
    private static final List<String> EULER_ORDERS = List.of("XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX");
    private static final int DEFAULT_ORDER = 2;

    private Transforms() {}

    /** Applies the properties in the order in which they are set, as Godot does. */
    static Affine of(Properties node) {
        Affine transform = Affine.IDENTITY;
        for (String key : node.values().keySet()) {
            transform = switch (key) {
                case "transform" -> matrix(node, key);
                case "position", "translation" -> transform.withOrigin(node.vector(key, Vec3.ZERO));
                case "basis" -> basis(node.numbers(key, 1, 0, 0, 0, 1, 0, 0, 0, 1), transform.origin());
                case "rotation" -> turned(transform, euler(node, node.vector(key, Vec3.ZERO)));
                case "rotation_degrees" ->
                    turned(transform, euler(node, node.vector(key, Vec3.ZERO).times(Math.PI / 180)));
                case "quaternion" -> turned(transform, quaternion(node.numbers(key, 0, 0, 0, 1)));
                case "scale" -> scaled(transform, node.vector(key, Vec3.all(1)));
                default -> transform;
            };
        }
        return transform;
    }

    static Affine matrix(Properties properties, String key) {
        double[] numbers = properties.numbers(key, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
        return basis(numbers, new Vec3(numbers[9], numbers[10], numbers[11]));
    }

    /** The file has the matrix row by row, and an axis is a column. */
    private static Affine basis(double[] rows, Vec3 origin) {
        return new Affine(
                new Vec3(rows[0], rows[3], rows[6]),
                new Vec3(rows[1], rows[4], rows[7]),
                new Vec3(rows[2], rows[5], rows[8]),
                origin);
    }

    static Variant value(Affine transform) {
        return new Variant.Numbers(numbers(transform));
    }

    /** Returns the twelve numbers of a transform, in the order of a file. */
    static double[] numbers(Affine transform) {
        Vec3 x = transform.x();
        Vec3 y = transform.y();
        Vec3 z = transform.z();
        Vec3 at = transform.origin();
        return new double[] {x.x(), y.x(), z.x(), x.y(), y.y(), z.y(), x.z(), y.z(), z.z(), at.x(), at.y(), at.z()};
    }

    private static Affine turned(Affine transform, Quat rotation) {
        return Affine.of(transform.origin(), rotation, Vec3.all(1)).times(transform.scaleAndShear());
    }

    private static Affine scaled(Affine transform, Vec3 scale) {
        return Affine.of(transform.origin(), transform.rotation(), scale);
    }

    private static Quat quaternion(double[] parts) {
        return new Quat(parts[0], parts[1], parts[2], parts[3]).normalized();
    }

    private static Quat euler(Properties node, Vec3 radians) {
        String order =
                EULER_ORDERS.get(Math.floorMod(node.integer("rotation_order", DEFAULT_ORDER), EULER_ORDERS.size()));
        Quat rotation = Quat.IDENTITY;
        for (int step = 0; step < 3; step++) {
            int axis = order.charAt(step) - 'X';
            rotation = rotation.times(Quat.about(Vec3.ZERO.with(axis, 1), radians.get(axis)));
        }
        return rotation;
    }
}
