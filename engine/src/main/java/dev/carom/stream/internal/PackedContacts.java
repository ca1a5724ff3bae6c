package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.ecs.internal.Capacity;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A tick's {@code packedContacts}, as flat arrays that may be longer than {@link #count}. What is
 * unknown is NaN.
 */
public final class PackedContacts {
    public static final String KEY = "packedContacts";

    public int count;

    /** Numbers that a tick's {@code ids} has bound to names. */
    public int[] a = {};

    public int[] b = {};

    /** Three numbers each. */
    public double[] points = {};

    /** From b toward a, three numbers each. */
    public double[] normals = {};

    public double[] depths = {};
    public double[] impulses = {};

    /**
     * Decodes the value of {@link #KEY}.
     *
     * @throws IllegalArgumentException naming the column that is wrong
     */
    public static PackedContacts read(JsonNode json) {
        PackedContacts contacts = new PackedContacts();
        contacts.a = PackedColumns.readIds(json, KEY, "a");
        contacts.b = PackedColumns.readIds(json, KEY, "b");
        int count = contacts.a.length;
        if (contacts.b.length != count) {
            throw new IllegalArgumentException(
                    KEY + ".b must hold as many ids as a, " + count + ", but has " + contacts.b.length);
        }
        contacts.count = count;
        contacts.points = PackedColumns.readOptionalFloats(json, KEY, "points", 3 * count);
        contacts.normals = PackedColumns.readOptionalFloats(json, KEY, "normals", 3 * count);
        contacts.depths = PackedColumns.readOptionalFloats(json, KEY, "depths", count);
        contacts.impulses = PackedColumns.readOptionalFloats(json, KEY, "impulses", count);
        return contacts;
    }

    /** Writes the key and its value. */
    void write(JsonGenerator out) throws IOException {
        out.writeObjectFieldStart(KEY);
        PackedColumns.writeIds(out, "a", a, count);
        PackedColumns.writeIds(out, "b", b, count);
        PackedColumns.writeOptionalFloats(out, "points", points, 3 * count);
        PackedColumns.writeOptionalFloats(out, "normals", normals, 3 * count);
        PackedColumns.writeOptionalFloats(out, "depths", depths, count);
        PackedColumns.writeOptionalFloats(out, "impulses", impulses, count);
        out.writeEndObject();
    }

    /** Keeps the rows between two different ids that are both known. */
    void retain(IntPredicate isKnown) {
        int all = count;
        count = 0;
        for (int row = 0; row < all; row++) {
            if (a[row] != b[row] && isKnown.test(a[row]) && isKnown.test(b[row]) && count++ < row) {
                copyRow(this, row, count - 1);
            }
        }
    }

    void addRow(PackedContacts from, int fromRow) {
        copyRow(from, fromRow, add(0, 0, 0, 0));
    }

    private void copyRow(PackedContacts from, int fromRow, int row) {
        a[row] = from.a[fromRow];
        b[row] = from.b[fromRow];
        depths[row] = from.depths[fromRow];
        impulses[row] = from.impulses[fromRow];
        for (int axis = 0; axis < 3; axis++) {
            points[3 * row + axis] = from.points[3 * fromRow + axis];
            normals[3 * row + axis] = from.normals[3 * fromRow + axis];
        }
    }

    /** Adds a row whose point and normal the caller fills, and returns its number. */
    int add(int first, int second, double depth, double impulse) {
        if (count == a.length) {
            a = Capacity.fit(a, count + 1);
            b = Arrays.copyOf(b, a.length);
            points = Arrays.copyOf(points, 3 * a.length);
            normals = Arrays.copyOf(normals, 3 * a.length);
            depths = Arrays.copyOf(depths, a.length);
            impulses = Arrays.copyOf(impulses, a.length);
        }
        a[count] = first;
        b[count] = second;
        depths[count] = depth;
        impulses[count] = impulse;
        return count++;
    }
}
