package dev.carom.app.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.report.JsonReport;
import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.debug.Diagnosis;
import dev.carom.debug.internal.diagnosis.Diagnoser;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.tick.HeadlessRun;
import dev.carom.scene.internal.Counts;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diagnose",
        description = {"Looks through a run for the usual physics bugs.", "The status is 1 if there are any."})
final class DiagnoseCommand extends Subcommand {
    /** Ten seconds at the usual rate. */
    private static final int SCENE_TICKS = 600;

    @Parameters(paramLabel = "FILE", description = "A recording or a stream. Or a scene, which is run.")
    private String file = "";

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Stop at this tick, instead of the recording's last or a scene's " + SCENE_TICKS + "th.")
    private @Nullable Integer ticks;

    @Mixin
    private RunOption run = new RunOption();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Diagnoser diagnoser = new Diagnoser();
        try (ProgressBar progress = progress("diagnosing")) {
            if (isRecording(file)) {
                readRecording(diagnoser, progress);
            } else {
                runScene(diagnoser, progress);
            }
        }
        List<Diagnosis> findings = diagnoser.findings();
        if (json) {
            terminal().json(out -> write(diagnoser, out));
        } else {
            findings.forEach(finding ->
                    terminal().line("tick " + finding.tick() + "  " + finding.code() + ": " + finding.message()));
            terminal()
                    .line(Counts.text(findings.size(), "finding", "findings")
                            + (diagnoser.unlisted() == 0
                                    ? "."
                                    : ", and " + Counts.text(diagnoser.unlisted()) + " more of the same kinds."));
        }
        return findings.isEmpty() ? ExitStatus.DONE : ExitStatus.FINDING;
    }

    private void readRecording(Diagnoser diagnoser, ProgressBar progress) {
        try (RecordedTimeline recorded = run.openAt(file, null)) {
            recorded.truncationNotice().ifPresent(this::warn);
            if (recorded.runs().last() > 1 && run.number() == Recording.LAST_RUN) {
                warn(file + " holds " + recorded.runs().last() + " runs. This is the last; choose another with --run");
            }
            long last = ticks == null ? recorded.last() : Math.min(ticks, recorded.last());
            do {
                recorded.guarded(() -> {
                    diagnoser.observe(recorded.view());
                    return true;
                });
                progress.show((double) (recorded.tick() - recorded.first()) / (last - recorded.first()));
            } while (recorded.tick() < last && recorded.advance());
        }
    }

    private void runScene(Diagnoser diagnoser, ProgressBar progress) {
        int last = ticks == null ? SCENE_TICKS : ticks;
        try (HeadlessRun scene = new HeadlessRun(openScene(file), 0)) {
            diagnoser.observe(scene.view());
            for (int tick = 0; tick < last; tick++) {
                scene.step();
                diagnoser.observe(scene.view());
                progress.show((double) tick / last);
            }
        }
    }

    private static void write(Diagnoser diagnoser, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("findings");
        for (Diagnosis finding : diagnoser.findings()) {
            out.writeStartObject();
            out.writeStringField("code", finding.code());
            out.writeNumberField("tick", finding.tick());
            out.writeFieldName("entities");
            out.writeArray(
                    finding.entities().toArray(String[]::new),
                    0,
                    finding.entities().size());
            out.writeStringField("message", finding.message());
            JsonReport.writeVector(out, "where", finding.where());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeNumberField("unlisted", diagnoser.unlisted());
    }
}
