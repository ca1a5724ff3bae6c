package dev.carom.app.report;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.physics.ColliderId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Decides which of a pair is printed as {@code a}: the dynamic one, or else the earlier in the file.
 *
 * <p>The engine does not keep the file's order between registry statics and entities. It is captured at the first tick,
 * when all entries exist, so it also applies to the last events of destroyed entities.
 */
public final class PairOrder {
    private static final long NOT_IN_FILE = Integer.MAX_VALUE;
    private static final long NOT_DYNAMIC = 1L << 32;

    private final long[] entityKeys;
    private final long[] entityRanks;
    private final Map<Long, Long> staticRanks = new HashMap<>();

    public PairOrder(TickView first, Function<ColliderId, OptionalInt> placeInFile) {
        entityKeys = new long[first.entityCapacity()];
        entityRanks = new long[first.entityCapacity()];
        Arrays.fill(entityKeys, -1);
        for (int index = 0; index < entityKeys.length; index++) {
            if (first.versionAt(index) != 0) {
                entityKeys[index] = ColliderKeys.ofEntity(index, first.versionAt(index));
                entityRanks[index] = NOT_DYNAMIC + place(placeInFile, entityKeys[index]);
            }
        }
        FrameBodies dynamics = new FrameBodies();
        first.listBodies(dynamics, FrameRequest.NOTHING);
        for (int body = 0; body < dynamics.count; body++) {
            entityRanks[ColliderKeys.index(dynamics.keys[body])] -= NOT_DYNAMIC;
        }
        first.registry().active().stream()
                .map(collider -> ColliderKeys.ofStatic(collider.id()))
                .forEach(key -> staticRanks.put(key, NOT_DYNAMIC + place(placeInFile, key)));
    }

    private static long place(Function<ColliderId, OptionalInt> placeInFile, long key) {
        OptionalInt place = placeInFile.apply(ColliderKeys.id(key));
        return place.isPresent() ? place.getAsInt() : NOT_IN_FILE;
    }

    /** Tells whether a pair in the engine's order, which has a dynamic body first if there is one, must be swapped. */
    boolean isReversed(long first, long second) {
        return rank(second, Long.MAX_VALUE) < rank(first, NOT_IN_FILE);
    }

    private long rank(long key, long ifMadeLater) {
        if (ColliderKeys.isStatic(key)) {
            return staticRanks.getOrDefault(key, ifMadeLater);
        }
        int index = ColliderKeys.index(key);
        return index < entityKeys.length && entityKeys[index] == key ? entityRanks[index] : ifMadeLater;
    }
}
