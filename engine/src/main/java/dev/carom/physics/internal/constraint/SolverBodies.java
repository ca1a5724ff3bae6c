package dev.carom.physics.internal.constraint;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.Prefetch;
import dev.carom.physics.internal.body.RigidBody;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;

/**
 * The bodies that have a constraint, packed tightly into slots. After them comes one fixed slot for each contact with
 * a static or a kinematic, moving as that does at the contact, so that every constraint is between two slots.
 */
public final class SolverBodies {
    public static final int VX = 0;
    public static final int VY = 1;
    public static final int VZ = 2;

    /** A ball's spin times its radius, which takes the radius out of every formula. Any other slot's spin. */
    public static final int UX = 3;

    public static final int UY = 4;
    public static final int UZ = 5;
    public static final int INVERSE_MASS = 6;
    public static final int SPIN_RESPONSE = 7;

    /** The move so far in this pass. */
    public static final int DX = 8;

    static final int DY = 9;
    static final int DZ = 10;

    /** The number of its constraints. */
    public static final int DEGREE = 11;

    public static final int STRIDE = 12;

    /** In {@link #extra}, after six numbers that carry the warm start: the acceleration, and the damping of one step. */
    public static final int PULL = 6;

    /** Also there: how readily it gives way to a push-out, 1 / (mass × hardness). */
    public static final int MOBILITY = 10;

    static final int DECAY = 9;

    /** Also there: 1 if it rests on a face. Threads only ever set it. */
    static final int ON_FACE = 11;

    /** In its place, for a fixed slot: 1 if it is one of several facets that a ball meets in turn. */
    public static final int IN_BEND = 11;

    /**
     * Per second: how fast a slow body that is wedged among others loses its spin. This stands in for the friction of real
     * contact patches; with points alone, a few balls of every pile would spin for ever and keep it awake.
     */
    private static final float WEDGED_DRAG = 6;

    /** Radians in a pass. A jointed body that turns faster does so step by step, since a wheel's axis may swing meanwhile. */
    private static final float STEPWISE_TURN = 0.02f;

    static final int CHUNK = 512;

    /** In {@link #angular}: the inverse mass along each axis, what a torque does to U, and the rotation vector so far. */
    public static final int INVERSE_MASSES = 0;

    public static final int MOMENTS = 3;
    public static final int PRODUCTS = 6;
    public static final int TURN = 9;

    public float[] state = {};
    public float[] extra = {};

    /** In use only in a pass with manifolds or joints. A ball's turn is times its radius, as its spin is. */
    public float[] angular = {};

    /** By slot, as above: the centre of mass at the start of the pass. */
    public double[] centers = {};

    /** By slot: its rotation at the start of the pass, or so far. */
    double[] rotations = {};

    int[] owners = {};

    /** By slot: whether {@link #rotations} follows its turn in each step. The others turn once, at the end. */
    boolean[] isTurned = {};

    /** Whether any fixed slot accelerates, or any body has a torque. Threads only ever set these. */
    boolean hasTurningSurface;

    boolean hasTorque;
    boolean hasAngular;

    private int contactFixedCount;

    /** The slots of bodies, and of bodies and fixed slots together. */
    int bodyCount;

    public int count;

    private final PhysicsContext context;
    private final Threads threads;
    private final Bodies bodies;

    private final Workers.Task storeTask = (chunk, worker) -> store(chunk);

    public SolverBodies(PhysicsContext context, Threads threads) {
        this.threads = threads;
        this.context = context;
        bodies = context.bodies;
    }

    /** Loads the bodies that a graph has numbered, and makes room for its fixed slots. */
    public void load(ConstraintGraph graph) {
        count = bodyCount
                + graph.fixedCount(ConstraintGraph.BALLS)
                + graph.fixedCount(ConstraintGraph.MANIFOLDS)
                + graph.jointFixedCount;
        contactFixedCount = count - bodyCount - graph.jointFixedCount;
        hasAngular = graph.has(ConstraintGraph.MANIFOLDS) || graph.has(ConstraintGraph.JOINTS);
        hasTurningSurface = false;
        hasTorque = false;
        state = Capacity.fit(state, count * STRIDE);
        extra = Capacity.fit(extra, count * STRIDE);
        angular = Capacity.fit(angular, hasAngular ? count * STRIDE : 0);
        centers = Capacity.fit(centers, hasAngular ? 3 * count : 0);
        rotations = Capacity.fit(rotations, hasAngular ? 4 * count : 0);
        isTurned = hasAngular && isTurned.length < bodyCount ? new boolean[owners.length] : isTurned;
        run(visits(), graph.loadSlotsTask);
    }

