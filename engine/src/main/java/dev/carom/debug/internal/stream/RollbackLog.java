package dev.carom.debug.internal.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What each of a stream's latest ticks replaced, so that a rollback can undo them. */
final class RollbackLog {
    private static final int MAX_TICKS = 120;
    /** With more than about 10,000 bodies in motion, this is what limits a rollback. */
    private static final long MAX_BYTES =
            Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 4);

    /** What one tick replaced. Its arrays are used again. */
    static final class Undo {
        long tick;
        /** The entities by index, with nothing where an index was free. */
        final Map<Integer, Optional<StreamEntity>> entities = new HashMap<>();

        int moves;
        int[] moved = {};
        /** {@link MotionColumns#STRIDE} numbers for each move. */
        double[] motions = {};
        /** How many pairs touched, or -1 if the tick reported no contacts. */
        int pairs;

        long[] first = {};
        long[] second = {};
        int[] births = {};

        private long byteSize() {
            return (long) Double.BYTES * (motions.length + 2L * first.length)
                    + (long) Integer.BYTES * (moved.length + births.length);
        }
    }

    private final Deque<Undo> undos = new ArrayDeque<>();
    private long forgottenTick = -1;

    void clear() {
        undos.clear();
        forgottenTick = -1;
    }

    /** Undoes the ticks from one on, the latest first. */
    void rollBack(long tick, Consumer<Undo> undo) {
        if (tick <= forgottenTick) {
            throw new IllegalArgumentException("tick " + tick + " goes back more than " + (undos.size() - 1)
                    + " ticks. To restart, add \"restart\": true and send all entities");
        }
        while (!undos.isEmpty() && undos.getLast().tick >= tick) {
            undo.accept(undos.removeLast());
        }
    }

    /** Returns an empty record for a new tick, after forgetting the oldest that no longer fit. */
    Undo begin(long tick) {
        long bytes = undos.stream().mapToLong(Undo::byteSize).sum();
        Undo undo = new Undo();
        while (undos.size() > MAX_TICKS || (bytes > MAX_BYTES && undos.size() > 1)) {
            undo = undos.removeFirst();
            forgottenTick = undo.tick;
            bytes -= undo.byteSize();
        }
        undo.tick = tick;
        undo.entities.clear();
        undo.moves = 0;
        undo.pairs = -1;
        undos.add(undo);
        return undo;
    }
}
