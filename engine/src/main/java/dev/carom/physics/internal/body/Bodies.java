package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLimits;
import java.util.Arrays;

/** The bodies as flat arrays, by entity index. Every entity has flags and a filter; the rest is for dynamic ones. */
public final class Bodies {
    public static final int DYNAMIC = 1;
    public static final int KINEMATIC = 1 << 1;

    /** A static entity or a surface. */
    public static final int FIXED = 1 << 2;

    /** Holds a number that is not finite. */
    public static final int BROKEN = 1 << 3;

    /** Past {@code maxBodies}. */
    static final int CAPPED = 1 << 4;

    public static final int ASLEEP = 1 << 5;

    /** Between two of its updates. */
    public static final int IDLE = 1 << 6;

    /** Outside a bounded map. */
    public static final int OUTSIDE = 1 << 7;

    static final int HAS_OFFSET = 1 << 8;
    static final int GRAVITY_SOURCE = 1 << 9;

    /** Has something to export. */
    public static final int MOVED = 1 << 10;

    /** A job changed its material, which lasts until the export. */
    public static final int OVERRIDDEN = 1 << 11;

    public static final int DISABLED = BROKEN | CAPPED;

    /** {@link #spheres} and {@link #swept}: a centre and then a radius. */
    public static final int SPHERE = 4;

    public static final int RADIUS = 3;

    public static final int VELOCITY = 0;
    public static final int SPIN = 3;
    public static final int DAMPING = 6;
    public static final int GRAVITY_SCALE = 7;
    public static final int MOTION = 8;

    public static final int INVERSE_MASS = 0;

    /** What an impulse at the surface does to the speed of that surface through spin: r²/I, or 0 if it cannot turn. */
    public static final int SPIN_RESPONSE = 1;

    /** The square root, so that the product of two is their geometric mean. */
    public static final int ROOT_FRICTION = 2;

    public static final int BOUNCINESS = 3;
    public static final int HARDNESS = 4;
    static final int MATERIAL = 5;

    /** Where the body would go in this pass if nothing touched it. */
    public static final int PREDICTED = 0;

    /** Where it does go, and its velocity there. */
    public static final int MOVE = 3;

    public static final int END_VELOCITY = 6;
    public static final int PATH = 9;

    /** m·r²/I of a solid ball. */
    public static final float SOLID_BALL = 2.5f;

    public int count;
    public int[] flags = {};
    public int[] versions = {};
    public int[] layers = {};
    public int[] masks = {};
    public long[] groups = {};
    public int[] tiers = {};
    public double[] spheres = {};
    public float[] motion = {};
    float[] material = {};

    /** The rotation vector gathered since the last export. */
    public float[] turn = {};

    /** State: the timers of {@link SleepTimers}. */
    public float[] rest = {};

    public float[] path = {};

    /** The sphere that holds the whole of its predicted move. */
    public double[] swept = {};

    /** Its place in the solver's arrays plus one, or 0. */
    public int[] slots = {};

    void resize(int entities) {
        count = entities;
        if (entities > flags.length) {
            flags = Capacity.fit(flags, entities);
            int capacity = flags.length;
            versions = Arrays.copyOf(versions, capacity);
            layers = Arrays.copyOf(layers, capacity);
            masks = Arrays.copyOf(masks, capacity);
            groups = Arrays.copyOf(groups, capacity);
            tiers = Arrays.copyOf(tiers, capacity);
            spheres = Arrays.copyOf(spheres, capacity * SPHERE);
            motion = Arrays.copyOf(motion, capacity * MOTION);
            material = Arrays.copyOf(material, capacity * MATERIAL);
            turn = Arrays.copyOf(turn, capacity * 3);
            rest = Arrays.copyOf(rest, capacity * SleepTimers.REST);
            path = Arrays.copyOf(path, capacity * PATH);
            swept = Arrays.copyOf(swept, capacity * SPHERE);
            slots = Arrays.copyOf(slots, capacity);
        }
    }

