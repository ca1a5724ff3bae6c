package dev.carom.geometry.internal;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.Arrays;
import java.util.List;

/**
 * A bounding-volume tree over boxes, each given as six doubles: lowest x, y, z, then highest x, y, z. Boxes may be
 * infinite; one that holds a NaN is never found. Any number of threads may query a tree that nobody is changing.
 *
 * <p>Nodes are stored depth first, each with the index of the node after its subtree, so a query needs no stack.
 * Results come in the tree's order, which depends only on the boxes it was built from.
 */
public final class Bvh {
    private static final int STRIDE = 6;
    private static final int HIGH = 3;
    private static final int LEAF_SIZE = 4;

    /** From this depth on, ranges are simply halved, which bounds the recursion for any spread of sizes. */
    private static final int MAX_SPATIAL_DEPTH = 64;

    /** Widens a segment query, in metres, so that rounding never loses a box that it grazes. */
    static final double GRAZE = 1e-9;

    private int size;
    private int[] items = new int[0];
    private double[] itemBoxes = new double[0];

    private int nodeCount;
    private double[] nodeBoxes = new double[STRIDE];
    private int[] after = new int[1];

    /** Each node's first slot in {@link #items}. A leaf's slots end where those of the next node begin. */
    private int[] firstSlot = new int[2];

    private final double[] centers = new double[STRIDE];

    /** Returns a tree whose items are the places of these boxes in their list. */
    public static Bvh over(List<Aabb> bounds) {
        double[] boxes = new double[STRIDE * bounds.size()];
        for (int item = 0; item < bounds.size(); item++) {
            for (int axis = 0; axis < 3; axis++) {
                boxes[STRIDE * item + axis] = bounds.get(item).min().get(axis);
                boxes[STRIDE * item + HIGH + axis] = bounds.get(item).max().get(axis);
            }
        }
        Bvh tree = new Bvh();
        tree.build(boxes, bounds.size());
        return tree;
    }

    /** Replaces the tree by one over the first {@code count} boxes, which are copied. Its storage is reused. */
    public void build(double[] boxes, int count) {
        if (items.length < count) {
            items = new int[count];
            itemBoxes = new double[STRIDE * count];
        }
        size = count;
        System.arraycopy(boxes, 0, itemBoxes, 0, STRIDE * count);
        for (int item = 0; item < count; item++) {
            items[item] = item;
        }
        nodeCount = 0;
        if (count > 0) {
            buildNode(0, count, 0);
        }
        firstSlot[nodeCount] = count;
    }

    /** Returns the box around all items. */
    Aabb bounds() {
        return new Aabb(
                new Vec3(nodeBoxes[0], nodeBoxes[1], nodeBoxes[2]), new Vec3(nodeBoxes[3], nodeBoxes[4], nodeBoxes[5]));
    }

    /** Replaces the list's content by the items whose boxes share a point with this one. */
    public void overlapping(Aabb box, IntList out) {
        Vec3 min = box.min();
        Vec3 max = box.max();
        overlapping(min.x(), min.y(), min.z(), max.x(), max.y(), max.z(), out);
    }

    /** Does the same for a box that is given by its corners' coordinates. */
    public void overlapping(double minX, double minY, double minZ, double maxX, double maxY, double maxZ, IntList out) {
        out.clear();
        int node = 0;
        while (node < nodeCount) {
            if (!overlaps(nodeBoxes, STRIDE * node, minX, minY, minZ, maxX, maxY, maxZ)) {
                node = after[node];
                continue;
            }
            // An inner node begins at the same slot as its first child, so this range is empty for it.
            for (int slot = firstSlot[node]; slot < firstSlot[node + 1]; slot++) {
                if (overlaps(itemBoxes, STRIDE * slot, minX, minY, minZ, maxX, maxY, maxZ)) {
                    out.add(items[slot]);
                }
            }
            node++;
        }
    }

    /** Replaces the list's content by the items whose boxes, grown by a radius, meet the segment from p to p + d. */
    public void alongSegment(
            double x, double y, double z, double dx, double dy, double dz, double radius, IntList out) {
        out.clear();
        double margin = radius + GRAZE;
        double perX = reciprocal(dx);
        double perY = reciprocal(dy);
        double perZ = reciprocal(dz);
        int node = 0;
        while (node < nodeCount) {
            if (!crosses(nodeBoxes, STRIDE * node, x, y, z, perX, perY, perZ, margin)) {
                node = after[node];
                continue;
            }
            for (int slot = firstSlot[node]; slot < firstSlot[node + 1]; slot++) {
                if (crosses(itemBoxes, STRIDE * slot, x, y, z, perX, perY, perZ, margin)) {
                    out.add(items[slot]);
                }
            }
            node++;
        }
    }

    public static boolean overlaps(
            double[] boxes, int at, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return boxes[at] <= maxX
                && boxes[at + HIGH] >= minX
                && boxes[at + 2] <= maxZ
                && boxes[at + HIGH + 2] >= minZ
                && boxes[at + 1] <= maxY
                && boxes[at + HIGH + 1] >= minY;
    }

    /** Stays finite, because infinity times a zero offset would be NaN. */
    static double reciprocal(double value) {
        return Math.abs(value) < 1e-200 ? 1e200 : 1 / value;
    }

