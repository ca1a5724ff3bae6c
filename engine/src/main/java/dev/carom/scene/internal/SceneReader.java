package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Reads one scene from a stream of JSON tokens. */
final class SceneReader {
    private static final List<String> KEYS =
            List.of("format", "description", "layerNames", "singletons", "entities", StoredLink.KEY);

    /** A name in a field. It may belong to a later entity, so until the end the field holds its place in a list. */
    private record Mention(String name, String field, int line, int entry) {}

    private final JsonParser parser;
    private final String file;
    private final ValueReader values;
    private final UnaryOperator<SceneEntry> beforeRules;
    private final Warnings warnings = new Warnings();
    private final List<SceneEntry> entries = new ArrayList<>();
    private final List<Integer> entryLines = new ArrayList<>();
    private final Map<String, Integer> idsByName = new HashMap<>();
    private final List<Mention> mentions = new ArrayList<>();
    private Scene scene;
    private boolean isInEntities;
    private Optional<StoredLink> link = Optional.empty();

    SceneReader(JsonParser parser, String file, SceneTypes types, UnaryOperator<SceneEntry> beforeRules) {
        this.beforeRules = beforeRules;
        this.parser = parser;
        this.file = file;
        values = new ValueReader(parser, this::mention);
        scene = Scene.EMPTY.withTypes(types);
    }

    Scene read() throws IOException {
        try {
            readDocument();
        } catch (SceneParseException refusal) {
            throw refusal.in(file, "");
        } catch (JsonProcessingException e) {
            throw syntaxError(e, "");
        }
        makeUpNames();
        resolveMentions();
        scene = scene.putAll(entries);
        SceneRules.wholeProblem(scene).ifPresent(fault -> {
            int line = fault.entryId() == 0 ? 0 : entryLines.get(fault.entryId() - 1);
            throw fault.in(scene, file, line);
        });
        return link.map(stored -> scene.withLevelLink(stored.in(scene))).orElse(scene);
    }

    List<String> warnings() {
        return warnings.lines(file);
    }

