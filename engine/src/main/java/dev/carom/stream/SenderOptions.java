package dev.carom.stream;

import dev.carom.stream.internal.Delivery;
import dev.carom.stream.internal.Destinations;
import dev.carom.stream.internal.GameHooks;
import dev.carom.stream.internal.GameIdentity;
import dev.carom.stream.internal.GameSource;
import dev.carom.stream.internal.OutputBuffer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a {@link StreamSender} sends, and what it keeps. It is immutable. */
public final class SenderOptions {
    /** The port that {@code carom listen} and {@code carom capture} use unless told otherwise. */
    public static final int DEFAULT_PORT = 7461;

    private static final int MAX_PORT = 65_535;

    private final String name;
    private final Map<Integer, String> layerNames;
    private final Destinations destinations;

    private SenderOptions(String name, Map<Integer, String> layerNames, Destinations destinations) {
        this.name = name;
        this.layerNames = layerNames;
        this.destinations = destinations;
    }

    /**
     * Returns options that write to the file in the environment variable {@code CAROM_FILE}, or else connect to the
     * loopback address on the port in {@code CAROM_PORT} or the default one.
     */
    public static SenderOptions defaults() {
        String file = System.getenv().getOrDefault("CAROM_FILE", "");
        String port = System.getenv().getOrDefault("CAROM_PORT", "");
        if (!file.isEmpty()) {
            return offline().withFile(Path.of(file));
        }
        if (!port.isEmpty() && !(port.matches("[0-9]{1,5}") && isPort(Integer.parseInt(port)))) {
            Delivery.warn("CAROM_PORT must be a number from 1 to " + MAX_PORT + ", but is \"" + port + "\"");
            return offline();
        }
        return offline().withPort(port.isEmpty() ? DEFAULT_PORT : Integer.parseInt(port));
    }

    /** Returns options that send nowhere, to which a file or a history can be added. */
    public static SenderOptions offline() {
        return new SenderOptions("", Map.of(), new Destinations(null, "", null, 0, null));
    }

    private static boolean isPort(int port) {
        return port >= 1 && port <= MAX_PORT;
    }

    /** Names the game in the window, such as "client" or "server". */
    public SenderOptions withName(String name) {
        return new SenderOptions(name, layerNames, destinations);
    }

    /** Names the layers, numbered from 1 to 32. */
    public SenderOptions withLayerNames(Map<Integer, String> names) {
        if (names.keySet().stream().anyMatch(layer -> layer < 1 || layer > Integer.SIZE)) {
            throw new IllegalArgumentException("Layers are numbered from 1 to 32, but these are " + names.keySet());
        }
        return new SenderOptions(name, Map.copyOf(names), destinations);
    }

    /** Connects to a port of the loopback address. */
    public SenderOptions withPort(int port) {
        if (!isPort(port)) {
            throw new IllegalArgumentException("The port must be from 1 to " + MAX_PORT + ", but is " + port);
        }
        return withListener(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), "");
    }

    /** Connects to a listener on another machine, which asks for a token. Nothing is encrypted. */
    public SenderOptions withListener(InetSocketAddress address, String token) {
        if (address.isUnresolved()) {
            throw new IllegalArgumentException("The host " + address.getHostString() + " is unknown");
        }
        Destinations old = destinations;
        return with(new Destinations(address, token, old.file(), old.historySeconds(), old.failureFile()));
    }

    /** Also writes every tick to a file, which is replaced. Its name should end in {@code .jsonl}. */
    public SenderOptions withFile(Path file) {
        Destinations old = destinations;
        return with(new Destinations(old.listener(), old.token(), file, old.historySeconds(), old.failureFile()));
    }

    /** Keeps the last seconds of game time in memory, for {@link StreamSender#saveHistory}. */
    public SenderOptions withHistory(double seconds) {
        return withHistoryOf(seconds, null);
    }

    /**
     * Keeps the last seconds, and writes them to a file if {@code Simulation.step} throws, or if an exception ends the
     * thread that attached the sender.
     */
    public SenderOptions withHistory(double seconds, Path failureFile) {
        return withHistoryOf(seconds, failureFile);
    }

    private SenderOptions withHistoryOf(double seconds, @Nullable Path failureFile) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("The history must be longer than 0 seconds, but is " + seconds);
        }
        Destinations old = destinations;
        return with(new Destinations(old.listener(), old.token(), old.file(), seconds, failureFile));
    }

    private SenderOptions with(Destinations changed) {
        return new SenderOptions(name, layerNames, changed);
    }

    GameHooks start(GameSource source, OutputBuffer output) {
        return new GameHooks(source, output, new Delivery(new GameIdentity(name, layerNames), destinations));
    }
}
