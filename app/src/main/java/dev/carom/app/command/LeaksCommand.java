package dev.carom.app.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.report.JsonReport;
import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.scene.Leak;
import dev.carom.scene.LeakReport;
import dev.carom.scene.LeakTest;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.JsonText;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "leaks",
        description = {"Drops balls on a level and says where any fell out of it.", "The status is 1 if any did."})
final class LeaksCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    private String scene = "";

    @Option(
            names = "--balls",
            paramLabel = "N",
            converter = CliNumbers.OneOrMore.class,
            description = "How many balls fall.")
    private @Nullable Integer balls;

    @Option(
            names = "--radius",
            paramLabel = "METRES",
            description = "Their radius: 0.15, or that of the scene's smallest ball if less. No narrower gap is found.")
    private @Nullable Double radius;

    @Option(names = "--seconds", paramLabel = "S", description = "How long they roll, in simulated time.")
    private @Nullable Double seconds;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        LeakTest asked = CommandException.ofBadArgument(this::test);
        Scene level = openScene(scene);
        LeakTest test = radius == null ? asked.fittedTo(level) : asked;
        LeakReport report;
        try (ProgressBar progress = progress("raining")) {
            report = test.run(level, progress::show, () -> false);
        }
        if (report.dropped() == 0) {
            warn(scene + " has no ground to drop balls on, so nothing was tested");
        }
        if (!level.unreadParts().isEmpty()) {
            warn(Counts.text(level.unreadParts().size(), "part", "parts")
                    + " of the level could not be read, and the test ran without them");
        }
        if (json) {
            terminal().json(out -> write(test, report, out));
        } else {
            print(test, report);
        }
        return report.leaks().isEmpty() ? ExitStatus.DONE : ExitStatus.FINDING;
    }

    private LeakTest test() {
        LeakTest test = LeakTest.DEFAULT;
        test = balls == null ? test : test.withBalls(balls);
        test = radius == null ? test : test.withRadius(radius);
        return seconds == null ? test : test.withSeconds(seconds);
    }

    private void print(LeakTest test, LeakReport report) {
        for (Leak leak : report.leaks()) {
            terminal()
                    .line(Counts.text(leak.balls(), "ball", "balls") + " fell out at " + CliNumbers.vector(leak.where())
                            + (leak.entities().isEmpty() ? "" : ", beside " + String.join(", ", leak.entities())));
        }
        terminal()
                .line(Counts.text(report.dropped(), "ball", "balls") + " dropped, " + report.escaped()
                        + " lost. Their radius was " + JsonText.number(test.radius()) + " m.");
    }

    private static void write(LeakTest test, LeakReport report, JsonGenerator out) throws IOException {
        out.writeNumberField("radius", test.radius());
        out.writeNumberField("dropped", report.dropped());
        out.writeArrayFieldStart("leaks");
        for (Leak leak : report.leaks()) {
            out.writeStartObject();
            JsonReport.writeVector(out, "where", leak.where());
            out.writeNumberField("balls", leak.balls());
            out.writeFieldName("entities");
            out.writeArray(
                    leak.entities().toArray(String[]::new), 0, leak.entities().size());
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
