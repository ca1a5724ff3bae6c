package dev.carom.app;

import com.fasterxml.jackson.core.JsonGenerator;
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
            Table table = new Table();
            samples.forEach(sample -> table.add(sample.name(), sample.description()));
            table.print(terminal());
        }
        return Status.DONE;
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
