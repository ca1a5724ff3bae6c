package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Named values, read by the type that the caller expects. A value of another type makes its owner {@link UnusableException}. */
record Properties(Map<String, Variant> values) {
    static final Properties NONE = new Properties(Map.of());

    Optional<Variant> find(String key) {
        return Optional.ofNullable(values.get(key)).filter(value -> !Variant.NULL.equals(value));
    }

    boolean has(String key) {
        return find(key).isPresent();
    }

    /** Returns these properties with others set after them. The order matters where two set the same thing. */
    Properties overriddenBy(Properties later) {
        if (values.isEmpty() || later.values.isEmpty()) {
            return values.isEmpty() ? later : this;
        }
        Map<String, Variant> merged = new LinkedHashMap<>(values);
        merged.keySet().removeAll(later.values.keySet());
        merged.putAll(later.values);
        return new Properties(merged);
    }

    double number(String key, double fallback) {
        double number = typed(key, Variant.Numeric.class, "a number")
                .map(Variant.Numeric::value)
                .orElse(fallback);
        if (!Double.isFinite(number)) {
            throw wrong(key, "a finite number");
        }
        return number;
    }

    int integer(String key, int fallback) {
        return (int) number(key, fallback);
    }

    /** Reads 32 bits, which Godot 4 writes unsigned and Godot 3 either way. */
    int bits(String key, int fallback) {
        return (int) (long) number(key, fallback);
    }

    boolean flag(String key, boolean fallback) {
        return values.get(key) instanceof Variant.Numeric number
                ? number.value() != 0
                : typed(key, Variant.Flag.class, "true or false")
                        .map(Variant.Flag::value)
                        .orElse(fallback);
    }

    /** Reads text, or a number as text: Godot 3 gives resources numbers for ids. Anything else counts as absent. */
    String text(String key) {
        return asText(values.getOrDefault(key, Variant.NULL));
    }

    static String asText(Variant value) {
        if (value instanceof Variant.Numeric number) {
            return Long.toString((long) number.value());
        }
        return value instanceof Variant.Text text ? text.value() : "";
    }

    Vec3 vector(String key, Vec3 fallback) {
        double[] parts = numbers(key, fallback.x(), fallback.y(), fallback.z());
        return new Vec3(parts[0], parts[1], parts[2]);
    }

    /** Reads as many numbers as the fallback has. */
    double[] numbers(String key, double... fallback) {
        double[] numbers = has(key) ? packed(key, 1) : fallback;
        if (numbers.length != fallback.length) {
            throw wrong(key, fallback.length + " numbers");
        }
        return numbers;
    }

    /** Reads a packed array whose items have some numbers each. A plain array of the same items also serves. */
    double[] packed(String key, int stride) {
        Variant value = find(key).orElseGet(Variant.Numbers::new);
        double[] numbers = value instanceof Variant.Items array
                ? array.items().stream()
                        .flatMapToDouble(item -> Arrays.stream(numbersIn(key, item)))
                        .toArray()
                : numbersIn(key, value);
        if (numbers.length % stride != 0 || !Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw wrong(key, stride == 1 ? "finite numbers" : "finite numbers in groups of " + stride);
        }
        return numbers;
    }

    private static double[] numbersIn(String key, Variant value) {
        if (value instanceof Variant.Numbers numbers) {
            return numbers.values;
        } else if (value instanceof Variant.Numeric number) {
            return new double[] {number.value()};
        }
        throw wrong(key, "numbers");
    }

    List<Vec3> points(String key) {
        double[] parts = packed(key, 3);
        return IntStream.range(0, parts.length / 3)
                .mapToObj(index -> new Vec3(parts[3 * index], parts[3 * index + 1], parts[3 * index + 2]))
                .toList();
    }

    /** Reads an outline of 2D points into the XY plane. */
    List<Vec3> outline(String key) {
        double[] parts = packed(key, 2);
        return IntStream.range(0, parts.length / 2)
                .mapToObj(index -> new Vec3(parts[2 * index], parts[2 * index + 1], 0))
                .toList();
    }

    ByteBuffer bytes(String key) {
        byte[] bytes = typed(key, Variant.Bytes.class, "bytes")
                .map(array -> array.values)
                .orElse(new byte[0]);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    List<Variant> items(String key) {
        return typed(key, Variant.Items.class, "an array")
                .map(Variant.Items::items)
                .orElse(List.of());
    }

    /** Reads a dictionary. Anything else counts as an empty one. */
    Properties entries(String key) {
        return of(values.getOrDefault(key, Variant.NULL));
    }

    /** Returns metadata, which Godot 4 keeps as properties and Godot 3 in one dictionary. */
    Variant metadata(String key) {
        return find("metadata/" + key).or(() -> entries("__meta__").find(key)).orElse(Variant.NULL);
    }

    static Properties of(Variant value) {
        return value instanceof Variant.Entries dictionary ? new Properties(dictionary.entries()) : NONE;
    }

    private <T extends Variant> Optional<T> typed(String key, Class<T> type, String expected) {
        Optional<Variant> value = find(key);
        if (value.isPresent() && !type.isInstance(value.get())) {
            throw wrong(key, expected);
        }
        return value.map(type::cast);
    }

    private static UnusableException wrong(String key, String expected) {
        return new UnusableException("The property " + key + " should be " + expected + ".");
    }
}
