package dev.carom.app;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.moment.Happenings;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.moment.NameCache;
import dev.carom.math.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** One line of JSON for each printed tick. */
final class JsonReport implements Report {
    private static final int EVENT_BYTES_IN_MEMORY = 4 << 20;

    private final Terminal terminal;
    private final PairOrder order;
    private final NameCache names = new NameCache();
    private final Contacts contacts = new Contacts();

    /** A crowd makes millions of events between two lines, so they are kept as the text that they will be. */
    private final Spool spool = new Spool(EVENT_BYTES_IN_MEMORY);

    private final JsonGenerator events;

    JsonReport(Terminal terminal, PairOrder order) throws IOException {
        this.terminal = terminal;
        this.order = order;
        events = Terminal.JSON.createGenerator(spool).setRootValueSeparator(null);
        events.writeStartArray();
    }

    @Override
    public void observe(Moment moment) throws IOException {
        NameCache.Roll roll = names.roll(moment);
        Happenings happened = moment.happenings();
        for (int event = 0; event < happened.count; event++) {
            int kind = happened.kinds[event];
            events.writeStartObject();
            events.writeNumberField("tick", moment.tick());
            events.writeStringField("type", typeOf(kind));
            if (kind == Happenings.BEGIN || kind == Happenings.END) {
                writePair(events, roll, happened.first[event], happened.second[event]);
            } else {
                events.writeStringField("a", roll.of(happened.first[event]));
            }
            events.writeEndObject();
        }
    }

    private static String typeOf(int kind) {
        return switch (kind) {
            case Happenings.BEGIN -> "begin";
            case Happenings.END -> "end";
            case Happenings.DEATH -> "death";
            default -> "nan";
        };
    }

    @Override
    public void print(Moment moment, Heading heading, boolean isLast) throws IOException {
        NameCache.Roll roll = names.roll(moment);
        events.writeEndArray();
        events.flush();
        terminal.json(json -> {
            json.writeNumberField("tick", moment.tick());
            json.writeStringField("hash", heading.hashText());
            json.writeNumberField("medianTickMs", heading.medianTickMillis());
            for (Map.Entry<String, Object> note : heading.notes().entrySet()) {
                json.writePOJOField(note.getKey(), note.getValue());
            }
            writeBodies(json, moment, roll);
            writeContacts(json, moment, roll);
            json.writeRaw(",\"events\":");
            json.flush();
            spool.drainTo((OutputStream) json.getOutputTarget());
        });
        events.writeStartArray();
    }

    private static void writeBodies(JsonGenerator json, Moment moment, NameCache.Roll roll) throws IOException {
        json.writeArrayFieldStart("bodies");
        for (BodyState body : BodyState.read(moment, BodyState.keysIn(moment))) {
            json.writeStartObject();
            json.writeStringField("name", roll.of(body.key()));
            writeVector(json, "position", body.position());
            writeVector(json, "velocity", body.velocity());
            writeVector(json, "angularVelocity", body.angularVelocity());
            if (body.health().isPresent()) {
                json.writeNumberField("health", body.health().getAsInt());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeContacts(JsonGenerator json, Moment moment, NameCache.Roll roll) throws IOException {
        moment.listContacts(contacts, false);
        json.writeArrayFieldStart("contacts");
        for (int contact = 0; contact < contacts.count; contact++) {
            json.writeStartObject();
            boolean reversed = writePair(json, roll, contacts.first[contact], contacts.second[contact]);
            writeVector(json, "point", contacts.point(contact));
            json.writeArrayFieldStart("normal");
            for (int axis = 0; axis < 3; axis++) {
                float part = contacts.normals[3 * contact + axis];
                json.writeNumber(reversed ? 0 - part : part);
            }
            json.writeEndArray();
            json.writeNumberField("depth", contacts.depths[contact]);
            json.writeNumberField("impulse", contacts.impulses[contact]);
            json.writeBooleanField("trigger", contacts.isTrigger(contact));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Returns whether the two changed places. */
    private boolean writePair(JsonGenerator json, NameCache.Roll roll, long first, long second) throws IOException {
        boolean reversed = order.isReversed(first, second);
        json.writeStringField("a", roll.of(reversed ? second : first));
        json.writeStringField("b", roll.of(reversed ? first : second));
        return reversed;
    }

    static void writeVector(JsonGenerator json, String field, Vec3 vector) throws IOException {
        json.writeFieldName(field);
        json.writeArray(new double[] {vector.x(), vector.y(), vector.z()}, 0, 3);
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
