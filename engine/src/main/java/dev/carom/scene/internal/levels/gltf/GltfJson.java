package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads fields by the type that glTF gives them. A field of another type makes its owner {@link UnusableException}. */
final class GltfJson {
    private GltfJson() {}

    static JsonNode item(JsonNode owner, String array, JsonNode index) {
        JsonNode item = index.canConvertToInt() ? owner.path(array).path(index.asInt()) : MissingNode.getInstance();
        if (!item.isObject()) {
            throw new UnusableException(
                    index.isNumber()
                            ? "It names item " + index + " of " + array + ", which the file does not have."
                            : "It does not say which of the " + array + " it uses.");
        }
        return item;
    }

    static double number(JsonNode owner, String field, double fallback) {
        JsonNode value = owner.path(field);
        return value.isMissingNode() || value.isNull() ? fallback : finite(value, field);
    }

    /** Reads a count or an offset. */
    static int natural(JsonNode owner, String field, int fallback) {
        double number = number(owner, field, fallback);
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw new UnusableException("Its " + field + " is out of range.");
        }
        return (int) number;
    }

    /** Reads as many numbers as the fallback has. */
    private static double[] numbers(JsonNode owner, String field, double... fallback) {
        if (!owner.hasNonNull(field)) {
            return fallback;
        }
        JsonNode array = owner.path(field);
        if (!array.isArray() || array.size() != fallback.length) {
            throw new UnusableException("Its " + field + " should be " + fallback.length + " numbers.");
        }
        return IntStream.range(0, fallback.length)
                .mapToDouble(index -> finite(array.path(index), field))
                .toArray();
    }

    static Vec3 vector(JsonNode owner, String field, Vec3 fallback) {
        double[] parts = numbers(owner, field, fallback.x(), fallback.y(), fallback.z());
        return new Vec3(parts[0], parts[1], parts[2]);
    }

    static Quat rotation(JsonNode owner, String field) {
        double[] parts = numbers(owner, field, 0, 0, 0, 1);
        return new Quat(parts[0], parts[1], parts[2], parts[3]).normalized();
    }

    private static double finite(JsonNode value, String field) {
        if (!value.isNumber() || !Double.isFinite(value.asDouble())) {
            throw new UnusableException("Its " + field + " holds something that is not a finite number.");
        }
        return value.asDouble();
    }

    /** Returns the first of some extensions that an object has. The drafts of an extension had other names. */
    static JsonNode extension(JsonNode owner, String... names) {
        return Arrays.stream(names)
                .map(owner.path("extensions")::path)
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    /** Returns a node's transform relative to its parent. A matrix comes column by column. */
    static Affine transform(JsonNode node) {
        if (node.hasNonNull("matrix")) {
            double[] matrix = numbers(node, "matrix", new double[16]);
            IntFunction<Vec3> column = at -> new Vec3(matrix[4 * at], matrix[4 * at + 1], matrix[4 * at + 2]);
            return new Affine(column.apply(0), column.apply(1), column.apply(2), column.apply(3));
        }

        return Affine.of(
                vector(node, "translation", Vec3.ZERO), rotation(node, "rotation"), vector(node, "scale", Vec3.all(1)));
    }
}
