package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Form;
import dev.carom.scene.internal.levels.common.Material;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A value in one of Godot's text files. */
sealed interface Value {
    Value NULL = new Call("null", List.of());

    /** An integer or a float. A double holds every 32-bit mask exactly. */
    record Numeric(double value) implements Value {}

    record Flag(boolean value) implements Value {}

    /** A string, a string name or a node path. */
    record Text(String value) implements Value {}

    /** An array, typed or not. */
    record Items(List<Value> items) implements Value {}

    /** A dictionary. Only entries whose keys are text or numbers can be looked up. */
    record Entries(Map<String, Value> entries) implements Value {}

    /** A constructor that is neither of numbers alone nor a resource: {@code PackedStringArray("a")}, say. */
    record Call(String type, List<Value> arguments) implements Value {}

    /** A resource in the same file, or one that the file names. */
    record Reference(GodotFile file, boolean external, String id) implements Value {}

    /** A resource given by its path, as settings and older scenes do. */
    record Link(GodotFile file, String path) implements Value {}

    /** A shape that comes from a model and not from text. It is built when a node needs it. */
    record Shaped(Supplier<Form> form) implements Value {}

    /** A material that comes from a model. */
    record Coated(Material material) implements Value {}

    /** A constructor of numbers: a vector, a transform or a packed array. */
    final class Numbers implements Value {
        final double[] values;

        Numbers(double... values) {
            this.values = values;
        }

        static Numbers of(Vec3 vector) {
            return new Numbers(vector.x(), vector.y(), vector.z());
        }
    }

    /** A packed byte array, from numbers or from base64. */
    final class Bytes implements Value {
        final byte[] values;

        Bytes(byte[] values) {
            this.values = values;
        }
    }
}