    void loadChunk(int chunk, ConstraintGraph graph) {
        Prefetch.bodies(bodies, owners, chunk * CHUNK, Math.min(bodyCount, (chunk + 1) * CHUNK));
        for (int index = chunk * CHUNK, end = Math.min(visits(), index + CHUNK); index < end; index++) {
            int slot = visited(index);
            if (slot >= 0) {
                load(slot, graph.degree(slot));
            }
        }
    }

    /** Where most entities are balls with a slot, loading and storing go in their order, and so read their arrays as streams. */
    private boolean goesByEntity() {
        return bodies.rigidCount == 0 && 2 * bodyCount > bodies.count;
    }

    private int visits() {
        return goesByEntity() ? bodies.count : bodyCount;
    }

    private int visited(int index) {
        return goesByEntity() ? bodies.slots[index] - 1 : index;
    }

    boolean isTurned(int at) {
        return at < fixedStart() && isTurned[at / STRIDE];
    }

    /** Returns where the first fixed slot starts. */
    public int fixedStart() {
        return bodyCount * STRIDE;
    }

    /** Returns what turns a body's U into its spin. */
    float spinScale(int body) {
        return bodies.has(body, Bodies.RIGID) || bodies.material(body, Bodies.SPIN_RESPONSE) == 0
                ? 1
                : 1 / (float) bodies.radius(body);
    }

    /** Returns where a body's slot starts. */
    public int of(int body) {
        return (bodies.slots[body] - 1) * STRIDE;
    }

    private void load(int slot, int degree) {
        int body = owners[slot];
        int at = slot * STRIDE;
        int motion = body * Bodies.MOTION;
        float radius = bodies.has(body, Bodies.RIGID)
                ? 1
                : bodies.material(body, Bodies.SPIN_RESPONSE) > 0 ? (float) bodies.radius(body) : 0;
        int spin = motion + Bodies.SPIN;
        float[] from = bodies.motion;
        Float3.copy(from, motion + Bodies.VELOCITY, state, at + VX);
        Float3.put(state, at + UX, from[spin] * radius, from[spin + 1] * radius, from[spin + 2] * radius);
        Float3.zero(state, at + DX);
        Float3.zero(extra, at + VX);
        Float3.zero(extra, at + UX);
        state[at + INVERSE_MASS] = bodies.material(body, Bodies.INVERSE_MASS);
        state[at + SPIN_RESPONSE] = bodies.material(body, Bodies.SPIN_RESPONSE);
        state[at + DEGREE] = degree;
        extra[at + ON_FACE] = 0;
        extra[at + MOBILITY] = state[at + INVERSE_MASS] / bodies.material(body, Bodies.HARDNESS);
        float damping = bodies.motion[motion + Bodies.DAMPING] + (float) context.settings.config.airFriction();
        extra[at + DECAY] = damping == 0 ? 1 : Bodies.decay(context.settings.stepSeconds * damping);
        readGravity(slot);
        if (bodies.has(body, Bodies.FORCED)) {
            hasTorque = true;
        }
        if (hasAngular) {
            loadAngular(body, at);
        }
    }

    private void loadAngular(int body, int at) {
        float turn = STEPWISE_TURN / (float) context.settings.passSeconds;
        isTurned[at / STRIDE] = bodies.has(body, Bodies.JOINTED) && Float3.squaredLength(state, at + UX) > turn * turn;
        float inverseMass = state[at + INVERSE_MASS];
        if (bodies.has(body, Bodies.RIGID)) {
            RigidBody rigid = bodies.rigid(body);
            Vec3d free = rigid.freeLinear;
            Float3.put(
                    angular,
                    at + INVERSE_MASSES,
                    inverseMass * (float) free.x,
                    inverseMass * (float) free.y,
                    inverseMass * (float) free.z);
            rigid.inverseInertia.moments.store(angular, at + MOMENTS);
            rigid.inverseInertia.products.store(angular, at + PRODUCTS);
            rigid.transform.rotation.store(rotations, at / STRIDE * 4);
            rigid.center.store(centers, at / STRIDE * 3);
        } else {
            float response = state[at + SPIN_RESPONSE] * spinScale(body);
            Float3.put(angular, at + INVERSE_MASSES, inverseMass, inverseMass, inverseMass);
            Float3.put(angular, at + MOMENTS, response, response, response);
            Float3.zero(angular, at + PRODUCTS);
            System.arraycopy(bodies.spheres, body * Bodies.SPHERE, centers, at / STRIDE * 3, 3);
        }
        Float3.zero(angular, at + TURN);
    }

