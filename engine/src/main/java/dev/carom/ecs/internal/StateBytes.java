package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** Turns a {@link StateImage} into bytes and back. Equal states give equal bytes. */
public final class StateBytes {
    private static final int NUMBER = 0;
    private static final int INTS = 1;
    private static final int FLOATS = 2;
    private static final int DOUBLES = 3;
    private static final int TYPE = 4;
    private static final int RECORD = 5;
    private static final int REFERENCES = 6;

    private StateBytes() {}

    public static byte[] write(StateImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (Object chunk : image.chunks()) {
                write(out, chunk);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(DataOutputStream out, Object chunk) throws IOException {
        if (chunk instanceof Long number) {
            out.write(NUMBER);
            out.writeLong(number);
        } else if (chunk instanceof int[] values) {
            writeArray(
                    out,
                    INTS,
                    values.length,
                    Integer.BYTES,
                    to -> to.asIntBuffer().put(values));
        } else if (chunk instanceof float[] values) {
            writeArray(
                    out,
                    FLOATS,
                    values.length,
                    Float.BYTES,
                    to -> to.asFloatBuffer().put(values));
        } else if (chunk instanceof double[] values) {
            writeArray(
                    out,
                    DOUBLES,
                    values.length,
                    Double.BYTES,
                    to -> to.asDoubleBuffer().put(values));
        } else if (chunk instanceof ComponentType<?> type) {
            writeType(out, TYPE, type);
        } else if (chunk instanceof Record record) {
            ComponentType<Record> type = ComponentType.typeOf(record);
            writeType(out, RECORD, type);
            ValueCodec.writeAll(out, type.description().fields(), type.values(record));
        } else {
            writeReferences(out, (StateImage.References) chunk);
        }
    }

    private static void writeArray(DataOutputStream out, int tag, int count, int bytesEach, Consumer<ByteBuffer> fill)
            throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(Math.multiplyExact(count, bytesEach));
        fill.accept(buffer);
        out.write(tag);
        out.writeInt(count);
        out.write(buffer.array());
    }

    private static void writeType(DataOutputStream out, int tag, ComponentType<?> type) throws IOException {
        out.write(tag);
        ValueCodec.writeText(out, type.name());
    }

    /** Writes each distinct value once, so that a mesh which many entities share stays one mesh. */
    private static void writeReferences(DataOutputStream out, StateImage.References column) throws IOException {
        writeType(out, REFERENCES, column.type);
        out.writeInt(column.field);
        out.writeInt(column.values.length);
        FieldLayout field = layout(column.type, column.field);
        Map<Object, Integer> firstRows = new HashMap<>();
        for (int row = 0; row < column.values.length; row++) {
            Integer earlier = firstRows.putIfAbsent(column.values[row], row);
            out.writeInt(earlier == null ? row : earlier);
            if (earlier == null) {
                ValueCodec.write(out, field.description(), field.toPlain(column.values[row]));
            }
        }
    }

    /**
     * Reads an image.
     *
     * @param types finds a component type by its name, or throws
     * @throws IllegalArgumentException if the bytes are damaged
     */
    public static StateImage read(byte[] bytes, Function<String, ComponentType<?>> types) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        StateImage image = new StateImage();
        try {
            while (in.hasRemaining()) {
                readChunk(in, image, types);
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new IllegalArgumentException("The snapshot is damaged at byte " + in.position(), e);
        }
        return image;
    }

    private static void readChunk(ByteBuffer in, StateImage image, Function<String, ComponentType<?>> types) {
        switch (in.get()) {
            case NUMBER -> image.number(in.getLong());
            case INTS -> {
                int[] values = new int[ValueCodec.readCount(in, Integer.BYTES)];
                take(in, values.length * Integer.BYTES).asIntBuffer().get(values);
                image.ints(values, values.length);
            }
            case FLOATS -> {
                float[] values = new float[ValueCodec.readCount(in, Float.BYTES)];
                take(in, values.length * Float.BYTES).asFloatBuffer().get(values);
                image.floats(values, values.length);
            }
            case DOUBLES -> {
                double[] values = new double[ValueCodec.readCount(in, Double.BYTES)];
                take(in, values.length * Double.BYTES).asDoubleBuffer().get(values);
                image.doubles(values, values.length);
            }
            case TYPE -> image.type(types.apply(ValueCodec.readText(in)));
            case RECORD -> {
                ComponentType<?> type = types.apply(ValueCodec.readText(in));
                image.record(
                        type.create(ValueCodec.readAll(in, type.description().fields())));
            }
            case REFERENCES -> readReferences(in, image, types.apply(ValueCodec.readText(in)));
            default -> throw new BufferUnderflowException();
        }
    }

    private static void readReferences(ByteBuffer in, StateImage image, ComponentType<?> type) {
        int index = in.getInt();
        FieldLayout field = layout(type, index);
        Object[] values = new Object[ValueCodec.readCount(in, Integer.BYTES)];
        for (int row = 0; row < values.length; row++) {
            int first = Objects.checkIndex(in.getInt(), row + 1);
            values[row] = first < row ? values[first] : field.fromPlain(ValueCodec.read(in, field.description()));
        }
        image.references(type, index, values, values.length);
    }

    private static ByteBuffer take(ByteBuffer in, int length) {
        ByteBuffer part = in.slice(in.position(), length);
        in.position(in.position() + length);
        return part;
    }

    private static FieldLayout layout(ComponentType<?> type, int field) {
        return RecordLayout.of(type.recordClass()).fields().get(field);
    }
}
