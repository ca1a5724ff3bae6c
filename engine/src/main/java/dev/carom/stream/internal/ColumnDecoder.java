package dev.carom.stream.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.POJONode;
import dev.carom.ecs.internal.Capacity;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Base64;

/** Reads the columns that {@link ColumnEncoder} writes, into arrays that are used again. */
public final class ColumnDecoder {
    /** The JDK decodes only whole arrays without allocating. A piece of this length stays in the cache. */
    private static final int PIECE_CHARS = 4096;

    private final String path;
    private final byte[] piece = new byte[PIECE_CHARS];
    private final byte[] decodedPiece = new byte[PIECE_CHARS / 4 * 3];
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private float[] floats = {};

    /** Makes one for the table of this key, which its messages name. */
    public ColumnDecoder(String path) {
        this.path = path;
    }

    /** Decodes a column of ids, which must be there, and returns them until the next call. */
    IntBuffer ids(JsonNode table, String key) {
        decode(table, key);
        if (bytes.remaining() % Integer.BYTES != 0) {
            throw new IllegalArgumentException(
                    path + "." + key + " must hold 32-bit integers, but has " + bytes.remaining() + " bytes");
        }
        return bytes.asIntBuffer();
    }

    /** Reads a column of so many floats, which must be there. */
    void floats(JsonNode table, String key, double[] into, int count) {
        if (decodeFloats(table, key, count) == Float.BYTES) {
            floats = Capacity.fit(floats, count);
            bytes.asFloatBuffer().get(floats, 0, count);
            widen(floats, into, count);
        } else {
            bytes.asDoubleBuffer().get(into, 0, count);
        }
    }

    private static void widen(float[] from, double[] to, int count) {
        for (int at = 0; at < count; at++) {
            to[at] = from[at];
        }
    }

    /** Reads a column of floats, or as many NaNs if it is left out. */
    void optionalFloats(JsonNode table, String key, double[] into, int count) {
        if (table.hasNonNull(key)) {
            floats(table, key, into, count);
        } else {
            Arrays.fill(into, 0, count, Double.NaN);
        }
    }

    void optionalFloats(JsonNode table, String key, float[] into, int count) {
        if (!table.hasNonNull(key)) {
            Arrays.fill(into, 0, count, Float.NaN);
        } else if (decodeFloats(table, key, count) == Float.BYTES) {
            bytes.asFloatBuffer().get(into, 0, count);
        } else {
            for (int at = 0; at < count; at++) {
                into[at] = (float) bytes.getDouble(at * Double.BYTES);
            }
        }
    }

    /** Returns the bytes that each number takes. */
    private int decodeFloats(JsonNode table, String key, int count) {
        decode(table, key);
        int width = bytes.remaining() == (long) count * Float.BYTES ? Float.BYTES : Double.BYTES;
        if (bytes.remaining() != (long) count * width) {
            throw new IllegalArgumentException(path + "." + key + " must hold " + count
                    + " floats of 32 or 64 bits, but has " + bytes.remaining() + " bytes");
        }
        return width;
    }

    private void decode(JsonNode table, String key) {
        String problem = path + "." + key + " must be a text in Base64";
        if (!(table.path(key) instanceof POJONode node && node.getPojo() instanceof ByteBuffer text)) {
            throw new IllegalArgumentException(problem);
        }
        try {
            decode(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(problem, e);
        }
    }

    private void decode(ByteBuffer text) {
        if (bytes.capacity() < text.remaining()) {
            bytes = ByteBuffer.allocate(Capacity.atLeast(text.remaining())).order(ByteOrder.LITTLE_ENDIAN);
        }
        bytes.clear();
        while (text.remaining() > PIECE_CHARS) {
            text.get(piece);
            if (Base64.getDecoder().decode(piece, decodedPiece) != decodedPiece.length) {
                throw new IllegalArgumentException("it has padding before its end");
            }
            bytes.put(decodedPiece);
        }
        bytes.put(Base64.getDecoder().decode(text)).flip();
    }
}
