package dev.carom.debug.internal.recording;

import dev.carom.ecs.internal.Capacity;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;

/** A growing array of bytes that is used again from tick to tick. */
final class Bytes extends ByteArrayOutputStream {
    final DataOutputStream data = new DataOutputStream(this);

    byte[] array() {
        return buf;
    }

    /** Counts so many more bytes, and returns the array for the caller to fill them. */
    byte[] extend(long length) throws IOException {
        if (count + length > Chunk.MAX_BODY_BYTES) {
            throw new IOException("one tick takes more than 1 GB");
        }
        count += (int) length;
        if (count > buf.length) {
            buf = Arrays.copyOf(buf, Capacity.atLeast(count));
        }
        return buf;
    }
}
