package dev.carom.app.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.report.JsonReport;
import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.NumberText;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.scene.Leak;
import dev.carom.scene.LeakReport;
import dev.carom.scene.LeakTest;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Counts;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "leaks",
        description = {"Rains balls over a level and says where any fell out of it.", "The status is 1 if any did."})
final class LeaksCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    private String scene = "";

    @Option(
            names = "--balls",
            paramLabel = "N",
            converter = NumberText.OneOrMore.class,
            description = "How many balls fall.")
    private @Nullable Integer balls;

    @Option(names = "--radius", paramLabel = "METRES", description = "Their radius. No narrower gap is found.")
    private @Nullable Double radius;

    @Option(names = "--seconds", paramLabel = "S", description = "How long they roll, in simulated time.")
    private @Nullable Double seconds;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        LeakTest test = CommandException.ofBadArgument(this::test);
        Scene level = openScene(scene);
        LeakReport report;
        try (ProgressBar progress = progress("raining")) {
            report = test.run(level, progress::show, () -> false);
        }
        if (report.dropped() == 0) {
            warn(scene + " has no ground to drop balls on, so nothing was tested");
        }
        if (json) {
            terminal().json(out -> write(report, out));
        } else {
            print(report);
        }
        return report.leaks().isEmpty() ? ExitStatus.DONE : ExitStatus.FINDING;
    }

    private LeakTest test() {
        LeakTest test = LeakTest.DEFAULT;
        test = balls == null ? test : test.withBalls(balls);
        test = radius == null ? test : test.withRadius(radius);
        return seconds == null ? test : test.withSeconds(seconds);
    }

    private void print(LeakReport report) {
        for (Leak leak : report.leaks()) {
            terminal()
                    .line(Counts.text(leak.balls(), "ball", "balls") + " fell out at "
                            + NumberText.vector(leak.where()));
        }
        terminal().line(Counts.text(report.dropped(), "ball", "balls") + " dropped, " + report.escaped() + " lost.");
    }

    private static void write(LeakReport report, JsonGenerator out) throws IOException {
        out.writeNumberField("dropped", report.dropped());
        out.writeArrayFieldStart("leaks");
        for (Leak leak : report.leaks()) {
            out.writeStartObject();
            JsonReport.writeVector(out, "where", leak.where());
            out.writeNumberField("balls", leak.balls());
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
