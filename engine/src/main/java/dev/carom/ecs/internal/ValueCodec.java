package dev.carom.ecs.internal;

import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes and reads plain values as bytes, by their description alone. */
public final class ValueCodec {
    private ValueCodec() {}

    public static void write(DataOutput out, FieldDescription field, Object value) throws IOException {
        switch (field.kind()) {
            case BOOLEAN -> out.writeBoolean((Boolean) value);
            case INT, BITS -> out.writeInt((Integer) value);
            case LONG -> out.writeLong((Long) value);
            case NUMBER -> out.writeDouble((Double) value);
            case VECTOR -> writeDoubles(out, ((Vec3) value).x(), ((Vec3) value).y(), ((Vec3) value).z());
            case ROTATION -> {
                Quat turn = (Quat) value;
                writeDoubles(out, turn.x(), turn.y(), turn.z(), turn.w());
            }
            case ENTITY -> {
                out.writeInt(((Entity) value).index());
                out.writeInt(((Entity) value).version());
            }
            case CHOICE, TEXT -> writeText(out, (String) value);
            case RECORD -> writeAll(out, field.parts(), (List<?>) value);
            case LIST -> {
                out.writeInt(((List<?>) value).size());
                for (Object item : (List<?>) value) {
                    write(out, field.parts().get(0), item);
                }
            }
        }
    }

    /** Writes one value for each field. */
    public static void writeAll(DataOutput out, List<FieldDescription> fields, List<?> values) throws IOException {
        for (int index = 0; index < fields.size(); index++) {
            write(out, fields.get(index), values.get(index));
        }
    }

    public static void writeText(DataOutput out, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static void writeDoubles(DataOutput out, double... values) throws IOException {
        for (double value : values) {
            out.writeDouble(value);
        }
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws BufferUnderflowException if the bytes end early or hold an impossible length
     */
    public static Object read(ByteBuffer in, FieldDescription field) {
        return switch (field.kind()) {
            case BOOLEAN -> in.get() != 0;
            case INT, BITS -> in.getInt();
            case LONG -> in.getLong();
            case NUMBER -> in.getDouble();
            case VECTOR -> new Vec3(in.getDouble(), in.getDouble(), in.getDouble());
            case ROTATION -> new Quat(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
            case ENTITY -> new Entity(in.getInt(), in.getInt());
            case CHOICE, TEXT -> readText(in);
            case RECORD -> readAll(in, field.parts());
            case LIST ->
                readAll(in, Collections.nCopies(readCount(in, 1), field.parts().get(0)));
        };
    }

    public static List<Object> readAll(ByteBuffer in, List<FieldDescription> fields) {
        List<Object> values = new ArrayList<>();
        for (FieldDescription field : fields) {
            values.add(read(in, field));
        }
        return List.copyOf(values);
    }

    public static String readText(ByteBuffer in) {
        byte[] bytes = new byte[readCount(in, 1)];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Reads a count, and refuses one that the remaining bytes could not hold before anything is allocated for it. */
    public static int readCount(ByteBuffer in, int bytesEach) {
        int count = in.getInt();
        if (count < 0 || (long) count * bytesEach > in.remaining()) {
            throw new BufferUnderflowException();
        }
        return count;
    }
}
