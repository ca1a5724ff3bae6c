package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.Decimals;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells values and class names for Godot 3 or Godot 4. */
record GodotText(boolean legacy) {
    /** Returns the name of a 3D class, given without its "3D". */
    String type(String name) {
        return legacy ? name : name + "3D";
    }

    String subResource(String id) {
        return legacy ? "SubResource(" + id + ")" : "SubResource(\"" + id + "\")";
    }

    String resourceHeading(String type, String id) {
        return "\n[sub_resource type=\"" + type + "\" id=" + (legacy ? id : "\"" + id + "\"") + "]\n";
    }

    String transform(Affine transform) {
        return call(type("Transform"), Transforms.numbers(transform));
    }

    static String vector(Vec3 vector) {
        return call("Vector3", vector.x(), vector.y(), vector.z());
    }

    String points(Stream<Vec3> points) {
        double[] parts = points.flatMapToDouble(point -> Arrays.stream(new double[] {point.x(), point.y(), point.z()}))
                .toArray();
        return call(legacy ? "PoolVector3Array" : "PackedVector3Array", parts);
    }

    static String call(String type, double... numbers) {
        return Arrays.stream(numbers).mapToObj(Decimals::plain).collect(Collectors.joining(", ", type + "(", ")"));
    }

    /** Quotes text so that nothing in it can end the string or the line. */
    static String quoted(String text) {
        StringBuilder result = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            if (character == '"' || character == '\\') {
                result.append('\\').appendCodePoint(character);
            } else if (character == 0 || Character.getType(character) == Character.SURROGATE) {
                result.append('\uFFFD');
            } else if (character < ' ') {
                result.append(String.format(Locale.ROOT, "\\u%04x", character));
            } else {
                result.appendCodePoint(character);
            }
        });
        return result.append('"').toString();
    }

    static String line(String key, String value) {
        return key + " = " + value + "\n";
    }

    static String line(String key, double value) {
        return line(key, Decimals.plain(value));
    }

    /** Returns the properties in some lines that {@link #line} gave. */
    static Map<String, String> properties(String lines) {
        Map<String, String> properties = new LinkedHashMap<>();
        lines.lines().map(line -> line.split(" = ", 2)).forEach(parts -> properties.put(parts[0], parts[1]));
        return properties;
    }

    String metadata(String key, String value) {
        return legacy ? line("__meta__", "{\"" + key + "\": " + value + "}") : line("metadata/" + key, value);
    }
}
