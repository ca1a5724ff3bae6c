package dev.carom.debug.internal.recording;

import dev.carom.ecs.internal.ValueCodec;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds the columns of one tick, and moves on by what a {@link ColumnWriter} wrote. A missing column is empty. */
final class ColumnReader {
    private static final long[] EMPTY = {};

    private final Map<String, long[]> columns = new HashMap<>();
    private final Map<String, Long> revisions = new HashMap<>();
    private Map<String, long[]> beforeKey = Map.of();
    private long revision;

    void apply(ByteBuffer body, boolean isKey) {
        if (isKey) {
            beforeKey = new HashMap<>(columns);
            columns.clear();
        }
        while (body.hasRemaining()) {
            applyColumn(body);
        }
        beforeKey = Map.of();
    }

    private void applyColumn(ByteBuffer body) {
        String name = ValueCodec.readText(body);
        int count = body.getInt();
        int planes = body.get() & 0xFF;
        long[] bits = longs(name);
        if (count < 0
                || (long) count * Integer.bitCount(planes) > body.remaining()
                || (planes == 0 && count > bits.length)) {
            throw new BufferUnderflowException();
        }
        bits = count == bits.length ? bits : Arrays.copyOf(bits, count);
        long[] changes = name.endsWith(ColumnWriter.MULTIPLES) ? new long[count] : bits;
        int at = body.arrayOffset() + body.position();
        byte[] bytes = body.array();
        for (int plane = 0; plane < Long.BYTES; plane++) {
            if ((planes >> plane & 1) != 0) {
                for (int index = 0; index < count; index++) {
                    changes[index] ^= (bytes[at++] & 0xFFL) << (8 * plane);
                }
            }
        }
        for (int index = 0; changes != bits && index < count; index++) {
            bits[index] += changes[index] >>> 1 ^ -(changes[index] & 1);
        }
        body.position(at - body.arrayOffset());
        columns.put(name, bits);
        if (!Arrays.equals(bits, beforeKey.get(name))) {
            revisions.put(name, ++revision);
        }
    }

    /** Returns a number that changes whenever one of these columns does. */
    long revision(List<String> names) {
        long sum = 0;
        for (String name : names) {
            sum += longs(name).length == 0 ? 0 : revisions.getOrDefault(name, 0L);
        }
        return sum;
    }

    /** Returns the column itself, which the next tick overwrites. */
    long[] longs(String name) {
        return columns.getOrDefault(name, EMPTY);
    }

    List<String> texts(String name, ValuePoolReader values) {
        return Arrays.stream(longs(name)).mapToObj(values::text).toList();
    }

    int count(String name) {
        return longs(name).length;
    }

    double[] doubles(String name) {
        long[] bits = longs(name);
        double[] values = new double[bits.length];
        for (int index = 0; index < bits.length; index++) {
            values[index] = Double.longBitsToDouble(bits[index]);
        }
        if (isRounded(name)) {
            long[] multiples = longs(name + ColumnWriter.MULTIPLES);
            double step = Math.scalb(1.0, -(int) longs(name + ColumnWriter.PLACES)[0]);
            Arrays.setAll(values, index -> values[index] + multiples[index] * step);
        }
        return values;
    }

    boolean isRounded(String name) {
        return count(name + ColumnWriter.MULTIPLES) > 0;
    }

    /** Reads a column of unit vectors of so many numbers, and makes rounded ones unit again. */
    double[] units(String name, int width) {
        double[] values = doubles(name);
        for (int start = isRounded(name) ? 0 : values.length; start < values.length; start += width) {
            double squared = 0;
            for (int at = start; at < start + width; at++) {
                squared += values[at] * values[at];
            }
            double length = Math.abs(squared - 1) > 1e-12 && squared > 0 ? Math.sqrt(squared) : 1;
            for (int at = start; at < start + width; at++) {
                values[at] /= length;
            }
        }
        return values;
    }

    int[] ints(String name) {
        int[] values = new int[count(name)];
        ints(name, values, values.length);
        return values;
    }

    void ints(String name, int[] into, int count) {
        long[] bits = longs(name);
        for (int index = 0; index < count; index++) {
            into[index] = (int) bits[index];
        }
    }

    void floats(String name, float[] into, int count) {
        if (isRounded(name)) {
            narrow(doubles(name), into, count);
            return;
        }
        long[] bits = longs(name);
        for (int index = 0; index < count; index++) {
            into[index] = Float.intBitsToFloat((int) bits[index]);
        }
    }

    static void narrow(double[] values, float[] into, int count) {
        for (int index = 0; index < count; index++) {
            into[index] = (float) values[index];
        }
    }

    Set<String> names() {
        return columns.keySet();
    }
}
