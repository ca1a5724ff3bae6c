package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.geometry.internal.Manifold;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Contacts in flat arrays, sorted by their own entity, then by the other's code, then by piece. */
public final class ContactList {
    /** Within the slop, or exchanged an impulse. */
    public static final int TOUCHING = 1;

    public static final int TRIGGER = 1 << 1;
    public static final int SURFACE = 1 << 2;

    /** The nearest feature is an edge or a vertex. */
    public static final int ON_EDGE = 1 << 3;

    /** Hidden behind another contact's plane: reported if it touches, but not solved. */
    public static final int INTERNAL = 1 << 4;

    /** Dropped by a LOD cap: neither solved nor reported. */
    public static final int DROPPED = 1 << 5;

    /** One of the two died in this tick. */
    public static final int CLOSED = 1 << 6;

    /** Has up to four points, in {@link #manifolds}. Every contact of a rigid collider has, unless it is a trigger's. */
    public static final int MANIFOLD = 1 << 7;

    /** A manifold with a kinematic. */
    public static final int KINEMATIC = 1 << 8;

    /** Copied from the last pass, impulses and all. */
    public static final int KEPT = 1 << 9;

    /** One of several facets that a ball glances off in turn. */
    public static final int IN_BEND = 1 << 10;

    static final int SELF = 0;
    static final int OTHER = 1;
    public static final int PIECE = 2;
    public static final int FLAGS = 3;
    public static final int SELF_VERSION = 4;
    public static final int OTHER_VERSION = 5;

    /** In a contact list: the solver's constraint, or -1. */
    public static final int CONSTRAINT = 6;

    /** Among touches: the tick in which the pair began to touch. */
    public static final int BEGAN = 6;

    static final int INTS = 7;

    /** From the other toward this one. */
    public static final int NORMAL = 0;

    /** Along the normal at the start of the pass. Negative in an overlap. */
    public static final int GAP = 3;

    /** The fraction of the pass at which they are expected to meet; 0 if they touch already. */
    public static final int TIME = 4;

    /** The normal impulse and the friction impulse's three axes in the last solver step, to start the next from. */
    public static final int WARM = 5;

    /** The same, summed over the pass or the tick. */
    public static final int TOTAL = 9;

    /** The overlap that the solver left at the end of the last pass, and that the load therefore explains. */
    public static final int LOADED_DEPTH = 13;

    public static final int FLOATS = 14;

    /** In {@link #manifolds}: the number of points, and as bits those that touch. */
    public static final int POINT_COUNT = 0;

    public static final int POINTS_TOUCHING = 1;

    /** From the centre of this one to the contact's point, which tells the next pass which points are the same. */
    public static final int ARM = 2;

    /** The angular impulse of twisting friction and rolling resistance in the last solver step. */
    public static final int WARM_TORQUE = 5;

    /** The length below which two of its points count as one. */
    public static final int TOLERANCE = 8;

    /** How far its two sides have moved against each other since it was made. */
    public static final int DRIFT = 9;

    /** Each point is its offset from the contact's point, its gap, which the solver brings up to date, and its
     * impulse in the last solver step. */
    public static final int FIRST_POINT = 10;

    public static final int POINT_GAP = 3;
    public static final int POINT_IMPULSE = 4;
    public static final int POINT = 5;
    public static final int MANIFOLD_FLOATS = FIRST_POINT + Manifold.MAX_POINTS * POINT;

    private static final ColliderProxy[] NO_PROXIES = {};

    public int size;
    int[] ints = {};
    public float[] floats = {};

    /** On the other's surface. */
    public double[] points = {};

    /** Scratch: the other, where it is a collider. Good for the pass that found it. */
    public ColliderProxy[] proxies = NO_PROXIES;

    /** Stays empty in a scene of balls. */
    public float[] manifolds = {};

    public void clear() {
        size = 0;
    }

    public int self(int contact) {
        return ints[contact * INTS + SELF];
    }

    public int other(int contact) {
        return ints[contact * INTS + OTHER];
    }

    public int get(int contact, int field) {
        return ints[contact * INTS + field];
    }

    public void set(int contact, int field, int value) {
        ints[contact * INTS + field] = value;
    }

    public boolean has(int contact, int flags) {
        return (ints[contact * INTS + FLAGS] & flags) != 0;
    }

    public void flag(int contact, int flag) {
        ints[contact * INTS + FLAGS] |= flag;
    }

    public float number(int contact, int field) {
        return floats[contact * FLOATS + field];
    }

    public float depth(int contact) {
        float gap = number(contact, GAP);
        return gap < 0 ? -gap : 0;
    }

