package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.BoxTree;
import dev.carom.math.Vec3;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Finds solids by their bounds. A tree answers any question; the common one, from a body of ordinary size, is answered
 * by one look into a hash grid, where each solid is listed in every cell from which such a body could reach it.
 */
final class SolidIndex {
    /** A solid that covers more cells, such as a wide floor, stays out of the grid and is tested by every body. */
    private static final int MOST_CELLS = 256;

    /** With no more solids than this, testing them all is the quickest way. */
    private static final int FEW = 8;

    private final BoxTree tree = new BoxTree();
    private Solid[] solids = {};
    private double[] boxes = {};

    /** The largest reach that the grid serves, or -1 while there is none. */
    private double margin = -1;

    private double inverseCell;
    private int bucketMask;
    private int[] starts = {};
    private int[] entries = {};
    private int[] wide = {};

    /** A box that none of the few or the wide solids reaches into, such as the inside of a room. */
    private final double[] clear = new double[6];

    Solid[] solids() {
        return solids;
    }

    /** Takes solids in the order of their codes, at their present bounds. */
    void build(Solid[] sorted) {
        solids = sorted;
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
        if (solids.length > FEW && reach > 0 && (reach > margin || reach < margin / 4)) {
            buildGrid(reach * 1.25);
        }
    }

    private void buildGrid(double reach) {
        margin = reach;
        double[] sizes = IntStream.range(0, solids.length)
                .mapToDouble(this::longestSide)
                .sorted()
                .toArray();
        inverseCell = 1 / Math.max(2 * margin, sizes[sizes.length / 2]);
        wide = IntStream.range(0, solids.length)
                .filter(solid -> cellCount(solid) > MOST_CELLS)
                .toArray();
        double total = IntStream.range(0, solids.length)
                .mapToDouble(this::cellCount)
                .filter(cells -> cells <= MOST_CELLS)
                .sum();
        if (wide.length > 4 * FEW || total > 1 << 24) {
            bucketMask = 0;
            return;
        }
        findClearBox();
        bucketMask = 4 * Integer.highestOneBit((int) total + 16) - 1;
        starts = new int[bucketMask + 2];
        entries = new int[(int) total];
        for (int solid = 0; solid < solids.length; solid++) {
            forEachBucket(solid, bucket -> starts[bucket]++);
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int solid = solids.length - 1; solid >= 0; solid--) {
            int listed = solid;
            forEachBucket(solid, bucket -> entries[--starts[bucket]] = listed);
        }
    }

