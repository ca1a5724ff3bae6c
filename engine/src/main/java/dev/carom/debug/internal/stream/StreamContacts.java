package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.internal.Capacity;
import dev.carom.math.Vec3;
import dev.carom.stream.internal.PackedContacts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The contacts that a stream last reported, with an open-addressing table from pair to row that finds which begin and end. */
final class StreamContacts {
    private PairTable now = new PairTable();
    private PairTable before = new PairTable();
    private final BitSet continued = new BitSet();
    private long tick;

    private static final class PairTable {
        private static final int NEAR_SLOTS = 8;

        final Contacts contacts = new Contacts();
        /** Each row plus 1. */
        int[] slots = new int[1];

        void reset(int capacity) {
            contacts.reset(capacity);
            contacts.addDetails();
            contacts.count = 0;
            int length = 4 * Integer.highestOneBit(Math.max(1, capacity));
            if (slots.length == length) {
                Arrays.fill(slots, 0);
            } else {
                slots = new int[length];
            }
        }

        /** Returns the slot that holds a pair in either order, or else the free one where it belongs. */
        int slotOf(long a, long b) {
            // Games list pairs in the order of their bodies, so the first slots tried follow that order and stay in the
            // cache.
            int near = NEAR_SLOTS * (ColliderKeys.index(a) + ColliderKeys.index(b)) / 2;
            for (int slot = near; slot < near + NEAR_SLOTS; slot++) {
                if (fits(slot & (slots.length - 1), a, b)) {
                    return slot & (slots.length - 1);
                }
            }
            int slot = (int) StreamEntity.mix(StreamEntity.mix(0, Math.min(a, b)), Math.max(a, b));
            while (!fits(slot & (slots.length - 1), a, b)) {
                slot++;
            }
            return slot & (slots.length - 1);
        }

        private boolean fits(int slot, long a, long b) {
            int row = slots[slot] - 1;
            return row < 0
                    || (contacts.first[row] == a && contacts.second[row] == b)
                    || (contacts.first[row] == b && contacts.second[row] == a);
        }

        int append(int slot, long a, long b, int birth) {
            int row = contacts.count++;
            slots[slot] = row + 1;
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
    void begin(int capacity, RollbackLog.Undo undo) {
        PairTable last = now;
        now = before;
        before = last;
        now.reset(capacity);
        continued.clear();
        tick = undo.tick;
        undo.pairs = last.contacts.count;
        undo.first = Capacity.fit(undo.first, undo.pairs);
        undo.second = Capacity.fit(undo.second, undo.pairs);
        undo.births = Capacity.fit(undo.births, undo.pairs);
        System.arraycopy(last.contacts.first, 0, undo.first, 0, undo.pairs);
        System.arraycopy(last.contacts.second, 0, undo.second, 0, undo.pairs);
        System.arraycopy(last.contacts.births, 0, undo.births, 0, undo.pairs);
    }

    /**
     * Adds one row of a table. A further row of a pair adds its impulse, and the pair keeps the greater depth.
     *
     * @param manifold the pair's points, if the game gave several
     */
    void add(long a, long b, boolean isTrigger, PackedContacts rows, int at, List<Vec3> manifold, TickEvents events) {
        Contacts list = now.contacts;
        int slot = now.slotOf(a, b);
        int row = now.slots[slot] - 1;
        if (row >= 0) {
            list.impulses[row] += (float) rows.impulses[at];
            list.depths[row] = Math.max(list.depths[row], (float) rows.depths[at]);
            return;
        }
        int earlier = before.slots[before.slotOf(a, b)] - 1;
        if (earlier < 0) {
            events.add(TickEvents.BEGIN, a, b);
        } else {
            continued.set(earlier);
        }
        row = now.append(slot, a, b, earlier < 0 ? (int) tick : before.contacts.births[earlier]);
        for (int axis = 0; axis < 3; axis++) {
            list.points[3 * row + axis] = rows.points[3 * at + axis];
            list.normals[3 * row + axis] = (float) rows.normals[3 * at + axis];
            list.frictions[3 * row + axis] = Float.NaN;
        }
        list.depths[row] = (float) rows.depths[at];
        list.impulses[row] = (float) rows.impulses[at];
        list.flags[row] = isTrigger ? Contacts.TRIGGER : 0;
        int start = list.addManifold(row, manifold.size());
        for (int number = 0; manifold.size() > 1 && number < 3 * manifold.size(); number++) {
            list.manifolds[start + number] =
                    (float) (manifold.get(number / 3).get(number % 3) - list.points[3 * row + number % 3]);
        }
    }

    /** Ends the pairs that were not listed again. */
    void end(TickEvents events) {
        for (int row = continued.nextClearBit(0); row < before.contacts.count; row = continued.nextClearBit(row + 1)) {
            events.add(TickEvents.END, before.contacts.first[row], before.contacts.second[row]);
        }
    }

    void clear() {
        now.reset(0);
    }

    /** Brings back the pairs, which is all that the next tick needs. */
    void undo(RollbackLog.Undo undo) {
        if (undo.pairs >= 0) {
            now.reset(undo.pairs);
            for (int row = 0; row < undo.pairs; row++) {
                now.append(
                        now.slotOf(undo.first[row], undo.second[row]),
                        undo.first[row],
                        undo.second[row],
                        undo.births[row]);
            }
        }
    }
}
