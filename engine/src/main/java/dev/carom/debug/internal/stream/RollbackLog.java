package dev.carom.debug.internal.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What each of a stream's latest ticks replaced, so that a rollback can undo them. */
final class RollbackLog {
    private static final int MAX_TICKS = 120;
    private static final int SAMPLE_TICKS = 4;

    /** With more than about 10,000 bodies in motion, this is what limits a rollback. */
    private static final int MAX_MOVES = (int) Math.min(
            1_500_000, Runtime.getRuntime().maxMemory() / 4 / (Double.BYTES * MotionColumns.STRIDE + Integer.BYTES));

    /** What one tick replaced, but for its moves. */
    static final class Undo {
        final long tick;

        /** The entities by index, with nothing where an index was free. */
        final Map<Integer, Optional<StreamEntity>> entities = new HashMap<>();

        /** The pairs that ended in it: two keys and a birth tick each. Null if it reported no contacts. */
        long @Nullable [] endedPairs;

        private int moves;

        Undo(long tick) {
            this.tick = tick;
        }
    }

    /** Takes back one move, whose earlier numbers lie at a place in an array. */
    interface MoveUndoer {
        void undo(int entity, double[] motions, int at);
    }

    private final Deque<Undo> undos = new ArrayDeque<>();
    private Undo latest = new Undo(-1);
    private long forgottenTick = -1;

    // The moves of all ticks lie in one ring, which the garbage collector need not copy.
    private int[] moved = {};
    private double[] motions = {};
    private int oldest;
    private int moves;

    void clear() {
        undos.clear();
        moves = 0;
        forgottenTick = -1;
    }

    /** Undoes the ticks from one on, the latest first, and each one's moves after the rest of it. */
    void rollBack(long tick, Consumer<Undo> undoTick, MoveUndoer undoMove) {
        if (tick <= forgottenTick) {
            throw new IllegalArgumentException("tick " + tick + " goes back more than " + (undos.size() - 1)
                    + " ticks. To restart, add \"restart\": true and send all entities");
        }
        while (!undos.isEmpty() && undos.getLast().tick >= tick) {
            Undo undo = undos.removeLast();
            undoTick.accept(undo);
            for (int move = 0; move < undo.moves; move++) {
                int place = placeOf(--moves);
                undoMove.undo(moved[place], motions, MotionColumns.STRIDE * place);
            }
        }
    }

    /** Returns an empty record for a new tick. */
    Undo begin(long tick) {
        while (undos.size() > MAX_TICKS
                || (undos.size() > 1
                        && undos.stream().mapToLong(RollbackLog::endedNumbers).sum() > 3L * MAX_MOVES)) {
            forgetOldest();
        }
        latest = new Undo(tick);
        undos.add(latest);
        return latest;
    }

    private static long endedNumbers(Undo undo) {
        return undo.endedPairs == null ? 0 : undo.endedPairs.length;
    }

    /** Saves an entity's numbers before a move. */
    void save(int entity, MotionColumns from) {
        if (moves == moved.length) {
            expectMoves(1);
        }
        int place = placeOf(moves++);
        latest.moves++;
        moved[place] = entity;
        from.read(entity, motions, MotionColumns.STRIDE * place);
    }

    /** Makes room for so many more moves in this tick. After a few such ticks, the ring grows at once to what a rollback needs. */
    void expectMoves(int count) {
        while (moves + count > Math.max(MAX_MOVES, moved.length) && undos.size() > 1) {
            forgetOldest();
        }
        if (moves + count > moved.length) {
            long usual = moves / SAMPLE_TICKS < count ? 0 : count;
            long wanted = Math.max(2L * moved.length, (MAX_TICKS + 1) * usual);
            grow((int) Math.max(moves + count + latest.moves / 4, Math.min(wanted, MAX_MOVES)));
        }
    }

    private void grow(int capacity) {
        int[] oldMoved = moved;
        double[] oldMotions = motions;
        int untilWrap = Math.min(moves, oldMoved.length - oldest);
        int stride = MotionColumns.STRIDE;
        moved = new int[capacity];
        motions = new double[stride * capacity];
        System.arraycopy(oldMoved, oldest, moved, 0, untilWrap);
        System.arraycopy(oldMoved, 0, moved, untilWrap, moves - untilWrap);
        System.arraycopy(oldMotions, stride * oldest, motions, 0, stride * untilWrap);
        System.arraycopy(oldMotions, 0, motions, stride * untilWrap, stride * (moves - untilWrap));
        oldest = 0;
    }

    private void forgetOldest() {
        Undo undo = undos.removeFirst();
        forgottenTick = undo.tick;
        oldest = placeOf(undo.moves);
        moves -= undo.moves;
    }

    private int placeOf(int move) {
        return oldest + move < moved.length ? oldest + move : oldest + move - moved.length;
    }
}
