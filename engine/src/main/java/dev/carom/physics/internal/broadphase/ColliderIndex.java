package dev.carom.physics.internal.broadphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.Bvh;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.ColliderProxy;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Finds colliders by their bounds. A tree answers any question; the common one, from a body of ordinary size, is answered
 * by one look into a hash grid, where each collider is listed in every cell from which such a body could reach it.
 */
final class ColliderIndex {
    /** A collider that covers more cells, such as a wide floor, stays out of the grid and is tested by every body. */
    private static final int MAX_CELLS = 256;

    /** With no more colliders than this, testing them all is the quickest way. */
    private static final int FEW = 8;

    private final Bvh tree = new Bvh();
    private ColliderProxy[] proxies = {};
    private double[] boxes = {};

    /** The largest reach that the grid serves, or -1 while there is none. */
    private double margin = -1;

    private double inverseCell;
    private int bucketMask;
    private int[] starts = {};
    private int[] entries = {};
    private int[] wide = {};

    /** A box that none of the few or the wide colliders reaches into, such as the inside of a room. */
    private final double[] clear = new double[6];

    ColliderProxy[] proxies() {
        return proxies;
    }

    /** Takes colliders in the order of their codes, at their present bounds. */
    void build(ColliderProxy[] sorted) {
        proxies = sorted;
        boxes = Capacity.fit(boxes, 6 * sorted.length);
        for (int index = 0; index < sorted.length; index++) {
            System.arraycopy(sorted[index].bounds, 0, boxes, 6 * index, 6);
        }
        tree.build(boxes, sorted.length);
        margin = -1;
        wide = sorted.length <= FEW ? IntStream.range(0, sorted.length).toArray() : new int[0];
        findClearBox();
    }

    /** Gets the grid ready for bodies of this reach. It is rebuilt only when the reach has changed a lot. */
    void expect(double reach) {
        if (proxies.length > FEW && reach > 0 && (reach > margin || reach < margin / 4)) {
            buildGrid(reach * 1.25);
        }
    }

    private void buildGrid(double reach) {
        margin = reach;
        double[] sizes = IntStream.range(0, proxies.length)
                .mapToDouble(this::longestSide)
                .sorted()
                .toArray();
        inverseCell = 1 / Math.max(2 * margin, sizes[sizes.length / 2]);
        wide = IntStream.range(0, proxies.length)
                .filter(proxy -> cellCount(proxy) > MAX_CELLS)
                .toArray();
        double total = IntStream.range(0, proxies.length)
                .mapToDouble(this::cellCount)
                .filter(cells -> cells <= MAX_CELLS)
                .sum();
        if (wide.length > 4 * FEW || total > 1 << 24) {
            bucketMask = 0;
            return;
        }
        findClearBox();
        bucketMask = 4 * Integer.highestOneBit((int) total + 16) - 1;
        starts = new int[bucketMask + 2];
        entries = new int[(int) total];
        for (int proxy = 0; proxy < proxies.length; proxy++) {
            forEachBucket(proxy, bucket -> starts[bucket]++);
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int proxy = proxies.length - 1; proxy >= 0; proxy--) {
            int listed = proxy;
            forEachBucket(proxy, bucket -> entries[--starts[bucket]] = listed);
        }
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
        return proxies.length <= FEW;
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
        return starts[bucket];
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
            for (int at = starts[bucket]; at < starts[bucket + 1]; at++) {
                if (meets(entries[at], x, y, z, reach) == 1) {
                    query.proxies.add(proxies[entries[at]]);
                }
            }
        } else {
            tree.overlapping(x - reach, y - reach, z - reach, x + reach, y + reach, z + reach, query.found);
            addFound(query);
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
        tree.overlapping(
                box[0] - grownBy,
                box[1] - grownBy,
                box[2] - grownBy,
                box[3] + grownBy,
                box[4] + grownBy,
                box[5] + grownBy,
                query.found);
        addFound(query);
    }

    /** Adds the colliders whose bounds come within a radius of a segment. */
    void along(Vec3 from, Vec3 move, double radius, ColliderQuery query) {
        tree.alongSegment(from.x(), from.y(), from.z(), move.x(), move.y(), move.z(), radius, query.found);
        addFound(query);
    }

    private void addFound(ColliderQuery query) {
        query.found.sort();
        for (int index = 0; index < query.found.size(); index++) {
            query.proxies.add(proxies[query.found.get(index)]);
        }
    }
}
