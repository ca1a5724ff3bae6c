package dev.carom.app.command;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses one of a recording's runs. */
final class RunOption {
    @Option(
            names = "--run",
            paramLabel = "R",
            converter = CliNumbers.OneOrMore.class,
            description = "In a recording of a game that restarted: this run, from 1, instead of the last.")
    private int number = Recording.LAST_RUN;

    /** Opens the run at a tick, or else at its first. */
    RecordedTimeline openAt(String file, @Nullable Integer tick) {
        RecordedTimeline timeline = RecordedTimeline.open(Path.of(file), number);
        if (tick != null && (tick < timeline.first() || tick > timeline.last())) {
            timeline.close();
            throw new CommandException(
                    file + " has no tick " + tick + "; it holds ticks " + timeline.first() + " to " + timeline.last());
        }
        timeline.goTo(tick == null ? timeline.first() : tick);
        return timeline;
    }

    int number() {
        return number;
    }
}
