package dev.carom.physics.internal.broadphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.Bvh;
import dev.carom.geometry.internal.DynamicBvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.ColliderProxy;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Finds colliders by their bounds, and takes single insertions and removals. A tree answers any query. The common one,
 * from a body of ordinary size, is answered by one look into a hash grid, where each collider is listed in every cell
 * from which such a body could reach it.
 */
final class ColliderIndex {
    /** A collider that covers more cells, such as a wide floor, stays out of the grid and is tested by every body. */
    private static final int MAX_CELLS = 256;

    /** With no more colliders than this, testing them all is the quickest way. */
    private static final int FEW = 8;

    /** The share of its size by which a moving collider's leaf is grown, so that it need not be moved in every pass. */
    private static final double FATTENING = 0.25;

    private static final int[] NO_SLOTS = {};

    private final DynamicBvh tree = new DynamicBvh();
    private final IntList freeSlots = new IntList();

    /** By slot. A free one keeps its last collider. */
    private ColliderProxy[] proxies = {};

    private double[] boxes = {};
    private int[] leaves = {};
    private int slotCount;
    private int count;

    /** The largest reach that the grid serves, or -1 while there is none. */
    private double margin = -1;

    private double inverseCell;
    private int bucketMask;

    /** By bucket: its first entry and its end. A bucket that grows moves to the end of the entries. */
    private int[] runs = {};

    private int[] entries = {};
    private int entryEnd;

    /** How many slots and entries the grid may come to before it is laid out again. */
    private int plannedSlots;

    private int plannedEntries;
    private int[] wide = {};

    /** A box that none of the few or the wide colliders reaches into, such as the inside of a room. */
    private final double[] clear = new double[6];

    ColliderProxy proxy(int slot) {
        return proxies[slot];
    }

    int size() {
        return count;
    }

    void clear() {
        tree.clear();
        freeSlots.clear();
        proxies = new ColliderProxy[0];
        slotCount = 0;
        count = 0;
        dropGrid();
    }

    /** Adds a collider, or follows it to its present bounds. */
    void put(ColliderProxy proxy) {
        if (proxy.slot >= 0) {
            // Only kinematics move, and they have no grid.
            System.arraycopy(proxy.bounds, 0, boxes, 6 * proxy.slot, 6);
            if (!tree.holds(leaves[proxy.slot], proxy.bounds, 0)) {
                tree.remove(leaves[proxy.slot]);
                leaves[proxy.slot] = tree.insert(proxy.slot, proxy.bounds, 0, FATTENING * longestSide(proxy.slot));
            }
            findClearBox();
            return;
        }
        int slot = freeSlots.size() > 0 ? freeSlots.removeLast() : slotCount++;
        leaves = Capacity.fit(leaves, slotCount);
        boxes = Capacity.fit(boxes, 6 * leaves.length);
        proxies = proxies.length < leaves.length ? Arrays.copyOf(proxies, leaves.length) : proxies;
        proxies[slot] = proxy;
        proxy.slot = slot;
        count++;
        System.arraycopy(proxy.bounds, 0, boxes, 6 * slot, 6);
        leaves[slot] = tree.insert(slot, proxy.bounds, 0, 0);
        if (bucketMask == 0 || slotCount > plannedSlots || entryEnd > plannedEntries) {
            dropGridIfOutgrown();
        } else if (cellCount(slot) > MAX_CELLS) {
            listWide();
        } else {
            forEachBucket(slot, bucket -> append(bucket, slot));
        }
    }

    void remove(ColliderProxy proxy) {
        int slot = proxy.slot;
        proxy.slot = -1;
        count--;
        tree.remove(leaves[slot]);
        leaves[slot] = -1;
        freeSlots.add(slot);
        if (count <= FEW) {
            dropGrid();
        } else if (bucketMask > 0 && cellCount(slot) > MAX_CELLS) {
            listWide();
        } else if (bucketMask > 0) {
            forEachBucket(slot, bucket -> delete(bucket, slot));
        }
    }

    private void append(int bucket, int slot) {
        int length = runs[2 * bucket + 1] - runs[2 * bucket];
        entries = Capacity.fit(entries, entryEnd + length + 1);
        System.arraycopy(entries, runs[2 * bucket], entries, entryEnd, length);
        runs[2 * bucket] = entryEnd;
        entryEnd += length;
        entries[entryEnd++] = slot;
        runs[2 * bucket + 1] = entryEnd;
    }

    private void delete(int bucket, int slot) {
        int at = runs[2 * bucket];
        while (entries[at] != slot) {
            at++;
        }
        entries[at] = entries[--runs[2 * bucket + 1]];
    }

