package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.Terminal;
import dev.carom.debug.internal.listen.ListenAddress;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where {@code listen} and {@code capture} wait for games. */
final class ListenOptions {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; " + ListenAddress.DEFAULT_PORT + " unless given. 0 picks a free one.")
    private int port = ListenAddress.DEFAULT_PORT;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description =
                    "Listen on this address of this machine instead of the loopback one. Games must then send a token. Nothing is encrypted.")
    private @Nullable String bind;

    @Option(
            names = "--token",
            paramLabel = "TEXT",
            defaultValue = "${env:CAROM_TOKEN:-}",
            description =
                    "What a game's hello must carry. Default: CAROM_TOKEN, or with --bind a random one, which is printed.")
    private String token = "";

    ListenAddress address() {
        try {
            return new ListenAddress(
                    bind == null ? InetAddress.getLoopbackAddress() : InetAddress.getByName(bind), port, token);
        } catch (UnknownHostException e) {
            throw new CommandException("--bind: \"" + bind + "\" is no address", e);
        } catch (IllegalArgumentException e) {
            throw new CommandException("--port: " + e.getMessage(), e);
        }
    }

    static CommandException refusal(IOException failure) {
        return new CommandException(failure.getMessage() + ". Choose another port with --port", failure);
    }

    /** Prints the port, and the token unless the user gave it. */
    void announce(ListenAddress taken, Terminal terminal) {
        terminal.json(out -> {
            out.writeNumberField("port", taken.port());
            if (!taken.token().equals(token)) {
                out.writeStringField("token", taken.token());
            }
        });
        terminal.flush();
    }
}
