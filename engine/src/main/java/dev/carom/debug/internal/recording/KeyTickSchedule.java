package dev.carom.debug.internal.recording;

/**
 * Decides when to write a key tick, which repeats everything that did not change. Key ticks get rarer the less the
 * world changes, for as long as a seek need not unpack more than it would in a world where everything moves.
 */
final class KeyTickSchedule {
    private static final int MIN_GAP = 32;
    private static final int MAX_GAP = 3600;

    /** A key tick is due once the ticks since the last take this many times its size in the file. */
    private static final int FILE_BYTES_RATIO = 4;

    private int gap;
    private long fileBytesLeft;
    private long unpackedBytesLeft;

    boolean isDue() {
        return gap >= MAX_GAP || (gap >= MIN_GAP && (fileBytesLeft <= 0 || unpackedBytesLeft <= 0));
    }

    void wrote(boolean isKey, long fileBytes, long unpackedBytes) {
        gap = isKey ? 1 : gap + 1;
        fileBytesLeft = isKey ? FILE_BYTES_RATIO * fileBytes : fileBytesLeft - fileBytes;
        unpackedBytesLeft = isKey ? MIN_GAP * unpackedBytes : unpackedBytesLeft - unpackedBytes;
    }
}
