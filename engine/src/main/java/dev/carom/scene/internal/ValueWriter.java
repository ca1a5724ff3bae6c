package dev.carom.scene.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldKind;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;

/** Writes components by their descriptions alone, leaving out every field that has its default. */
final class ValueWriter {
    /** A list of more items than this gets lines of its own, so that a change shows as a small difference. */
    private static final int ITEMS_ON_LINE = 4;

    private final Appendable out;
    private final Function<Entity, String> references;

    /** @param references gives the JSON for an entity */
    ValueWriter(Appendable out, Function<Entity, String> references) {
        this.out = out;
        this.references = references;
    }

    /** Returns the JSON of a plain value that names no entity. */
    static String text(JsonField slot, Object value) {
        StringBuilder text = new StringBuilder();
        try {
            new ValueWriter(text, unused -> "null").value(slot, value, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** @param indent the spaces that start the current line */
    void component(Record component, String indent) throws IOException {
        ComponentType<Record> type = ComponentType.typeOf(component);
        fields(JsonField.of(type), type.values(component), indent);
    }

    private void value(JsonField slot, Object value, String indent) throws IOException {
        if (slot.kind() == FieldKind.LIST) {
            list(slot.parts().get(0), (List<?>) value, indent);
        } else if (slot.kind() == FieldKind.RECORD && !slot.isTuple()) {
            fields(slot, (List<?>) value, indent);
        } else {
            out.append(simple(slot, value));
        }
    }

    private String simple(JsonField slot, Object value) {
        if (value instanceof Vec3 vector) {
            return "[" + axes(vector.x(), vector.y(), vector.z()) + "]";
        } else if (value instanceof Quat turn) {
            return "[" + axes(turn.x(), turn.y(), turn.z()) + ", " + JsonText.number(turn.w()) + "]";
        } else if (value instanceof Double number) {
            return slot.isFloat() ? JsonText.floatNumber(number.floatValue()) : JsonText.number(number);
        } else if (value instanceof Entity entity) {
            return references.apply(entity);
        } else if (value instanceof String text) {
            return JsonText.quote(text);
        }
        return slot.kind() == FieldKind.BITS ? Integer.toUnsignedString((Integer) value) : value.toString();
    }

    private static String axes(double x, double y, double z) {
        return JsonText.number(x) + ", " + JsonText.number(y) + ", " + JsonText.number(z);
    }

    private void fields(JsonField slot, List<?> values, String indent) throws IOException {
        out.append('{');
        String comma = "";
        for (int index = 0; index < values.size(); index++) {
            JsonField part = slot.parts().get(index);
            if (part.isAuthored() && !values.get(index).equals(part.fallback())) {
                out.append(comma).append('"').append(part.name()).append("\": ");
                value(part, values.get(index), indent);
                comma = ", ";
            }
        }
        out.append('}');
    }

    private void list(JsonField item, List<?> items, String indent) throws IOException {
        int onLine = item.parts().isEmpty() || item.isTuple() ? ITEMS_ON_LINE : 1;
        boolean wraps = items.size() > onLine;
        String inner = wraps ? indent + "  " : indent;
        out.append('[');
        for (int index = 0; index < items.size(); index++) {
            out.append(index == 0 ? "" : ",");
            out.append(wraps && index % onLine == 0 ? "\n" + inner : index == 0 ? "" : " ");
            value(item, items.get(index), inner);
        }
        out.append(wraps ? "\n" + indent + "]" : "]");
    }
}
