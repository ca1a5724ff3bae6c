package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.carom.ecs.ComponentType;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads one object whose keys are types: an entity, or the scene's singletons. */
final class EntryReader {
    private final JsonParser parser;
    private final ValueReader values;
    private final SceneTypes types;
    private final boolean isEntity;
    private final List<String> keys = new ArrayList<>();
    private final List<Integer> lines = new ArrayList<>();
    private final List<Record> records = new ArrayList<>();
    private final Map<String, String> unknown = new LinkedHashMap<>();
    private final int firstLine;
    private final int depth;
    private String name = "";

    /** Starts on the object's opening brace. */
    EntryReader(JsonParser parser, ValueReader values, SceneTypes types, boolean isEntity) {
        this.parser = parser;
        this.values = values;
        this.types = types;
        this.isEntity = isEntity;
        firstLine = values.line();
        depth = parser.getParsingContext().getNestingDepth();
    }

    /** Returns the entry, with an empty name if it has none, and with no id. */
    SceneEntry read() throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            if (indexOf(key) >= 0) {
                throw values.repeated(key);
            }
            keys.add(key);
            lines.add(values.line());
            parser.nextToken();
            if (isEntity && key.equalsIgnoreCase("name")) {
                name = parser.hasToken(JsonToken.VALUE_NULL) ? "" : values.text("name");
            } else {
                readComponent(key);
            }
        }
        SceneEntry entry = SceneEntry.of(name, records);
        for (Map.Entry<String, String> kept : unknown.entrySet()) {
            entry = entry.withUnknown(kept.getKey(), kept.getValue());
        }
        return entry;
    }

    private void readComponent(String key) throws IOException {
        Optional<ComponentType<?>> type = isEntity ? types.component(key) : types.singleton(key);
        if (type.isPresent()) {
            records.add(values.component(type.get()));
        } else if (unknown.size() < SceneLimits.MAX_UNKNOWN_COMPONENTS) {
            unknown.put(key, JsonText.copy(parser));
        } else {
            throw new SceneParseException(
                    values.line(), "", "there are more than " + unknown.size() + " keys of unknown types");
        }
    }

    /** Returns the name as far as it has been read. */
    String name() {
        return name;
    }

    /** After a refusal, reads on to the name, which may come after the mistake. */
    String findName() throws IOException {
        try {
            while (name.isEmpty() && parser.getParsingContext().getNestingDepth() >= depth) {
                if (parser.nextToken() == JsonToken.VALUE_STRING
                        && parser.getParsingContext().getNestingDepth() == depth
                        && "name".equalsIgnoreCase(parser.currentName())) {
                    name = parser.getText();
                }
            }
        } catch (JsonProcessingException expected) {
            // The first mistake is the one to report, with or without a name.
        }
        return name;
    }

    /** Returns the line of the key that a path such as {@code PhysicsBody.trigger} starts with. */
    int lineOf(String path) {
        int dot = path.indexOf('.');
        int index = indexOf(dot < 0 ? path : path.substring(0, dot));
        return index < 0 ? firstLine : lines.get(index);
    }

    private int indexOf(String key) {
        for (int index = 0; index < keys.size(); index++) {
            if (keys.get(index).equalsIgnoreCase(key)) {
                return index;
            }
        }
        return -1;
    }

    void warnOfUnknown(Warnings warnings, String entity) {
        String kind = isEntity ? "component" : "singleton";
        for (String key : unknown.keySet()) {
            warnings.add(
                    kind + key,
                    lineOf(key),
                    entity,
                    () -> JsonText.shown(key) + " is not a known " + kind + ", so it is kept but does nothing"
                            + hint(key));
        }
    }

    private String hint(String key) {
        if ((isEntity ? types.singleton(key) : types.component(key)).isPresent()) {
            return isEntity ? "; it belongs under \"singletons\"" : "; it belongs on an entity";
        }
        List<String> names = new ArrayList<>();
        for (ComponentType<?> type : isEntity ? types.components() : types.singletons()) {
            names.add(type.name());
            if (JsonField.of(type).authoredParts().stream()
                    .anyMatch(field -> field.name().equals(key))) {
                return "; " + type.name() + " has a field of that name";
            }
        }
        return Spelling.suggestion(key, names);
    }
}
