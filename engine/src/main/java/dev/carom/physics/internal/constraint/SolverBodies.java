package dev.carom.physics.internal.constraint;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.SleepTimers;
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

    /** The spin times the radius, which takes the radius out of every formula. */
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

    private static final int DECAY = 9;

    /**
     * Per second: how fast a slow body that is wedged among others loses its spin. This stands in for the friction of real
     * contact patches; with points alone, a few balls of every pile would spin for ever and keep it awake.
     */
    private static final float WEDGED_DRAG = 6;

    private static final int CHUNK = 512;

    public float[] state = {};
    public float[] extra = {};
    int[] owners = {};

    /** The slots of bodies, and of bodies and fixed slots together. */
    int bodyCount;

    public int count;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final Workers.Task measureTask = (chunk, worker) -> measure(chunk);
    private final Workers.Task accelerateTask = (chunk, worker) -> accelerate(chunk);
    private final Workers.Task carryOnTask = (chunk, worker) -> {
        measure(chunk);
        accelerate(chunk);
    };
    private final Workers.Task advanceTask = (chunk, worker) -> advance(chunk);
    private final Workers.Task storeTask = (chunk, worker) -> store(chunk);

    public SolverBodies(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
    }

    void reserve(int fixedSlots) {
        count = bodyCount + fixedSlots;
        state = Capacity.fit(state, count * STRIDE);
        extra = Capacity.fit(extra, count * STRIDE);
    }

    /** Returns where a body's slot starts. */
    int of(int body) {
        return (bodies.slots[body] - 1) * STRIDE;
    }

    void load(int slot, int degree) {
        int body = owners[slot];
        int at = slot * STRIDE;
        int motion = body * Bodies.MOTION;
        float radius = bodies.material(body, Bodies.SPIN_RESPONSE) > 0 ? (float) bodies.radius(body) : 0;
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
        extra[at + MOBILITY] = state[at + INVERSE_MASS] / bodies.material(body, Bodies.HARDNESS);
        float damping = bodies.motion[motion + Bodies.DAMPING] + (float) context.settings.config.airFriction();
        extra[at + DECAY] = damping == 0 ? 1 : Bodies.decay(context.settings.stepSeconds * damping);
        readGravity(slot);
    }

    /** Sets up the fixed slot for a collider, and returns where it starts. */
    int loadFixed(int fixed, ColliderProxy proxy, ContactList contacts, int contact) {
        int at = (bodyCount + fixed) * STRIDE;
        Arrays.fill(state, at, at + STRIDE, 0);
        for (int axis = 0; proxy.isMoving && axis < 3; axis++) {
            double travel =
                    proxy.travel(axis, contacts.number(contact, ContactList.TIME), contacts.points, 3 * contact);
            state[at + VX + axis] = (float) (travel / context.settings.passSeconds);
        }
        Float3.zero(extra, at + PULL);
        state[at + DEGREE] = 1;
        extra[at + MOBILITY] = 0;
        return at;
    }

    private void readGravity(int slot) {
        int at = slot * STRIDE;
        int place = owners[slot] * Bodies.SPHERE;
        context.gravity.at(
                bodies.spheres[place] + state[at + DX],
                bodies.spheres[place + 1] + state[at + DY],
                bodies.spheres[place + 2] + state[at + DZ],
                bodies.motion[owners[slot] * Bodies.MOTION + Bodies.GRAVITY_SCALE],
                extra,
                at + PULL);
    }

    /**
     * Notes what the contacts did to each body in the last step. Doing the same again is the next step's warm start,
     * which thus needs no sweep over the contacts.
     */
    public void measureContacts() {
        run(bodyCount, measureTask);
    }

    /** Applies damping, gravity and the measured warm start. */
    public void accelerate() {
        run(bodyCount, accelerateTask);
    }

    public void measureAndAccelerate() {
        run(bodyCount, carryOnTask);
    }

    public void advance() {
        run(count, advanceTask);
    }

    /** Hands each body its move and its final velocity. */
    public void store() {
        run(bodyCount, storeTask);
    }

    private void run(int slots, Workers.Task task) {
        context.workers.run(Workers.chunks(slots, CHUNK), task);
    }

    private void measure(int chunk) {
        for (int at = chunk * CHUNK * STRIDE, end = Math.min(bodyCount, (chunk + 1) * CHUNK) * STRIDE;
                at < end;
                at += STRIDE) {
            measureChange(at + VX);
            measureChange(at + UX);
        }
    }

    private void measureChange(int at) {
        Float3.put(extra, at, state[at] - extra[at], state[at + 1] - extra[at + 1], state[at + 2] - extra[at + 2]);
    }

    private void accelerate(int chunk) {
        float step = context.settings.stepSeconds;
        for (int at = chunk * CHUNK * STRIDE, end = Math.min(bodyCount, (chunk + 1) * CHUNK) * STRIDE;
                at < end;
                at += STRIDE) {
            float decay = extra[at + DECAY];
            repeatChange(
                    at + VX,
                    state[at + VX] * decay + extra[at + PULL] * step,
                    state[at + VY] * decay + extra[at + PULL + 1] * step,
                    state[at + VZ] * decay + extra[at + PULL + 2] * step);
            repeatChange(at + UX, state[at + UX], state[at + UY], state[at + UZ]);
        }
    }

    /** Adds the measured change to a free velocity, and keeps the free one to measure the next change from. */
    private void repeatChange(int at, float x, float y, float z) {
        Float3.put(state, at, x + extra[at], y + extra[at + 1], z + extra[at + 2]);
        Float3.put(extra, at, x, y, z);
    }

    private void advance(int chunk) {
        float step = context.settings.stepSeconds;
        int end = Math.min(count, (chunk + 1) * CHUNK);
        for (int at = chunk * CHUNK * STRIDE; at < end * STRIDE; at += STRIDE) {
            Float3.add(state, at + DX, step, state[at + VX], state[at + VY], state[at + VZ]);
        }
        for (int slot = chunk * CHUNK; !context.gravity.isUniform() && slot < Math.min(end, bodyCount); slot++) {
            readGravity(slot);
        }
    }

    private boolean isWedged(int at, int body) {
        return state[at + DEGREE] > 1
                && SleepTimers.isSlow(bodies, body, state, at + VX)
                && bodies.material(body, Bodies.ROOT_FRICTION) > 0;
    }

    private void store(int chunk) {
        for (int slot = chunk * CHUNK, end = Math.min(bodyCount, slot + CHUNK); slot < end; slot++) {
            int body = owners[slot];
            int at = slot * STRIDE;
            boolean rotates = state[at + SPIN_RESPONSE] > 0;
            float toSpin = (isWedged(at, body) ? Bodies.decay(WEDGED_DRAG * (float) context.settings.passSeconds) : 1)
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

    /** Returns the normal's dot product with the difference of two slots' vectors. */
    public static float along(float[] state, int a, int b, float nx, float ny, float nz) {
        return (state[a] - state[b]) * nx + (state[a + 1] - state[b + 1]) * ny + (state[a + 2] - state[b + 2]) * nz;
    }
}
