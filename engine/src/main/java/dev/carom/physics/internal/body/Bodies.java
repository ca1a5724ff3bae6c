package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsVelocity;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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

    /** A dynamic entity that has a {@link RigidCollider}, and is thus no ball. */
    public static final int RIGID = 1 << 12;

    /** A rigid collider on another entity's body. It has no motion of its own. */
    public static final int PART = 1 << 13;

    /** Has a force, a torque, a lock or angular damping in {@link #extras}. */
    public static final int FORCED = 1 << 14;

    /** In a gravity zone, and in one that replaces all other gravity. */
    public static final int IN_ZONE = 1 << 15;

    public static final int ZONE_REPLACES = 1 << 16;
    public static final int ROLLING_RESISTED = 1 << 17;

    /** A rigid body that has parts. */
    public static final int COMPOUND = 1 << 23;

    /** Has a joint that turns off a collision. */
    public static final int IGNORES_SOME = 1 << 18;

    /** A rigid collider that has hardly moved since its manifolds were made, so that it keeps them in this pass. */
    public static final int SETTLED = 1 << 21;

    /** A rigid collider that only the solver has moved since the last pass, so that some of its manifolds may stand. */
    public static final int UNEDITED = 1 << 24;

    /** A rigid collider with a surface velocity. */
    public static final int CONVEYOR = 1 << 22;

    /** A rigid body that a joint names. */
    public static final int JOINTED = 1 << 20;

    /** Cannot roll or swing freely: a slow ball with several contacts, or a rigid body with more, or on a face. */
    public static final int WEDGED = 1 << 19;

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

    /** In {@link #extras}, which a plain ball never touches. */
    public static final int FORCE = 0;

    public static final int TORQUE = 3;
    public static final int ZONE_GRAVITY = 6;
    public static final int ANGULAR_DAMPING = 9;
    public static final int ROLLING_RESISTANCE = 10;
    public static final int EXTRAS = 11;

    /** In {@link #drift}, which is otherwise at most 1. */
    public static final float EDITED = 2;

    public int count;

    /** The number of entities that are {@link #RIGID}. */
    public int rigidCount;

    public float[] extras = {};

    /** State, by rigid body: the path that its surface has taken since its manifolds were made, as a share of what they allow. */
    public float[] drift = {};

    @Nullable
    RigidCollider[] colliders = {};

    /** By rigid collider: its {@link RigidCollider#innerRadius}, and the entities that its body's joints keep it from colliding with. */
    double[] innerRadii = {};

    int[][] ignored = {};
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
            drift = Arrays.copyOf(drift, capacity);
            extras = Arrays.copyOf(extras, capacity * EXTRAS);
            colliders = Arrays.copyOf(colliders, capacity);
            innerRadii = Arrays.copyOf(innerRadii, capacity);
            ignored = Arrays.copyOf(ignored, capacity);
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

    /** Returns the radius of the largest sphere about its centre that fits inside. */
    public double innerRadius(int body) {
        return has(body, RIGID) ? innerRadii[body] : radius(body);
    }

    public RigidCollider collider(int entity) {
        return Objects.requireNonNull(colliders[entity]);
    }

    public RigidBody rigid(int entity) {
        return collider(entity).body;
    }

    /** Tells whether an entity is a {@link RigidBody}'s own, and takes part. */
    public boolean isRigidBody(int entity) {
        return (flags[entity] & (RIGID | PART | DISABLED)) == RIGID;
    }

    /** Returns the body that a part belongs to, and any other entity itself. */
    public int owner(int entity) {
        return has(entity, PART) ? rigid(entity).entity : entity;
    }

    public float rollingResistance(int body) {
        return has(body, ROLLING_RESISTED) ? extras[body * EXTRAS + ROLLING_RESISTANCE] : 0;
    }

    /** Writes the change of a body's spin that a torque gives in a second. */
    public Vec3d angularAcceleration(int body, Vec3d torque, Vec3d out) {
        if (has(body, RIGID)) {
            return rigid(body).inverseInertia.times(torque, out);
        }
        float response = material(body, SPIN_RESPONSE);
        return out.set(torque).scale(response == 0 ? 0 : response / (radius(body) * radius(body)));
    }

    public Shape shape(int body) {
        return has(body, RIGID) ? collider(body).piece.shape : new Sphere(radius(body));
    }

    /** Returns the pose of a dynamic entity's shape. A ball's has no rotation. */
    public Pose pose(int body) {
        return has(body, RIGID) ? collider(body).piece.transform.toPose() : Pose.at(center(body));
    }

    /** Returns the velocity of a dynamic entity's body at a point. */
    public Vec3 velocityAt(int entity, Vec3 point) {
        int body = owner(entity);
        Vec3 arm = point.minus(centerOfMass(body, new Vec3d()).toVec3());
        return Packed.vector(motion, body * MOTION + VELOCITY)
                .plus(Packed.vector(motion, body * MOTION + SPIN).cross(arm));
    }

    /** Returns what an impulse at a point does to the velocities of a dynamic entity's body. */
    public PhysicsVelocity response(int entity, Vec3 impulse, Vec3 point) {
        int body = owner(entity);
        Vec3d scratch = new Vec3d();
        Vec3 torque = point.minus(centerOfMass(body, scratch).toVec3()).cross(impulse);
        Vec3 free = has(body, RIGID) ? rigid(body).freeLinear.toVec3() : Vec3.all(1);
        return new PhysicsVelocity(
                impulse.times(free).times(material(body, INVERSE_MASS)),
                angularAcceleration(body, scratch.set(torque), scratch).toVec3());
    }

    /** Writes a body's centre of mass. */
    public Vec3d centerOfMass(int body, Vec3d out) {
        return has(body, RIGID) ? out.set(rigid(body).center) : out.load(spheres, body * SPHERE);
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
        boolean areBalls = ((flags[body] | flags[other]) & RIGID) == 0;
        float own = material(owner(body), INVERSE_MASS) / (areBalls ? material(body, HARDNESS) : 1);
        return own / (own + material(owner(other), INVERSE_MASS) / (areBalls ? material(other, HARDNESS) : 1));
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

    public void wake(int entity) {
        int body = owner(entity);
        flags[body] &= ~ASLEEP;
        if (has(body, RIGID)) {
            drift[body] = EDITED;
        }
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

    /** Makes a rigid body find its manifolds anew in the next pass, though this one has not ended. */
    void unsettle(int body) {
        if (has(body, RIGID)) {
            flags[body] |= SETTLED;
            drift[body] = 1;
        }
    }
}
