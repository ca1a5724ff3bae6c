package dev.carom.stream.internal;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** A connection to a listener, which never blocks. While the listener is behind, it drops ticks. */
final class ListenerLink implements Closeable {
    private static final int MAX_BACKLOG_BYTES = 16 << 20;
    private static final int MAX_COMMAND_BYTES = 64 << 20;

    /** A larger write would make the JDK copy all of it to native memory, however little the socket takes. */
    private static final int CHUNK_BYTES = 1 << 18;

    private final SocketChannel channel;
    private final SelectionKey key;
    private final LineEncoder encoder;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final Deque<ByteBuffer> unsent = new ArrayDeque<>();
    private final ByteBuffer received = ByteBuffer.allocate(1 << 16);
    private final ByteArrayOutputStream command = new ByteArrayOutputStream();
    private final List<String> missedLog = new ArrayList<>();
    private final List<String> missedMarks = new ArrayList<>();
    private long backlog;
    private long dropped;

    ListenerLink(SocketChannel channel, Selector selector, LineEncoder encoder) throws IOException {
        this.channel = channel;
        this.encoder = encoder;
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
        key = channel.register(selector, SelectionKey.OP_READ);
    }

    /** Returns false if it dropped the tick. Its log lines and marks then go with the next that is sent. */
    boolean send(SenderWorld world, TickData data) throws IOException {
        if (missedLog.size() + missedMarks.size() < OutputBuffer.MAX_ITEMS) {
            missedLog.addAll(data.output.log());
            missedMarks.addAll(data.output.marks());
        }
        if (backlog > MAX_BACKLOG_BYTES && !flush()) {
            dropped++;
            return false;
        }
        TickOutput own = data.output;
        line.reset();
        encoder.write(
                line,
                world,
                data,
                new TickOutput(own.drawings(), missedLog, own.values(), missedMarks, own.queries()),
                dropped);
        missedLog.clear();
        missedMarks.clear();
        dropped = 0;
        byte[] bytes = line.toByteArray();
        for (int start = 0; start < bytes.length; start += CHUNK_BYTES) {
            unsent.add(ByteBuffer.wrap(bytes, start, Math.min(CHUNK_BYTES, bytes.length - start)));
        }
        backlog += bytes.length;
        flush();
        return true;
    }

    /** Writes what the socket has room for, and tells whether that was all. */
    boolean flush() throws IOException {
        while (!unsent.isEmpty()) {
            backlog -= channel.write(unsent.getFirst());
            if (unsent.getFirst().hasRemaining()) {
                break;
            }
            unsent.removeFirst();
        }
        key.interestOps(SelectionKey.OP_READ | (unsent.isEmpty() ? 0 : SelectionKey.OP_WRITE));
        return unsent.isEmpty();
    }

    /**
     * Hands on each whole line that has come.
     *
     * @throws IOException if the listener has left
     */
    void receive(Consumer<byte[]> commands) throws IOException {
        int count = channel.read(received.clear());
        if (count < 0 || command.size() > MAX_COMMAND_BYTES) {
            throw new EOFException();
        }
        for (int at = 0; at < count; at++) {
            if (received.get(at) == '\n') {
                commands.accept(command.toByteArray());
                command.reset();
            } else {
                command.write(received.get(at));
            }
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