    /** Sets up the fixed slot for a joint's side, from its pose and its motion over the pass, and returns where it starts. */
    int loadFixed(int fixed, RigidTransform pose, Vec3d shift, Vec3d turn) {
        int slot = bodyCount + contactFixedCount + fixed;
        int at = slot * STRIDE;
        float rate = (float) (1 / context.settings.passSeconds);
        Arrays.fill(state, at, at + STRIDE, 0);
        Arrays.fill(extra, at, at + STRIDE, 0);
        Arrays.fill(angular, at, at + STRIDE, 0);
        Float3.add(state, at + VX, rate, (float) shift.x, (float) shift.y, (float) shift.z);
        Float3.add(state, at + UX, rate, (float) turn.x, (float) turn.y, (float) turn.z);
        pose.position.store(centers, 3 * slot);
        pose.rotation.store(rotations, 4 * slot);
        return at;
    }

    /** Sets up the fixed slot for a collider's point, and returns where it starts. */
    int loadFixed(int fixed, ColliderProxy proxy, ContactList contacts, int contact, double[] point, int pointAt) {
        int at = (bodyCount + fixed) * STRIDE;
        Arrays.fill(state, at, at + STRIDE, 0);
        if (hasAngular) {
            Arrays.fill(angular, at, at + STRIDE, 0);
        }
        for (int axis = 0; proxy.isMoving && axis < 3; axis++) {
            state[at + VX + axis] =
                    (float) (proxy.travel(axis, contacts.number(contact, ContactList.TIME), point, pointAt)
                            / context.settings.passSeconds);
        }
        Float3.zero(extra, at + PULL);
        if (proxy.isMoving && proxy.turn.length() > 0) {
            curve(at, proxy, contacts, contact);
        }
        state[at + DEGREE] = 1;
        extra[at + MOBILITY] = 0;
        return at;
    }

    /**
     * Under a body that moves at v, a surface that turns at ω changes its velocity by ω × v. Without that, a rider follows
     * the tangent and creeps outward. The slot starts half a step behind, so that the steps add up to the arc's chord.
     */
    private void curve(int at, ColliderProxy proxy, ContactList contacts, int contact) {
        int from = bodies.owner(contacts.self(contact)) * Bodies.MOTION + Bodies.VELOCITY;
        double rate = 1 / context.settings.passSeconds;
        Vec3d turn = proxy.turn;
        double vx = bodies.motion[from] - proxy.shift.x * rate;
        double vy = bodies.motion[from + 1] - proxy.shift.y * rate;
        double vz = bodies.motion[from + 2] - proxy.shift.z * rate;
        double x = (turn.y * vz - turn.z * vy) * rate;
        double y = (turn.z * vx - turn.x * vz) * rate;
        double z = (turn.x * vy - turn.y * vx) * rate;
        int normal = contact * ContactList.FLOATS + ContactList.NORMAL;
        Float3.put(extra, at + PULL, (float) x, (float) y, (float) z);
        Float3.add(
                extra,
                at + PULL,
                (float) -contacts.along(contact, x, y, z),
                contacts.floats[normal],
                contacts.floats[normal + 1],
                contacts.floats[normal + 2]);
        Float3.add(
                state,
                at + VX,
                -context.settings.stepSeconds / 2,
                extra[at + PULL],
                extra[at + PULL + 1],
                extra[at + PULL + 2]);
        hasTurningSurface = true;
    }

    void readGravity(int slot) {
        int at = slot * STRIDE;
        context.gravity.at(bodies, owners[slot], state[at + DX], state[at + DY], state[at + DZ], extra, at + PULL);
    }

