package dev.carom.debug.internal.recording;

import dev.carom.ecs.Description;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Role;
import dev.carom.ecs.internal.ValueCodec;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes and reads descriptions. Kinds and roles go by name, so that their order in the code is free to change. */
final class DescriptionCodec {
    private static final int MAX_NESTING = 32;

    private DescriptionCodec() {}

    static void write(DataOutput out, Description description) throws IOException {
        writeTexts(
                out,
                List.of(
                        description.name(),
                        description.help(),
                        description.role().name()));
        writeFields(out, description.fields());
    }

    private static void writeFields(DataOutput out, List<FieldDescription> fields) throws IOException {
        out.writeInt(fields.size());
        for (FieldDescription field : fields) {
            writeTexts(out, List.of(field.name(), field.kind().name(), field.unit()));
            out.writeDouble(field.min());
            out.writeDouble(field.max());
            writeTexts(out, List.of(field.role().name(), field.help()));
            out.writeInt(field.choices().size());
            writeTexts(out, field.choices());
            writeFields(out, field.parts());
        }
    }

    private static void writeTexts(DataOutput out, List<String> texts) throws IOException {
        for (String text : texts) {
            ValueCodec.writeText(out, text);
        }
    }

    static Description read(ByteBuffer in) {
        return new Description(
                ValueCodec.readText(in),
                ValueCodec.readText(in),
                Role.valueOf(ValueCodec.readText(in)),
                readFields(in, 0));
    }

    private static List<FieldDescription> readFields(ByteBuffer in, int nesting) {
        if (nesting > MAX_NESTING) {
            throw new IllegalArgumentException("a component is nested too deeply");
        }
        List<FieldDescription> fields = new ArrayList<>();
        for (int left = ValueCodec.readCount(in, 1); left > 0; left--) {
            fields.add(checked(new FieldDescription(
                    ValueCodec.readText(in),
                    FieldKind.valueOf(ValueCodec.readText(in)),
                    ValueCodec.readText(in),
                    in.getDouble(),
                    in.getDouble(),
                    Role.valueOf(ValueCodec.readText(in)),
                    ValueCodec.readText(in),
                    Stream.generate(() -> ValueCodec.readText(in))
                            .limit(ValueCodec.readCount(in, Integer.BYTES))
                            .toList(),
                    readFields(in, nesting + 1))));
        }
        return fields;
    }

    private static FieldDescription checked(FieldDescription field) {
        if ((field.kind() == FieldKind.LIST && field.parts().size() != 1)
                || (field.kind() == FieldKind.CHOICE && field.choices().isEmpty())) {
            throw new IllegalArgumentException("the field " + field.name() + " is not described in full");
        }
        return field;
    }
}