    public boolean has(int entity, int flag) {
        return (flags[entity] & flag) != 0;
    }

    /** Tells whether any entity has a flag. With no early exit, the compiler reads many at once. */
    public boolean anyHas(int flag) {
        int all = 0;
        for (int entity = 0; entity < count; entity++) {
            all |= flags[entity];
        }
        return (all & flag) != 0;
    }

    public void setFlag(int entity, int flag, boolean isSet) {
        flags[entity] = isSet ? flags[entity] | flag : flags[entity] & ~flag;
    }

    /** Tells whether an entity is a dynamic body that takes part. */
    public boolean isActive(int entity) {
        return (flags[entity] & (DYNAMIC | DISABLED)) == DYNAMIC;
    }

    public boolean isAwake(int entity) {
        return (flags[entity] & (DYNAMIC | DISABLED | ASLEEP)) == DYNAMIC;
    }

    public double radius(int body) {
        return spheres[body * SPHERE + RADIUS];
    }

    public ColliderId id(int entity) {
        return ColliderId.of(new Entity(entity, versions[entity]));
    }

    public Vec3 center(int body) {
        return Packed.vector(spheres, body * SPHERE);
    }

    public float material(int body, int field) {
        return material[body * MATERIAL + field];
    }

    public void setMass(int body, double mass, boolean rotates) {
        float inverse = (float) (1 / Math.max(PhysicsLimits.MIN_MASS, Math.min(mass, PhysicsLimits.MAX_MASS)));
        material[body * MATERIAL + INVERSE_MASS] = inverse;
        material[body * MATERIAL + SPIN_RESPONSE] = rotates && radius(body) > 0 ? SOLID_BALL * inverse : 0;
    }

    public void setSurface(int body, double friction, double bounciness, double hardness) {
        material[body * MATERIAL + ROOT_FRICTION] = (float) Math.sqrt(Math.max(0, friction));
        material[body * MATERIAL + BOUNCINESS] = (float) Math.max(0, Math.min(bounciness, 1));
        material[body * MATERIAL + HARDNESS] = (float) Math.max(1e-6, hardness);
    }

    /** Returns the share of an overlap's push-out that the first of two dynamic bodies takes. */
    public float pushOutShare(int body, int other) {
        float own = material(body, INVERSE_MASS) / material(body, HARDNESS);
        return own / (own + material(other, INVERSE_MASS) / material(other, HARDNESS));
    }

    /** Marks a body as broken if any of its numbers is not finite. */
    public void checkFinite(int body) {
        double sum = 0;
        for (int field = 0; field < SPHERE; field++) {
            sum += spheres[body * SPHERE + field];
        }
        for (int field = 0; field < MOTION; field++) {
            sum += motion[body * MOTION + field];
        }
        for (int field = 0; field < MATERIAL; field++) {
            sum += material(body, field);
        }
        if (!Double.isFinite(sum + turn[body * 3] + turn[body * 3 + 1] + turn[body * 3 + 2])) {
            flags[body] |= BROKEN;
        }
    }

    public void wake(int body) {
        flags[body] &= ~ASLEEP;
        for (int field = 0; field < SleepTimers.REST; field++) {
            rest[body * SleepTimers.REST + field] = 0;
        }
    }

    public void wakeAll() {
        for (int entity = 0; entity < count; entity++) {
            wake(entity);
        }
    }

    public static float limitSpeed(double speed) {
        return limitSpeed((float) speed);
    }

    public static float limitSpeed(float speed) {
        float most = (float) PhysicsLimits.MAX_SPEED;
        return Math.abs(speed) > most ? Math.copySign(most, speed) : speed;
    }

    /** Returns the share of a velocity that is left after damping by rate × time: e⁻ˣ, in a form that cannot go negative. */
    public static float decay(float exponent) {
        return 1 / (1 + exponent * (1 + exponent / 2));
    }
}
