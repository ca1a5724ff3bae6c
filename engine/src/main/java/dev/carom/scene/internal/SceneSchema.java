package dev.carom.scene.internal;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldKind;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Makes the JSON Schema of scene files from the descriptions. It describes the spelling that Carom writes. */
public final class SceneSchema {
    private SceneSchema() {}

    public static String of(SceneTypes types) {
        ObjectNode schema = node().put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Carom scene")
                .put("type", "object")
                .put("additionalProperties", false);
        ObjectNode keys = schema.putObject("properties");
        keys.set("$schema", typed("string"));
        keys.set("format", typed("integer").put("minimum", 1).put("maximum", SceneFormat.NEWEST));
        keys.set("description", typed("string"));
        keys.set("layerNames", layerNames());
        keys.set("singletons", holder(types.singletons(), node()));
        ObjectNode name = node().set("name", typed("string").put("description", "Unique in the scene."));
        keys.set("entities", array(holder(types.components(), name)).put("maxItems", SceneLimits.MAX_ENTRIES));
        keys.set(StoredLink.KEY, described(JsonField.of(ComponentType.of(StoredLink.class))));
        return print(schema);
    }

    private static ObjectNode layerNames() {
        ObjectNode names = typed("object").put("description", "Layer N is the bit 1 << (N - 1).");
        names.putObject("propertyNames").put("pattern", "^([1-9]|[12][0-9]|3[0-2])$");
        return names.set("additionalProperties", typed("string"));
    }

    /** Other keys stay allowed, because they are a game's own types. */
    private static ObjectNode holder(List<ComponentType<?>> types, ObjectNode keys) {
        types.forEach(type -> keys.set(type.name(), described(JsonField.of(type))));
        return typed("object").set("properties", keys);
    }

    private static ObjectNode described(JsonField slot) {
        ObjectNode schema = node();
        String unit =
                slot.field().unit().isEmpty() ? "" : " Unit: " + slot.field().unit() + ".";
        if (!(slot.field().help() + unit).isEmpty()) {
            schema.put("description", (slot.field().help() + unit).strip());
        }
        schema.setAll(value(slot));
        if (slot.kind() != FieldKind.RECORD) {
            schema.putRawValue("default", new RawValue(JsonText.normalize(ValueWriter.text(slot, slot.fallback()))));
        }
        return schema;
    }

    private static ObjectNode value(JsonField slot) {
        return switch (slot.kind()) {
            case BOOLEAN -> typed("boolean");
            case INT, LONG -> ranged("integer", slot);
            case NUMBER -> ranged("number", slot);
            case BITS ->
                either("integer", "string")
                        .put("minimum", Integer.MIN_VALUE)
                        .put("maximum", 0xFFFF_FFFFL)
                        .put("pattern", "^0[xX]0*[0-9a-fA-F]{1,8}$");
            case VECTOR -> tuple(ranged("number", slot), 3);
            case ROTATION -> tuple(typed("number"), 4);
            case ENTITY -> either("string", "null");
            case CHOICE -> node().putPOJO("enum", slot.field().choices());
            case TEXT -> typed("string");
            case RECORD -> slot.isTuple() ? tuple(typed("integer").put("minimum", 0), 3) : record(slot);
            case LIST -> array(value(slot.parts().get(0)));
        };
    }

    private static ObjectNode record(JsonField slot) {
        ObjectNode schema = typed("object").put("additionalProperties", false);
        ObjectNode fields = schema.putObject("properties");
        slot.authoredParts().forEach(part -> fields.set(part.name(), described(part)));
        return schema;
    }

    private static ObjectNode ranged(String type, JsonField slot) {
        ObjectNode schema = typed(type);
        if (Double.isFinite(slot.field().min())) {
            schema.putRawValue(
                    "minimum", new RawValue(JsonText.number(slot.field().min())));
        }
        if (Double.isFinite(slot.field().max())) {
            schema.putRawValue(
                    "maximum", new RawValue(JsonText.number(slot.field().max())));
        }
        return schema;
    }

    private static ObjectNode tuple(ObjectNode item, int length) {
        return array(item).put("minItems", length).put("maxItems", length);
    }

    private static ObjectNode array(ObjectNode item) {
        return typed("array").set("items", item);
    }

    private static ObjectNode either(String first, String second) {
        return node().putPOJO("type", List.of(first, second));
    }

    private static ObjectNode typed(String type) {
        return node().put("type", type);
    }

    private static ObjectNode node() {
        return JsonNodeFactory.instance.objectNode();
    }

    private static String print(ObjectNode schema) {
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        try {
            return new ObjectMapper().writer(printer).writeValueAsString(schema) + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