    /** Cuts all of space down, solid by solid, on the side that faces the middle across each one's thinnest axis. */
    private void findClearBox() {
        Arrays.fill(clear, 0, 3, Double.NEGATIVE_INFINITY);
        Arrays.fill(clear, 3, 6, Double.POSITIVE_INFINITY);
        for (int solid : wide) {
            int at = 6 * solid;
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

    private double longestSide(int solid) {
        int at = 6 * solid;
        return Math.max(
                boxes[at + 3] - boxes[at], Math.max(boxes[at + 4] - boxes[at + 1], boxes[at + 5] - boxes[at + 2]));
    }

    private long cell(double coordinate) {
        return (long) Math.floor(coordinate * inverseCell);
    }

    private long lowCell(int solid, int axis) {
        return cell(boxes[6 * solid + axis] - margin);
    }

    private long highCell(int solid, int axis) {
        return cell(boxes[6 * solid + 3 + axis] + margin);
    }

    private double cellCount(int solid) {
        double count = 1;
        for (int axis = 0; axis < 3; axis++) {
            count *= (double) highCell(solid, axis) - lowCell(solid, axis) + 1;
        }
        return count;
    }

    private void forEachBucket(int solid, IntConsumer action) {
        if (cellCount(solid) > MOST_CELLS) {
            return;
        }
        for (long z = 0; z <= highCell(solid, 2) - lowCell(solid, 2); z++) {
            for (long y = 0; y <= highCell(solid, 1) - lowCell(solid, 1); y++) {
                for (long x = 0; x <= highCell(solid, 0) - lowCell(solid, 0); x++) {
                    action.accept(bucket(lowCell(solid, 0) + x, lowCell(solid, 1) + y, lowCell(solid, 2) + z));
                }
            }
        }
    }

    private int bucket(long x, long y, long z) {
        return (int) (x + ((y * 0xC13FA9A902A6328FL + z * 0x91E10DA5C79E7B1DL) >>> 36)) & bucketMask;
    }

    /** Tells whether there is no grid because every solid counts as wide. */
    boolean hasFew() {
        return solids.length <= FEW;
    }

    /** Tells whether the grid lists all the solids, other than wide ones, for a body of this reach. */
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

    int solidAt(int entry) {
        return entries[entry];
    }

    /** Adds the solids whose bounds meet the cube around a sphere. */
    void near(double x, double y, double z, double reach, Scratch scratch) {
        if (hasFew()) {
            offerWide(x, y, z, reach, scratch.solids);
        } else if (serves(reach)) {
            offerWide(x, y, z, reach, scratch.solids);
            int bucket = bucketAt(x, y, z);
            for (int at = starts[bucket]; at < starts[bucket + 1]; at++) {
                if (meets(entries[at], x, y, z, reach) == 1) {
                    scratch.solids.add(solids[entries[at]]);
                }
            }
        } else {
            tree.overlapping(x - reach, y - reach, z - reach, x + reach, y + reach, z + reach, scratch.found);
            addFound(scratch);
        }
    }

    /** Returns 1 if a solid's bounds meet the cube around a sphere, and otherwise 0, from six sign bits and no branch. */
    int meets(int solid, double x, double y, double z, double reach) {
        int at = 6 * solid;
        long signs = sign(x + reach - boxes[at])
                | sign(y + reach - boxes[at + 1])
                | sign(z + reach - boxes[at + 2])
                | sign(boxes[at + 3] - (x - reach))
                | sign(boxes[at + 4] - (y - reach))
                | sign(boxes[at + 5] - (z - reach));
        return (int) (~signs >>> 63);
    }

    /** Returns how far a coordinate lies above a solid's bounds, or as a negative number below them, without a branch. */
    double outside(int solid, int axis, double coordinate) {
        double below = coordinate - boxes[6 * solid + axis];
        double above = coordinate - boxes[6 * solid + 3 + axis];
        return ((below - Math.abs(below)) + (above + Math.abs(above))) / 2;
    }

    private static long sign(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** Tells whether a sphere is surely clear of the wide solids. */
    boolean isClear(double x, double y, double z, double reach) {
        return wide.length == 0
                || (y - reach > clear[1]
                        && y + reach < clear[4]
                        && x - reach > clear[0]
                        && x + reach < clear[3]
                        && z - reach > clear[2]
                        && z + reach < clear[5]);
    }

    private void offerWide(double x, double y, double z, double reach, SolidList out) {
        if (isClear(x, y, z, reach)) {
            return;
        }
        for (int solid : wide) {
            if (meets(solid, x, y, z, reach) == 1) {
                out.add(solids[solid]);
            }
        }
    }

    /** Adds the solids whose bounds meet a box, given as its lowest and highest corner. */
    void overlapping(double[] box, double grownBy, Scratch scratch) {
        tree.overlapping(
                box[0] - grownBy,
                box[1] - grownBy,
                box[2] - grownBy,
                box[3] + grownBy,
                box[4] + grownBy,
                box[5] + grownBy,
                scratch.found);
        addFound(scratch);
    }

    /** Adds the solids whose bounds come within a radius of a segment. */
    void along(Vec3 from, Vec3 move, double radius, Scratch scratch) {
        tree.alongSegment(from.x(), from.y(), from.z(), move.x(), move.y(), move.z(), radius, scratch.found);
        addFound(scratch);
    }

    private void addFound(Scratch scratch) {
        scratch.found.sort();
        for (int index = 0; index < scratch.found.size(); index++) {
            scratch.solids.add(solids[scratch.found.get(index)]);
        }
    }
}
