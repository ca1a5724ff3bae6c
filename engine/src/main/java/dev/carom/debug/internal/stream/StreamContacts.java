package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.stream.internal.PackedContacts;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;

/** The contacts that a stream last reported, with a hash table from pair to row that finds which begin and end. */
final class StreamContacts {
    private PairTable now = new PairTable();
    private PairTable before = new PairTable();
    /** By row of the last tick: the same pair's row in this tick plus 1, or 0. */
    private int[] successors = {};

    /** Games list pairs in much the same order in each tick, so this row of the last tick is tried first. */
    private int expected;

    private long tick;

    private static final class PairTable {

        final Contacts contacts = new Contacts();
        /** By bucket: its first row plus 1. */
        int[] buckets = new int[1];

        /** By row: the next row of its bucket plus 1. */
        int[] next = {};

        void reset(int capacity) {
            contacts.reset(capacity);
            contacts.addDetails();
            contacts.count = 0;
            next = Capacity.fit(next, capacity);
            int length = 2 * Integer.highestOneBit(Math.max(1, capacity));
            if (buckets.length == length) {
                Arrays.fill(buckets, 0);
            } else {
                buckets = new int[length];
            }
        }

        private int bucketOf(long a, long b) {
            return (int) StreamEntity.mix(StreamEntity.mix(0, Math.min(a, b)), Math.max(a, b)) & (buckets.length - 1);
        }

        /** Returns the row that holds a pair in either order, or -1. */
        int find(long a, long b) {
            int row = buckets[bucketOf(a, b)] - 1;
            while (row >= 0 && !holds(row, a, b) && !holds(row, b, a)) {
                row = next[row] - 1;
            }
            return row;
        }

        boolean holds(int row, long a, long b) {
            return row < contacts.count && contacts.first[row] == a && contacts.second[row] == b;
        }

        int append(long a, long b, int birth) {
            int row = contacts.count++;
            int bucket = bucketOf(a, b);
            next[row] = buckets[bucket];
            buckets[bucket] = row + 1;
            contacts.first[row] = a;
            contacts.second[row] = b;
            contacts.births[row] = birth;
            return row;
        }
    }

    Contacts contacts() {
        return now.contacts;
    }

    /** Starts a tick's list of at most so many rows. */
    void begin(int capacity, long newTick) {
        PairTable last = now;
        now = before;
        before = last;
        now.reset(capacity);
        Arrays.fill(now.contacts.frictions, 0, 3 * capacity, Float.NaN);
        successors = Capacity.fit(successors, last.contacts.count);
        Arrays.fill(successors, 0, last.contacts.count, 0);
        expected = 0;
        tick = newTick;
    }

    /**
     * Adds the rows of a table, between the entities of these keys. A further row of a pair adds its impulse, and the pair keeps the greater depth.
     *
     * @param isTrigger tells that by an entity's index
     * @param manifold the points of a table of one row, if the game gave several
     */
    void add(
            PackedContacts rows,
            long[] firsts,
            long[] seconds,
            IntPredicate isTrigger,
            List<Vec3> manifold,
            TickEvents events) {
        Contacts list = now.contacts;
        int start = list.count;
        System.arraycopy(rows.points, 0, list.points, 3 * start, 3 * rows.count);
        System.arraycopy(rows.normals, 0, list.normals, 3 * start, 3 * rows.count);
        System.arraycopy(rows.depths, 0, list.depths, start, rows.count);
        System.arraycopy(rows.impulses, 0, list.impulses, start, rows.count);
        for (int row = 0; row < rows.count; row++) {
            admit(start + row, firsts[row], seconds[row], events);
        }
        for (int row = start; row < list.count; row++) {
            list.flags[row] = isTrigger.test(ColliderKeys.index(list.first[row]))
                            || isTrigger.test(ColliderKeys.index(list.second[row]))
                    ? Contacts.TRIGGER
                    : 0;
            list.manifoldEnds[row] = list.manifoldStart(row);
        }
        if (manifold.size() > 1 && list.count > start) {
            int at = list.addManifold(start, manifold.size());
            for (int point = 0; point < manifold.size(); point++) {
                Packed.putVector(
                        list.manifolds, at + 3 * point, manifold.get(point).minus(list.point(start)));
            }
        }
    }

    /** Makes a pair of the numbers that wait in a row at the list's end or past it. */
    private void admit(int waiting, long a, long b, TickEvents events) {
        if (a == b) {
            throw new IllegalArgumentException("each contact must be between two different entities");
        }
        Contacts list = now.contacts;
        int earlier = before.holds(expected, a, b) ? expected : before.find(a, b);
        int row = earlier < 0 ? now.find(a, b) : successors[earlier] - 1;
        if (row >= 0) {
            list.impulses[row] += list.impulses[waiting];
            list.depths[row] = Math.max(list.depths[row], list.depths[waiting]);
            return;
        }
        row = now.append(a, b, earlier < 0 ? (int) tick : before.contacts.births[earlier]);
        if (earlier < 0) {
            events.add(TickEvents.BEGIN, a, b);
        } else {
            successors[earlier] = row + 1;
            expected = earlier + 1;
        }
        if (row != waiting) {
            System.arraycopy(list.points, 3 * waiting, list.points, 3 * row, 3);
            System.arraycopy(list.normals, 3 * waiting, list.normals, 3 * row, 3);
            list.depths[row] = list.depths[waiting];
            list.impulses[row] = list.impulses[waiting];
        }
    }

    /** Ends the pairs that were not listed again, and returns them for {@link RollbackLog.Undo#endedPairs}. */
    long[] end(TickEvents events) {
        Contacts last = before.contacts;
        LongStream.Builder ended = LongStream.builder();
        for (int row = 0; row < last.count; row++) {
            if (successors[row] == 0) {
                events.add(TickEvents.END, last.first[row], last.second[row]);
                ended.add(last.first[row]).add(last.second[row]).add(last.births[row]);
            }
        }
        return ended.build().toArray();
    }

    void clear() {
        now.reset(0);
    }

    /** Brings back the pairs from before a tick, which is all that the next tick needs. */
    void undo(RollbackLog.Undo undo) {
        long[] ended = undo.endedPairs;
        if (ended == null) {
            return;
        }
        Contacts last = now.contacts;
        begin(last.count + ended.length / 3, undo.tick);
        for (int row = 0; row < last.count; row++) {
            if (last.births[row] != undo.tick) {
                now.append(last.first[row], last.second[row], last.births[row]);
            }
        }
        for (int at = 0; at < ended.length; at += 3) {
            now.append(ended[at], ended[at + 1], (int) ended[at + 2]);
        }
    }
}
