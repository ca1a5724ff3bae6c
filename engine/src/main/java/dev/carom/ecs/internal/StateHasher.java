package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Folds state into 64 bits. It proves that two runs agree, and is no defence against forgery. */
public final class StateHasher implements StateWriter {
    private static final long ODD = 0x9E3779B97F4A7C15L;

    /** The digests of large immutable values from the last walk and this one: a mesh is read once, not every tick. */
    private IdentityHashMap<Object, Long> earlier = new IdentityHashMap<>();

    private IdentityHashMap<Object, Long> current = new IdentityHashMap<>();
    private long hash;

    /** Returns the hash of what was written since the last call. */
    public long finish() {
        long result = mix(mix(hash, 1), 2);
        hash = 0;
        earlier = current;
        current = new IdentityHashMap<>();
        return result;
    }

    private static long mix(long hash, long value) {
        long product = (hash ^ value) * ODD + 1;
        return product ^ (product >>> 29);
    }

    private static long mix(long hash, double value) {
        return mix(hash, Double.doubleToLongBits(value));
    }

    @Override
    public void number(long value) {
        hash = mix(hash, value);
    }

    // Each array is folded in two lanes, so that one multiplication need not wait for the one before.

    @Override
    public void ints(int[] values, int count) {
        long even = count;
        long odd = count % 2 == 0 ? 0 : values[count - 1];
        for (int at = 0; at + 1 < count; at += 2) {
            even = mix(even, (long) values[at]);
            odd = mix(odd, (long) values[at + 1]);
        }
        hash = mix(mix(hash, even), odd);
    }

    @Override
    public void floats(float[] values, int count) {
        long even = count;
        long odd = count % 2 == 0 ? 0 : Float.floatToIntBits(values[count - 1]);
        for (int at = 0; at + 1 < count; at += 2) {
            even = mix(even, (long) Float.floatToIntBits(values[at]));
            odd = mix(odd, (long) Float.floatToIntBits(values[at + 1]));
        }
        hash = mix(mix(hash, even), odd);
    }

    @Override
    public void doubles(double[] values, int count) {
        long even = count;
        long odd = count % 2 == 0 ? 0 : Double.doubleToLongBits(values[count - 1]);
        for (int at = 0; at + 1 < count; at += 2) {
            even = mix(even, values[at]);
            odd = mix(odd, values[at + 1]);
        }
        hash = mix(mix(hash, even), odd);
    }

    @Override
    public void type(ComponentType<?> type) {
        number(digest(type.name()));
    }

    @Override
    public void record(Record value) {
        type(ComponentType.typeOf(value));
        number(remembered(value, () -> digest(ComponentType.typeOf(value).values(value))));
    }

    @Override
    public void references(ComponentType<?> type, int field, Object[] values, int count) {
        FieldLayout layout = RecordLayout.of(type.recordClass()).fields().get(field);
        for (int row = 0; row < count; row++) {
            Object value = values[row];
            number(value instanceof String ? digest(value) : remembered(value, () -> digest(layout.toPlain(value))));
        }
    }

    private long remembered(Object value, Supplier<Long> digest) {
        return current.computeIfAbsent(value, key -> Objects.requireNonNullElseGet(earlier.get(key), digest));
    }

    private static long digest(Object plain) {
        if (plain instanceof List<?> list) {
            long digest = list.size();
            for (Object item : list) {
                digest = mix(digest, digest(item));
            }
            return digest;
        }
        if (plain instanceof Vec3 vector) {
            return mix(mix(mix(3, vector.x()), vector.y()), vector.z());
        }
        if (plain instanceof Quat turn) {
            return mix(mix(mix(mix(4, turn.x()), turn.y()), turn.z()), turn.w());
        }
        if (plain instanceof Entity entity) {
            return (long) entity.index() << 32 | entity.version();
        }
        if (plain instanceof Double number) {
            return Double.doubleToLongBits(number);
        }
        // The hash codes of strings and booleans are fixed by their specifications.
        return plain instanceof Number number ? number.longValue() : plain.hashCode();
    }
}
