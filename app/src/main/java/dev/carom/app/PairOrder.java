package dev.carom.app;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.physics.ColliderId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Decides which of a pair is printed as {@code a}: the dynamic one, or else the earlier in the file.
 *
 * <p>The engine cannot know that a registry static stood before an entity in the file. All entries exist at the first
 * tick, so the order is noted then, and still holds for the last events of the dead.
 */
final class PairOrder {
    private static final long NOT_IN_FILE = Integer.MAX_VALUE;
    private static final long NOT_DYNAMIC = 1L << 32;

    private final long[] entityKeys;
    private final long[] entityRanks;
    private final Map<Long, Long> staticRanks = new HashMap<>();

    PairOrder(Moment first, Function<ColliderId, OptionalInt> placeInFile) {
        entityKeys = new long[first.entityCapacity()];
        entityRanks = new long[first.entityCapacity()];
        Arrays.fill(entityKeys, -1);
        for (int index = 0; index < entityKeys.length; index++) {
            if (first.versionAt(index) != 0) {
                entityKeys[index] = Keys.ofEntity(index, first.versionAt(index));
                entityRanks[index] = NOT_DYNAMIC + place(placeInFile, entityKeys[index]);
            }
        }
        Bodies dynamics = new Bodies();
        first.listBodies(dynamics, Interest.NOTHING);
        for (int body = 0; body < dynamics.count; body++) {
            entityRanks[Keys.index(dynamics.keys[body])] -= NOT_DYNAMIC;
        }
        first.registry().active().stream()
                .map(collider -> Keys.ofStatic(collider.id()))
                .forEach(key -> staticRanks.put(key, NOT_DYNAMIC + place(placeInFile, key)));
    }

    private static long place(Function<ColliderId, OptionalInt> placeInFile, long key) {
        OptionalInt place = placeInFile.apply(Keys.id(key));
        return place.isPresent() ? place.getAsInt() : NOT_IN_FILE;
    }

    /** Tells whether a pair in the engine's order, which has a dynamic body first if there is one, must be turned. */
    boolean isReversed(long first, long second) {
        return rank(second, Long.MAX_VALUE) < rank(first, NOT_IN_FILE);
    }

    private long rank(long key, long ifMadeLater) {
        if (Keys.isStatic(key)) {
            return staticRanks.getOrDefault(key, ifMadeLater);
        }
        int index = Keys.index(key);
        return index < entityKeys.length && entityKeys[index] == key ? entityRanks[index] : ifMadeLater;
    }
}
