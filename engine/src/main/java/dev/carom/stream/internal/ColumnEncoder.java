package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/**
 * Writes the columns of little-endian numbers in Base64 that make up the stream's packed form. A column of floats has 32 or 64
 * bits for each number, and its length tells which.
 */
final class ColumnEncoder {
    private ColumnEncoder() {}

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

    static void writeOptionalFloats(JsonGenerator out, String key, float[] numbers, int count) throws IOException {
        for (int at = 0; at < count; at++) {
            if (!Float.isNaN(numbers[at])) {
                ByteBuffer bytes = allocate(count * Float.BYTES);
                bytes.asFloatBuffer().put(numbers, 0, count);
                write(out, key, bytes);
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
