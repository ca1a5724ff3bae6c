package dev.carom.physics.internal.broadphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.IntList;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.PairFilter;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Limits the pairs of a heap that was spawned at one point, which would otherwise grow with the square of its size. A
 * body is crowded if it lies deep inside many others. Two crowded bodies pair only if they are close in Morton order.
 * Neither rule looks at the cells, so the cell size changes no result.
 */
final class Crowding implements BodyGrid.Visitor {
    /** No packing of solid bodies comes close. */
    static final int MAX_DEEP_OVERLAPS = 48;

    /** With all its pairs, a heap parts twice as fast and each tick costs eight times as much. */
    private static final int PARTNERS = 8;

    private static final int BITS = 13;
    private static final int BODY_BITS = 24;

    private final Bodies bodies;
    private final BodyGrid grid;
    private final NearbyBodies nearby;
    private final BitSet crowded = new BitSet();
    private final int[] deep = new int[MAX_DEEP_OVERLAPS + 1];
    private int[] degrees = {};
    private long[] order = {};
    private int deepCount;
    private int body;

    Crowding(Bodies bodies, BodyGrid grid) {
        this.bodies = bodies;
        this.grid = grid;
        nearby = new NearbyBodies(grid);
    }

    static boolean liesDeepIn(Bodies bodies, int body, int other) {
        double radius = bodies.innerRadius(body);
        return bodies.innerRadius(other) >= radius / 2
                && SphereToi.distance(bodies, body, other) < radius / 2 + bodies.innerRadius(other);
    }

    /**
     * Counts the crowded bodies, and if there are any, lists all pairs anew.
     *
     * @param isPartial whether a scan gave up, so that the pairs so far say nothing
     * @return the number of pairs
     */
    int limit(BucketSort pairs, int count, boolean isPartial, boolean withSleepers) {
        crowded.clear();
        if (count <= MAX_DEEP_OVERLAPS && !isPartial) {
            return count;
        }
        degrees = Capacity.fit(degrees, bodies.count);
        Arrays.fill(degrees, 0, bodies.count, 0);
        int most = 0;
        for (int at = 0; at < count; at++) {
            most = Math.max(
                    most,
                    Math.max(++degrees[BucketSort.key(pairs.items[at])], ++degrees[BucketSort.value(pairs.items[at])]));
        }
        for (body = 0; (isPartial || most > MAX_DEEP_OVERLAPS) && body < bodies.count; body++) {
            crowded.set(body, bodies.isAwake(body) && (isPartial || degrees[body] > MAX_DEEP_OVERLAPS) && isCrowded());
        }
        return isPartial || !crowded.isEmpty() ? listCrowded(pairs, listOthers(pairs, withSleepers)) : count;
    }

    int crowdedCount() {
        return crowded.cardinality();
    }

    private boolean isCrowded() {
        deepCount = 0;
        int at = body * Bodies.SPHERE;
        for (int level = 0; level < grid.levelCount; level++) {
            grid.search(
                    grid.levels[level],
                    bodies.spheres[at],
                    bodies.spheres[at + 1],
                    bodies.spheres[at + 2],
                    bodies.radius(body),
                    this);
        }
        return deepCount > MAX_DEEP_OVERLAPS;
    }

    @Override
    public void visit(int firstEntry, int endEntry) {
        for (int entry = firstEntry; entry < endEntry && deepCount <= MAX_DEEP_OVERLAPS; entry++) {
            int other = grid.body(entry);
            boolean isNew = liesDeepIn(bodies, body, other) && PairFilter.allows(bodies, body, other);
            for (int known = 0; known < deepCount && isNew; known++) {
                isNew = deep[known] != other;
            }
            if (isNew) {
                deep[deepCount++] = other;
            }
        }
    }

    private int listOthers(BucketSort pairs, boolean withSleepers) {
        int count = 0;
        for (int self = crowded.nextClearBit(0); self < bodies.count; self = crowded.nextClearBit(self + 1)) {
            if (bodies.isActive(self)) {
                int at = self * Bodies.SPHERE;
                IntList near = nearby.near(
                        bodies.swept[at], bodies.swept[at + 1], bodies.swept[at + 2], bodies.swept[at + Bodies.RADIUS]);
                for (int index = 0; index < near.size(); index++) {
                    int other = near.get(index);
                    if ((other > self || crowded.get(other))
                            && (withSleepers || bodies.isAwake(self) || bodies.isAwake(other))) {
                        add(pairs, count++, self, other);
                    }
                }
            }
        }
        return count;
    }

    private int listCrowded(BucketSort pairs, int listed) {
        order = Capacity.fit(order, crowdedCount());
        int size = 0;
        for (int self = crowded.nextSetBit(0); self >= 0; self = crowded.nextSetBit(self + 1)) {
            order[size++] = mortonCode(self) << BODY_BITS | self;
        }
        Arrays.sort(order, 0, size);
        int count = listed;
        for (int first = 0; first < size; first++) {
            for (int second = first + 1; second < Math.min(size, first + 1 + PARTNERS); second++) {
                add(pairs, count++, (int) (order[first] % (1 << BODY_BITS)), (int) (order[second] % (1 << BODY_BITS)));
            }
        }
        return count;
    }

    private long mortonCode(int self) {
        double cell = Math.scalb(1.0, Math.getExponent(bodies.innerRadius(self)));
        long code = 0;
        for (int axis = 0; axis < 3; axis++) {
            long coordinate = (long) Math.floor(bodies.spheres[self * Bodies.SPHERE + axis] / cell);
            for (int bit = 0; bit < BITS; bit++) {
                code |= (coordinate >> bit & 1) << (3 * bit + axis);
            }
        }
        return code;
    }

    private static void add(BucketSort pairs, int at, int a, int b) {
        pairs.reserve(at + 1);
        pairs.items[at] = BucketSort.item(Math.min(a, b), Math.max(a, b));
    }
}
