package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Description;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.internal.ValueCodec;
import dev.carom.geometry.Shape;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.StaticRegistry;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Finds what a {@link ValuePoolWriter} wrote. A value that stays in use stays the same instance. */
final class ValuePoolReader {
    private static final int OPEN_CHUNKS = 8;

    private final IntFunction<ByteBuffer> chunks;
    private final Map<Integer, List<ByteBuffer>> open = new LinkedHashMap<>(16, 0.75f, true);
    private Map<Slot, Object> recent = new HashMap<>();
    private Map<Slot, Object> earlier = new HashMap<>();

    private record Slot(long reference, Class<?> form) {}

    ValuePoolReader(IntFunction<ByteBuffer> chunks) {
        this.chunks = chunks;
    }

    String text(long reference) {
        return decoded(reference, String.class, ValueCodec::readText);
    }

    Description description(long reference) {
        return decoded(reference, Description.class, DescriptionCodec::read);
    }

    ComponentValues record(long reference) {
        return decoded(reference, ComponentValues.class, this::readRecord);
    }

    ComponentValues readRecord(ByteBuffer in) {
        Description description = description(in.getLong());
        return new ComponentValues(description, ValueCodec.readAll(in, description.fields()));
    }

    Object plain(long reference, FieldDescription field) {
        return field.kind() == FieldKind.TEXT
                ? text(reference)
                : decoded(reference, Object.class, in -> ValueCodec.read(in, field));
    }

    Shape shape(long reference) {
        return decoded(reference, Shape.class, in -> {
            List<ComponentValues> part = List.of(readRecord(in));
            List<Record> known = PhysicsShapes.COMPONENTS.stream()
                    .<Record>flatMap(type -> ComponentValues.find(part, type).stream())
                    .toList();
            return PhysicsShapes.shapeOf(known)
                    .orElseThrow(() -> new IllegalArgumentException(part.get(0).name() + " is not a known shape"));
        });
    }

    StaticRegistry registry(long reference) {
        return decoded(
                reference, StaticRegistry.class, in -> readRecord(in).as(ComponentType.of(StaticRegistry.class)));
    }

    private <T> T decoded(long reference, Class<T> form, Function<ByteBuffer, T> decode) {
        Slot slot = new Slot(reference, form);
        Object value = recent.get(slot);
        if (value == null) {
            value = earlier.get(slot);
            if (value == null) {
                value = decode.apply(bytes(reference));
            }
            recent.put(slot, value);
        }
        return form.cast(value);
    }

    ByteBuffer bytes(long reference) {
        List<ByteBuffer> values = open.computeIfAbsent((int) (reference >>> 32), number -> split(chunks.apply(number)));
        if (open.size() > OPEN_CHUNKS) {
            open.remove(open.keySet().iterator().next());
        }
        return values.get((int) reference).duplicate();
    }

    private static List<ByteBuffer> split(ByteBuffer chunk) {
        List<ByteBuffer> values = new ArrayList<>();
        while (chunk.hasRemaining()) {
            int length = ValueCodec.readCount(chunk, 1);
            values.add(chunk.slice(chunk.position(), length));
            chunk.position(chunk.position() + length);
        }
        return values;
    }

    /** Forgets the values that were not asked for since the last call. */
    void age() {
        earlier = recent;
        recent = new HashMap<>();
    }
}
