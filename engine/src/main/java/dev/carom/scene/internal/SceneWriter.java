package dev.carom.scene.internal;

import dev.carom.ecs.Entity;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a scene with one component on each line, in an order that depends on nothing but the scene. */
final class SceneWriter {
    private final Scene scene;
    private final Appendable out;
    private final ValueWriter values;

    SceneWriter(Scene scene, Appendable out) {
        this.scene = scene;
        this.out = out;
        values = new ValueWriter(out, this::reference);
    }

    void write() throws IOException {
        out.append("{\n");
        if (!scene.schemaLink().isEmpty()) {
            out.append("  \"$schema\": ")
                    .append(JsonText.quote(scene.schemaLink()))
                    .append(",\n");
        }
        out.append("  \"format\": " + SceneFormat.of(scene) + ",\n");
        writeSettings();
        out.append("  \"entities\": [");
        String comma = "";
        for (SceneEntry entry : scene.entries()) {
            out.append(comma).append("\n    {\n      \"name\": ").append(JsonText.quote(entry.name()));
            writeParts(entry.components(), entry.unknownComponents(), ",", "      ");
            out.append("\n    }");
            comma = ",";
        }
        out.append(scene.entries().isEmpty() ? "]" : "\n  ]");
        if (scene.levelLink().isPresent()) {
            out.append(",\n  \"" + StoredLink.KEY + "\": ");
            writeLink();
        }
        out.append("\n}\n");
    }

    void writeLink() throws IOException {
        values.component(StoredLink.of(scene.levelLink().orElseThrow(), scene), "  ");
    }

    private void writeSettings() throws IOException {
        if (!scene.description().isEmpty()) {
            out.append("  \"description\": ")
                    .append(JsonText.quote(scene.description()))
                    .append(",\n");
        }
        if (!scene.layerNames().isEmpty()) {
            out.append(scene.layerNames().entrySet().stream()
                    .map(layer -> "\"" + layer.getKey() + "\": " + JsonText.quote(layer.getValue()))
                    .collect(Collectors.joining(", ", "  \"layerNames\": {", "},\n")));
        }
        if (!scene.singletons().isEmpty() || !scene.unknownSingletons().isEmpty()) {
            out.append("  \"singletons\": {");
            writeParts(scene.singletons(), scene.unknownSingletons(), "", "    ");
            out.append("\n  },\n");
        }
    }

    private void writeParts(List<Record> records, Map<String, String> unknown, String firstComma, String indent)
            throws IOException {
        String comma = firstComma;
        for (Record record : records) {
            out.append(comma + "\n" + indent + '"' + record.getClass().getSimpleName() + "\": ");
            values.component(record, indent);
            comma = ",";
        }
        for (Map.Entry<String, String> kept : unknown.entrySet()) {
            out.append(comma + "\n" + indent + JsonText.quote(kept.getKey()) + ": " + kept.getValue());
            comma = ",";
        }
    }

    private String reference(Entity entity) {
        return scene.find(SceneEntry.idOf(entity))
                .map(entry -> JsonText.quote(entry.name()))
                .orElse("null");
    }
}
