package dev.carom.geometry.internal;

import dev.carom.math.Vec3;
import java.util.Arrays;

/**
 * A bounding volume hierarchy that takes single insertions and removals, after Box2D's dynamic tree: a leaf goes where it
 * adds the least area, and rotations keep the heights balanced. Boxes are finite, and laid out as in {@link Bvh}.
 */
public final class DynamicBvh {
    private static final int NONE = -1;

    /** By node. A leaf has no left child, and its item in place of the right one. A free node names the next as its parent. */
    private double[] boxes = {};

    private int[] parents = {};
    private int[] lefts = {};
    private int[] rights = {};
    private int[] heights = {};
    private int root = NONE;
    private int free = NONE;
    private int used;

    public void clear() {
        root = NONE;
        free = NONE;
        used = 0;
    }

    /** Adds an item whose box is grown by a margin, and returns its leaf. */
    public int insert(int item, double[] box, int at, double margin) {
        int leaf = allocate();
        for (int side = 0; side < 6; side++) {
            boxes[6 * leaf + side] = box[at + side] + (side < 3 ? -margin : margin);
        }
        lefts[leaf] = NONE;
        rights[leaf] = item;
        heights[leaf] = 0;
        parents[leaf] = NONE;
        if (root == NONE) {
            root = leaf;
            return leaf;
        }
        int sibling = root;
        while (lefts[sibling] != NONE) {
            double left = cost(lefts[sibling], leaf);
            double right = cost(rights[sibling], leaf);
            if (heights[sibling] <= 1 && area(sibling, sibling) < Math.min(left, right)) {
                break;
            }
            sibling = left <= right ? lefts[sibling] : rights[sibling];
        }
        int parent = allocate();
        replace(sibling, parent);
        join(parent, sibling, leaf);
        refit(parent);
        return leaf;
    }

    public void remove(int leaf) {
        int parent = parents[leaf];
        release(leaf);
        if (parent == NONE) {
            root = NONE;
            return;
        }
        int sibling = lefts[parent] == leaf ? rights[parent] : lefts[parent];
        replace(parent, sibling);
        release(parent);
        refit(parents[sibling]);
    }

    /** Tells whether a leaf's box still holds a box. */
    public boolean holds(int leaf, double[] box, int at) {
        return Bvh.overlaps(boxes, 6 * leaf, box[at + 3], box[at + 4], box[at + 5], box[at], box[at + 1], box[at + 2]);
    }

    private int allocate() {
        if (free != NONE) {
            int node = free;
            free = parents[node];
            return node;
        }
        if (used == parents.length) {
            int capacity = 2 * used + 16;
            boxes = Arrays.copyOf(boxes, 6 * capacity);
            parents = Arrays.copyOf(parents, capacity);
            lefts = Arrays.copyOf(lefts, capacity);
            rights = Arrays.copyOf(rights, capacity);
            heights = Arrays.copyOf(heights, capacity);
        }
        return used++;
    }

    private void release(int node) {
        parents[node] = free;
        free = node;
    }

    private double cost(int node, int leaf) {
        return area(node, leaf) - (lefts[node] == NONE ? 0 : area(node, node));
    }

    /** Returns half the area of the box around two nodes. */
    private double area(int a, int b) {
        double x = span(a, b, 0);
        double y = span(a, b, 1);
        double z = span(a, b, 2);
        return x * y + y * z + z * x;
    }

    private double span(int a, int b, int axis) {
        return Math.max(boxes[6 * a + 3 + axis], boxes[6 * b + 3 + axis])
                - Math.min(boxes[6 * a + axis], boxes[6 * b + axis]);
    }

    /** Puts a node in another's place under that one's parent. */
    private void replace(int old, int node) {
        int parent = parents[old];
        parents[node] = parent;
        if (parent == NONE) {
            root = node;
        } else if (lefts[parent] == old) {
            lefts[parent] = node;
        } else {
            rights[parent] = node;
        }
    }

    private void join(int node, int left, int right) {
        lefts[node] = left;
        rights[node] = right;
        parents[left] = node;
        parents[right] = node;
        heights[node] = 1 + Math.max(heights[left], heights[right]);
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = Math.min(boxes[6 * left + axis], boxes[6 * right + axis]);
            boxes[6 * node + 3 + axis] = Math.max(boxes[6 * left + 3 + axis], boxes[6 * right + 3 + axis]);
        }
    }

    private void refit(int from) {
        for (int node = from; node != NONE; node = parents[node]) {
            int tall = heights[lefts[node]] > heights[rights[node]] ? lefts[node] : rights[node];
            int low = lefts[node] + rights[node] - tall;
            if (heights[tall] - heights[low] > 2) {
                int raised = heights[lefts[tall]] > heights[rights[tall]] ? lefts[tall] : rights[tall];
                join(tall, lefts[tall] + rights[tall] - raised, low);
                low = raised;
            }
            join(node, low, tall);
        }
    }

    /** Adds the items whose boxes share a point with this one. */
    public void overlapping(double minX, double minY, double minZ, double maxX, double maxY, double maxZ, IntList out) {
        for (int node = root; node != NONE; ) {
            node = next(node, Bvh.overlaps(boxes, 6 * node, minX, minY, minZ, maxX, maxY, maxZ), out);
        }
    }

    /** Adds the items whose boxes, grown by a radius, meet a segment. */
    public void alongSegment(Vec3 from, Vec3 move, double radius, IntList out) {
        double perX = Bvh.reciprocal(move.x());
        double perY = Bvh.reciprocal(move.y());
        double perZ = Bvh.reciprocal(move.z());
        for (int node = root; node != NONE; ) {
            node = next(
                    node,
                    Bvh.crosses(boxes, 6 * node, from.x(), from.y(), from.z(), perX, perY, perZ, radius + Bvh.GRAZE),
                    out);
        }
    }

    /** Takes one step of a depth-first walk that needs no stack. */
    private int next(int from, boolean isMet, IntList out) {
        if (isMet && lefts[from] != NONE) {
            return lefts[from];
        }
        if (isMet) {
            out.add(rights[from]);
        }
        int node = from;
        while (parents[node] != NONE && rights[parents[node]] == node) {
            node = parents[node];
        }
        return parents[node] == NONE ? NONE : rights[parents[node]];
    }
}
