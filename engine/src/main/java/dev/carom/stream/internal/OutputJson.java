package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a game's debug output as the keys of a tick. */
final class OutputJson {
    private OutputJson() {}

    /** The notes are the sender's own, and go into the log. */
    static void write(JsonGenerator out, TickOutput output, List<String> notes) throws IOException {
        writeTexts(
                out, "log", Stream.concat(notes.stream(), output.log().stream()).toList());
        writeTexts(out, "marks", output.marks());
        if (!output.values().isEmpty()) {
            out.writeObjectFieldStart("values");
            for (Map.Entry<String, Double> value : output.values().entrySet()) {
                writeKnown(out, value.getKey(), value.getValue());
            }
            out.writeEndObject();
        }
        if (!output.drawings().isEmpty()) {
            out.writeArrayFieldStart("draw");
            for (Drawing drawing : output.drawings()) {
                writeDrawing(out, drawing);
            }
            out.writeEndArray();
        }
        if (!output.queries().isEmpty()) {
            out.writeArrayFieldStart("queries");
            for (TickOutput.ReportedQuery query : output.queries()) {
                writeQuery(out, query);
            }
            out.writeEndArray();
        }
    }

    private static void writeDrawing(JsonGenerator out, Drawing drawing) throws IOException {
        out.writeStartObject();
        out.writeStringField("shape", drawing.kind().name().toLowerCase(Locale.ROOT));
        out.writeStringField("channel", drawing.channel());
        out.writeStringField("color", "#" + HexFormat.of().toHexDigits(drawing.color(), 6));
        writeVector(out, drawing.kind().hasEnds() ? "from" : "at", drawing.from());
        if (drawing.kind().hasEnds()) {
            writeVector(out, "to", drawing.to());
        }
        switch (drawing.kind()) {
            case SPHERE, CAPSULE -> writeRadius(out, drawing.radius());
            case LABEL -> out.writeStringField("text", drawing.text());
            case BOX -> {
                writeVector(out, "halfExtents", drawing.halfExtents().abs());
                Quat turn = drawing.rotation().isFinite() ? drawing.rotation().normalized() : Quat.IDENTITY;
                out.writeFieldName("rotation");
                writeNumbers(out, turn.x(), turn.y(), turn.z(), turn.w());
            }
            case LINE, ARROW -> {}
        }
        out.writeEndObject();
    }

    private static void writeQuery(JsonGenerator out, TickOutput.ReportedQuery query) throws IOException {
        out.writeStartObject();
        out.writeStringField("name", query.name());
        writeVector(out, "from", query.from());
        writeVector(out, "to", query.to());
        writeRadius(out, query.radius());
        out.writeNumberField("mask", Integer.toUnsignedLong(query.mask()));
        out.writeStringField("hit", query.hits().isEmpty() ? null : query.hits().get(0));
        if (query.hits().size() > 1) {
            writeTexts(out, "hits", query.hits());
        }
        out.writeEndObject();
    }

    private static void writeRadius(JsonGenerator out, double radius) throws IOException {
        out.writeNumberField("radius", Math.abs(finite(radius, PhysicsLimits.MAX_SIZE)));
    }

    /** Writes a point, kept within the world's limits. */
    static void writeVector(JsonGenerator out, String key, Vec3 vector) throws IOException {
        double limit = PhysicsLimits.MAX_COORDINATE;
        out.writeFieldName(key);
        writeNumbers(out, finite(vector.x(), limit), finite(vector.y(), limit), finite(vector.z(), limit));
    }

    static double finite(double value, double limit) {
        return Double.isNaN(value) ? 0 : Math.max(-limit, Math.min(value, limit));
    }

    static void writeNumbers(JsonGenerator out, double... numbers) throws IOException {
        out.writeStartArray();
        for (double number : numbers) {
            writeNumber(out, number);
        }
        out.writeEndArray();
    }

    /** Writes nothing for a number that is not finite. */
    static void writeKnown(JsonGenerator out, String key, double number) throws IOException {
        if (Double.isFinite(number)) {
            out.writeNumberField(key, number);
        }
    }

    /** JSON has only finite numbers, so any other is null. */
    static void writeNumber(JsonGenerator out, double number) throws IOException {
        if (Double.isFinite(number)) {
            out.writeNumber(number);
        } else {
            out.writeNull();
        }
    }

    /** Writes nothing for an empty list. */
    static void writeTexts(JsonGenerator out, String key, List<String> texts) throws IOException {
        if (!texts.isEmpty()) {
            out.writeArrayFieldStart(key);
            for (String text : texts) {
                out.writeString(text);
            }
            out.writeEndArray();
        }
    }
}
