package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.Role;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.scene.SceneTypes;
import java.util.List;

/** Writes an entry for a game, in its own units. Every field is written, so that the game need not know Carom's defaults. */
public final class EntryEncoder {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final UnitConversion toGame;
    private final NameTable names;

    public EntryEncoder(StreamHello hello, NameTable names) {
        toGame = hello.units().inverse();
        this.names = names;
    }

    /** Returns an entry with an entity's name and only these components. */
    public ObjectNode entry(ColliderId id, List<ComponentValues> components) {
        ObjectNode entry = JSON.objectNode().put("name", names.of(id));
        for (ComponentValues given : components) {
            ComponentValues component = SceneTypes.STANDARD
                    .component(given.name())
                    .map(type -> ComponentValues.of(toGame.component(given.as(type))))
                    .orElse(given);
            entry.set(component.name(), fields(component.description().fields(), component.values()));
        }
        return entry;
    }

    /** NaN stands for a number that the game's own component does not have in this entity. */
    private ObjectNode fields(List<FieldDescription> fields, List<?> values) {
        ObjectNode object = JSON.objectNode();
        for (int at = 0; at < fields.size(); at++) {
            if (fields.get(at).role() == Role.AUTHORED && !values.get(at).equals(Double.NaN)) {
                object.set(fields.get(at).name(), value(fields.get(at), values.get(at)));
            }
        }
        return object;
    }

    private JsonNode value(FieldDescription field, Object value) {
        return switch (field.kind()) {
            case BOOLEAN -> JSON.booleanNode((Boolean) value);
            case INT, LONG -> JSON.numberNode(((Number) value).longValue());
            case BITS -> JSON.numberNode(Integer.toUnsignedLong((Integer) value));
            case NUMBER -> JSON.numberNode((Double) value);
            case VECTOR ->
                JSON.arrayNode().add(((Vec3) value).x()).add(((Vec3) value).y()).add(((Vec3) value).z());
            case ROTATION ->
                JSON.arrayNode()
                        .add(((Quat) value).x())
                        .add(((Quat) value).y())
                        .add(((Quat) value).z())
                        .add(((Quat) value).w());
            case ENTITY ->
                ((Entity) value).isNull() ? JSON.nullNode() : JSON.textNode(names.of(ColliderId.of((Entity) value)));
            case CHOICE, TEXT -> JSON.textNode((String) value);
            case RECORD -> fields(field.parts(), (List<?>) value);
            case LIST ->
                JSON.arrayNode()
                        .addAll(((List<?>) value)
                                .stream()
                                        .map(item -> value(field.parts().get(0), item))
                                        .toList());
        };
    }
}
