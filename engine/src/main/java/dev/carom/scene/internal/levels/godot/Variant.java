package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A value in one of Godot's text files. */
sealed interface Variant {
    Variant NULL = new Call("null", List.of());

    /** An integer or a float. A double holds every 32-bit mask exactly. */
    record Numeric(double value) implements Variant {}

    record Flag(boolean value) implements Variant {}

    /** A string, a string name or a node path. */
    record Text(String value) implements Variant {}

    /** An array, typed or not. */
    record Items(List<Variant> items) implements Variant {}

    /** A dictionary. Only entries whose keys are text or numbers can be looked up. */
    record Entries(Map<String, Variant> entries) implements Variant {}

    /** A constructor that is neither of numbers alone nor a resource: {@code PackedStringArray("a")}, say. */
    record Call(String type, List<Variant> arguments) implements Variant {}

    /** A resource in the same file, or one that the file names. */
    record Reference(GodotFile file, boolean external, String id) implements Variant {}

    /** A resource given by its path, as settings and older scenes do. */
    record Link(GodotFile file, String path) implements Variant {}

    /** A shape that comes from a model and not from text. It is built when a node needs it. */
    record ModelShape(Supplier<SourceShape> form) implements Variant {}

    /** A material that comes from a model. */
    record ModelMaterial(SurfaceMaterial material) implements Variant {}

    /** A constructor of numbers: a vector, a transform or a packed array. */
    final class Numbers implements Variant {
        final double[] values;

        Numbers(double... values) {
            this.values = values;
        }

        static Numbers of(Vec3 vector) {
            return new Numbers(vector.x(), vector.y(), vector.z());
        }
    }

    /** A packed byte array, from numbers or from base64. */
    final class Bytes implements Variant {
        final byte[] values;

        Bytes(byte[] values) {
            this.values = values;
        }
    }
}
