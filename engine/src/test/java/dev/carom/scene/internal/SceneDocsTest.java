package dev.carom.scene.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps what is generated from the descriptions current. With {@code -Dcarom.regenerate=true} it rewrites it. */
class SceneDocsTest {
    private static final Path DOCS = Path.of("..", "docs");
    private static final String MARK = "<!-- Generated from the descriptions by SceneDocsTest. -->\n";

    @Test
    void theSchemaIsCurrent() throws IOException {
        requireCurrent(DOCS.resolve("scene.schema.json"), SceneFiles.schema(SceneTypes.STANDARD));
    }

    @Test
    void theComponentReferenceIsCurrent() throws IOException {
        Path page = DOCS.resolve("scene-format.md");
        String text = Files.readString(page).replace("\r\n", "\n");
        requireCurrent(
                page,
                text.substring(0, text.indexOf(MARK))
                        + MARK
                        + section("Components", SceneTypes.STANDARD.components())
                        + section("Singletons", SceneTypes.STANDARD.singletons()));
    }

    private static void requireCurrent(Path file, String wanted) throws IOException {
        if (Boolean.getBoolean("carom.regenerate")) {
            Files.writeString(file, wanted);
        }
        assertThat(Files.readString(file))
                .as("%s; run this test with -Dcarom.regenerate=true", file)
                .isEqualToNormalizingNewlines(wanted);
    }

    private static String section(String title, List<ComponentType<?>> types) {
        StringBuilder text = new StringBuilder("\n## " + title + "\n");
        for (ComponentType<?> type : types) {
            text.append("\n### " + type.name() + "\n\n" + type.description().help() + "\n");
            if (!JsonField.of(type).authoredParts().isEmpty()) {
                text.append("\n| Field | Default | Values | Meaning |\n|---|---|---|---|\n");
                JsonField.of(type).authoredParts().forEach(field -> row("", field, text));
            }
        }
        return text.toString();
    }

    private static void row(String prefix, JsonField slot, StringBuilder text) {
        if (slot.kind() == FieldKind.RECORD && slot.parts().size() > 4) {
            slot.authoredParts().forEach(part -> row(prefix + slot.name() + ".", part, text));
            return;
        }
        String fallback = slot.kind() == FieldKind.RECORD
                ? slot.parts().stream()
                        .map(part -> '"' + part.name() + "\": " + part.fallback())
                        .collect(Collectors.joining(", ", "{", "}"))
                : JsonText.normalize(ValueWriter.text(slot, slot.fallback()));
        text.append("| `" + prefix + slot.name() + "` | `" + fallback + "` | " + values(slot.field()) + " | "
                + slot.field().help() + " |\n");
        if (slot.kind() == FieldKind.LIST && !slot.parts().get(0).isTuple()) {
            slot.parts().get(0).authoredParts().forEach(part -> row(slot.name() + "[].", part, text));
        }
    }

    private static String values(FieldDescription field) {
        if (field.kind() == FieldKind.CHOICE) {
            return String.join(", ", field.choices());
        }
        String from = Double.isFinite(field.min()) ? " from " + JsonText.number(field.min()) : "";
        String to = Double.isFinite(field.max()) ? " to " + JsonText.number(field.max()) : "";
        return (field.kind().name().toLowerCase(Locale.ROOT) + from + to + " " + field.unit()).strip();
    }
}