    private IntStream slots() {
        return IntStream.range(0, slotCount).filter(slot -> leaves[slot] >= 0);
    }

    private void dropGridIfOutgrown() {
        if (count <= FEW + 1 || bucketMask > 0 || slotCount > plannedSlots) {
            dropGrid();
        }
    }

    private void dropGrid() {
        margin = -1;
        bucketMask = 0;
        wide = count <= FEW ? slots().toArray() : NO_SLOTS;
        findClearBox();
    }

    private void listWide() {
        wide = slots().filter(slot -> cellCount(slot) > MAX_CELLS).toArray();
        if (wide.length > 4 * FEW) {
            bucketMask = 0;
            wide = NO_SLOTS;
        }
        findClearBox();
    }

    /** Gets the grid ready for bodies of this radius. It is laid out anew only when that has changed a lot. */
    void expect(double reach) {
        if (count > FEW && reach > 0 && (reach > margin || reach < margin / 4)) {
            buildGrid(reach * 1.25);
        }
    }

    private void buildGrid(double reach) {
        margin = reach;
        double[] sizes = slots().mapToDouble(this::longestSide).sorted().toArray();
        inverseCell = 1 / Math.max(2 * margin, sizes[sizes.length / 2]);
        double total = slots().mapToDouble(this::cellCount)
                .filter(cells -> cells <= MAX_CELLS)
                .sum();
        plannedSlots = 2 * slotCount;
        plannedEntries = 8 * (int) Math.min(total, 1 << 24) + 4096;
        bucketMask = total > 1 << 24 ? 0 : 4 * Integer.highestOneBit((int) total + 16) - 1;
        listWide();
        if (bucketMask == 0) {
            return;
        }
        runs = new int[2 * bucketMask + 2];
        entries = new int[(int) total];
        slots().forEach(slot -> forEachBucket(slot, bucket -> runs[2 * bucket + 1]++));
        entryEnd = 0;
        for (int at = 0; at < runs.length; at += 2) {
            runs[at] = entryEnd;
            entryEnd += runs[at + 1];
            runs[at + 1] = runs[at];
        }
        slots().forEach(slot -> forEachBucket(slot, bucket -> entries[runs[2 * bucket + 1]++] = slot));
    }

    /** Cuts all of space down, collider by collider, on the side that faces the middle across each one's thinnest axis. */
    private void findClearBox() {
        Arrays.fill(clear, 0, 3, Double.NEGATIVE_INFINITY);
        Arrays.fill(clear, 3, 6, Double.POSITIVE_INFINITY);
        for (int proxy : wide) {
            int at = 6 * proxy;
            int thin = 0;
            for (int axis = 1; axis < 3; axis++) {
                thin = boxes[at + 3 + axis] - boxes[at + axis] < boxes[at + 3 + thin] - boxes[at + thin] ? axis : thin;
            }
            double lead = 0;
            for (int other : wide) {
                lead += boxes[at + thin] + boxes[at + 3 + thin] - boxes[6 * other + thin] - boxes[6 * other + 3 + thin];
            }
            if (lead > 0) {
                clear[3 + thin] = Math.min(clear[3 + thin], boxes[at + thin]);
            } else {
                clear[thin] = Math.max(clear[thin], boxes[at + 3 + thin]);
            }
        }
    }

    private double longestSide(int proxy) {
        int at = 6 * proxy;
        return Math.max(
                boxes[at + 3] - boxes[at], Math.max(boxes[at + 4] - boxes[at + 1], boxes[at + 5] - boxes[at + 2]));
    }

    private long cell(double coordinate) {
        return (long) Math.floor(coordinate * inverseCell);
    }

    private long lowCell(int proxy, int axis) {
        return cell(boxes[6 * proxy + axis] - margin);
    }

    private long highCell(int proxy, int axis) {
        return cell(boxes[6 * proxy + 3 + axis] + margin);
    }

    private double cellCount(int proxy) {
        double count = 1;
        for (int axis = 0; axis < 3; axis++) {
            count *= (double) highCell(proxy, axis) - lowCell(proxy, axis) + 1;
        }
        return count;
    }

    private void forEachBucket(int proxy, IntConsumer action) {
        if (cellCount(proxy) > MAX_CELLS) {
            return;
        }
        for (long z = 0; z <= highCell(proxy, 2) - lowCell(proxy, 2); z++) {
            for (long y = 0; y <= highCell(proxy, 1) - lowCell(proxy, 1); y++) {
                for (long x = 0; x <= highCell(proxy, 0) - lowCell(proxy, 0); x++) {
                    action.accept(bucket(lowCell(proxy, 0) + x, lowCell(proxy, 1) + y, lowCell(proxy, 2) + z));
                }
            }
        }
    }

