package dev.carom.debug;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.IntStream;

/** A game on the loopback address that sends the lines it is given. Single quotes stand for double ones. */
final class RemoteGame implements AutoCloseable {
    static final String CONTROLS = "'controls': ['pause', 'step', 'resume', 'set']";

    static final String START =
            "{'tick': 0, 'entities': [{'name': 'floor', 'PhysicsBox': {'halfExtents': [9, 1, 9]}, 'LocalTransform': {'position': [0, -1, 0]}}, {'name': 'b', 'PhysicsRadius': {'value': 0.5}, 'LocalTransform': {'position': [0, 5, 0]}, 'Loot': {'gold': 3, 'owner': 'me'}}]}";

    private final Socket socket;
    private final BufferedReader in;

    RemoteGame(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(30_000);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    }

    static String hello(String keys) {
        return "{'hello': {'protocol': 1, " + keys + "}}";
    }

    static String at(int tick, double x) {
        return "{'tick': " + tick + ", 'poses': {'b': [" + x + ", 5, 0, 0, 0, 0, 1]}}";
    }

    /** Returns the ticks in which the ball is at x = tick. */
    static String[] moving(int from, int to) {
        return IntStream.rangeClosed(from, to).mapToObj(tick -> at(tick, tick)).toArray(String[]::new);
    }

    static byte[] bytes(String... lines) {
        return (String.join("\n", lines) + "\n").replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    RemoteGame send(String... lines) throws IOException {
        return write(bytes(lines));
    }

    RemoteGame write(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
        return this;
    }

    void endOutput() throws IOException {
        socket.shutdownOutput();
    }

    /** Waits for the listener's next line. It is missing once the listener has closed the connection. */
    JsonNode hear() throws IOException {
        return new ObjectMapper().readTree(Objects.requireNonNullElse(in.readLine(), ""));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
