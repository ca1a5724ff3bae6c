package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decodes the tagged values of a binary resource. Every length is checked against the bytes that are left. */
final class BinaryValues {
    private final ByteBuffer data;
    private final GodotFile file;
    private final boolean doublePrecision;
    private final List<String> names = new ArrayList<>();

    /** Reads the table of names, at which the data must stand. */
    BinaryValues(ByteBuffer data, GodotFile file, boolean doublePrecision) {
        this.data = data;
        this.file = file;
        this.doublePrecision = doublePrecision;
        for (int left = count(data, Integer.BYTES); left > 0; left--) {
            names.add(string(data));
        }
    }

    /** Reads the length of a list whose items take at least so many bytes each. The top bit is a flag. */
    static int count(ByteBuffer data, int itemBytes) {
        int count = data.getInt() & Integer.MAX_VALUE;
        if (count > data.remaining() / itemBytes) {
            throw new BufferUnderflowException();
        }
        return count;
    }

    static String string(ByteBuffer data) {
        byte[] bytes = new byte[count(data, 1)];
        data.get(bytes);
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.indexOf(0) < 0 ? text : text.substring(0, text.indexOf(0));
    }

    Properties properties() {
        Map<String, Variant> properties = new LinkedHashMap<>();
        for (int left = count(data, Long.BYTES); left > 0; left--) {
            properties.put(name(), value(0));
        }
        return new Properties(properties);
    }

    /** A name is an index into the table or, with the top bit set, a string in place. */
    private String name() {
        return data.getInt(data.position()) < 0 ? string(data) : names.get(data.getInt());
    }

    private Variant value(int depth) {
        Limit.VALUE_DEPTH.check(depth, file.name());
        int tag = data.getInt();
        return switch (tag) {
            case 1, 42, 43 -> Variant.NULL; // Nil, Callable, Signal
            case 2 -> new Variant.Flag(data.getInt() != 0);
            case 3, 23 -> new Variant.Numeric(data.getInt()); // int, RID
            case 4 -> new Variant.Numeric(real());
            case 5, 44 -> new Variant.Text(string(data)); // String, StringName
            case 10 -> numbers(2, this::real); // Vector2
            case 12 -> numbers(3, this::real); // Vector3
            case 11, 13, 14, 50 -> numbers(4, this::real); // Rect2, Plane, Quaternion, Vector4
            case 15, 18 -> numbers(6, this::real); // AABB, Transform2D
            case 16 -> numbers(9, this::real); // Basis
            case 17 -> numbers(12, this::real); // Transform3D
            case 20 -> numbers(4, this::single); // Color
            case 22 -> nodePath();
            case 24 -> resource();
            case 26 -> dictionary(depth);
            case 30 -> items(() -> value(depth + 1));
            case 31 -> bytes();
            case 32 -> packed(1, data::getInt);
            case 33 -> packed(1, this::single);
            case 34 -> items(() -> new Variant.Text(string(data)));
            case 35 -> packed(3, this::real); // PackedVector3Array
            case 36 -> packed(4, this::single); // PackedColorArray
            case 37 -> packed(2, this::real); // PackedVector2Array
            case 40 -> new Variant.Numeric((double) data.getLong());
            case 41 -> new Variant.Numeric(data.getDouble());
            case 45 -> numbers(2, data::getInt); // Vector2i
            case 47 -> numbers(3, data::getInt); // Vector3i
            case 46, 51 -> numbers(4, data::getInt); // Rect2i, Vector4i
            case 48 -> packed(1, () -> (double) data.getLong());
            case 49 -> packed(1, data::getDouble);
            case 52 -> numbers(16, this::real); // Projection
            case 53 -> packed(4, this::real); // PackedVector4Array
            default -> throw new UnusableException(file.name() + " holds a value of the unknown type " + tag + ".");
        };
    }

    private double single() {
        return Decimals.widen(data.getFloat());
    }

    private double real() {
        return doublePrecision ? data.getDouble() : single();
    }

    private static Variant numbers(int count, DoubleSupplier next) {
        double[] numbers = new double[count];
        Arrays.setAll(numbers, index -> next.getAsDouble());
        return new Variant.Numbers(numbers);
    }

    private Variant packed(int parts, DoubleSupplier next) {
        return numbers(parts * count(data, parts * Float.BYTES), next);
    }

    private Variant items(Supplier<Variant> next) {
        return new Variant.Items(
                Stream.generate(next).limit(count(data, Integer.BYTES)).toList());
    }

    private Variant bytes() {
        byte[] bytes = new byte[count(data, 1)];
        data.get(bytes).position(data.position() + (-bytes.length & 3));
        return new Variant.Bytes(bytes);
    }

    private Variant dictionary(int depth) {
        Map<String, Variant> entries = new LinkedHashMap<>();
        for (int left = count(data, Long.BYTES); left > 0; left--) {
            entries.put(Properties.asText(value(depth + 1)), value(depth + 1));
        }
        return new Variant.Entries(entries);
    }

    private Variant nodePath() {
        int steps = data.getChar();
        short subnames = data.getShort();
        String path =
                Stream.generate(this::name).limit(steps).collect(Collectors.joining("/", subnames < 0 ? "/" : "", ""));
        return new Variant.Text(path
                + Stream.generate(() -> ":" + name())
                        .limit(subnames & Short.MAX_VALUE)
                        .collect(Collectors.joining()));
    }

    private Variant resource() {
        int kind = data.getInt();
        if (kind == 1) {
            string(data);
            return new Variant.Link(file, string(data));
        }
        return kind == 0 ? Variant.NULL : new Variant.Reference(file, kind == 3, String.valueOf(data.getInt()));
    }
}
