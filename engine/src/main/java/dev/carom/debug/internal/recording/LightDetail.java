package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a light recording does to a tick. It rounds the motion of dynamic bodies and the contacts, and keeps each pair in
 * its row, so that few bits change from one tick to the next.
 */
final class LightDetail {
    // The binary places that are kept.
    static final int POINT_PLACES = 8;
    static final int NORMAL_PLACES = 6;
    static final int DEPTH_PLACES = 12;
    private static final Map<String, Integer> MOTION_PLACES = Map.of(
            "/LocalTransform.position", 10,
            "/LocalTransform.rotation", 10,
            "/PhysicsVelocity.linear", 6,
            "/PhysicsVelocity.angular", 4);

    /** An impulse can be of any size, so it keeps the leading bits of its mantissa. */
    private static final int IMPULSE_SHIFT = 23 - 3;

    private final BitSet dynamics = new BitSet();
    private final Contacts arranged = new Contacts();
    private Map<Pair, Integer> rows = Map.of();

    private record Pair(long first, long second) {}

    /** Returns the binary places that a column keeps, or nothing if it is exact. */
    static Optional<Integer> placesOf(String column) {
        return Optional.ofNullable(MOTION_PLACES.get(column));
    }

    void setBodies(FrameBodies bodies) {
        dynamics.clear();
        for (int body = 0; body < bodies.count; body++) {
            dynamics.set(ColliderKeys.index(bodies.keys[body]));
        }
    }

    boolean isRounded(int entityIndex) {
        return dynamics.get(entityIndex);
    }

    /** Returns the contacts with rounded impulses, one point each and no friction. New pairs fill the rows of those that ended. */
    Contacts arrange(Contacts contacts) {
        int count = contacts.count;
        arranged.reset(count);
        arranged.addDetails();
        Map<Pair, Integer> before = rows;
        rows = new HashMap<>(2 * count);
        BitSet taken = new BitSet();
        BitSet placed = new BitSet();
        for (int from = 0; from < count; from++) {
            int row = before.getOrDefault(new Pair(contacts.first[from], contacts.second[from]), count);
            if (row < count && !taken.get(row)) {
                taken.set(row);
                placed.set(from);
                copy(contacts, from, row);
            }
        }
        for (int from = placed.nextClearBit(0), row = taken.nextClearBit(0);
                from < count;
                from = placed.nextClearBit(from + 1), row = taken.nextClearBit(row + 1)) {
            copy(contacts, from, row);
        }
        return arranged;
    }

    private void copy(Contacts contacts, int from, int row) {
        rows.put(new Pair(contacts.first[from], contacts.second[from]), row);
        arranged.first[row] = contacts.first[from];
        arranged.second[row] = contacts.second[from];
        System.arraycopy(contacts.points, 3 * from, arranged.points, 3 * row, 3);
        System.arraycopy(contacts.normals, 3 * from, arranged.normals, 3 * row, 3);
        Arrays.fill(arranged.frictions, 3 * row, 3 * row + 3, Float.NaN);
        arranged.depths[row] = contacts.depths[from];
        int impulse = Float.floatToIntBits(contacts.impulses[from]) + (1 << (IMPULSE_SHIFT - 1));
        arranged.impulses[row] = Float.intBitsToFloat(impulse >>> IMPULSE_SHIFT << IMPULSE_SHIFT);
        arranged.flags[row] = contacts.flags[from];
        arranged.births[row] = contacts.births[from];
    }
}
