package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Role;
import dev.carom.ecs.Validated;
import dev.carom.geometry.Triangle;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Writes entries by their components' descriptions. A world takes any value and a reader does not, so this brings
 * numbers into range, and leaves out what would still be refused.
 */
final class EntryJson {
    /** About 40 MB of JSON, which leaves room in a line of 64 MiB. */
    private static final int MAX_TRIANGLES = 800_000;

    private final JsonGenerator out;
    private final SenderWorld world;
    private final List<String> notes = new ArrayList<>();
    private long triangles;

    EntryJson(JsonGenerator out, SenderWorld world) {
        this.out = out;
        this.world = world;
    }

    /** Says what was left out, for the game's log. */
    List<String> notes() {
        return notes;
    }

    void write(SenderWorld.Named entity) throws IOException {
        out.writeStartObject();
        out.writeStringField("name", entity.name());
        for (Record component : entity.entry().components()) {
            ComponentType<Record> type = ComponentType.typeOf(component);
            boolean isKnown = SceneTypes.STANDARD.components().contains(type);
            Record sound = isKnown && type.problem(component).isPresent() ? inRange(component) : component;
            Optional<String> problem = isKnown ? problemOf(sound) : Optional.empty();
            if (problem.isPresent()) {
                notes.add(entity.name() + " is sent without its " + type.name() + ": " + problem.get());
            } else {
                out.writeFieldName(type.name());
                // The reader has the defaults of its own types only.
                writeFields(
                        type.description().fields(),
                        type.values(sound),
                        isKnown ? type.values(type.defaults()) : List.of());
            }
        }
        out.writeEndObject();
    }

    private Optional<String> problemOf(Record component) {
        if (component instanceof PhysicsMesh mesh) {
            if (triangles + mesh.triangles().size() > MAX_TRIANGLES) {
                return Optional.of("a tick holds at most " + MAX_TRIANGLES + " triangles");
            }
            triangles += mesh.triangles().size();
        }
        return component instanceof Validated validated
                ? validated.problem().map(FieldProblem::toString)
                : Optional.empty();
    }

    /** Returns the component with each number clamped to its field's range, and 0 for NaN. */
    static <T extends Record> T inRange(T component) {
        ComponentType<T> type = ComponentType.typeOf(component);
        return type.create(clampAll(type.description().fields(), type.values(component)));
    }

    /** The fields are a record's, or a list's one element. */
    private static List<Object> clampAll(List<FieldDescription> fields, List<?> values) {
        return IntStream.range(0, values.size())
                .mapToObj(at -> clamp(fields.get(Math.min(at, fields.size() - 1)), values.get(at)))
                .toList();
    }

    private static Object clamp(FieldDescription field, Object value) {
        if (field.problem(value).isEmpty()) {
            return value;
        }
        return switch (field.kind()) {
            case NUMBER -> (Object) clampNumber(field, (Double) value);
            case INT -> (Object) (int) clampNumber(field, (Integer) value);
            case LONG -> (Object) (long) clampNumber(field, ((Long) value).doubleValue());
            case VECTOR -> {
                Vec3 vector = (Vec3) value;
                yield new Vec3(
                        clampNumber(field, vector.x()), clampNumber(field, vector.y()), clampNumber(field, vector.z()));
            }
            case ROTATION -> Quat.IDENTITY;
            case RECORD, LIST -> clampAll(field.parts(), (List<?>) value);
            case BOOLEAN, BITS, ENTITY, CHOICE, TEXT -> value;
        };
    }

    private static double clampNumber(FieldDescription field, double value) {
        return Math.max(field.min(), Math.min(OutputJson.finite(value, Double.MAX_VALUE), field.max()));
    }

    private void writeFields(List<FieldDescription> fields, List<?> values, List<?> defaults) throws IOException {
        out.writeStartObject();
        for (int at = 0; at < fields.size(); at++) {
            FieldDescription field = fields.get(at);
            if (defaults.isEmpty()
                    || (field.role() == Role.AUTHORED && !values.get(at).equals(defaults.get(at)))) {
                out.writeFieldName(field.name());
                writeValue(field, values.get(at));
            }
        }
        out.writeEndObject();
    }

    private void writeValue(FieldDescription field, Object value) throws IOException {
        if (field.kind() == FieldKind.RECORD && !isTriangle(field)) {
            writeFields(field.parts(), (List<?>) value, List.of());
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                writeValue(field.parts().get(0), item);
            }
            out.writeEndArray();
        } else if (value instanceof Vec3 vector) {
            OutputJson.writeNumbers(out, vector.x(), vector.y(), vector.z());
        } else if (value instanceof Quat turn) {
            OutputJson.writeNumbers(out, turn.x(), turn.y(), turn.z(), turn.w());
        } else if (value instanceof Double number) {
            OutputJson.writeNumber(out, number);
        } else if (value instanceof Entity handle) {
            out.writeString(world.nameOf(handle).orElse(null));
        } else if (field.kind() == FieldKind.BITS) {
            out.writeNumber(Integer.toUnsignedLong((Integer) value));
        } else {
            out.writeObject(value);
        }
    }

    /** A scene file has a triangle as a list of its three numbers. */
    private static boolean isTriangle(FieldDescription field) {
        return field.parts()
                .equals(ComponentType.of(Triangle.class).description().fields());
    }
}
