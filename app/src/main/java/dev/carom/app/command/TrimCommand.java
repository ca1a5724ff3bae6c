package dev.carom.app.command;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.RecordingTrimmer;
import dev.carom.debug.internal.recording.WorkspaceChunk;
import dev.carom.scene.internal.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "trim", description = "Saves a range of a recording's ticks as a smaller recording.")
final class TrimCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A recording or a stream.")
    private String source = "";

    @Parameters(index = "1", paramLabel = "OUT.carom-rec", description = "Where to save the range, with its bookmarks.")
    private Path output = Path.of("");

    @Option(
            names = "--from",
            paramLabel = "A",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Start at this tick instead of the first.")
    private @Nullable Integer from;

    @Option(
            names = "--ticks",
            paramLabel = "B",
            converter = CliNumbers.ZeroOrMore.class,
            description = "End with this tick instead of the last.")
    private @Nullable Integer ticks;

    @Mixin
    private RunOption run = new RunOption();

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        if (!WorkspaceChunk.fits(output)) {
            throw new CommandException(output + ": a recording's name must end in " + Recording.EXTENSION);
        }
        requireOtherFile(source, output);
        force.requireReplaceable(output, OutputKind.RECORDING);
        try (RecordedTimeline recording = run.openAt(source, null);
                ProgressBar bar = progress("Trimming")) {
            recording.truncationNotice().ifPresent(this::warn);
            long first = from == null ? recording.first() : from;
            long last = ticks == null ? recording.last() : ticks;
            Workspace workspace = WorkspaceChunk.read(Path.of(source))
                    .within(
                            first,
                            last,
                            recording.runs().shown(),
                            recording.runs().last());
            RecordingTrimmer.trim(recording, first, last, output, bar::show);
            WorkspaceChunk.append(output, workspace);
        }
        return ExitStatus.DONE;
    }
}
