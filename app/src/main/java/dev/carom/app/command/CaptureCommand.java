package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.recording.Recorder;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.stream.StreamReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "capture",
        description = {
            "Records one game that connects and sends a stream.",
            "It prints the port at once, and ends when the game leaves. The status is 1 after a bad line."
        })
final class CaptureCommand extends Subcommand {
    private static final int DEFAULT_PORT = 7461;
    private static final int MAX_PORT = 65_535;

    @Parameters(paramLabel = "OUT", description = "The recording to write (.carom-rec).")
    private Path output = Path.of("");

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port on the loopback address; " + DEFAULT_PORT + " unless given. 0 picks a free one.")
    private int port = DEFAULT_PORT;

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        if (port < 0 || port > MAX_PORT) {
            throw new CommandException("--port must be from 0 to " + MAX_PORT + ", not " + port);
        }
        if (!endsIn(output.toString(), Recording.EXTENSION)) {
            throw new CommandException(output + ": a recording's name must end in " + Recording.EXTENSION);
        }
        force.requireReplaceable(output, OutputKind.RECORDING);
        ServerSocket server = listen();
        try (server;
                Recorder recorder = Recorder.create(output)) {
            terminal().json(out -> out.writeNumberField("port", server.getLocalPort()));
            terminal().flush();
            Optional<String> problem;
            try (Socket game = acceptOne(server)) {
                problem = new StreamReader(hello -> recorder).readToEnd(game.getInputStream());
            }
            if (!recorder.hasTicks()) {
                throw new CommandException("the program that connected sent no tick"
                        + problem.map(cause -> "; " + cause).orElse(""));
            }
            problem.ifPresent(cause ->
                    terminal().message("the stream ended at " + cause + ". " + output + " has the ticks before"));
            return problem.isPresent() ? ExitStatus.FINDING : ExitStatus.DONE;
        }
    }

    /** Stops listening after one game, so that a second is refused at once and does not wait in the backlog. */
    private static Socket acceptOne(ServerSocket server) throws IOException {
        try (server) {
            return server.accept();
        }
    }

    private ServerSocket listen() {
        try {
            return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new CommandException(
                    "cannot listen on port " + port + ": " + e.getMessage() + ". Choose another with --port", e);
        }
    }
}
