package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.history.Write;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.internal.ValueCodec;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes and reads the changes made between two ticks, by their components' descriptions. */
final class WriteCodec {
    private static final int CREATE = 0;
    private static final int DESTROY = 1;
    private static final int PUT = 2;
    private static final int REMOVE = 3;
    private static final int FILL = 4;
    private static final int PUT_SINGLETON = 5;
    private static final int REMOVE_SINGLETON = 6;
    private static final int IMPORT = 7;
    private static final int RESTORE = 8;

    private WriteCodec() {}

    static void write(DataOutputStream out, List<Write> writes, ValuePoolWriter values) throws IOException {
        for (Write write : writes) {
            if (write instanceof Write.Destroy destroy) {
                begin(out, DESTROY, destroy.entityIndex());
            } else if (write instanceof Write.Put put) {
                begin(out, PUT, put.entityIndex());
                values.writeRecord(out, put.component());
            } else if (write instanceof Write.Remove remove) {
                begin(out, REMOVE, remove.entityIndex());
                ValueCodec.writeText(out, remove.type().name());
            } else if (write instanceof Write.Fill fill) {
                begin(out, FILL, fill.entityIndex());
                ValueCodec.writeText(out, fill.type().name());
                out.writeInt(fill.elements().size());
                for (Record element : fill.elements()) {
                    values.writeRecord(out, element);
                }
            } else if (write instanceof Write.PutSingleton put) {
                begin(out, PUT_SINGLETON, 0);
                out.writeLong(values.largeRecord(put.singleton()));
            } else if (write instanceof Write.RemoveSingleton remove) {
                begin(out, REMOVE_SINGLETON, 0);
                ValueCodec.writeText(out, remove.type().name());
            } else if (write instanceof Write.Restore restore) {
                byte[] state = restore.snapshot().toBytes();
                begin(out, RESTORE, 0);
                out.writeInt(state.length);
                out.write(state);
            } else {
                begin(out, write instanceof Write.Create ? CREATE : IMPORT, 0);
            }
        }
    }

    private static void begin(DataOutputStream out, int kind, int entityIndex) throws IOException {
        out.write(kind);
        out.writeInt(entityIndex);
    }

    /** Reads the writes, but for those of components whose classes are missing. */
    static List<Write> read(ByteBuffer in, ValuePoolReader values, KnownTypes types) {
        List<Write> writes = new ArrayList<>();
        while (in.hasRemaining()) {
            readOne(in, values, types).ifPresent(writes::add);
        }
        return writes;
    }

    private static Optional<Write> readOne(ByteBuffer in, ValuePoolReader values, KnownTypes types) {
        int kind = in.get();
        int entity = in.getInt();
        return switch (kind) {
            case CREATE -> Optional.of(new Write.Create());
            case IMPORT -> Optional.of(new Write.Import());
            case DESTROY -> Optional.of(new Write.Destroy(entity));
            case PUT -> types.make(values.readRecord(in)).map(component -> new Write.Put(entity, component));
            case REMOVE -> types.find(ValueCodec.readText(in)).map(type -> new Write.Remove(entity, type));
            case FILL -> {
                Optional<ComponentType<?>> type = types.find(ValueCodec.readText(in));
                List<Record> elements = new ArrayList<>();
                for (int left = ValueCodec.readCount(in, Long.BYTES); left > 0; left--) {
                    types.make(values.readRecord(in)).ifPresent(elements::add);
                }
                yield type.map(known -> new Write.Fill(entity, known, elements));
            }
            case PUT_SINGLETON -> types.make(values.record(in.getLong())).map(Write.PutSingleton::new);
            case REMOVE_SINGLETON -> types.find(ValueCodec.readText(in)).map(Write.RemoveSingleton::new);
            case RESTORE -> {
                byte[] state = new byte[ValueCodec.readCount(in, 1)];
                in.get(state);
                yield Optional.of(new Write.Restore(types.snapshot(state)));
            }
            default -> throw new IllegalArgumentException("a change is of no known kind");
        };
    }
}
