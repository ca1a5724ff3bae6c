package dev.carom.app.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.report.JsonReport;
import dev.carom.scene.Problem;
import dev.carom.scene.SceneCheck;
import dev.carom.scene.internal.Counts;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {"Lists a scene's likely mistakes.", "The status is 1 if there are any."})
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    private String scene = "";

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        List<Problem> problems = SceneCheck.problems(openScene(scene));
        if (json) {
            terminal().json(out -> write(problems, out));
        } else {
            problems.forEach(problem -> terminal().line(problem.code() + ": " + problem.message()));
            terminal().line(Counts.text(problems.size(), "problem", "problems") + " found.");
        }
        return problems.isEmpty() ? ExitStatus.DONE : ExitStatus.FINDING;
    }

    private static void write(List<Problem> problems, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("problems");
        for (Problem problem : problems) {
            out.writeStartObject();
            out.writeStringField("code", problem.code());
            out.writeFieldName("entities");
            out.writeArray(
                    problem.entities().toArray(String[]::new),
                    0,
                    problem.entities().size());
            out.writeStringField("message", problem.message());
            if (problem.where().isPresent()) {
                JsonReport.writeVector(out, "where", problem.where().get());
            }
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
