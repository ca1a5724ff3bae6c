package dev.carom.physics.internal.narrowphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.BodyType;
import dev.carom.physics.CameraData;
import dev.carom.physics.PhysicsLodData;
import dev.carom.physics.PhysicsLodElement;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.UpdateIntervals;
import dev.carom.physics.internal.broadphase.BucketSort;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;
import dev.carom.physics.internal.broadphase.PairFinder;
import dev.carom.physics.internal.broadphase.ProxyList;
import java.util.Arrays;
import java.util.List;

/** Gives each body its LOD tier, and drops the contacts that exceed a cap of either side. Surfaces are never dropped. */
public final class LodCaps {
    public static final int DYNAMICS_IN_CELL = 0;
    public static final int STATICS_IN_CELL = 1;
    public static final int CELLS_PER_BODY = 2;
    public static final int PAIRS_PER_BODY = 3;
    public static final int CONTACTS_PER_BODY = 4;
    private static final int NONE = -1;

    /** The pairs that each cap has dropped since this was last zeroed. */
    public final int[] drops = new int[5];

    private final PhysicsContext context;
    private final Bodies bodies;
    private final UpdateIntervals intervals;
    private final BucketSort pairs;
    private final ColliderQuery query;
    private final double[] cellBox = new double[6];
    private List<PhysicsLodElement> caps = List.of();
    private long[] cellKeys = {};
    private int[] cellCounts = {};

    /** By body: how many dynamics come before it in its cell, and how many pairs or contacts it has kept so far. */
    private int[] ranks = {};

    private int[] kept = {};

    public LodCaps(
            PhysicsContext context, UpdateIntervals intervals, PairFinder search, ColliderBroadphase broadphase) {
        query = new ColliderQuery(broadphase);
        this.context = context;
        this.intervals = intervals;
        bodies = context.bodies;
        pairs = search.pairs;
    }

    public boolean isOn() {
        return !context.settings.lod.tiers().isEmpty();
    }

    public boolean hasCamera() {
        return isOn() && context.world.store(CameraData.class).size() > 0;
    }

    /** Picks each body's tier by the first camera, or else takes the one that the body names. */
    public void assignTiers() {
        if (!isOn()) {
            return;
        }
        List<PhysicsLodData> tiers = context.settings.lod.tiers();
        caps = tiers.stream()
                .map(tier -> tier.element(context.settings.config.timeScale()))
                .toList();
        LodCamera camera = hasCamera() ? new LodCamera(context.world, tiers) : null;
        for (int body = 0; body < bodies.count; body++) {
            if (bodies.isActive(body)) {
                bodies.tiers[body] = camera != null
                        ? camera.tierAt(bodies.spheres, body * Bodies.SPHERE)
                        : Math.max(0, Math.min(intervals.authoredTier(body), tiers.size() - 1));
            }
        }
    }

    private PhysicsLodElement capsOf(int body) {
        return caps.get(bodies.tiers[body]);
    }

    /** Marks the dropped contacts. A body's contacts with colliders count first, so that a crowd does not sink. */
    public void apply() {
        if (!isOn()) {
            return;
        }
        rankInCells();
        kept = Capacity.fit(kept, bodies.count);
        Arrays.fill(kept, 0);
        capPairs();
        Arrays.fill(kept, 0);
        for (int round = 0; round < 2; round++) {
            for (int index = 0; index < context.blockCount; index++) {
                capContacts(context.blocks[index].contacts, round == 1);
            }
        }
    }

    private long cell(double coordinate, int axis) {
        return (long) Math.floor((coordinate - context.settings.gridOrigin.get(axis)) / context.settings.fixedCellSize);
    }

    private void rankInCells() {
        int size = 4 * Integer.highestOneBit(bodies.count + 1);
        ranks = Capacity.fit(ranks, bodies.count);
        cellKeys = Capacity.fit(cellKeys, size);
        cellCounts = Capacity.fit(cellCounts, size);
        Arrays.fill(cellCounts, 0);
        for (int body = 0; body < bodies.count; body++) {
            if (bodies.isActive(body)) {
                long key = 0;
                for (int axis = 0; axis < 3; axis++) {
                    key = key << 21 | (cell(bodies.spheres[body * Bodies.SPHERE + axis], axis) & 0x1FFFFF);
                }
                int at = (int) ((key * 0x9E3779B97F4A7C15L) >>> 39) & (size - 1);
                while (cellCounts[at] > 0 && cellKeys[at] != key) {
                    at = (at + 1) & (size - 1);
                }
                cellKeys[at] = key;
                ranks[body] = cellCounts[at]++;
            }
        }
    }

