package dev.carom.physics.internal.solver;

import dev.carom.ecs.internal.Capacity;

/** Disjoint sets with path halving. A set's root is its highest node, so it does not depend on the order of the joins. */
final class UnionFind {
    private int[] parents = {};

    /** Makes each of so many nodes a set of its own. */
    void reset(int count) {
        parents = Capacity.fit(parents, count);
        for (int node = 0; node < count; node++) {
            parents[node] = node;
        }
    }

    /** Puts a node that is still alone into the set of a higher root. */
    void attach(int node, int root) {
        parents[node] = root;
    }

    void join(int first, int second) {
        int a = root(first);
        int b = root(second);
        parents[Math.min(a, b)] = Math.max(a, b);
    }

    int root(int start) {
        int node = start;
        while (parents[node] != node) {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        return node;
    }
}
