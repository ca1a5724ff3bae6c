package dev.carom.app.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.recording.Diff;
import dev.carom.debug.internal.recording.PositionDiff;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = {"Finds where two recordings first differ.", "The status is 1 if they do."})
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A recording (.carom-rec) or a stream (.jsonl).")
    private Path first = Path.of("");

    @Parameters(index = "1", paramLabel = "FILE", description = "Another.")
    private Path second = Path.of("");

    @Option(
            names = "--run",
            paramLabel = "R",
            split = ",",
            converter = CliNumbers.OneOrMore.class,
            description = "Compare this run of both instead of the last, or with two numbers one run of each.")
    private List<Integer> runs = new ArrayList<>();

    @Option(
            names = "--tolerance",
            paramLabel = "METRES",
            description = "Compare only the positions of moving bodies, to within this. It works across engines.")
    private @Nullable Double tolerance;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        if (runs.size() > 2) {
            throw new CommandException("--run takes one number or two, not " + runs.size());
        }
        List<Integer> chosen = runs.isEmpty() ? List.of(Recording.LAST_RUN) : runs;
        if (tolerance != null && !(tolerance >= 0)) {
            throw new CommandException("--tolerance must be at least 0, not " + tolerance);
        }
        Optional<Difference> difference;
        try (RecordedTimeline one = RecordedTimeline.open(first, chosen.get(0));
                RecordedTimeline other = RecordedTimeline.open(second, chosen.get(chosen.size() - 1))) {
            Stream.of(one, other).forEach(each -> each.truncationNotice().ifPresent(this::warn));
            difference = tolerance == null ? Diff.between(one, other) : new PositionDiff(tolerance).between(one, other);
        }
        if (json) {
            terminal().json(out -> write(difference, out));
        } else {
            terminal().line(difference.map(Difference::toString).orElse("The recordings are the same."));
        }
        return difference.isPresent() ? ExitStatus.FINDING : ExitStatus.DONE;
    }

    private static void write(Optional<Difference> found, JsonGenerator out) throws IOException {
        out.writeBooleanField("same", found.isEmpty());
        if (found.isPresent()) {
            Difference difference = found.get();
            out.writeNumberField("tick", difference.tick());
            out.writeStringField("entity", difference.entity());
            out.writeStringField("field", difference.field());
            out.writeStringField("first", difference.first());
            out.writeStringField("second", difference.second());
        }
    }
}
