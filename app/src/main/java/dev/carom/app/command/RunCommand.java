package dev.carom.app.command;

import dev.carom.app.report.PairOrder;
import dev.carom.app.report.ReportOptions;
import dev.carom.app.report.TickReport;
import dev.carom.app.report.TickTimes;
import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.ConditionMatcher;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.recording.Recorder;
import dev.carom.debug.internal.tick.HeadlessRun;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Simulates a scene without a window.",
        footerHeading = "%nConditions for --until:%n",
        footer = Condition.SYNTAX)
final class RunCommand extends Subcommand {
    /** Ten minutes at the usual rate: a condition that is never met must not run for ever. */
    private static final int TICKS_TO_WAIT = 36_000;

    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    private String scene = "";

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "How many ticks to run. 0 only detects contacts. With --until it is the limit, "
                    + TICKS_TO_WAIT + " unless given.")
    private @Nullable Integer ticks;

    @Mixin
    private ReportOptions printing = new ReportOptions();

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = CliNumbers.Threads.class,
            description = "How many threads work on a tick. The result is the same for any number.")
    private int threads;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a recording (.carom-rec) as the run goes.")
    private @Nullable Path recording;

    @Option(names = "--light", description = "Round the recording's numbers, which makes it several times smaller.")
    private boolean isLight;

    @Option(
            names = "--until",
            paramLabel = "CONDITION",
            description = "Stop at the first tick that meets this. With several, any one stops the run.")
    private List<String> until = new ArrayList<>();

    @Mixin
    private ForceOption force = new ForceOption();

    private final TickTimes times = new TickTimes();
    private final NameCache names = new NameCache();

    @Override
    public Integer call() throws IOException {
        if (isLight && recording == null) {
            throw new CommandException("--light needs --record");
        }
        if (ticks == null && until.isEmpty()) {
            throw new CommandException("say how long to run, such as --ticks 600, or when to stop with --until");
        }
        List<Condition> conditions = CommandException.ofBadArgument(
                () -> until.stream().map(Condition::parse).toList());
        try (HeadlessRun run = new HeadlessRun(openScene(scene), threads)) {
            // Before the recording is made, so that a mistyped layer does not cost the old one.
            CommandException.ofBadArgument(() -> new ConditionMatcher(conditions).match(run.view()));
            warnOfUnknownNames(conditions, run.view());
            try (TickReport report = printing.open(terminal(), () -> new PairOrder(run.view(), run::placeInFile));
                    Recorder recorder = createRecorder();
                    ProgressBar progress = progress("running")) {
                simulate(run, new ConditionMatcher(conditions), report, recorder, progress);
            }
        }
        return ExitStatus.DONE;
    }

    private @Nullable Recorder createRecorder() throws IOException {
        if (recording == null) {
            return null;
        }
        requireOtherFile(scene, recording);
        force.requireReplaceable(recording, OutputKind.RECORDING);
        return Recorder.create(recording).light(isLight);
    }

    private void simulate(
            HeadlessRun run,
            ConditionMatcher matcher,
            TickReport report,
            @Nullable Recorder recorder,
            ProgressBar progress)
            throws IOException {
        long lastTick = ticks == null ? TICKS_TO_WAIT : ticks;
        while (true) {
            TickView view = run.view();
            if (recorder != null) {
                recorder.write(run.view(), run.loaded(), List.of());
            }
            report.observe(view);
            warnOfBrokenBodies(view);
            Optional<Finding> stop = CommandException.ofBadArgument(() -> matcher.match(view));
            boolean isLast = stop.isPresent() || view.tick() >= lastTick;
            if (isLast || printing.isDue(view.tick())) {
                Map<String, Object> notes =
                        stop.isPresent() ? Map.of("stoppedBy", stop.get().text()) : Map.of();
                report.print(view, new TickReport.Heading(run.view().hash(), times.medianMillis(), notes), isLast);
            }
            if (isLast) {
                tellWhyItStopped(stop, view.tick());
                return;
            }
            times.add(run.step());
            progress.show((double) view.tick() / lastTick);
        }
    }

    private void tellWhyItStopped(Optional<Finding> stop, long tick) {
        if (stop.isPresent()) {
            terminal().message("stopped at tick " + tick + ": " + stop.get().text());
        } else if (!until.isEmpty()) {
            terminal().message("no condition was met in " + Counts.text(tick, "tick", "ticks"));
        }
    }

    /** Only a warning, because a spawner may yet make a body of that name. */
    private void warnOfUnknownNames(List<Condition> conditions, TickView view) {
        conditions.stream()
                .flatMap(condition -> condition.selectors().stream())
                .filter(selector -> selector.literal() || !selector.text().matches("(?is)layer:.*|.*\\*.*"))
                .filter(selector -> names.names(view).find(selector.text()).isEmpty())
                .forEach(selector -> warn(NameSearch.notFound(selector.text(), names.names(view))));
        List<String> components = view.allColumns().stream()
                .map(columns -> columns.description().name())
                .toList();
        for (Condition condition : conditions) {
            if (condition instanceof Condition.FieldLimit limit && !components.contains(limit.component())) {
                warn("nothing in the scene has a " + limit.component() + " yet"
                        + Spelling.suggestion(limit.component(), components));
            }
        }
    }

    private void warnOfBrokenBodies(TickView view) {
        TickEvents events = view.events();
        for (int event = 0; event < events.count; event++) {
            if (events.kinds[event] == TickEvents.NOT_FINITE) {
                warn("\"" + names.resolver(view).of(events.first[event]) + "\" turned NaN at tick " + view.tick()
                        + " and was disabled");
            }
        }
    }
}
