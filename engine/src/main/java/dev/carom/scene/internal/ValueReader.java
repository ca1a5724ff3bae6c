package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Validated;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Reads components by their descriptions alone. Each method starts on a value's first token and stops on its last. */
final class ValueReader {
    private static final Pattern HEX = Pattern.compile("0[xX]0*[0-9a-fA-F]{1,8}");

    private final JsonParser parser;
    private final BiFunction<String, JsonField, Entity> references;

    /** {@code references} resolves an entity's name in a field. */
    ValueReader(JsonParser parser, BiFunction<String, JsonField, Entity> references) {
        this.parser = parser;
        this.references = references;
    }

    int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    Record component(ComponentType<?> type) throws IOException {
        JsonField slot = JsonField.of(type);
        int line = line();
        int[] lines = new int[slot.parts().size()];
        List<Object> values = fields(slot, lines);
        Record component;
        try {
            component = type.create(values);
        } catch (IllegalArgumentException e) {
            throw new SceneParseException(line, "", String.valueOf(e.getMessage()));
        }
        if (component instanceof Validated validated) {
            validated.problem().ifPresent(problem -> {
                int field = indexOf(slot, problem.field());
                int at = field < 0 ? line : Math.max(line, lines[field]);
                throw new SceneParseException(at, slot.path() + "." + problem.field(), problem.reason());
            });
        }
        return component;
    }

