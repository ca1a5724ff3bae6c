package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.Description;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Role;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Describes a game's own components from their JSON, so that the inspector shows them and plots their numbers. */
final class CustomComponents {
    private static final int MAX_FIELDS = 4096;

    /** The debugger reads these as the engine's own. */
    private static final Set<String> RESERVED = Set.of("Name", "JointState", "CharacterState", "KinematicMotion");

    private final Map<String, Description> descriptions = new HashMap<>();
    private int fieldCount;

    /** Returns a component's values. Its description has every field that was seen under its name so far. */
    ComponentValues read(String given, JsonNode json) {
        // A recording names a column by its component, a dot and its field.
        String name = RESERVED.contains(given) ? given + " (game)" : given.replace('.', '_');
        Map<String, Object> values = new LinkedHashMap<>();
        if (json.isObject()) {
            json.fieldNames().forEachRemaining(key -> values.put(key, plain(json.get(key))));
        } else {
            values.put("value", plain(json));
        }
        List<FieldDescription> fields = new ArrayList<>();
        values.forEach((key, value) -> fields.add(new FieldDescription(
                key,
                kindOf(value),
                "",
                Double.NEGATIVE_INFINITY,
                Double.POSITIVE_INFINITY,
                Role.AUTHORED,
                "",
                List.of(),
                List.of())));
        Description own = new Description(name, "", Role.AUTHORED, fields);
        widen(own);
        return new ComponentValues(own, List.copyOf(values.values()));
    }

    private void widen(Description own) {
        Description known = descriptions.get(own.name());
        List<FieldDescription> fields = new ArrayList<>(known == null ? List.of() : known.fields());
        int before = known == null ? -1 : fields.size();
        own.fields().stream()
                .filter(field -> fields.stream().noneMatch(each -> each.name().equals(field.name())))
                .forEach(fields::add);
        if (fields.size() > before) {
            fieldCount += fields.size() - before;
            descriptions.put(own.name(), new Description(own.name(), "", Role.AUTHORED, fields));
        }
        if (fieldCount > MAX_FIELDS) {
            throw new IllegalArgumentException(
                    "the game's own components have more than " + MAX_FIELDS + " different fields");
        }
    }

    /** Gives a component all the fields of its name, so that its entities share columns. A missing number is NaN. */
    ComponentValues aligned(ComponentValues component) {
        Description all = descriptions.get(component.name());
        if (all == null) {
            return component;
        }
        return new ComponentValues(
                all,
                all.fields().stream()
                        .map(field -> {
                            int at = component.description().fields().indexOf(field);
                            return at >= 0
                                    ? component.values().get(at)
                                    : field.kind() == FieldKind.NUMBER
                                            ? (Object) Double.NaN
                                            : ComponentValues.zero(field);
                        })
                        .toList());
    }

    private static Object plain(JsonNode json) {
        if (json.isNumber()) {
            return json.doubleValue();
        }
        if (json.isBoolean()) {
            return json.booleanValue();
        }
        if (json.isArray()
                && json.size() == 3
                && IntStream.range(0, 3).allMatch(at -> json.get(at).isNumber())) {
            return StreamValue.root(json).vector();
        }
        return json.isTextual() ? json.textValue() : json.toString();
    }

    private static FieldKind kindOf(Object value) {
        if (value instanceof Double) {
            return FieldKind.NUMBER;
        }
        if (value instanceof Boolean) {
            return FieldKind.BOOLEAN;
        }
        return value instanceof Vec3 ? FieldKind.VECTOR : FieldKind.TEXT;
    }
}
