package dev.carom.app.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.terminal.Terminal;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.stream.internal.TickOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** One line of JSON for each printed tick. */
public final class JsonReport implements TickReport {
    private static final int EVENT_BYTES_IN_MEMORY = 4 << 20;

    private final Terminal terminal;
    private final PairOrder order;
    private final NameCache names = new NameCache();
    private final Contacts contacts = new Contacts();

    /** A large scene makes millions of events between two printed ticks, so they are buffered as JSON text. */
    private final SpillBuffer pendingEvents = new SpillBuffer(EVENT_BYTES_IN_MEMORY);

    private final JsonGenerator events;

    JsonReport(Terminal terminal, PairOrder order) throws IOException {
        this.terminal = terminal;
        this.order = order;
        events = terminal.generator(pendingEvents).setRootValueSeparator(null);
        events.writeStartArray();
    }

    @Override
    public void observe(TickView view) throws IOException {
        NameCache.NameResolver resolver = names.resolver(view);
        TickEvents happened = view.events();
        for (int event = 0; event < happened.count; event++) {
            int kind = happened.kinds[event];
            events.writeStartObject();
            events.writeNumberField("tick", view.tick());
            events.writeStringField("type", typeOf(kind));
            if (kind == TickEvents.BEGIN || kind == TickEvents.END) {
                writePair(events, resolver, happened.first[event], happened.second[event]);
            } else {
                events.writeStringField("a", resolver.of(happened.first[event]));
            }
            events.writeEndObject();
        }
    }

    private static String typeOf(int kind) {
        return switch (kind) {
            case TickEvents.BEGIN -> "begin";
            case TickEvents.END -> "end";
            case TickEvents.DEATH -> "death";
            case TickEvents.BREAK -> "break";
            default -> "nan";
        };
    }

    @Override
    public void print(TickView view, Heading heading, boolean isLast) throws IOException {
        NameCache.NameResolver resolver = names.resolver(view);
        events.writeEndArray();
        events.flush();
        terminal.json(json -> {
            json.writeNumberField("tick", view.tick());
            json.writeStringField("hash", heading.hashText());
            json.writeNumberField("medianTickMs", heading.medianTickMillis());
            for (Map.Entry<String, Object> note : heading.notes().entrySet()) {
                json.writePOJOField(note.getKey(), note.getValue());
            }
            writeBodies(json, view, resolver);
            writeContacts(json, view, resolver);
            writeJoints(json, view, resolver);
            writeOutput(json, view);
            json.writeRaw(",\"events\":");
            json.flush();
            pendingEvents.drainTo((OutputStream) json.getOutputTarget());
        });
        events.writeStartArray();
    }

    private static void writeBodies(JsonGenerator json, TickView view, NameCache.NameResolver resolver)
            throws IOException {
        json.writeArrayFieldStart("bodies");
        for (BodyState body : BodyState.read(view, BodyState.keysIn(view))) {
            json.writeStartObject();
            json.writeStringField("name", resolver.of(body.key()));
            writeVector(json, "position", body.position());
            Quat turn = body.rotation();
            json.writeFieldName("rotation");
            json.writeArray(new double[] {turn.x(), turn.y(), turn.z(), turn.w()}, 0, 4);
            writeVector(json, "velocity", body.velocity());
            writeVector(json, "angularVelocity", body.angularVelocity());
            if (body.asleep().isPresent()) {
                json.writeBooleanField("asleep", body.asleep().get());
            }
            if (body.grounded().isPresent()) {
                json.writeBooleanField("grounded", body.grounded().get());
            }
            if (body.health().isPresent()) {
                json.writeNumberField("health", body.health().getAsInt());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeContacts(JsonGenerator json, TickView view, NameCache.NameResolver resolver) throws IOException {
        view.listContacts(contacts, false);
        if (!view.knowsContacts()) {
            json.writeNullField("contacts");
            return;
        }
        json.writeArrayFieldStart("contacts");
        for (int contact = 0; contact < contacts.count; contact++) {
            json.writeStartObject();
            boolean reversed = writePair(json, resolver, contacts.first[contact], contacts.second[contact]);
            if (contacts.point(contact).isFinite()) {
                writeVector(json, "point", contacts.point(contact));
                json.writeArrayFieldStart("points");
                for (Vec3 point : contacts.manifold(contact)) {
                    writeVector(json, point);
                }
                json.writeEndArray();
            }
            if (contacts.normal(contact).isFinite()) {
                json.writeArrayFieldStart("normal");
                for (int axis = 0; axis < 3; axis++) {
                    float part = contacts.normals[3 * contact + axis];
                    json.writeNumber(reversed ? 0 - part : part);
                }
                json.writeEndArray();
            }
            writeIfKnown(json, "depth", contacts.depths[contact]);
            writeIfKnown(json, "impulse", contacts.impulses[contact]);
            json.writeBooleanField("trigger", contacts.isTrigger(contact));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeJoints(JsonGenerator json, TickView view, NameCache.NameResolver resolver)
            throws IOException {
        json.writeArrayFieldStart("joints");
        for (JointRow row : JointRow.allIn(view, resolver.now())) {
            if (!row.state().isBroken()) {
                json.writeStartObject();
                json.writeStringField("name", row.name());
                writeIfKnown(json, "value", (float) row.state().value());
                writeIfKnown(json, "force", (float) row.state().force());
                writeIfKnown(json, "torque", (float) row.state().torque());
                writeIfKnown(json, "error", (float) row.state().error());
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    /** Writes what only a game gives, where it gave any. */
    private static void writeOutput(JsonGenerator json, TickView view) throws IOException {
        TickOutput output = view.output();
        writeTexts(json, "log", output.log());
        writeTexts(json, "marks", output.marks());
        if (!output.values().isEmpty()) {
            json.writeObjectFieldStart("values");
            for (Map.Entry<String, Double> value : output.values().entrySet()) {
                json.writeNumberField(value.getKey(), value.getValue());
            }
            json.writeEndObject();
        }
        ExternalEngine engine = ExternalEngine.of(view).orElse(null);
        if (engine != null) {
            writeTexts(json, "estimated", engine.estimated());
            json.writeBooleanField("skipped", engine.skipped());
            json.writeNumberField("dropped", engine.droppedTicks());
        }
    }

    private static void writeTexts(JsonGenerator json, String field, List<String> texts) throws IOException {
        if (!texts.isEmpty()) {
            json.writeFieldName(field);
            json.writeArray(texts.toArray(String[]::new), 0, texts.size());
        }
    }

    private static void writeIfKnown(JsonGenerator json, String field, float value) throws IOException {
        if (!Float.isNaN(value)) {
            json.writeNumberField(field, value);
        }
    }

    /** Returns whether the pair was swapped. */
    private boolean writePair(JsonGenerator json, NameCache.NameResolver resolver, long first, long second)
            throws IOException {
        boolean reversed = order.isReversed(first, second);
        json.writeStringField("a", resolver.of(reversed ? second : first));
        json.writeStringField("b", resolver.of(reversed ? first : second));
        return reversed;
    }

    public static void writeVector(JsonGenerator json, String field, Vec3 vector) throws IOException {
        json.writeFieldName(field);
        writeVector(json, vector);
    }

    private static void writeVector(JsonGenerator json, Vec3 vector) throws IOException {
        json.writeArray(new double[] {vector.x(), vector.y(), vector.z()}, 0, 3);
    }

    @Override
    public void close() throws IOException {
        pendingEvents.close();
    }
}
