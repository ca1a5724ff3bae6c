package dev.carom.physics.internal.broadphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;

/**
 * A stable, parallel counting sort of (key, value) items. It first deals the items into partitions by their keys' high
 * bits, so that each partition is then counted within the processor's cache.
 */
public final class BucketSort {
    /** An item that is left out. */
    public static final long SKIP = -1;

    private static final int CHUNK = 4096;
    private static final int MAX_PARTITION_BITS = 14;

    /** Past this many items of one key, insertion would be slow. */
    private static final int MAX_SHIFTED = 64;

    private final PhysicsContext context;
    private final Workers.Task countTask = (chunk, worker) -> count(chunk);
    private final Workers.Task dealTask = (chunk, worker) -> deal(chunk);
    private final Workers.Task placeTask = (partition, worker) -> place(partition);

    /** The input, and afterwards the sorted output. */
    public long[] items = {};

    /** By key: where its items start. The entry after the last key is the number of items. */
    public int[] starts = {0};

    private long[] dealt = {};
    private int[] cursors = {};
    private int[] partitionStarts = {};
    private int itemCount;
    private int keyCount;
    private int shift;
    private int partitions;

    public BucketSort(PhysicsContext context) {
        this.context = context;
    }

    public static long item(int key, int value) {
        return (long) key << 32 | value;
    }

    public static int key(long item) {
        return (int) (item >> 32);
    }

    public static int value(long item) {
        return (int) item;
    }

    /**
     * Appends an item for each value of a range, and returns the list's new size. It writes four whether or not there are
     * so many, which saves a branch that cannot be predicted: the next run overwrites those that are too many.
     */
    static int listRun(long[] list, int size, int key, int firstValue, int endValue) {
        long item = item(key, firstValue);
        list[size] = item;
        list[size + 1] = item + 1;
        list[size + 2] = item + 2;
        list[size + 3] = item + 3;
        for (int more = 4; more < endValue - firstValue; more++) {
            list[size + more] = item + more;
        }
        return size + endValue - firstValue;
    }

    /** Sorts the first items of a list that is in the order of its keys already. */
    public static void sortWithinKeys(long[] list, int size) {
        for (int next = 1; next < size; next++) {
            long item = list[next];
            int at = next;
            for (; at > 0 && list[at - 1] > item; at--) {
                list[at] = list[at - 1];
            }
            list[at] = item;
            if (next - at > MAX_SHIFTED) {
                Arrays.sort(list, 0, size);
                return;
            }
        }
    }

    /** Makes room for the caller to write so many items. */
    public void reserve(int count) {
        items = Capacity.fit(items, count);
    }

    /** Sorts the first items, whose keys are below {@code keys}. */
    public void sort(int count, int keys) {
        itemCount = count;
        keyCount = keys;
        shift = Math.max(10, Math.min(MAX_PARTITION_BITS, 28 - Integer.numberOfLeadingZeros(keys)));
        partitions = Workers.chunks(keys, 1 << shift);
        int chunks = Workers.chunks(count, CHUNK);
        dealt = Capacity.fit(dealt, items.length);
        starts = Capacity.fit(starts, keys + 1);
        cursors = Capacity.fit(cursors, Workers.chunks(items.length, CHUNK) * cursorStride());
        partitionStarts = Capacity.fit(partitionStarts, partitions + 1);
        context.threads.run(chunks, countTask);
        int total = 0;
        for (int partition = 0; partition < partitions; partition++) {
            partitionStarts[partition] = total;
            for (int at = partition; at < chunks * cursorStride(); at += cursorStride()) {
                int size = cursors[at];
                cursors[at] = total;
                total += size;
            }
        }
        partitionStarts[partitions] = total;
        starts[keys] = total;
        context.threads.run(chunks, dealTask);
        context.threads.run(partitions, placeTask);
    }

    /** Leaves a cache line between the cursors of two chunks. */
    private int cursorStride() {
        return partitions + 16;
    }

    private void count(int chunk) {
        int base = chunk * cursorStride();
        Arrays.fill(cursors, base, base + partitions, 0);
        int end = Math.min(itemCount, (chunk + 1) * CHUNK);
        for (int at = chunk * CHUNK; at < end; at++) {
            if (items[at] != SKIP) {
                cursors[base + (key(items[at]) >> shift)]++;
            }
        }
    }

    private void deal(int chunk) {
        int base = chunk * cursorStride();
        int end = Math.min(itemCount, (chunk + 1) * CHUNK);
        for (int at = chunk * CHUNK; at < end; at++) {
            long item = items[at];
            if (item != SKIP) {
                dealt[cursors[base + (key(item) >> shift)]++] = item;
            }
        }
    }

    private void place(int partition) {
        int firstKey = partition << shift;
        int endKey = Math.min(keyCount, firstKey + (1 << shift));
        int first = partitionStarts[partition];
        int end = partitionStarts[partition + 1];
        Arrays.fill(starts, firstKey, endKey, 0);
        for (int at = first; at < end; at++) {
            starts[key(dealt[at])]++;
        }
        int total = first;
        for (int key = firstKey; key < endKey; key++) {
            total += starts[key];
            starts[key] = total;
        }
        for (int at = end - 1; at >= first; at--) {
            items[--starts[key(dealt[at])]] = dealt[at];
        }
    }
}