    private void capPairs() {
        BucketSort.sortWithinKeys(pairs.items, pairs.starts[bodies.count]);
        for (int at = 0; at < pairs.starts[bodies.count]; at++) {
            int body = BucketSort.key(pairs.items[at]);
            int other = BucketSort.value(pairs.items[at]);
            if ((at > 0 && pairs.items[at] == pairs.items[at - 1]) || !PairFilter.allows(bodies, body, other)) {
                continue;
            }
            int cap = ranks[body] >= capsOf(body).dynamicsInCell()
                            || ranks[other] >= capsOf(other).dynamicsInCell()
                    ? DYNAMICS_IN_CELL
                    : kept[body] >= capsOf(body).pairsPerBody()
                                    || kept[other] >= capsOf(other).pairsPerBody()
                            ? PAIRS_PER_BODY
                            : NONE;
            if (cap == NONE) {
                kept[body]++;
                kept[other]++;
            } else {
                ContactList contacts = context.blockOf(body).contacts;
                drop(contacts, contacts.find(body, other), cap);
            }
        }
    }

    private void capContacts(ContactList contacts, boolean betweenBodies) {
        for (int contact = 0; contact < contacts.size; contact++) {
            int other = contacts.other(contact);
            boolean isFirstPiece = contact == 0 || contacts.pair(contact) != contacts.pair(contact - 1);
            if (ColliderCodes.isDynamic(other) != betweenBodies
                    || !isFirstPiece
                    || contacts.has(contact, ContactList.DROPPED | ContactList.SURFACE)) {
                continue;
            }
            int body = contacts.self(contact);
            int cap = capOf(body, contacts, contact, -1);
            if (cap == NONE) {
                cap = betweenBodies
                        ? capOf(other, contacts, contact, 1)
                        : staticsBefore(body, other) >= capsOf(body).staticsInCell() ? STATICS_IN_CELL : NONE;
            }
            if (cap != NONE) {
                drop(contacts, contact, cap);
            } else {
                kept[body]++;
                if (betweenBodies) {
                    kept[other]++;
                }
            }
        }
    }

    /** Returns the cap that a contact exceeds on one body, whose side of it lies along the normal times a sign. */
    private int capOf(int body, ContactList contacts, int contact, int sign) {
        double radius = bodies.radius(body);
        long position = 0;
        // The cells that the body covers are counted layer by layer from below, so that what it stands on comes first.
        for (int turn = 1; turn <= 3; turn++) {
            int axis = turn % 3;
            double center = bodies.spheres[body * Bodies.SPHERE + axis];
            long low = cell(center - radius, axis);
            long side = cell(center + sign * radius * contacts.number(contact, ContactList.NORMAL + axis), axis);
            position = position * (cell(center + radius, axis) - low + 1) + side - low;
        }
        return position >= capsOf(body).cellsPerBody()
                ? CELLS_PER_BODY
                : kept[body] >= capsOf(body).contactsPerBody() ? CONTACTS_PER_BODY : NONE;
    }

    private int staticsBefore(int body, int code) {
        double size = context.settings.fixedCellSize;
        for (int axis = 0; axis < 3; axis++) {
            cellBox[axis] = context.settings.gridOrigin.get(axis)
                    + size * cell(bodies.spheres[body * Bodies.SPHERE + axis], axis);
            cellBox[axis + 3] = cellBox[axis] + size;
        }
        ProxyList proxies = query.overlapping(cellBox, 0);
        int count = 0;
        for (int index = 0; index < proxies.size() && proxies.get(index).code < code; index++) {
            count += proxies.get(index).isTrigger || proxies.get(index).type == BodyType.SURFACE ? 0 : 1;
        }
        return count;
    }

    private void drop(ContactList contacts, int first, int cap) {
        if (first >= 0) {
            drops[cap]++;
            for (int contact = first;
                    contact < contacts.size && contacts.pair(contact) == contacts.pair(first);
                    contact++) {
                contacts.flag(contact, ContactList.DROPPED);
            }
        }
    }
}