    /** Hands each body its move and its final velocity. */
    public void store() {
        run(visits(), storeTask);
    }

    void run(int slots, Workers.Task task) {
        threads.run(Workers.chunks(slots, CHUNK), task);
    }

    private boolean isWedged(int at, int body) {
        return state[at + DEGREE] > 1
                && SleepTimers.isSlow(bodies, body, state, at + VX)
                && bodies.material(body, Bodies.ROOT_FRICTION) > 0;
    }

    private void store(int chunk) {
        for (int index = chunk * CHUNK, end = Math.min(visits(), index + CHUNK); index < end; index++) {
            int slot = visited(index);
            if (slot < 0) {
                continue;
            }
            int body = owners[slot];
            int at = slot * STRIDE;
            if (bodies.has(body, Bodies.RIGID)) {
                storeRigid(bodies.rigid(body), at);
                continue;
            }
            boolean rotates = state[at + SPIN_RESPONSE] > 0;
            boolean isWedged = isWedged(at, body);
            bodies.setFlag(body, Bodies.WEDGED, isWedged);
            float toSpin = (isWedged ? Bodies.decay(WEDGED_DRAG * (float) context.settings.passSeconds) : 1)
                    / (float) bodies.radius(body);
            Float3.copy(state, at + DX, bodies.path, body * Bodies.PATH + Bodies.MOVE);
            Float3.copy(state, at + VX, bodies.path, body * Bodies.PATH + Bodies.END_VELOCITY);
            if (rotates) {
                Float3.put(
                        bodies.motion,
                        body * Bodies.MOTION + Bodies.SPIN,
                        Bodies.limitSpeed(state[at + UX] * toSpin),
                        Bodies.limitSpeed(state[at + UY] * toSpin),
                        Bodies.limitSpeed(state[at + UZ] * toSpin));
            }
        }
    }

    private void storeRigid(RigidBody body, int at) {
        Float3.copy(state, at + VX, bodies.path, body.entity * Bodies.PATH + Bodies.END_VELOCITY);
        Float3.copy(state, at + UX, bodies.motion, body.entity * Bodies.MOTION + Bodies.SPIN);
        bodies.setFlag(body.entity, Bodies.WEDGED, state[at + DEGREE] > 2 || extra[at + ON_FACE] != 0);
        body.move.load(state, at + DX);
        body.turn.load(angular, at + TURN);
        body.endRotation.load(rotations, at / STRIDE * 4);
        if (!isTurned(at)) {
            body.endRotation.turn(body.turn.x, body.turn.y, body.turn.z);
        }
        body.writePaths(bodies, Bodies.MOVE);
    }

    /** Returns the normal's dot product with the difference of two slots' vectors. */
    public static float along(float[] state, int a, int b, float nx, float ny, float nz) {
        return (state[a] - state[b]) * nx + (state[a + 1] - state[b + 1]) * ny + (state[a + 2] - state[b + 2]) * nz;
    }

    /** Applies an impulse at an arm, which lies in an array, and an angular impulse to a slot. */
    public void apply(int slot, float[] arms, int arm, float x, float y, float z, float tx, float ty, float tz) {
        float turnX = tx + arms[arm + 1] * z - arms[arm + 2] * y;
        float turnY = ty + arms[arm + 2] * x - arms[arm] * z;
        float turnZ = tz + arms[arm] * y - arms[arm + 1] * x;
        float moveX = x * angular[slot];
        float moveY = y * angular[slot + 1];
        float moveZ = z * angular[slot + 2];
        addSpin(state, slot + UX, angular, slot, turnX, turnY, turnZ);
        Float3.add(state, slot + VX, 1, moveX, moveY, moveZ);
    }

    /** Adds what an angular impulse does to a slot's U. */
    public static void addSpin(float[] to, int at, float[] angular, int slot, float x, float y, float z) {
        int moments = slot + MOMENTS;
        float yz = angular[moments + 3];
        float zx = angular[moments + 4];
        float xy = angular[moments + 5];
        Float3.add(
                to,
                at,
                1,
                angular[moments] * x + xy * y + zx * z,
                xy * x + angular[moments + 1] * y + yz * z,
                zx * x + yz * y + angular[moments + 2] * z);
    }
}
