package dev.carom.debug.internal.listen;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.stream.StreamHello;
import dev.carom.debug.internal.stream.StreamReader;
import dev.carom.debug.internal.stream.TickSink;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Accepts programs on a port, and reads each one's stream on a thread of its own. */
public final class GameServer implements AutoCloseable {
    /** Of the programs that have connected and are not admitted as games, the oldest gives way to one more than this. */
    static final int MAX_STRANGERS = 16;

    private final ServerSocket server;
    private final ListenAddress address;
    private final Set<GameConnection> connections = ConcurrentHashMap.newKeySet();
    private final Deque<GameConnection> strangers = new ArrayDeque<>();
    private volatile @Nullable Thread acceptor;

    /** Takes the games. Its methods are called on the threads of their connections. */
    public interface Receiver {
        /**
         * Returns where a game's ticks go.
         *
         * @throws IllegalArgumentException with the reason, to refuse the game
         */
        TickSink admit(GameConnection game);

        /** Is told that an admitted game's stream has ended: cleanly, or else at which line and why. */
        void left(GameConnection game, Optional<String> problem);

        /** Is told why a program was turned away. */
        void refused(String message);
    }

    /**
     * Takes the port. Programs wait until {@link #start}.
     *
     * @throws IOException with a message for people
     */
    public GameServer(ListenAddress wanted) throws IOException {
        server = new ServerSocket();
        try {
            server.bind(new InetSocketAddress(wanted.address(), wanted.port()));
        } catch (IOException e) {
            server.close();
            throw new IOException("Cannot listen on " + wanted + ": " + e.getMessage(), e);
        }
        address = new ListenAddress(wanted.address(), server.getLocalPort(), wanted.token());
    }

    /** Returns the address, with the port that was taken. */
    public ListenAddress address() {
        return address;
    }

    public void start(Receiver receiver) {
        Thread thread = daemon("Carom listener", () -> acceptAll(receiver));
        acceptor = thread;
        thread.start();
    }

    static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    private void acceptAll(Receiver receiver) {
        try {
            while (true) {
                GameConnection game = new GameConnection(server.accept());
                connections.add(game);
                if (server.isClosed()) {
                    game.close();
                }
                synchronized (strangers) {
                    strangers.add(game);
                    if (strangers.size() > MAX_STRANGERS) {
                        strangers.remove().close();
                    }
                }
                daemon("Carom stream", new StreamSession(game, receiver)).start();
            }
        } catch (IOException e) {
            if (!server.isClosed()) {
                receiver.refused("No more games can connect: " + e.getMessage());
            }
        }
    }

    private void forgetStranger(GameConnection game) {
        synchronized (strangers) {
            strangers.remove(game);
        }
    }

    /** Reads one connection to its end. */
    private final class StreamSession implements Runnable {
        private final GameConnection game;
        private final Receiver receiver;
        private @Nullable TickSink sink;

        StreamSession(GameConnection game, Receiver receiver) {
            this.game = game;
            this.receiver = receiver;
        }

        @Override
        public void run() {
            Optional<String> problem;
            try {
                game.socket.setTcpNoDelay(true);
                game.socket.setKeepAlive(true);
                problem = new StreamReader(this::greet).readToEnd(game.input());
            } catch (IOException | RuntimeException | StackOverflowError e) {
                problem = Optional.of("a line that could not be kept: " + ErrorText.describe(e));
            }
            if (sink == null && !game.socket.isClosed()) {
                problem.ifPresent(cause -> receiver.refused(
                        "A program at " + game.socket.getInetAddress().getHostAddress() + " was refused at " + cause));
            }
            problem.ifPresent(game::refuse);
            game.close();
            connections.remove(game);
            forgetStranger(game);
            if (sink != null) {
                receiver.left(game, problem);
            }
        }

        private TickSink greet(StreamHello hello) {
            if (sink == null && !address.admits(hello.token())) {
                throw new IllegalArgumentException(
                        hello.token().isEmpty() ? "hello.token is missing" : "hello.token is wrong");
            }
            game.greeted(hello);
            if (sink == null) {
                sink = receiver.admit(game);
                forgetStranger(game);
            }
            return sink;
        }
    }

    /** Frees the port, and disconnects every game. */
    @Override
    public void close() throws IOException {
        server.close();
        connections.forEach(GameConnection::close);
        Thread accepting = acceptor;
        try {
            // The port stays taken until that thread has left accept().
            if (accepting != null) {
                accepting.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
