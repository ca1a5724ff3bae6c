package dev.carom.debug.internal.frame;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLayer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The dynamic bodies and their parts, as flat arrays that may be longer than {@link #count}. Only the debugger writes them. An array of
 * a part that was not asked for may be empty or stale: see {@link #has}.
 */
public final class FrameBodies {
    public static final int ASLEEP = 1;
    public static final int DISABLED = 2;
    public static final int TRIGGER = 4;

    /** One shape of a compound. See {@link #owner}. */
    public static final int PART = 8;

    public int count;
    /** See {@link ColliderKeys}. */
    public long[] keys = {};
    /** The shapes' origins, three numbers each. */
    public double[] positions = {};

    /** Of the sphere about each position that holds the shape. */
    public float[] radii = {};

    public int[] flags = {};
    /** Four numbers each: x, y, z, w. Filled on request, and whenever a body is no ball. */
    public float[] rotations = {};
    /** Three numbers each. */
    public float[] velocities = {};

    public int[] layers = {};
    public int[] masks = {};
    public int[] contactCounts = {};
    /** The share that is left, from 0 to 1, or NaN for a body without health. */
    public float[] health = {};

    public int[] lodTiers = {};

    /** From each shape's origin to its body's centre of mass, in the shape's axes. Three numbers each, NaN if unknown. */
    public float[] massOffsets = {};

    /** A number above 0 that the bodies of one island share, or 0 if the source does not tell. */
    public int[] islands = {};

    /** Empty while all bodies are balls, and null for each ball. */
    private @Nullable Shape[] shapes = {};

    private float[] halfThicknesses = {};
    private long[] owners = {};
    private boolean hasShapes;

    private FrameRequest frameRequest = FrameRequest.NOTHING;

    /** Makes room for so many bodies in the parts that are wanted. */
    public void reset(int count, FrameRequest frameRequest) {
        this.count = count;
        this.frameRequest = frameRequest;
        hasShapes = false;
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
        massOffsets = Capacity.fit(massOffsets, 3 * countOf(FrameRequest.Part.MASS_CENTERS));
        islands = Capacity.fit(islands, countOf(FrameRequest.Part.ISLANDS));
        Arrays.fill(massOffsets, 0, 3 * countOf(FrameRequest.Part.MASS_CENTERS), Float.NaN);
        Arrays.fill(islands, 0, countOf(FrameRequest.Part.ISLANDS), 0);
    }

    /** Gives a body a shape other than a ball, with its bounding radius and {@link #halfThickness}. */
    public void setShape(int body, Shape shape, float radius, float halfThickness) {
        if (!hasShapes) {
            hasShapes = true;
            shapes = new Shape[count];
            halfThicknesses = Capacity.fit(halfThicknesses, count);
            rotations = Capacity.fit(rotations, 4 * count);
        }
        shapes[body] = shape;
        radii[body] = radius;
        halfThicknesses[body] = halfThickness;
    }

    public void setOwner(int part, long ownerKey) {
        owners = Capacity.fit(owners, count);
        owners[part] = ownerKey;
        flags[part] |= PART;
    }

    /** Returns the key of the compound that a part belongs to, and any other body's own. */
    public long owner(int body) {
        return is(body, PART) ? owners[body] : keys[body];
    }

    public boolean hasRotations() {
        return hasShapes || has(FrameRequest.Part.ROTATIONS);
    }

    public boolean isBall(int body) {
        return !hasShapes || shapes[body] == null;
    }

    public Shape shape(int body) {
        Shape shape = hasShapes ? shapes[body] : null;
        return shape == null ? new Sphere(radii[body]) : shape;
    }

    /** Returns half of a body's smallest size along its own axes. */
    public float halfThickness(int body) {
        return isBall(body) ? radii[body] : halfThicknesses[body];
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
        return hasRotations()
                ? new Quat(rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3]).normalized()
                : Quat.IDENTITY;
    }

    public Pose pose(int body) {
        return new Pose(position(body), rotation(body));
    }

    public Aabb bounds(int body) {
        return isBall(body)
                ? Aabb.around(position(body), Vec3.all(radii[body]))
                : shape(body).bounds(pose(body));
    }

    /** Returns the centre of mass of a body, or of the compound that a part belongs to. It is NaN if unknown. */
    public Vec3 centerOfMass(int body) {
        return has(FrameRequest.Part.MASS_CENTERS)
                ? pose(body).toWorld(Packed.vector(massOffsets, 3 * body))
                : Vec3.all(Double.NaN);
    }

    /** Returns a body in the form that the other colliders have. */
    public PosedCollider solid(int body) {
        boolean layered = has(FrameRequest.Part.LAYERS);
        return new PosedCollider(
                id(body),
                BodyType.DYNAMIC,
                shape(body),
                pose(body),
                layered ? layers[body] : 1,
                layered ? masks[body] : PhysicsLayer.ALL,
                is(body, TRIGGER));
    }
}