    private void readDocument() throws IOException {
        if (parser.nextToken() == null) {
            throw new SceneParseException(0, "", file.isEmpty() ? "the text is empty" : "the file is empty");
        }
        values.expect(JsonToken.START_OBJECT, "a scene", "an object such as {\"format\": 1, \"entities\": []}");
        Set<String> seen = new HashSet<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String typed = parser.currentName();
            String key =
                    KEYS.stream().filter(typed::equalsIgnoreCase).findFirst().orElse(typed);
            if (!seen.add(key)) {
                throw values.repeated(key);
            }
            parser.nextToken();
            readSection(key);
        }
        if (parser.nextToken() != null) {
            throw new SceneParseException(values.line(), "", "there is more after the scene's closing brace");
        }
    }

    private void readSection(String key) throws IOException {
        switch (key) {
            case "$schema" -> scene = scene.withSchemaLink(values.text(key));
            case "format" -> values.whole(key, 1, SceneFormat.NEWEST);
            case "description" -> scene = scene.withDescription(values.text(key));
            case "layerNames" -> readLayerNames();
            case "singletons" -> readSingletons();
            case "entities" -> readEntities();
            case StoredLink.KEY ->
                link = Optional.of((StoredLink) values.component(ComponentType.of(StoredLink.class)));
            default ->
                throw new SceneParseException(
                        values.line(), JsonText.shown(key), "is not a part of a scene" + Spelling.choices(key, KEYS));
        }
    }

    private void readLayerNames() throws IOException {
        values.expect(JsonToken.START_OBJECT, "layerNames", "an object such as {\"1\": \"World\"}");
        Set<Integer> seen = new HashSet<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            String path = "layerNames." + JsonText.shown(key);
            int layer = key.matches("[0-9]{1,2}") ? Integer.parseInt(key) : 0;
            if (layer < 1 || layer > Integer.SIZE) {
                throw new SceneParseException(values.line(), path, "is not a layer; they are numbered from 1 to 32");
            }
            if (!seen.add(layer)) {
                throw values.repeated(path);
            }
            parser.nextToken();
            scene = scene.withLayerName(layer, values.text(path));
        }
    }

    private void readSingletons() throws IOException {
        values.expect(JsonToken.START_OBJECT, "singletons", "an object such as {\"PhysicsConfig\": {}}");
        EntryReader reader = new EntryReader(parser, values, scene.types(), false);
        SceneEntry singletons = reader.read();
        singletons.components().forEach(singleton -> scene = scene.withSingleton(singleton));
        singletons.unknownComponents().forEach((name, json) -> scene = scene.withUnknownSingleton(name, json));
        reader.warnOfUnknown(warnings, "");
    }

    private void readEntities() throws IOException {
        values.expect(JsonToken.START_ARRAY, "entities", "a list in [ ]");
        isInEntities = true;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            values.expect(JsonToken.START_OBJECT, "each of the entities", "an object in { }");
            EntryReader reader = new EntryReader(parser, values, scene.types(), true);
            try {
                SceneEntry entry = reader.read();
                entries.add(checked(beforeRules.apply(entry.withId(entries.size() + 1)), reader));
            } catch (SceneParseException refusal) {
                throw refusal.in(file, orMadeUp(reader.findName(), entries.size()));
            } catch (JsonProcessingException e) {
                throw syntaxError(e, reader.name());
            }
        }
        isInEntities = false;
    }

    private SceneEntry checked(SceneEntry entry, EntryReader reader) {
        entryLines.add(reader.lineOf("name"));
        Integer earlier = entry.name().isBlank() ? null : idsByName.putIfAbsent(entry.name(), entry.id());
        if (earlier != null) {
            throw new SceneParseException(
                    reader.lineOf("name"), "name", "is already used on line " + entryLines.get(earlier - 1));
        }
        SceneRules.contradiction(entry).ifPresent(violation -> {
            throw new SceneParseException(reader.lineOf(violation.field()), violation.field(), violation.reason());
        });
        String name = orMadeUp(entry.name(), entries.size());
        reader.warnOfUnknown(warnings, name);
        for (SceneRules.Violation idle : SceneRules.idleComponents(entry)) {
            warnings.add(idle.toString(), reader.lineOf(idle.field()), name, idle::toString);
        }
        return entry;
    }

    private static String orMadeUp(String name, int index) {
        return name.isBlank() ? "entity " + (index + 1) : name;
    }

    private SceneException syntaxError(JsonProcessingException failure, String entity) {
        int line = (failure.getLocation() == null ? parser.currentLocation() : failure.getLocation()).getLineNr();
        return new SceneParseException(line, "", JsonText.explain(failure)).in(file, entity);
    }

    private void makeUpNames() {
        for (int index = 0; index < entries.size(); index++) {
            SceneEntry entry = entries.get(index);
            if (entry.name().isBlank()) {
                String name = orMadeUp("", index);
                for (int copy = 2; idsByName.putIfAbsent(name, entry.id()) != null; copy++) {
                    name = orMadeUp("", index) + " " + copy;
                }
                entries.set(index, entry.withName(name));
            }
        }
    }

    private Entity mention(String name, JsonField slot) {
        mentions.add(new Mention(name, slot.path(), values.line(), isInEntities ? entries.size() : -1));
        return SceneEntry.referenceTo(mentions.size());
    }

    private void resolveMentions() {
        mentions.stream()
                .mapToInt(Mention::entry)
                .filter(index -> index >= 0)
                .distinct()
                .forEach(index -> {
                    SceneEntry entry = entries.get(index);
                    entries.set(
                            index,
                            entry.with(entry.components().stream()
                                    .map(this::resolved)
                                    .toArray(Record[]::new)));
                });
        scene.singletons().forEach(singleton -> scene = scene.withSingleton(resolved(singleton)));
    }

    private Record resolved(Record component) {
        return References.map(component, placeholder -> {
            Mention mention = mentions.get(SceneEntry.idOf(placeholder) - 1);
            Integer id = idsByName.get(mention.name);
            if (id == null) {
                List<String> names = entries.stream().map(SceneEntry::name).toList();
                String reason = "names \"" + JsonText.shown(mention.name) + "\", but no entity is called that"
                        + Spelling.suggestion(mention.name, names);
                throw new SceneParseException(mention.line, mention.field, reason)
                        .in(file, mention.entry < 0 ? "" : names.get(mention.entry));
            }
            return SceneEntry.referenceTo(id);
        });
    }
}
