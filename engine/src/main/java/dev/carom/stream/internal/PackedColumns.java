package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;

/**
 * Columns of little-endian numbers in Base64, which make up the stream's packed form. A column of floats has 32 or 64
 * bits for each number, and its length tells which.
 */
final class PackedColumns {
    private PackedColumns() {}

    /** Reads a column of ids, which must be there. */
    static int[] readIds(JsonNode table, String path, String key) {
        ByteBuffer bytes = decode(table, path, key);
        if (bytes.remaining() % Integer.BYTES != 0) {
            throw new IllegalArgumentException(
                    path + "." + key + " must hold 32-bit integers, but has " + bytes.remaining() + " bytes");
        }
        int[] ids = new int[bytes.remaining() / Integer.BYTES];
        bytes.asIntBuffer().get(ids);
        return ids;
    }

    /** Reads a column of so many floats, which must be there. */
    static double[] readFloats(JsonNode table, String path, String key, int count) {
        ByteBuffer bytes = decode(table, path, key);
        if (bytes.remaining() != (long) count * Float.BYTES && bytes.remaining() != (long) count * Double.BYTES) {
            throw new IllegalArgumentException(path + "." + key + " must hold " + count
                    + " floats of 32 or 64 bits, but has " + bytes.remaining() + " bytes");
        }
        double[] numbers = new double[count];
        if (bytes.remaining() == count * Float.BYTES) {
            for (int at = 0; at < count; at++) {
                numbers[at] = bytes.getFloat(at * Float.BYTES);
            }
        } else {
            bytes.asDoubleBuffer().get(numbers);
        }
        return numbers;
    }

    /** Reads a column of floats, or returns as many NaNs if it is left out. */
    static double[] readOptionalFloats(JsonNode table, String path, String key, int count) {
        if (table.hasNonNull(key)) {
            return readFloats(table, path, key, count);
        }
        double[] unknown = new double[count];
        Arrays.fill(unknown, Double.NaN);
        return unknown;
    }

    private static ByteBuffer decode(JsonNode table, String path, String key) {
        String problem = path + "." + key + " must be a text in Base64";
        if (!table.path(key).isTextual()) {
            throw new IllegalArgumentException(problem);
        }
        try {
            return ByteBuffer.wrap(Base64.getDecoder().decode(table.path(key).textValue()))
                    .order(ByteOrder.LITTLE_ENDIAN);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(problem, e);
        }
    }

    static void writeIds(JsonGenerator out, String key, int[] ids, int count) throws IOException {
        ByteBuffer bytes = allocate(count * Integer.BYTES);
        bytes.asIntBuffer().put(ids, 0, count);
        write(out, key, bytes);
    }

    /** Writes floats of 32 bits. */
    static void writeFloats(JsonGenerator out, String key, double[] numbers, int count) throws IOException {
        ByteBuffer bytes = allocate(count * Float.BYTES);
        for (int at = 0; at < count; at++) {
            bytes.putFloat(at * Float.BYTES, (float) numbers[at]);
        }
        write(out, key, bytes);
    }

    /** Writes floats of 32 bits, or nothing if all are NaN. */
    static void writeOptionalFloats(JsonGenerator out, String key, double[] numbers, int count) throws IOException {
        for (int at = 0; at < count; at++) {
            if (!Double.isNaN(numbers[at])) {
                writeFloats(out, key, numbers, count);
                return;
            }
        }
    }

    /** Writes floats of 32 bits where that loses nothing, and otherwise of 64. */
    static void writeExactFloats(JsonGenerator out, String key, double[] numbers, int count) throws IOException {
        for (int at = 0; at < count; at++) {
            if ((float) numbers[at] != numbers[at]) {
                ByteBuffer bytes = allocate(count * Double.BYTES);
                bytes.asDoubleBuffer().put(numbers, 0, count);
                write(out, key, bytes);
                return;
            }
        }
        writeFloats(out, key, numbers, count);
    }

    private static ByteBuffer allocate(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The JDK's encoder is vectorized, and so is faster than {@link JsonGenerator#writeBinary}. */
    private static void write(JsonGenerator out, String key, ByteBuffer bytes) throws IOException {
        ByteBuffer text = Base64.getEncoder().encode(bytes);
        out.writeFieldName(key);
        out.writeRawUTF8String(text.array(), text.arrayOffset(), text.remaining());
    }
}
