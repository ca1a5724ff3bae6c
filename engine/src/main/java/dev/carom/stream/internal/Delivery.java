package dev.carom.stream.internal;

import dev.carom.ecs.Entity;
import dev.carom.scene.internal.AtomicFile;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sender's thread: it encodes the ticks that the game's thread hands over, for the listener, the file and the
 * history. If the game is faster than it, the game's thread encodes too, which takes time but waits for no listener.
 */
public final class Delivery {
    private static final int BUFFERS = 4;
    private static final int RETRY_MILLIS = 1000;
    private static final int POLL_MILLIS = 4;
    private static final int CONNECT_MILLIS = 250;
    private static final int CLOSE_MILLIS = 2000;

    final RemoteControls controls = new RemoteControls();
    final Destinations destinations;

    private final GameIdentity game;
    private final Deque<TickData> free = new ConcurrentLinkedDeque<>();
    private final Queue<TickData> ready = new ConcurrentLinkedQueue<>();
    private final SenderWorld world = new SenderWorld();
    private final LineEncoder fileEncoder;
    private final @Nullable RecentTicks history;
    private final AtomicLong droppedTicks = new AtomicLong();
    private final Thread exitHook = new Thread(this::finish, "carom-sender-exit");
    private volatile @Nullable Selector selector;
    private volatile @Nullable ListenerLink link;
    private volatile @Nullable OutputStream file;
    private volatile boolean isClosed;

    public Delivery(GameIdentity game, Destinations destinations) {
        this.game = game;
        this.destinations = destinations;
        fileEncoder = new LineEncoder(game, Optional.empty());
        history = destinations.historySeconds() > 0 ? new RecentTicks(destinations.historySeconds()) : null;
        Stream.generate(TickData::new).limit(BUFFERS).forEach(free::add);
    }

    public static void warn(String message) {
        System.getLogger("dev.carom.stream").log(System.Logger.Level.WARNING, "Carom: " + message);
    }

    /** Tries the first connection at once, so that a listener which is there gets the first tick. */
    void start() {
        Path path = destinations.file();
        try {
            file = path == null ? null : new BufferedOutputStream(Files.newOutputStream(path), 1 << 16);
        } catch (IOException e) {
            warn(path + " cannot be written: " + AtomicFile.reason(e));
        }
        try {
            Selector opened = Selector.open();
            selector = opened;
            connect(opened);
            Thread thread = new Thread(() -> run(opened), "carom-sender");
            thread.setDaemon(true);
            thread.start();
            Runtime.getRuntime().addShutdownHook(exitHook);
        } catch (IOException | IllegalStateException e) {
            warn("the sender cannot start: " + e);
            finish();
        }
    }

    boolean wantsTicks() {
        return !isClosed && (link != null || file != null || history != null);
    }

    public boolean isConnected() {
        return link != null;
    }

    public long droppedTicks() {
        return droppedTicks.get();
    }

    /** Returns an empty buffer for {@link #submit}. */
    TickData borrow() {
        TickData data = free.poll();
        while (data == null) {
            deliverNext();
            data = free.poll();
        }
        data.clear();
        return data;
    }

    void submit(TickData data) {
        ready.add(data);
        // Waking a thread can hand it this core in the middle of the game's tick, so that is only for a game that
        // outruns its polls.
        if (ready.size() == BUFFERS / 2) {
            Objects.requireNonNull(selector).wakeup();
        }
    }

    synchronized Optional<Entity> handleOf(String name) {
        return world.handleOf(name);
    }

    public synchronized void saveHistory(Path target) throws IOException {
        deliverAll();
        RecentTicks kept = history;
        if (kept == null || kept.isEmpty()) {
            throw new IllegalStateException(
                    kept == null
                            ? "The sender keeps no history: use SenderOptions.withHistory"
                            : "No tick has run yet");
        }
        AtomicFile.write(target, out -> kept.write(out, game));
    }

    private void run(Selector events) {
        long nextTry = System.nanoTime() + RETRY_MILLIS * 1_000_000L;
        try {
            while (!isClosed) {
                events.select(key -> {}, wantsTicks() ? POLL_MILLIS : RETRY_MILLIS);
                deliverAll();
                exchange();
                if (link == null && System.nanoTime() - nextTry >= 0) {
                    nextTry = System.nanoTime() + RETRY_MILLIS * 1_000_000L;
                    connect(events);
                }
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (!isClosed) {
                warn("the sender has stopped: " + e);
                ready.clear();
                finish();
            }
        }
    }

    private void connect(Selector events) throws IOException {
        if (destinations.listener() == null) {
            return;
        }
        SocketChannel channel = SocketChannel.open();
        try {
            channel.socket().connect(destinations.listener(), CONNECT_MILLIS);
            synchronized (this) {
                // TCP can connect a socket to itself, if the free port that it picks is the one that it calls.
                if (!isClosed && !channel.getLocalAddress().equals(channel.getRemoteAddress())) {
                    link = new ListenerLink(channel, events, new LineEncoder(game, Optional.of(destinations.token())));
                    return;
                }
            }
        } catch (IOException nobodyListens) {
            // The next try is in a second.
        }
        channel.close();
    }

    private void deliverAll() {
        while (!ready.isEmpty()) {
            deliverNext();
        }
    }

    private synchronized void deliverNext() {
        TickData data = ready.poll();
        if (data != null) {
            try {
                world.update(data);
                if (history != null) {
                    history.add(data);
                }
                writeFile(data);
                send(data);
            } finally {
                // The one that was used last is the likeliest to be in a cache.
                free.push(data);
            }
        }
    }

    /** Each line is flushed, so that a window can follow the file and a crash loses nothing. */
    private void writeFile(TickData data) {
        OutputStream out = file;
        try {
            if (out != null) {
                fileEncoder.write(out, world, data, data.output, 0);
            }
        } catch (IOException e) {
            warn(destinations.file() + " cannot be written any more: " + AtomicFile.reason(e));
            closeQuietly(out);
            file = null;
        }
    }

    private void send(TickData data) {
        ListenerLink listener = link;
        try {
            if (listener != null && !listener.send(world, data) && droppedTicks.incrementAndGet() == 1) {
                warn("the listener is too slow, so ticks are dropped");
            }
        } catch (IOException left) {
            disconnect();
        }
    }

    /** Writes and reads what the socket allows. Returns whether nothing is left to write. */
    private synchronized boolean exchange() {
        ListenerLink listener = link;
        try {
            if (listener != null) {
                listener.receive(controls::accept);
                return listener.flush();
            }
        } catch (IOException left) {
            disconnect();
        }
        return true;
    }

    private void disconnect() {
        closeQuietly(link);
        link = null;
        controls.release();
    }

    void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException exiting) {
            // The hook is running, and finishes in the same way.
        }
        finish();
    }

    private synchronized void finish() {
        isClosed = true;
        try {
            deliverAll();
            long deadline = System.nanoTime() + CLOSE_MILLIS * 1_000_000L;
            while (!exchange() && System.nanoTime() - deadline < 0) {
                LockSupport.parkNanos(1_000_000);
            }
        } catch (RuntimeException e) {
            warn("the last ticks were not sent: " + e);
        }
        disconnect();
        closeQuietly(file);
        file = null;
        closeQuietly(selector);
    }

    private static void closeQuietly(@Nullable Closeable resource) {
        try {
            if (resource != null) {
                resource.close();
            }
        } catch (IOException e) {
            // Every line was flushed, or its failure reported.
        }
    }
}
