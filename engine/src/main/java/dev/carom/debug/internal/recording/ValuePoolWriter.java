package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.Description;
import dev.carom.ecs.internal.ValueCodec;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.physics.PhysicsShapes;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Writes each immutable value once, such as a name, a description or a mesh, and gives out references to it. A
 * reference is the number of its chunk of values in the upper half, and its place there in the lower.
 */
final class ValuePoolWriter {
    /** Writes one value's bytes. */
    interface Encoder {
        void write(DataOutputStream out) throws IOException;
    }

    private final Bytes pending = new Bytes();
    private int pendingCount;
    private int chunks;

    private final Pool equal = new Pool(HashMap::new);
    private final Pool same = new Pool(IdentityHashMap::new);

    /** The references of two generations of values, so that those which have gone out of use are forgotten. */
    private final class Pool {
        private final Supplier<Map<Object, Long>> emptyMap;
        private Map<Object, Long> recent;
        private Map<Object, Long> earlier;

        Pool(Supplier<Map<Object, Long>> emptyMap) {
            this.emptyMap = emptyMap;
            recent = emptyMap.get();
            earlier = emptyMap.get();
        }

        long refer(Object value, Encoder encoder) throws IOException {
            Long reference = recent.get(value);
            if (reference == null) {
                reference = earlier.get(value);
                if (reference == null) {
                    reference = once(encoder);
                }
                recent.put(value, reference);
            }
            return reference;
        }

        void age() {
            earlier = recent;
            recent = emptyMap.get();
        }
    }

    long text(String text) throws IOException {
        return equal.refer(text, out -> ValueCodec.writeText(out, text));
    }

    long description(Description description) throws IOException {
        return shared(description, out -> DescriptionCodec.write(out, description));
    }

    /** Refers to a record together with its description. */
    private long record(Record value) throws IOException {
        return equal.refer(value, out -> writeRecord(out, value));
    }

    /** As {@link #record}, for one that may be too large to compare. */
    long largeRecord(Record value) throws IOException {
        return shared(value, out -> writeRecord(out, value));
    }

    long shape(Shape shape) throws IOException {
        boolean isLarge = shape instanceof TriangleMesh || shape instanceof ConvexHull;
        return isLarge
                ? shared(shape, out -> writeRecord(out, PhysicsShapes.componentOf(shape)))
                : record(PhysicsShapes.componentOf(shape));
    }

    void writeRecord(DataOutputStream out, Record value) throws IOException {
        ComponentValues componentValues = ComponentValues.of(value);
        out.writeLong(description(componentValues.description()));
        ValueCodec.writeAll(out, componentValues.description().fields(), componentValues.values());
    }

    /** Refers to a value that is known by its identity. */
    long shared(Object value, Encoder encoder) throws IOException {
        return same.refer(value, encoder);
    }

    /** Refers to a value that will not come again. */
    long once(Encoder encoder) throws IOException {
        // An encoder may refer to further values, so it cannot write straight into the chunk.
        Bytes value = new Bytes();
        encoder.write(value.data);
        pending.data.writeInt(value.size());
        value.writeTo(pending);
        return (long) chunks << 32 | pendingCount++;
    }

    /** Forgets the values that were not referred to since the last call. */
    void age() {
        equal.age();
        same.age();
    }

    /** Writes the values that are new. */
    void flush(OutputStream out, Bytes scratch) throws IOException {
        if (pendingCount > 0) {
            Chunk.write(out, Chunk.VALUES, new Bytes(), pending, scratch);
            pending.reset();
            pendingCount = 0;
            chunks++;
        }
    }
}
