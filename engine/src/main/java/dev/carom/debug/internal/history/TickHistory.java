package dev.carom.debug.internal.history;

import dev.carom.debug.internal.tick.Metric;
import dev.carom.simulation.Snapshot;
import dev.carom.stream.internal.TickOutput;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The history of one run: keyframes, and the changes between ticks, from which every tick can be simulated again. To stay
 * within its budget it thins the keyframes, least near the tick in view, and only then forgets its oldest ticks.
 */
public final class TickHistory {
    /** More would save little time in a seek, and make thinning slow. */
    private static final int MAX_KEYFRAMES = 512;
    /** Within about so many ticks of the one in view, keyframes are worth the same. */
    private static final double NEARBY_TICKS = 8;

    /** Gaps grow with this power of their distance. At 1 the far past would be very slow to reach; at 0.5, the last step. */
    private static final double THINNING = 0.85;

    /** About what one drawing, line or query of a game's output takes. */
    private static final int BYTES_PER_OUTPUT_ITEM = 200;

    private final NavigableMap<Long, Keyframe> keyframes = new TreeMap<>();
    private final NavigableMap<Long, Changes> changes = new TreeMap<>();
    private final NavigableMap<Long, TickOutput> outputs = new TreeMap<>();
    private final TickSeries metrics = new TickSeries(Metric.COUNT);

    /** For each snapshot that the game took of this history and still holds: the writes since its tick. */
    private final Map<Snapshot, List<Write>> gameSnapshots = new WeakHashMap<>();

    final long startTick;
    private long last;
    private long keyframeBytes;
    private long changeBytes;
    private long outputBytes;
    private long bytesSinceKeyframe;

    TickHistory(long tick) {
        startTick = tick;
        last = tick;
    }

    /** Returns the earliest tick that can be reached. */
    long first() {
        return keyframes.isEmpty() ? last : keyframes.firstKey();
    }

    long last() {
        return last;
    }

    long byteSize() {
        return keyframeBytes + changeBytes + outputBytes + metrics.byteSize();
    }

    TickSeries metrics() {
        return metrics;
    }

    /** Notes a new last tick, with the changes that were made just before it and the game's output. */
    void extend(long tick, @Nullable Changes before, TickOutput output) {
        if (byteSize(output) > 0) {
            outputs.put(tick, output);
            outputBytes += byteSize(output);
            bytesSinceKeyframe += byteSize(output);
        }
        last = tick;
        bytesSinceKeyframe += (long) Metric.COUNT * Float.BYTES + (before == null ? 0 : before.byteSize());
        if (before != null && !keyframes.isEmpty()) {
            changes.put(tick - 1, before);
            changeBytes += before.byteSize();
        }
    }

    TickOutput outputAt(long tick) {
        return outputs.getOrDefault(tick, TickOutput.NONE);
    }

    private static long byteSize(TickOutput output) {
        return (long) BYTES_PER_OUTPUT_ITEM
                * (output.drawings().size()
                        + output.log().size()
                        + output.values().size()
                        + output.marks().size()
                        + output.queries().size());
    }

    private void drop(Map<Long, TickOutput> someOutputs) {
        someOutputs.values().forEach(output -> outputBytes -= byteSize(output));
        someOutputs.clear();
    }

    @Nullable
    Changes changesAfter(long tick) {
        return changes.get(tick);
    }

    /** Returns about how much has been logged since the latest keyframe. Only a newer one lets that be forgotten. */
    long bytesSinceKeyframe() {
        return bytesSinceKeyframe;
    }

    void add(Keyframe keyframe) {
        bytesSinceKeyframe = keyframe.tick() == last ? 0 : bytesSinceKeyframe;
        if (keyframes.putIfAbsent(keyframe.tick(), keyframe) == null) {
            keyframeBytes += keyframe.snapshot().byteSize();
        }
    }

    @Nullable
    Keyframe keyframeAt(long tick) {
        return keyframes.get(tick);
    }

    /**
     * Returns the keyframe from which to reach a tick. It is an earlier one where there is any, since only running the
     * tick brings back its impulses and events.
     */
    @Nullable
    Keyframe startFor(long tick) {
        Map.Entry<Long, Keyframe> earlier = keyframes.lowerEntry(tick);
        return earlier != null ? earlier.getValue() : keyframes.get(first());
    }

