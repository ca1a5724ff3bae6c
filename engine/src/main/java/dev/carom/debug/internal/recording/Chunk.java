package dev.carom.debug.internal.recording;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;

/**
 * The unit of a recording: a kind, a short head that is stored as it is, a body that is compressed, and a checksum of
 * them all.
 *
 * @param end where the next chunk starts
 */
record Chunk(byte kind, ByteBuffer head, ByteBuffer packed, int bodyLength, long end) {
    /** Starts a run. Its body may hold a snapshot, for a replay alone. */
    static final byte START = 'S';
    /** Values that later ticks refer to. */
    static final byte VALUES = 'V';

    static final byte TICK = 'T';

    /** A tick whose body is packed with Deflate, which also shortens the small differences of rounded numbers. */
    static final byte LIGHT_TICK = 'L';

    /** Takes back the ticks after the one in its head. */
    static final byte ROLLBACK = 'R';

    /** Bookmarks and breakpoints. Only one that ends the file counts. */
    static final byte WORKSPACE = 'W';

    /** Says that nothing is missing. */
    static final byte END = 'E';

    /** Format 2 has the layout of format 1, and adds what Carom 1.0.0 would misread: rigid bodies, joints and streams. */
    static final int FORMAT = 2;

    static final String MAGIC = "CAROMREC";
    static final int FILE_HEADER_BYTES = MAGIC.length() + Integer.BYTES;

    static final int MAX_BODY_BYTES = 1 << 30;

    static final int PREFIX_BYTES = 1 + 3 * Integer.BYTES;
    /** For a larger write, the JDK would allocate as much native memory to copy it to. */
    private static final int WRITE_BYTES = 1 << 18;

    /** No LZ4 or Deflate block grows more than this. */
    private static final int MAX_RATIO = 1032;
    /** Plain Java: it needs no native library, and checks every bound. */
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

    static byte[] fileHeader(int format) {
        return ByteBuffer.allocate(FILE_HEADER_BYTES)
                .put(MAGIC.getBytes(StandardCharsets.US_ASCII))
                .putInt(format)
                .array();
    }

    /** Writes a chunk at once, so that a crash leaves at most the last one cut, and returns its size. */
    static int write(OutputStream out, byte kind, Bytes head, Bytes body, Bytes scratch) throws IOException {
        return write(out, kind, head, body, scratch, LZ4.fastCompressor());
    }

    static int write(OutputStream out, byte kind, Bytes head, Bytes body, Bytes scratch, LZ4Compressor compressor)
            throws IOException {
        int start = PREFIX_BYTES + head.size();
        int room = compressor.maxCompressedLength(body.size());
        scratch.reset();
        byte[] bytes = scratch.extend(start + room + Integer.BYTES);
        int packed = body.size() == 0
                ? 0
                : kind == LIGHT_TICK
                        ? deflate(body, bytes, start, room)
                        : compressor.compress(body.array(), 0, body.size(), bytes, start, room);
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        buffer.put(kind).putInt(head.size()).putInt(packed).putInt(body.size()).put(head.array(), 0, head.size());
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, 0, start + packed);
        buffer.putInt(start + packed, (int) checksum.getValue());
        int length = start + packed + Integer.BYTES;
        for (int at = 0; at < length; at += WRITE_BYTES) {
            out.write(bytes, at, Math.min(WRITE_BYTES, length - at));
        }
        return length;
    }

    private static int deflate(Bytes body, byte[] into, int start, int room) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            deflater.setInput(body.array(), 0, body.size());
            deflater.finish();
            return deflater.deflate(into, start, room);
        } finally {
            deflater.end();
        }
    }

    private ByteBuffer inflate(byte[] into) {
        Inflater inflater = new Inflater(true);
        try {
            inflater.setInput(packed.duplicate());
            return ByteBuffer.wrap(into, 0, inflater.inflate(into));
        } catch (DataFormatException e) {
            throw new IllegalArgumentException(e);
        } finally {
            inflater.end();
        }
    }

    /** Reads the chunk at a position, unless it is cut or fails its checksum. */
    static Optional<Chunk> read(FileChannel file, long position) throws IOException {
        long left = file.size() - position - PREFIX_BYTES - Integer.BYTES;
        if (left < 0) {
            return Optional.empty();
        }
        ByteBuffer prefix = readFully(file, position, PREFIX_BYTES);
        int head = prefix.getInt(1);
        int packed = prefix.getInt(1 + Integer.BYTES);
        int body = prefix.getInt(1 + 2 * Integer.BYTES);
        boolean fits = head >= 0 && packed >= 0 && (long) head + packed <= Math.min(left, MAX_BODY_BYTES + (1 << 24));
        if (!fits || body < 0 || body > Math.min(MAX_BODY_BYTES, (long) packed * MAX_RATIO)) {
            return Optional.empty();
        }
        ByteBuffer rest = readFully(file, position + PREFIX_BYTES, head + packed + Integer.BYTES);
        CRC32C checksum = new CRC32C();
        checksum.update(prefix.duplicate());
        checksum.update(rest.slice(0, head + packed));
        if ((int) checksum.getValue() != rest.getInt(head + packed)) {
            return Optional.empty();
        }
        long end = position + PREFIX_BYTES + rest.capacity();
        return Optional.of(new Chunk(prefix.get(0), rest.slice(0, head), rest.slice(head, packed), body, end));
    }

    static ByteBuffer readFully(FileChannel file, long position, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
            if (file.read(buffer, position + buffer.position()) < 0) {
                throw new IOException("it became shorter while it was open");
            }
        }
        return buffer.flip();
    }

    ByteBuffer body() {
        byte[] bytes = new byte[bodyLength];
        if (kind == LIGHT_TICK) {
            return inflate(bytes);
        }
        if (bodyLength > 0) {
            int length = LZ4.safeDecompressor()
                    .decompress(packed.array(), packed.arrayOffset(), packed.capacity(), bytes, 0, bodyLength);
            return ByteBuffer.wrap(bytes, 0, length);
        }
        return ByteBuffer.wrap(bytes);
    }
}
