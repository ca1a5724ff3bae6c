package dev.carom.debug.internal.listen;

import dev.carom.debug.internal.stream.TickSink;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Records up to two games at a time for a window, and takes them back when they restart. */
public final class GameListener implements GameServer.Receiver, AutoCloseable {
    private static final long MAX_RESTART_NANOS = TimeUnit.SECONDS.toNanos(20);
    private static final long RESTART_POLL_MILLIS = 100;

    private static final int MAX_WAITING_NEWS = 64;

    private final GameServer server;
    private final List<GameSlot> slots = new ArrayList<>();
    private final Queue<News> news = new ArrayBlockingQueue<>(MAX_WAITING_NEWS);
    private volatile Runnable onChange = () -> {};

    /** What happened on the port. */
    public sealed interface News {
        /** Says what went wrong, if anything did. */
        default Optional<String> trouble() {
            return Optional.empty();
        }
    }

    /** A game has connected. */
    public record Joined(GameSlot slot) implements News {}

    /** A game's stream has ended: cleanly, or else at a line for a cause. */
    public record Left(GameSlot slot, Optional<String> problem) implements News {
        @Override
        public Optional<String> trouble() {
            return problem.map(cause -> slot.name() + ": the stream ended at " + cause + ". The ticks before are kept");
        }
    }

    /** A program was turned away. */
    public record Refused(String message) implements News {
        @Override
        public Optional<String> trouble() {
            return Optional.of(message);
        }
    }

    /**
     * Takes the port.
     *
     * @throws IOException with a message for people
     */
    public GameListener(ListenAddress address) throws IOException {
        server = new GameServer(address);
        try {
            slots.add(new GameSlot(() -> onChange.run()));
            slots.add(new GameSlot(() -> onChange.run()));
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    public ListenAddress address() {
        return server.address();
    }

    /** Starts to accept games, and runs something after each tick and each piece of news. */
    public void start(Runnable listener) {
        onChange = listener;
        server.start(this);
    }

    /** Returns the slots. The next new game takes the first that is free. */
    public synchronized List<GameSlot> slots() {
        return List.copyOf(slots);
    }

    /** Makes a slot the first. */
    public synchronized void prefer(GameSlot slot) {
        slots.sort(Comparator.comparing(each -> !each.equals(slot)));
    }

    public Optional<News> poll() {
        return Optional.ofNullable(news.poll());
    }

    @Override
    public synchronized TickSink admit(GameConnection game) {
        awaitNamesake(game.name());
        GameSlot slot = slots.stream()
                .filter(each -> each.game().isEmpty())
                .min(Comparator.comparing(each -> !each.name().equals(game.name())))
                .orElseThrow(() -> new IllegalArgumentException("two games are connected already"));
        slot.take(game);
        tell(new Joined(slot));
        return slot;
    }

    /** A game that restarts may connect before the last lines of its old stream are read. It must not count as a second game. */
    private synchronized void awaitNamesake(String name) {
        long start = System.nanoTime();
        try {
            for (boolean isAlive = false;
                    !isAlive
                            && namesakes(name).findAny().isPresent()
                            && System.nanoTime() - start < MAX_RESTART_NANOS; ) {
                wait(RESTART_POLL_MILLIS);
                isAlive = namesakes(name).allMatch(other -> other.hasCaughtUpSince(start));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized Stream<GameConnection> namesakes(String name) {
        return slots.stream().filter(slot -> slot.name().equals(name)).flatMap(slot -> slot.game().stream());
    }

    @Override
    public synchronized void left(GameConnection game, Optional<String> problem) {
        for (GameSlot slot : slots) {
            if (slot.game().equals(Optional.of(game))) {
                slot.release();
                tell(new Left(slot, problem));
            }
        }
        notifyAll();
    }

    /** A flood of strangers must leave room for the news of games. */
    @Override
    public void refused(String message) {
        if (news.size() < MAX_WAITING_NEWS / 2) {
            tell(new Refused(message));
        }
    }

    private void tell(News item) {
        news.offer(item);
        onChange.run();
    }

    /** Frees the port, lets the games go on, and deletes their recordings. */
    @Override
    public void close() {
        try {
            server.close();
            for (GameSlot slot : slots()) {
                slot.recording().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
