package dev.carom.app.command;

import dev.carom.app.report.PairOrder;
import dev.carom.app.report.ReportOptions;
import dev.carom.app.report.TickReport;
import dev.carom.app.report.TickTimes;
import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = {
            "Runs a recording again and checks its hashes.",
            "It prints what was recorded, as run does. The status is 1 if the run differs or ends before tick N."
        })
final class ReplayCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A recording (.carom-rec), or a stream (.jsonl), which is only printed.")
    private Path file = Path.of("");

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Stop at this tick instead of the recording's end.")
    private @Nullable Integer ticks;

    @Mixin
    private ReportOptions printing = new ReportOptions();

    @Mixin
    private RunOption run = new RunOption();

    @Mixin
    private SystemsOption systems = new SystemsOption();

    private final TickTimes times = new TickTimes();

    @Override
    public Integer call() throws IOException {
        try (Replay replay = Replay.open(file, run.number(), systems.load())) {
            RecordedTimeline recorded = replay.recorded();
            int runs = recorded.runs().last();
            if (runs > 1 && run.number() == Recording.LAST_RUN) {
                warn(file + " holds " + runs + " runs. This is the last; choose another with --run");
            }
            if (ticks != null && ticks < recorded.tick()) {
                throw new CommandException(file + ": the recording starts only at tick " + recorded.tick());
            }
            try (TickReport report = printing.open(
                            terminal(), () -> new PairOrder(recorded.view(), recorded.view()::placeInFile));
                    ProgressBar progress = progress("replaying")) {
                play(replay, report, progress);
            }
            return judge(replay);
        }
    }

    private void play(Replay replay, TickReport report, ProgressBar progress) throws IOException {
        RecordedTimeline recorded = replay.recorded();
        long firstTick = recorded.tick();
        long lastTick = ticks == null ? recorded.last() : Math.min(ticks, recorded.last());
        while (true) {
            long tick = recorded.tick();
            report.observe(replay.view());
            if (tick == lastTick || printing.isDue(tick)) {
                TickReport.Heading heading =
                        new TickReport.Heading(recorded.hash(tick), times.medianMillis(), notes(replay));
                report.print(replay.view(), heading, tick == lastTick);
            }
            long start = System.nanoTime();
            if (tick == lastTick || !replay.next()) {
                return;
            }
            times.add(System.nanoTime() - start);
            progress.show((double) (tick - firstTick) / (lastTick - firstTick));
        }
    }

    private static Map<String, Object> notes(Replay replay) {
        Map<String, Object> notes = new LinkedHashMap<>();
        if (!replay.isExternal()) {
            notes.put("matches", replay.mismatch().isEmpty());
        }
        replay.mismatch().ifPresent(mismatch -> notes.put("differsAt", mismatch.tick()));
        notes.put("cutOff", replay.recorded().truncationNotice().isPresent());
        notes.put("run", replay.recorded().runs().shown());
        notes.put("runs", replay.recorded().runs().last());
        return notes;
    }

    private int judge(Replay replay) {
        long end = replay.recorded().last();
        replay.recorded().truncationNotice().ifPresent(this::warn);
        replay.mismatch().ifPresent(mismatch -> terminal().message(mismatch.message()));
        boolean endsEarly = ticks != null && ticks > end;
        if (endsEarly) {
            terminal().message(file + " ends at tick " + end + ", before tick " + ticks);
        }
        return endsEarly || replay.mismatch().isPresent() ? ExitStatus.FINDING : ExitStatus.DONE;
    }
}
