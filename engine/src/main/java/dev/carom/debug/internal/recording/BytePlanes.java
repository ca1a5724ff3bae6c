package dev.carom.debug.internal.recording;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Splits numbers into planes: the lowest byte of each, then the next of each, and so on. */
final class BytePlanes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private BytePlanes() {}

    /** Writes the planes whose bits are set in {@code planes}, one after the other. */
    static void split(long[] numbers, int count, int planes, byte[] into, int start) {
        int whole = count - count % Long.BYTES;
        for (int index = 0; index < whole; index += Long.BYTES) {
            int at = splitHalves(numbers, index, 0, planes, into, start + index, count);
            splitHalves(numbers, index, Integer.SIZE, planes >> Integer.BYTES, into, at, count);
        }
        for (int index = whole; index < count; index++) {
            int at = start + index;
            for (int left = planes; left != 0; left &= left - 1, at += count) {
                into[at] = (byte) (numbers[index] >>> (Byte.SIZE * Integer.numberOfTrailingZeros(left)));
            }
        }
    }

    /** Transposes one half of each of eight numbers, as a matrix of bytes, and returns the place in the next plane. */
    private static int splitHalves(long[] numbers, int index, int shift, int planes, byte[] into, int at, int count) {
        if ((planes & 0xF) == 0) {
            return at;
        }
        long a = pair(numbers, index, shift);
        long b = pair(numbers, index + 1, shift);
        long c = pair(numbers, index + 2, shift);
        long d = pair(numbers, index + 3, shift);
        long swapped = (a >>> 16 ^ c) & 0x0000FFFF0000FFFFL;
        a ^= swapped << 16;
        c ^= swapped;
        swapped = (b >>> 16 ^ d) & 0x0000FFFF0000FFFFL;
        b ^= swapped << 16;
        d ^= swapped;
        long low = (a >>> 8 ^ b) & 0x00FF00FF00FF00FFL;
        long high = (c >>> 8 ^ d) & 0x00FF00FF00FF00FFL;
        int next = put(a ^ low << 8, planes & 1, into, at, count);
        next = put(b ^ low, planes & 2, into, next, count);
        next = put(c ^ high << 8, planes & 4, into, next, count);
        return put(d ^ high, planes & 8, into, next, count);
    }

    private static long pair(long[] numbers, int index, int shift) {
        return (numbers[index] >>> shift & 0xFFFFFFFFL) | numbers[index + 4] >>> shift << Integer.SIZE;
    }

    private static int put(long word, int isWanted, byte[] into, int at, int count) {
        if (isWanted == 0) {
            return at;
        }
        WORDS.set(into, at, word);
        return at + count;
    }
}
