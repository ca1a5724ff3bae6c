package dev.carom.debug.internal.stream;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches eight bytes at a time, by Alan Mycroft's test for a zero byte. The JDK has no search in a byte array. */
final class ByteSearch {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private ByteSearch() {}

    /** Returns the first place of one of two ASCII characters, or -1. */
    static int indexOfEither(byte[] bytes, int from, int to, char one, char other) {
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            long ones = word ^ one * LOW_BITS;
            long others = word ^ other * LOW_BITS;
            if (((((ones - LOW_BITS) & ~ones) | ((others - LOW_BITS) & ~others)) & HIGH_BITS) != 0) {
                break;
            }
        }
        for (; at < to; at++) {
            if (bytes[at] == one || bytes[at] == other) {
                return at;
            }
        }
        return -1;
    }
}