    static boolean crosses(
            double[] boxes,
            int at,
            double x,
            double y,
            double z,
            double perX,
            double perY,
            double perZ,
            double margin) {
        double lowX = (boxes[at] - margin - x) * perX;
        double lowY = (boxes[at + 1] - margin - y) * perY;
        double lowZ = (boxes[at + 2] - margin - z) * perZ;
        double highX = (boxes[at + HIGH] + margin - x) * perX;
        double highY = (boxes[at + HIGH + 1] + margin - y) * perY;
        double highZ = (boxes[at + HIGH + 2] + margin - z) * perZ;
        double enter = Math.max(perX > 0 ? lowX : highX, Math.max(perY > 0 ? lowY : highY, perZ > 0 ? lowZ : highZ));
        double leave = Math.min(perX > 0 ? highX : lowX, Math.min(perY > 0 ? highY : lowY, perZ > 0 ? highZ : lowZ));
        return enter <= leave && enter <= 1 && leave >= 0;
    }

    private void buildNode(int from, int to, int depth) {
        int node = addNode();
        firstSlot[node] = from;
        enclose(node, from, to);
        if (to - from > LEAF_SIZE) {
            int middle = depth < MAX_SPATIAL_DEPTH ? split(node, from, to) : from;
            if (middle == from || middle == to) {
                middle = (from + to) >>> 1;
            }
            buildNode(from, middle, depth + 1);
            buildNode(middle, to, depth + 1);
        }
        after[node] = nodeCount;
    }

    private int addNode() {
        if (nodeCount == after.length) {
            int capacity = Math.max(2 * nodeCount, size);
            nodeBoxes = Arrays.copyOf(nodeBoxes, STRIDE * capacity);
            after = Arrays.copyOf(after, capacity);
            firstSlot = Arrays.copyOf(firstSlot, capacity + 1);
        }
        return nodeCount++;
    }

    /** Reorders a range into two groups, and returns where the second begins. */
    private int split(int node, int from, int to) {
        // A floor among pebbles gets a branch of its own, or it would swell every node on the way down to it.
        int axis = longestAxis(nodeBoxes, STRIDE * node);
        double large = 0.5 * extent(nodeBoxes, STRIDE * node, axis);
        int middle = from;
        empty(centers, 0);
        for (int slot = from; slot < to; slot++) {
            includeCenter(slot);
            if (extent(itemBoxes, STRIDE * slot, axis) >= large) {
                swap(slot, middle++);
            }
        }
        return middle > from && middle - from <= (to - from) / 4 ? middle : splitByCenter(from, to);
    }

    private int splitByCenter(int from, int to) {
        int axis = longestAxis(centers, 0);
        double divide = 0.5 * (centers[axis] + centers[HIGH + axis]);
        int low = from;
        int high = to - 1;
        while (low <= high) {
            if (center(low, axis) < divide) {
                low++;
            } else if (!(center(high, axis) < divide)) {
                high--;
            } else {
                swap(low++, high--);
            }
        }
        return low;
    }

    private double center(int slot, int axis) {
        return 0.5 * (itemBoxes[STRIDE * slot + axis] + itemBoxes[STRIDE * slot + HIGH + axis]);
    }

    private void includeCenter(int slot) {
        for (int axis = 0; axis < 3; axis++) {
            double center = center(slot, axis);
            widen(centers, axis, center, center);
        }
    }

    private void enclose(int node, int from, int to) {
        empty(nodeBoxes, STRIDE * node);
        for (int slot = from; slot < to; slot++) {
            include(node, itemBoxes, slot);
        }
    }

    private void include(int node, double[] boxes, int index) {
        for (int axis = 0; axis < 3; axis++) {
            widen(nodeBoxes, STRIDE * node + axis, boxes[STRIDE * index + axis], boxes[STRIDE * index + HIGH + axis]);
        }
    }

    /** Compares rather than calling Math.min, so that a NaN does not spread to the neighbours. */
    private static void widen(double[] boxes, int at, double low, double high) {
        if (low < boxes[at]) {
            boxes[at] = low;
        }
        if (high > boxes[at + HIGH]) {
            boxes[at + HIGH] = high;
        }
    }

    private static void empty(double[] boxes, int at) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] = Double.POSITIVE_INFINITY;
            boxes[at + HIGH + axis] = Double.NEGATIVE_INFINITY;
        }
    }

    private static double extent(double[] boxes, int at, int axis) {
        return boxes[at + HIGH + axis] - boxes[at + axis];
    }

    private static int longestAxis(double[] boxes, int at) {
        int axis = extent(boxes, at, 1) > extent(boxes, at, 0) ? 1 : 0;
        return extent(boxes, at, 2) > extent(boxes, at, axis) ? 2 : axis;
    }

    private void swap(int first, int second) {
        int item = items[first];
        items[first] = items[second];
        items[second] = item;
        for (int i = 0; i < STRIDE; i++) {
            double value = itemBoxes[STRIDE * first + i];
            itemBoxes[STRIDE * first + i] = itemBoxes[STRIDE * second + i];
            itemBoxes[STRIDE * second + i] = value;
        }
    }
}
