package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.ecs.internal.Capacity;
import java.io.IOException;
import java.nio.IntBuffer;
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
    public float[] normals = {};

    public float[] depths = {};
    public float[] impulses = {};

    /**
     * Becomes the value of {@link #KEY}, whose columns are as {@code LineParser} leaves them.
     *
     * @throws IllegalArgumentException naming the column that is wrong
     */
    public void read(JsonNode json, ColumnDecoder columns) {
        IntBuffer firsts = columns.ids(json, "a");
        resize(firsts.remaining());
        firsts.get(a, 0, count);
        IntBuffer seconds = columns.ids(json, "b");
        if (seconds.remaining() != count) {
            throw new IllegalArgumentException(
                    KEY + ".b must hold as many ids as a, " + count + ", but has " + seconds.remaining());
        }
        seconds.get(b, 0, count);
        columns.optionalFloats(json, "points", points, 3 * count);
        columns.optionalFloats(json, "normals", normals, 3 * count);
        columns.optionalFloats(json, "depths", depths, count);
        columns.optionalFloats(json, "impulses", impulses, count);
    }

    /** Sets the count, and makes room. Earlier rows stay. */
    public void resize(int count) {
        this.count = count;
        if (count > a.length) {
            a = Capacity.fit(a, count);
            b = Arrays.copyOf(b, a.length);
            points = Arrays.copyOf(points, 3 * a.length);
            normals = Arrays.copyOf(normals, 3 * a.length);
            depths = Arrays.copyOf(depths, a.length);
            impulses = Arrays.copyOf(impulses, a.length);
        }
    }

    /** Writes the key and its value. */
    void write(JsonGenerator out) throws IOException {
        out.writeObjectFieldStart(KEY);
        ColumnEncoder.writeIds(out, "a", a, count);
        ColumnEncoder.writeIds(out, "b", b, count);
        ColumnEncoder.writeOptionalFloats(out, "points", points, 3 * count);
        ColumnEncoder.writeOptionalFloats(out, "normals", normals, 3 * count);
        ColumnEncoder.writeOptionalFloats(out, "depths", depths, count);
        ColumnEncoder.writeOptionalFloats(out, "impulses", impulses, count);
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
        int row = count;
        resize(row + 1);
        a[row] = first;
        b[row] = second;
        depths[row] = (float) depth;
        impulses[row] = (float) impulse;
        return row;
    }
}