    /** Cuts off what comes after a tick, and returns it as a history of its own. */
    TickHistory split(long tick) {
        TickHistory future = new TickHistory(last);
        Keyframe start = startFor(tick + 1);
        long from = start == null ? tick : start.tick();
        keyframes.tailMap(from, true).values().forEach(future::add);
        future.changes.putAll(changes.tailMap(from, true));
        future.recount();
        truncate(tick);
        return future;
    }

    /** Drops what comes after a tick, and tells whether that included a keyframe. */
    boolean truncate(long tick) {
        Collection<Keyframe> laterKeyframes = keyframes.tailMap(tick, false).values();
        Collection<Changes> laterChanges = changes.tailMap(tick, true).values();
        boolean losesKeyframe = !laterKeyframes.isEmpty();
        laterKeyframes.forEach(keyframe -> keyframeBytes -= keyframe.snapshot().byteSize());
        laterChanges.forEach(each -> changeBytes -= each.byteSize());
        laterKeyframes.clear();
        laterChanges.clear();
        gameSnapshots.keySet().removeIf(snapshot -> snapshot.tick() > tick);
        metrics.dropAfter(tick);
        drop(outputs.tailMap(tick, false));
        last = tick;
        return losesKeyframe;
    }

    void noteSnapshot(Snapshot snapshot, List<Write> writesSinceTick) {
        gameSnapshots.put(snapshot, writesSinceTick);
    }

    /** Returns the writes that turn this history's state at a snapshot's tick into that snapshot. */
    List<Write> writesTo(Snapshot snapshot) {
        return gameSnapshots.getOrDefault(snapshot, List.of(new Write.Restore(snapshot)));
    }

    int keyframeCount() {
        return keyframes.size();
    }

    private void recount() {
        keyframeBytes = keyframes.values().stream()
                .mapToLong(keyframe -> keyframe.snapshot().byteSize())
                .sum();
        changeBytes = changes.values().stream().mapToLong(Changes::byteSize).sum();
    }

    /**
     * Drops what it must to fit a budget.
     *
     * @param inView the tick near which keyframes are worth most
     * @param origin a tick to which a seek may have to return
     */
    void fit(long budget, long inView, long origin) {
        while (byteSize() > budget || keyframes.size() > MAX_KEYFRAMES) {
            boolean logsAreHeavy = byteSize() - keyframeBytes > budget / 2;
            if ((logsAreHeavy || !thin(inView, origin)) && !forgetOldest(Math.min(inView, origin))) {
                return;
            }
        }
    }

    /** Drops the least useful keyframe, which loses no tick. Returns false if only those at the ends are left. */
    boolean thin(long inView, long origin) {
        Keyframe spare = leastUseful(inView, origin);
        if (spare != null) {
            keyframes.remove(spare.tick());
            keyframeBytes -= spare.snapshot().byteSize();
        }
        return spare != null;
    }

    /** Picks the keyframe whose loss leaves the shortest gap for its distance. The two at the ends always stay. */
    private @Nullable Keyframe leastUseful(long inView, long origin) {
        Keyframe[] all = keyframes.values().toArray(Keyframe[]::new);
        Keyframe least = null;
        double lowest = Double.POSITIVE_INFINITY;
        for (int at = 1; at < all.length - 1; at++) {
            long tick = all[at].tick();
            long distance = Math.min(Math.abs(tick - inView), Math.abs(tick - origin));
            double use = (all[at + 1].tick() - all[at - 1].tick()) / Math.pow(distance + NEARBY_TICKS, THINNING);
            if (use < lowest) {
                lowest = use;
                least = all[at];
            }
        }
        return least;
    }

    /** Moves the start up to the next keyframe. At the last tick, it drops even the only one. */
    private boolean forgetOldest(long inUse) {
        Long next = keyframes.higherKey(first());
        if (next == null && inUse == last && !keyframes.isEmpty()) {
            keyframes.clear();
        } else if (next != null && next <= inUse) {
            keyframes.remove(first());
        } else {
            metrics.dropBefore(first());
            drop(outputs.headMap(first(), false));
            return false;
        }
        changes.headMap(first(), false).clear();
        metrics.dropBefore(first());
        drop(outputs.headMap(first(), false));
        recount();
        return true;
    }
}
