package dev.carom.debug.internal.recording;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.ValueCodec;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/**
 * Writes a tick as named columns of numbers. Each is XORed with the same column of the tick before and split into byte
 * planes, which turns what changed little into long runs of zeros for the compressor. One that did not change is left out.
 */
final class ColumnWriter {
    /** Ends the name of a column of whole multiples, which changes by differences, in zigzag coding, and not by XOR. */
    static final String MULTIPLES = "~";

    static final String PLACES = "~places";
    private static final double MAX_ROUNDED = 1e12;

    /** Gives a column's number, and may refer to a value for it. */
    interface Source {
        long at(int index) throws IOException;
    }

    private static final class Column {
        long[] bits = {};
        int count;
        boolean written;
    }

    private final NavigableMap<String, Column> columns = new TreeMap<>();
    private Bytes body = new Bytes();
    private Bytes lastBody = new Bytes();
    private long[] changes = {};
    private long[] multiples = {};
    private boolean isKey;

    /** Starts a tick. A key tick is written against nothing. */
    void begin(boolean isKey) {
        this.isKey = isKey;
        body.reset();
        if (isKey) {
            columns.values().removeIf(column -> column.count == 0);
            columns.values().forEach(column -> column.count = 0);
        }
    }

    /** Leaves the last tick's bytes as they are while the next is written. */
    void keepBody() {
        Bytes free = lastBody;
        lastBody = body;
        body = free;
    }

    /** Ends a tick, in which every column that was not written is empty. */
    Bytes finish() throws IOException {
        for (Map.Entry<String, Column> entry : columns.entrySet()) {
            if (!entry.getValue().written) {
                longs(entry.getKey(), 0, index -> 0);
            }
            entry.getValue().written = false;
        }
        return body;
    }

    // The bulk of a tick goes through the next four, so each has a loop of its own.

    void doubles(String name, double[] values, int count) throws IOException {
        doubles(name, values, count, -1);
    }

    /** Keeps only the bits of a mask. */
    void doubles(String name, double[] values, int count, long mask) throws IOException {
        changes = Capacity.fit(changes, count);
        for (int index = 0; index < count; index++) {
            changes[index] = Double.doubleToRawLongBits(values[index]) & mask;
        }
        write(name, count);
    }

    void floats(String name, float[] values, int count) throws IOException {
        changes = Capacity.fit(changes, count);
        for (int index = 0; index < count; index++) {
            changes[index] = Integer.toUnsignedLong(Float.floatToRawIntBits(values[index]));
        }
        write(name, count);
    }

    void ints(String name, int[] values, int count) throws IOException {
        changes = Capacity.fit(changes, count);
        for (int index = 0; index < count; index++) {
            changes[index] = Integer.toUnsignedLong(values[index]);
        }
        write(name, count);
    }

    void longs(String name, long[] values, int count) throws IOException {
        changes = Capacity.fit(changes, count);
        System.arraycopy(values, 0, changes, 0, count);
        write(name, count);
    }

    void ints(String name, int count, IntUnaryOperator values) throws IOException {
        longs(name, count, index -> Integer.toUnsignedLong(values.applyAsInt(index)));
    }

    void longs(String name, int count, Source values) throws IOException {
        changes = Capacity.fit(changes, count);
        for (int index = 0; index < count; index++) {
            changes[index] = values.at(index);
        }
        write(name, count);
    }

    /**
     * Writes numbers that are rounded to so many binary places, as whole multiples in a second column. The first keeps
     * those that stay exact, NaN among them.
     */
    void rounded(String name, int count, int places, IntToDoubleFunction values, IntPredicate mayRound)
            throws IOException {
        double scale = Math.scalb(1.0, places);
        multiples = Capacity.fit(multiples, count);
        changes = Capacity.fit(changes, count);
        for (int index = 0; index < count; index++) {
            double value = values.applyAsDouble(index);
            boolean rounds = Math.abs(value) < MAX_ROUNDED && mayRound.test(index);
            multiples[index] = rounds ? (long) Math.rint(value * scale) : 0;
            changes[index] = rounds ? 0 : Double.doubleToRawLongBits(value);
        }
        write(name, count);
        System.arraycopy(multiples, 0, changes, 0, count);
        write(name + MULTIPLES, count);
        ints(name + PLACES, 1, unused -> places);
    }

    void texts(String name, List<String> texts, ValuePoolWriter values) throws IOException {
        longs(name, texts.size(), at -> values.text(texts.get(at)));
    }

    /** Says that the columns whose names start with a prefix are as in the tick before. Returns false in a key tick, which must write them. */
    boolean keep(String prefix) {
        if (!isKey) {
            columns.subMap(prefix, prefix + Character.MAX_VALUE).values().forEach(column -> column.written = true);
        }
        return !isKey;
    }

    /** As {@link #keep}, for one column. */
    boolean keepColumn(String name) {
        Column column = isKey ? null : columns.get(name);
        if (column != null) {
            column.written = true;
        }
        return column != null;
    }

    /** Turns the new numbers, which wait in {@link #changes}, into their changes, and writes those. */
    private void write(String name, int count) throws IOException {
        Column column = columns.computeIfAbsent(name, unused -> new Column());
        column.written = true;
        column.bits = Capacity.fit(column.bits, count);
        Arrays.fill(column.bits, Math.min(column.count, count), count, 0);
        long changed = name.endsWith(MULTIPLES) ? subtract(column.bits, count) : xor(column.bits, count);
        if (changed != 0 || count != column.count) {
            // A column that grows keeps one plane at least, so that a reader can hold its count against the bytes.
            writePlanes(name, count, count > column.count ? changed | 1 : changed);
            column.count = count;
        }
    }

    private long xor(long[] before, int count) {
        long[] numbers = changes;
        long changed = 0;
        for (int index = 0; index < count; index++) {
            long bits = numbers[index];
            long change = bits ^ before[index];
            numbers[index] = change;
            before[index] = bits;
            changed |= change;
        }
        return changed;
    }

    private long subtract(long[] before, int count) {
        long changed = 0;
        for (int index = 0; index < count; index++) {
            long difference = changes[index] - before[index];
            before[index] = changes[index];
            changes[index] = difference << 1 ^ difference >> 63;
            changed |= changes[index];
        }
        return changed;
    }

    private void writePlanes(String name, int count, long changed) throws IOException {
        int planes = 0;
        for (int plane = 0; plane < Long.BYTES; plane++) {
            planes |= (changed >>> (8 * plane) & 0xFF) == 0 ? 0 : 1 << plane;
        }
        ValueCodec.writeText(body.data, name);
        body.data.writeInt(count);
        body.write(planes);
        int at = body.size();
        BytePlanes.split(changes, count, planes, body.extend((long) count * Integer.bitCount(planes)), at);
    }
}
