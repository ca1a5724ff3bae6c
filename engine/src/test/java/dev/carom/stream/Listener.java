package dev.carom.stream;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Predicate;

/** Listens for one game on a free port of the loopback address, and keeps what it reads in a stream file. */
final class Listener implements AutoCloseable {
    static final int PATIENCE_SECONDS = 60;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final Path file;
    private Socket game = new Socket();
    private BufferedReader lines = new BufferedReader(Reader.nullReader());

    Listener(Path folder) throws IOException {
        file = Files.createTempFile(folder, "game", ".jsonl");
        server.setSoTimeout(1000 * PATIENCE_SECONDS);
    }

    int port() {
        return server.getLocalPort();
    }

    Listener accept() throws IOException {
        game.close();
        game = server.accept();
        game.setSoTimeout(1000 * PATIENCE_SECONDS);
        lines = new BufferedReader(new InputStreamReader(game.getInputStream(), StandardCharsets.UTF_8));
        return this;
    }

    /** Sends a command, written with single quotes. */
    void send(String command) throws IOException {
        game.getOutputStream().write((command.replace('\'', '"') + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Reads up to the next line that meets a condition, and returns that line. */
    JsonNode readUntil(Predicate<JsonNode> condition) throws IOException {
        while (true) {
            String line = lines.readLine();
            assertThat(line).as("the game's next line").isNotNull();
            Files.writeString(file, line + "\n", StandardOpenOption.APPEND);
            JsonNode json = JSON.readTree(line);
            if (condition.test(json)) {
                return json;
            }
        }
    }

    /** Reads up to the next line of a tick, and opens that. */
    SeenTick readTick(long tick) throws IOException {
        readUntil(line -> line.path("tick").asLong(-1) == tick);
        return seen(tick);
    }

    SeenTick seen(long tick) {
        return SeenTick.of(file, tick);
    }

    /** Vanishes, as a listener that was killed. */
    void leave() throws IOException {
        server.close();
        game.close();
    }

    @Override
    public void close() throws IOException {
        leave();
    }
}
