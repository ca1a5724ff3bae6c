package dev.carom.script.internal;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Collects a reply. What a script prints is capped, so that printing in an endless loop does not fill the memory. */
final class Transcript extends OutputStream {
    private static final int MAX_BYTES = 20_000;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final StringBuilder text = new StringBuilder();
    private boolean cut;

    @Override
    public synchronized void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int room = Math.max(0, MAX_BYTES - printed.size());
        printed.write(bytes, offset, Math.min(length, room));
        cut |= length > room;
    }

    /** Adds a line of the console's own, after whatever was printed. */
    synchronized void line(String line) {
        keepPrinted();
        text.append(line.length() > MAX_BYTES ? line.substring(0, MAX_BYTES) + "…" : line)
                .append('\n');
    }

    /** Returns all that was collected, and starts afresh. */
    synchronized String take() {
        keepPrinted();
        String all = text.toString().stripTrailing();
        text.setLength(0);
        return all;
    }

    private void keepPrinted() {
        printed.toString(StandardCharsets.UTF_8)
                .lines()
                .forEach(line -> text.append(line).append('\n'));
        if (cut) {
            text.append("… and more, which is not shown.\n");
        }
        printed.reset();
        cut = false;
    }
}