    private List<Object> fields(JsonField slot, int[] lines) throws IOException {
        expect(JsonToken.START_OBJECT, slot.path(), slot.parts().isEmpty() ? "{}" : "an object in { }");
        Object[] values = ((List<?>) slot.fallback()).toArray();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            int index = fieldIndex(slot, parser.currentName());
            JsonField part = slot.parts().get(index);
            if (lines[index] != 0) {
                throw repeated(part.path());
            }
            lines[index] = line();
            parser.nextToken();
            values[index] = value(part);
        }
        return Arrays.asList(values);
    }

    private int fieldIndex(JsonField slot, String key) {
        int index = indexOf(slot, key);
        if (index < 0) {
            List<String> known =
                    slot.authoredParts().stream().map(JsonField::name).toList();
            throw new SceneParseException(
                    line(), slot.path() + "." + JsonText.shown(key), "is not a field" + Spelling.choices(key, known));
        }
        if (!slot.parts().get(index).isAuthored()) {
            throw new SceneParseException(
                    line(), slot.parts().get(index).path(), "is set by the simulation, not in a file");
        }
        return index;
    }

    /** An exact match wins, in case a game's record has two fields that differ only in letter case. */
    private static int indexOf(JsonField slot, String key) {
        int found = -1;
        for (int index = 0; index < slot.parts().size(); index++) {
            String name = slot.parts().get(index).name();
            if (name.equals(key)) {
                return index;
            }
            found = name.equalsIgnoreCase(key) ? index : found;
        }
        return found;
    }

    private Object value(JsonField slot) throws IOException {
        Object value = switch (slot.kind()) {
            case BOOLEAN -> bool(slot);
            case INT -> (int) wholeInRange(slot, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> wholeInRange(slot, Long.MIN_VALUE, Long.MAX_VALUE);
            case BITS -> bits(slot);
            case NUMBER -> number(slot, "a number");
            case VECTOR -> vector(slot);
            case ROTATION -> rotation(slot);
            case ENTITY -> reference(slot);
            case CHOICE -> choice(slot);
            case TEXT -> text(slot.path());
            case RECORD ->
                slot.isTuple() ? tuple(slot) : fields(slot, new int[slot.parts().size()]);
            case LIST -> list(slot);
        };
        if (slot.kind() != FieldKind.RECORD && slot.kind() != FieldKind.LIST) {
            slot.field().problem(value).ifPresent(reason -> {
                throw new SceneParseException(line(), slot.path(), reason);
            });
        }
        return value;
    }

    private boolean bool(JsonField slot) throws IOException {
        if (!parser.currentToken().isBoolean()) {
            throw wrong(slot.path(), "true or false");
        }
        return parser.getBooleanValue();
    }

    private long wholeInRange(JsonField slot, long min, long max) throws IOException {
        long lowest = Math.max(min, (long) Math.ceil(slot.field().min()));
        long highest = Math.min(max, (long) slot.field().max());
        return whole(slot.path(), lowest, highest);
    }

    /** Reads a whole number, also one spelled 4.0 or 1e3. */
    long whole(String path, long min, long max) throws IOException {
        if (!parser.currentToken().isNumeric()) {
            throw wrong(path, "a whole number");
        }
        double rough = parser.getDoubleValue();
        if (rough < min || rough > max) {
            throw wrong(path, rough < min ? "at least " + min : "at most " + max);
        }
        if (rough % 1 != 0) {
            throw wrong(path, "a whole number");
        }
        try {
            return Math.abs(rough) < 0x1p53 ? (long) rough : new BigDecimal(parser.getText()).longValueExact();
        } catch (ArithmeticException e) {
            throw wrong(path, "a whole number of at most 64 bits");
        }
    }

    private int bits(JsonField slot) throws IOException {
        if (parser.currentToken().isNumeric()) {
            return (int) whole(slot.path(), Integer.MIN_VALUE, 0xFFFF_FFFFL);
        }
        if (parser.hasToken(JsonToken.VALUE_STRING)
                && HEX.matcher(parser.getText()).matches()) {
            return Integer.parseUnsignedInt(parser.getText().substring(2), 16);
        }
        throw wrong(slot.path(), "32 bits, as a number or like \"0xFF\"");
    }

    private double number(JsonField slot, String wanted) throws IOException {
        if (!parser.currentToken().isNumeric()) {
            throw wrong(slot.path(), wanted);
        }
        return slot.isFloat() ? parser.getFloatValue() : parser.getDoubleValue();
    }

    private Vec3 vector(JsonField slot) throws IOException {
        double[] axes = numbers(slot, 3, "three numbers, [x, y, z]");
        return new Vec3(axes[0], axes[1], axes[2]);
    }

    private Quat rotation(JsonField slot) throws IOException {
        double[] axes = numbers(slot, 4, "a quaternion of four numbers, [x, y, z, w]");
        return new Quat(axes[0], axes[1], axes[2], axes[3]);
    }

    private double[] numbers(JsonField slot, int count, String wanted) throws IOException {
        expect(JsonToken.START_ARRAY, slot.path(), wanted);
        double[] numbers = new double[count];
        for (int index = 0; nextOf(slot, index, count, wanted); index++) {
            numbers[index] = number(slot, wanted);
        }
        return numbers;
    }

    private List<Object> tuple(JsonField slot) throws IOException {
        String wanted = "three vertex numbers each, [i, j, k]";
        expect(JsonToken.START_ARRAY, slot.path(), wanted);
        Object[] values = new Object[slot.parts().size()];
        for (int index = 0; nextOf(slot, index, values.length, wanted); index++) {
            values[index] = (int) whole(slot.path(), 0, Integer.MAX_VALUE);
        }
        return Arrays.asList(values);
    }

    /** Moves on in a list of a fixed length, and tells whether an item is there. */
    private boolean nextOf(JsonField slot, int index, int count, String wanted) throws IOException {
        boolean isItem = parser.nextToken() != JsonToken.END_ARRAY;
        if (isItem != index < count) {
            throw new SceneParseException(
                    line(), slot.path(), "must be " + wanted + ", but has " + (isItem ? "more" : index));
        }
        return isItem;
    }

    private Entity reference(JsonField slot) throws IOException {
        if (parser.hasToken(JsonToken.VALUE_NULL)) {
            return Entity.NULL;
        }
        expect(JsonToken.VALUE_STRING, slot.path(), "an entity's name in quotes");
        return parser.getText().isEmpty() ? Entity.NULL : references.apply(parser.getText(), slot);
    }

    private String choice(JsonField slot) throws IOException {
        List<String> choices = slot.field().choices();
        String typed = parser.getText().replaceAll("[ _-]", "");
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(typed)) {
                return choice;
            }
        }
        throw wrong(slot.path(), "one of " + String.join(", ", choices));
    }

    String text(String path) throws IOException {
        expect(JsonToken.VALUE_STRING, path, "text in quotes");
        return parser.getText();
    }

    private List<Object> list(JsonField slot) throws IOException {
        expect(JsonToken.START_ARRAY, slot.path(), "a list in [ ]");
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            try {
                items.add(value(slot.parts().get(0)));
            } catch (SceneParseException refusal) {
                throw refusal.inItem(items.size() + 1);
            }
        }
        return items;
    }

    void expect(JsonToken token, String path, String wanted) throws IOException {
        if (!parser.hasToken(token)) {
            throw wrong(path, wanted);
        }
    }

    SceneParseException repeated(String path) {
        return new SceneParseException(line(), JsonText.shown(path), "is given twice");
    }

    private SceneParseException wrong(String path, String wanted) throws IOException {
        String found = switch (parser.currentToken()) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "a list";
            case VALUE_STRING -> "the text \"" + JsonText.shown(parser.getText()) + "\"";
            default -> JsonText.shown(parser.getText());
        };
        return new SceneParseException(line(), path, "must be " + wanted + ", but is " + found);
    }
}