    private int bucket(long x, long y, long z) {
        return (int) (x + ((y * 0xC13FA9A902A6328FL + z * 0x91E10DA5C79E7B1DL) >>> 36)) & bucketMask;
    }

    /** Tells whether there is no grid because every collider counts as wide. */
    boolean hasFew() {
        return count <= FEW;
    }

    /** Tells whether the grid lists all the colliders, other than wide ones, for a body of this reach. */
    boolean serves(double reach) {
        return reach <= margin && bucketMask > 0;
    }

    int bucketAt(double x, double y, double z) {
        return bucket(cell(x), cell(y), cell(z));
    }

    /** Returns the first entry of a bucket. */
    int start(int bucket) {
        return runs[2 * bucket];
    }

    int end(int bucket) {
        return runs[2 * bucket + 1];
    }

    int proxyAt(int entry) {
        return entries[entry];
    }

    /** Adds the colliders whose bounds meet the cube around a sphere. */
    void near(double x, double y, double z, double reach, ColliderQuery query) {
        if (hasFew()) {
            offerWide(x, y, z, reach, query.proxies);
        } else if (serves(reach)) {
            offerWide(x, y, z, reach, query.proxies);
            int bucket = bucketAt(x, y, z);
            for (int at = start(bucket); at < end(bucket); at++) {
                if (meets(entries[at], x, y, z, reach) == 1) {
                    query.proxies.add(proxies[entries[at]]);
                }
            }
        } else {
            addWithin(x - reach, y - reach, z - reach, x + reach, y + reach, z + reach, query);
        }
    }

    /** Returns 1 if a collider's bounds meet the cube around a sphere, and otherwise 0, from six sign bits and no branch. */
    int meets(int proxy, double x, double y, double z, double reach) {
        int at = 6 * proxy;
        long signs = sign(x + reach - boxes[at])
                | sign(y + reach - boxes[at + 1])
                | sign(z + reach - boxes[at + 2])
                | sign(boxes[at + 3] - (x - reach))
                | sign(boxes[at + 4] - (y - reach))
                | sign(boxes[at + 5] - (z - reach));
        return (int) (~signs >>> 63);
    }

    /** Returns how far a coordinate lies above a collider's bounds, or as a negative number below them, without a branch. */
    double outside(int proxy, int axis, double coordinate) {
        double below = coordinate - boxes[6 * proxy + axis];
        double above = coordinate - boxes[6 * proxy + 3 + axis];
        return ((below - Math.abs(below)) + (above + Math.abs(above))) / 2;
    }

    private static long sign(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** Tells whether a sphere is surely clear of the wide colliders. */
    boolean isClear(double x, double y, double z, double reach) {
        return wide.length == 0
                || (y - reach > clear[1]
                        && y + reach < clear[4]
                        && x - reach > clear[0]
                        && x + reach < clear[3]
                        && z - reach > clear[2]
                        && z + reach < clear[5]);
    }

    private void offerWide(double x, double y, double z, double reach, ProxyList out) {
        if (isClear(x, y, z, reach)) {
            return;
        }
        for (int proxy : wide) {
            if (meets(proxy, x, y, z, reach) == 1) {
                out.add(proxies[proxy]);
            }
        }
    }

    /** Adds the colliders whose bounds meet a box, given as its lowest and highest corner. */
    void overlapping(double[] box, double grownBy, ColliderQuery query) {
        addWithin(
                box[0] - grownBy,
                box[1] - grownBy,
                box[2] - grownBy,
                box[3] + grownBy,
                box[4] + grownBy,
                box[5] + grownBy,
                query);
    }

    /** A leaf's box is loose, so the collider's own decides. Then no result depends on how the tree came about. */
    private void addWithin(
            double minX, double minY, double minZ, double maxX, double maxY, double maxZ, ColliderQuery query) {
        query.found.clear();
        tree.overlapping(minX, minY, minZ, maxX, maxY, maxZ, query.found);
        query.found.sort();
        for (int index = 0; index < query.found.size(); index++) {
            if (Bvh.overlaps(boxes, 6 * query.found.get(index), minX, minY, minZ, maxX, maxY, maxZ)) {
                query.proxies.add(proxies[query.found.get(index)]);
            }
        }
    }

    /** Adds the colliders whose bounds come within a radius of a segment. */
    void along(Vec3 from, Vec3 move, double radius, ColliderQuery query) {
        query.found.clear();
        tree.alongSegment(from, move, radius, query.found);
        query.found.sort();
        for (int index = 0; index < query.found.size(); index++) {
            query.proxies.add(proxies[query.found.get(index)]);
        }
    }
}
