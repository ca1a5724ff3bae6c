package dev.carom.app.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.terminal.TextTable;
import dev.carom.scene.Sample;
import dev.carom.scene.Samples;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "samples", description = "Lists the sample scenes. Any command takes their names.")
final class SamplesCommand extends Subcommand {
    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        List<Sample> samples = Samples.all();
        if (json) {
            terminal().json(out -> write(samples, out));
        } else {
            TextTable table = new TextTable();
            samples.forEach(sample -> table.add(sample.name(), sample.description()));
            table.print(terminal());
        }
        return ExitStatus.DONE;
    }

    private static void write(List<Sample> samples, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("samples");
        for (Sample sample : samples) {
            out.writeStartObject();
            out.writeStringField("name", sample.name());
            out.writeStringField("title", sample.title());
            out.writeStringField("description", sample.description());
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