    /** Returns the normal's dot product with a vector. */
    public double along(int contact, double x, double y, double z) {
        int at = contact * FLOATS + NORMAL;
        return floats[at] * x + floats[at + 1] * y + floats[at + 2] * z;
    }

    public long pair(int contact) {
        return pair(self(contact), other(contact));
    }

    public static long pair(int self, int other) {
        return (long) self << 32 | other;
    }

    /** Tells whether two contacts with the same indices are one: not between successors, nor turned trigger or solid. */
    public boolean isSameAs(int contact, ContactList list, int listContact) {
        return get(contact, SELF_VERSION) == list.get(listContact, SELF_VERSION)
                && get(contact, OTHER_VERSION) == list.get(listContact, OTHER_VERSION)
                && has(contact, TRIGGER) == list.has(listContact, TRIGGER);
    }

    /** Returns the first contact whose pair is not below this one. */
    public int lowerBound(long pair) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (pair(middle) < pair) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns a pair's first contact, or -1. */
    public int find(int self, int other) {
        int contact = lowerBound(pair(self, other));
        return contact < size && pair(contact) == pair(self, other) ? contact : -1;
    }

    /** Appends a contact with no impulse. The caller gives it its geometry. */
    public int add(int self, int selfVersion, int other, int otherVersion, int piece, int flags) {
        reserve(size + 1);
        int at = size * INTS;
        ints[at + SELF] = self;
        ints[at + OTHER] = other;
        ints[at + PIECE] = piece;
        ints[at + FLAGS] = flags;
        ints[at + SELF_VERSION] = selfVersion;
        ints[at + OTHER_VERSION] = otherVersion;
        ints[at + CONSTRAINT] = -1;
        int solved = size * FLOATS + WARM;
        Float3.zero(floats, solved);
        Float3.zero(floats, solved + 3);
        Float3.zero(floats, solved + 6);
        return size++;
    }

    /** Takes over the nine numbers that the solver left in another list's contact. */
    public void copySolved(int contact, ContactList from, int fromContact) {
        int source = fromContact * FLOATS + WARM;
        int at = contact * FLOATS + WARM;
        Float3.copy(from.floats, source, floats, at);
        Float3.copy(from.floats, source + 3, floats, at + 3);
        Float3.copy(from.floats, source + 6, floats, at + 6);
    }

    public void setPlane(int contact, double nx, double ny, double nz, double gap, double time) {
        int at = contact * FLOATS;
        floats[at + NORMAL] = (float) nx;
        floats[at + NORMAL + 1] = (float) ny;
        floats[at + NORMAL + 2] = (float) nz;
        floats[at + GAP] = (float) gap;
        floats[at + TIME] = (float) time;
    }

    /** Makes a contact a manifold of no points, and returns where that starts. */
    public int addManifold(int contact) {
        flag(contact, MANIFOLD);
        manifolds = Capacity.fit(manifolds, proxies.length * MANIFOLD_FLOATS);
        Arrays.fill(manifolds, contact * MANIFOLD_FLOATS, (contact + 1) * MANIFOLD_FLOATS, 0);
        return contact * MANIFOLD_FLOATS;
    }

    public int pointCount(int contact) {
        return (int) manifolds[contact * MANIFOLD_FLOATS + POINT_COUNT];
    }

    /** Returns where a point of a manifold starts. */
    public static int pointAt(int contact, int point) {
        return contact * MANIFOLD_FLOATS + FIRST_POINT + point * POINT;
    }

    public boolean pointTouches(int contact, int point) {
        return ((int) manifolds[contact * MANIFOLD_FLOATS + POINTS_TOUCHING] >> point & 1) != 0;
    }

    public void setPoint(int contact, double x, double y, double z) {
        points[contact * 3] = x;
        points[contact * 3 + 1] = y;
        points[contact * 3 + 2] = z;
    }

    /** Appends copies of a run of another list's contacts. */
    public void append(ContactList from, int first, int end) {
        int count = end - first;
        reserve(size + count);
        System.arraycopy(from.ints, first * INTS, ints, size * INTS, count * INTS);
        System.arraycopy(from.floats, first * FLOATS, floats, size * FLOATS, count * FLOATS);
        System.arraycopy(from.points, first * 3, points, size * 3, count * 3);
        int rows = from.manifolds.length == 0 ? 0 : Math.min(end, from.manifolds.length / MANIFOLD_FLOATS) - first;
        if (rows > 0) {
            manifolds = Capacity.fit(manifolds, proxies.length * MANIFOLD_FLOATS);
            System.arraycopy(
                    from.manifolds, first * MANIFOLD_FLOATS, manifolds, size * MANIFOLD_FLOATS, rows * MANIFOLD_FLOATS);
        }
        size += count;
    }

