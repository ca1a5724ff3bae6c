package dev.carom.debug.internal.listen;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.carom.debug.internal.stream.StreamHello;
import dev.carom.scene.internal.JsonText;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program that has connected. Commands are written on a thread of their own, so one that reads none holds up nobody. */
public final class GameConnection {
    private static final int MAX_WAITING_COMMANDS = 1000;

    /** How long a refused program has for reading the reason. */
    private static final int LINGER_MILLIS = 1000;

    final Socket socket;

    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING_COMMANDS),
            work -> GameServer.daemon("Carom commands", work),
            new ThreadPoolExecutor.DiscardPolicy());

    private volatile @Nullable StreamHello hello;
    private volatile boolean isPaused;

    /** When the reader last found nothing waiting to be read, by {@link System#nanoTime}. */
    private volatile long caughtUpAt = System.nanoTime();

    private volatile boolean isWaitingForInput;

    GameConnection(Socket socket) {
        this.socket = socket;
    }

    InputStream input() throws IOException {
        return new FilterInputStream(socket.getInputStream()) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                isWaitingForInput = available() == 0;
                int count = super.read(into, offset, length);
                caughtUpAt = isWaitingForInput && count > 0 ? System.nanoTime() : caughtUpAt;
                isWaitingForInput = false;
                return count;
            }
        };
    }

    /** Tells whether the reader has waited for this program since some time. One that has gone only leaves a backlog. */
    boolean hasCaughtUpSince(long nanoTime) {
        return isWaitingForInput || caughtUpAt - nanoTime > 0;
    }

    void greeted(StreamHello greeting) {
        hello = greeting;
    }

    public StreamHello hello() {
        return Objects.requireNonNull(hello);
    }

    /** Returns the game's name, or else its engine's. */
    public String name() {
        return JsonText.shown(Stream.of(hello().name(), hello().engine())
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse("The game"));
    }

    /** Tells whether the game obeys {@code pause}, {@code step}, {@code resume} or {@code set}. */
    public boolean offers(String control) {
        return hello().controls().contains(control);
    }

    public boolean isPaused() {
        return isPaused;
    }

    /** Pauses the game, unless it could not be resumed. */
    public void pause() {
        if (!isPaused && offers("pause") && offers("resume")) {
            isPaused = true;
            send("pause", JsonNodeFactory.instance.booleanNode(true));
        }
    }

    /** Asks for one more tick, if the game offers that. */
    public void step() {
        if (offers("step")) {
            pause();
            send("step", JsonNodeFactory.instance.numberNode(1));
        }
    }

    public void resume() {
        if (isPaused) {
            isPaused = false;
            send("resume", JsonNodeFactory.instance.booleanNode(true));
        }
    }

    public void set(JsonNode entry) {
        send("set", entry);
    }

    private void send(String command, JsonNode value) {
        byte[] line =
                (JsonNodeFactory.instance.objectNode().set(command, value) + "\n").getBytes(StandardCharsets.UTF_8);
        writer.execute(() -> {
            try {
                socket.getOutputStream().write(line);
            } catch (IOException gone) {
                // The reading thread finds that out, and reports it.
            }
        });
    }

    /** Tells the program why its stream ends. Closing with its bytes unread would reset the connection and lose the reason. */
    void refuse(String reason) {
        send("error", JsonNodeFactory.instance.textNode(reason));
        writer.shutdown();
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LINGER_MILLIS);
        try {
            writer.awaitTermination(LINGER_MILLIS, TimeUnit.MILLISECONDS);
            socket.shutdownOutput();
            socket.setSoTimeout(LINGER_MILLIS);
            byte[] unread = new byte[1 << 16];
            for (int count = 0; count >= 0 && System.nanoTime() - end < 0; ) {
                count = socket.getInputStream().read(unread);
            }
        } catch (IOException gone) {
            // Nobody is left to tell.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void close() {
        writer.shutdown();
        try {
            socket.close();
        } catch (IOException alreadyBroken) {
            // It is closed either way.
        }
    }
}
