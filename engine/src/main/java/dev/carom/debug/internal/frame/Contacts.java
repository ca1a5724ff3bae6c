package dev.carom.debug.internal.frame;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The touching pairs, as flat arrays that may be longer than {@link #count}. Only the debugger writes them. */
public final class Contacts {
    public static final int TRIGGER = 1;

    public int count;
    /** The dynamic one of each pair, or else the earlier. See {@link ColliderKeys}. */
    public long[] first = {};

    public long[] second = {};
    /** The deepest point of each, three numbers each. */
    public double[] points = {};
    /** From the second toward the first, three numbers each. */
    public float[] normals = {};

    public float[] depths = {};
    /** The net normal impulse over the tick. */
    public float[] impulses = {};

    public int[] flags = {};
    /** Where each pair's points end in {@link #manifolds}, counted in points. A pair of one point has none there. */
    public int[] manifoldEnds = {};

    /** The manifolds of several points, as offsets from their pairs' {@link #points}. Three numbers each. */
    public float[] manifolds = {};

    /** A detail that frames lack: the friction impulse on the first, three numbers each. */
    public float[] frictions = {};
    /** A detail that frames lack: the tick in which they began to touch. */
    public int[] births = {};

    /** Makes room for so many contacts. */
    public void reset(int count) {
        this.count = count;
        first = Capacity.fit(first, count);
        second = Capacity.fit(second, count);
        points = Capacity.fit(points, 3 * count);
        normals = Capacity.fit(normals, 3 * count);
        depths = Capacity.fit(depths, count);
        impulses = Capacity.fit(impulses, count);
        flags = Capacity.fit(flags, count);
        manifoldEnds = Capacity.fit(manifoldEnds, count);
        Arrays.fill(manifoldEnds, 0, count, 0);
    }

    /** Makes room for the details. */
    public void addDetails() {
        frictions = Capacity.fit(frictions, 3 * count);
        births = Capacity.fit(births, count);
    }

    /** Becomes a copy of contacts that have their details. */
    public void copyFrom(Contacts other) {
        reset(other.count);
        addDetails();
        System.arraycopy(other.first, 0, first, 0, count);
        System.arraycopy(other.second, 0, second, 0, count);
        System.arraycopy(other.points, 0, points, 0, 3 * count);
        System.arraycopy(other.normals, 0, normals, 0, 3 * count);
        System.arraycopy(other.depths, 0, depths, 0, count);
        System.arraycopy(other.impulses, 0, impulses, 0, count);
        System.arraycopy(other.flags, 0, flags, 0, count);
        System.arraycopy(other.frictions, 0, frictions, 0, 3 * count);
        System.arraycopy(other.births, 0, births, 0, count);
        System.arraycopy(other.manifoldEnds, 0, manifoldEnds, 0, count);
        manifolds = Capacity.fit(manifolds, 3 * manifoldStart(count));
        System.arraycopy(other.manifolds, 0, manifolds, 0, 3 * manifoldStart(count));
    }

    public ColliderId a(int contact) {
        return ColliderKeys.id(first[contact]);
    }

    public ColliderId b(int contact) {
        return ColliderKeys.id(second[contact]);
    }

    public Vec3 point(int contact) {
        return Packed.vector(points, 3 * contact);
    }

    /** Returns how many points a pair's manifold has: at least one. */
    public int pointCount(int contact) {
        return Math.max(1, manifoldEnds[contact] - manifoldStart(contact));
    }

    /** Returns one point of a pair's manifold. */
    public Vec3 point(int contact, int index) {
        int at = manifoldStart(contact) + index;
        return at < manifoldEnds[contact] ? point(contact).plus(Packed.vector(manifolds, 3 * at)) : point(contact);
    }

    public List<Vec3> manifold(int contact) {
        return IntStream.range(0, pointCount(contact))
                .mapToObj(index -> point(contact, index))
                .toList();
    }

    /** Returns where a pair's points start in {@link #manifolds}, which is where those of the pair before end. */
    public int manifoldStart(int contact) {
        return contact == 0 ? 0 : manifoldEnds[contact - 1];
    }

    /** Makes room for a pair's points, and returns the place of their first number. Call it for each pair in turn. */
    public int addManifold(int contact, int pointCount) {
        manifoldEnds[contact] = manifoldStart(contact) + (pointCount > 1 ? pointCount : 0);
        manifolds = Capacity.fit(manifolds, 3 * manifoldEnds[contact]);
        return 3 * manifoldStart(contact);
    }

    public Vec3 normal(int contact) {
        return Packed.vector(normals, 3 * contact);
    }

    public boolean isTrigger(int contact) {
        return (flags[contact] & TRIGGER) != 0;
    }
}
