package dev.carom.debug.internal.frame;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLayer;

/**
 * The dynamic bodies, as flat arrays that may be longer than {@link #count}. Only the debugger writes them. An array of
 * a part that was not asked for may be empty or stale: see {@link #has}.
 */
public final class FrameBodies {
    public static final int ASLEEP = 1;
    public static final int DISABLED = 2;
    public static final int TRIGGER = 4;

    public int count;
    /** See {@link ColliderKeys}. */
    public long[] keys = {};
    /** The spheres' centres, three numbers each. */
    public double[] positions = {};

    public float[] radii = {};
    public int[] flags = {};
    /** Four numbers each: x, y, z, w. */
    public float[] rotations = {};
    /** Three numbers each. */
    public float[] velocities = {};

    public int[] layers = {};
    public int[] masks = {};
    public int[] contactCounts = {};
    /** The share that is left, from 0 to 1, or NaN for a body without health. */
    public float[] health = {};

    public int[] lodTiers = {};

    private FrameRequest frameRequest = FrameRequest.NOTHING;

    /** Makes room for so many bodies in the parts that are wanted. */
    public void reset(int count, FrameRequest frameRequest) {
        this.count = count;
        this.frameRequest = frameRequest;
        keys = Capacity.fit(keys, count);
        positions = Capacity.fit(positions, 3 * count);
        radii = Capacity.fit(radii, count);
        flags = Capacity.fit(flags, count);
        rotations = Capacity.fit(rotations, 4 * countOf(FrameRequest.Part.ROTATIONS));
        velocities = Capacity.fit(velocities, 3 * countOf(FrameRequest.Part.VELOCITIES));
        layers = Capacity.fit(layers, countOf(FrameRequest.Part.LAYERS));
        masks = Capacity.fit(masks, countOf(FrameRequest.Part.LAYERS));
        contactCounts = Capacity.fit(contactCounts, countOf(FrameRequest.Part.BODY_STATE));
        health = Capacity.fit(health, countOf(FrameRequest.Part.BODY_STATE));
        lodTiers = Capacity.fit(lodTiers, countOf(FrameRequest.Part.BODY_STATE));
    }

    private int countOf(FrameRequest.Part part) {
        return has(part) ? count : 0;
    }

    /** Tells whether a part is filled. The frame just after a new request may still lack it. */
    public boolean has(FrameRequest.Part part) {
        return frameRequest.wants(part);
    }

    public boolean is(int body, int flag) {
        return (flags[body] & flag) != 0;
    }

    public ColliderId id(int body) {
        return ColliderKeys.id(keys[body]);
    }

    /** Returns a body's place in the arrays, or -1, looking at each in turn. */
    public int indexOf(ColliderId id) {
        long key = ColliderKeys.of(id);
        for (int body = 0; body < count; body++) {
            if (keys[body] == key) {
                return body;
            }
        }
        return -1;
    }

    public Vec3 position(int body) {
        return Packed.vector(positions, 3 * body);
    }

    public Vec3 velocity(int body) {
        return has(FrameRequest.Part.VELOCITIES) ? Packed.vector(velocities, 3 * body) : Vec3.ZERO;
    }

    public Quat rotation(int body) {
        int at = 4 * body;
        return has(FrameRequest.Part.ROTATIONS)
                ? new Quat(rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3])
                : Quat.IDENTITY;
    }

    /** Returns a body in the form that the other colliders have. */
    public PosedCollider solid(int body) {
        boolean layered = has(FrameRequest.Part.LAYERS);
        return new PosedCollider(
                id(body),
                BodyType.DYNAMIC,
                new Sphere(radii[body]),
                new Pose(position(body), rotation(body)),
                layered ? layers[body] : 1,
                layered ? masks[body] : PhysicsLayer.ALL,
                is(body, TRIGGER));
    }
}