    /** Appends a contact, or folds it into the last if that is the same pair: impulses add up, and the deeper stands. */
    public void absorb(ContactList from, int contact) {
        int last = size - 1;
        if (last < 0 || pair(last) != from.pair(contact)) {
            append(from, contact, contact + 1);
            return;
        }
        for (int field = TOTAL; field < LOADED_DEPTH; field++) {
            floats[last * FLOATS + field] += from.number(contact, field);
        }
        boolean isDeeper = from.number(contact, GAP) < number(last, GAP);
        if (has(last, MANIFOLD) && from.has(contact, MANIFOLD)) {
            absorbPoints(last, from, contact, isDeeper);
        }
        if (isDeeper) {
            System.arraycopy(from.floats, contact * FLOATS, floats, last * FLOATS, WARM);
            System.arraycopy(from.points, contact * 3, points, last * 3, 3);
        }
    }

    /** Another piece's points fill the places of those that do not touch. Another pass's replace them if they are deeper. */
    private void absorbPoints(int last, ContactList from, int contact, boolean isDeeper) {
        int at = last * MANIFOLD_FLOATS;
        if (get(last, PIECE) == from.get(contact, PIECE)) {
            if (isDeeper) {
                System.arraycopy(from.manifolds, contact * MANIFOLD_FLOATS, manifolds, at, MANIFOLD_FLOATS);
            }
            return;
        }
        int next = 0;
        for (int point = 0; point < Manifold.MAX_POINTS; point++) {
            while (next < Manifold.MAX_POINTS && !from.pointTouches(contact, next)) {
                next++;
            }
            boolean isTaken = !pointTouches(last, point) && next < Manifold.MAX_POINTS;
            for (int axis = 0; axis < 3; axis++) {
                double shift = from.points[3 * contact + axis] - points[3 * last + axis];
                double offset = isTaken
                        ? from.manifolds[pointAt(contact, next) + axis] + shift
                        : manifolds[pointAt(last, point) + axis];
                manifolds[pointAt(last, point) + axis] = (float) (isDeeper ? offset - shift : offset);
            }
            manifolds[at + POINTS_TOUCHING] += isTaken ? 1 << point : 0;
            next += isTaken ? 1 : 0;
        }
    }

    /** Becomes the union of two lists. */
    void merge(ContactList first, ContactList second) {
        clear();
        int inFirst = 0;
        int inSecond = 0;
        while (inFirst < first.size || inSecond < second.size) {
            if (inSecond == second.size || (inFirst < first.size && first.pair(inFirst) <= second.pair(inSecond))) {
                absorb(first, inFirst++);
            } else {
                absorb(second, inSecond++);
            }
        }
    }

    private void reserve(int count) {
        if (count > proxies.length) {
            // Half as much again: there are many lists, and each should stop growing soon.
            int capacity = count + count / 2 + 64;
            ints = Arrays.copyOf(ints, capacity * INTS);
            floats = Arrays.copyOf(floats, capacity * FLOATS);
            points = Arrays.copyOf(points, capacity * 3);
            proxies = Arrays.copyOf(proxies, capacity);
        }
    }

    void save(StateWriter out) {
        out.ints(ints, size * INTS);
        out.floats(floats, size * FLOATS);
        out.doubles(points, size * 3);
        int[] rows = manifoldRows();
        if (rows.length > 0) {
            float[] packed = new float[rows.length * MANIFOLD_FLOATS];
            for (int row = 0; row < rows.length; row++) {
                System.arraycopy(
                        manifolds, rows[row] * MANIFOLD_FLOATS, packed, row * MANIFOLD_FLOATS, MANIFOLD_FLOATS);
            }
            out.floats(packed, packed.length);
        }
    }

    void load(StateReader in) {
        int[] savedInts = in.borrow(int[].class);
        size = savedInts.length / INTS;
        reserve(size);
        System.arraycopy(savedInts, 0, ints, 0, size * INTS);
        System.arraycopy(in.borrow(float[].class), 0, floats, 0, size * FLOATS);
        System.arraycopy(in.borrow(double[].class), 0, points, 0, size * 3);
        Arrays.fill(proxies, null);
        int[] rows = IntStream.range(0, size)
                .filter(contact -> has(contact, MANIFOLD))
                .toArray();
        float[] packed = rows.length > 0 ? in.borrow(float[].class) : manifolds;
        for (int row = 0; row < rows.length; row++) {
            int at = addManifold(rows[row]);
            System.arraycopy(packed, row * MANIFOLD_FLOATS, manifolds, at, MANIFOLD_FLOATS);
        }
    }

    private int[] manifoldRows() {
        return IntStream.range(0, manifolds.length == 0 ? 0 : size)
                .filter(contact -> has(contact, MANIFOLD))
                .toArray();
    }
}
