package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.listen.GameConnection;
import dev.carom.debug.internal.listen.GameServer;
import dev.carom.debug.internal.recording.Recorder;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.stream.TickSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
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

    @Parameters(paramLabel = "OUT", description = "The recording to write (.carom-rec).")
    private Path output = Path.of("");

    @Mixin
    private ListenOptions options = new ListenOptions();

    @Option(names = "--light", description = "Round the recording's numbers, which makes it several times smaller.")
    private boolean isLight;

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {

        if (!endsIn(output.toString(), Recording.EXTENSION)) {
            throw new CommandException(output + ": a recording's name must end in " + Recording.EXTENSION);
        }
        force.requireReplaceable(output, OutputKind.RECORDING);
        try (GameServer server = listen();
                Recorder recorder = Recorder.create(output).light(isLight).writingBehind()) {
            options.announce(server.address(), terminal());
            OneGame game = new OneGame(recorder);
            server.start(game);
            Optional<String> problem = game.ended.join();
            if (!recorder.hasTicks()) {
                throw new CommandException("the game sent no tick"
                        + problem.map(cause -> "; " + cause).orElse(""));
            }
            problem.ifPresent(cause ->
                    terminal().message("the stream ended at " + cause + ". " + output + " has the ticks before"));
            return problem.isPresent() ? ExitStatus.FINDING : ExitStatus.DONE;
        }
    }

    private GameServer listen() {
        try {
            return new GameServer(options.address());
        } catch (IOException e) {
            throw ListenOptions.refusal(e);
        }
    }

    /** Records the first program that greets as a game, and turns away any other. */
    private final class OneGame implements GameServer.Receiver {
        final CompletableFuture<Optional<String>> ended = new CompletableFuture<>();
        private final Recorder recorder;
        private final AtomicBoolean isTaken = new AtomicBoolean();

        OneGame(Recorder recorder) {
            this.recorder = recorder;
        }

        @Override
        public TickSink admit(GameConnection game) {
            if (isTaken.getAndSet(true)) {
                throw new IllegalArgumentException("capture records one game, and has one already");
            }
            return recorder;
        }

        @Override
        public void left(GameConnection game, Optional<String> problem) {
            ended.complete(problem);
        }

        @Override
        public synchronized void refused(String message) {
            warn(message);
        }
    }
}
