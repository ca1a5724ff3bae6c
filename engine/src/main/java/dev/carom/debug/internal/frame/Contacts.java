package dev.carom.debug.internal.frame;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;

/** The touching pairs, as flat arrays that may be longer than {@link #count}. Only the debugger writes them. */
public final class Contacts {
    public static final int TRIGGER = 1;

    public int count;
    /** The dynamic one of each pair, or else the earlier. See {@link ColliderKeys}. */
    public long[] first = {};

    public long[] second = {};
    /** Three numbers each. */
    public double[] points = {};
    /** From the second toward the first, three numbers each. */
    public float[] normals = {};

    public float[] depths = {};
    /** The net normal impulse over the tick. */
    public float[] impulses = {};

    public int[] flags = {};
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
    }

    /** Makes room for the details. */
    public void addDetails() {
        frictions = Capacity.fit(frictions, 3 * count);
        births = Capacity.fit(births, count);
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

    public Vec3 normal(int contact) {
        return Packed.vector(normals, 3 * contact);
    }

    public boolean isTrigger(int contact) {
        return (flags[contact] & TRIGGER) != 0;
    }
}
