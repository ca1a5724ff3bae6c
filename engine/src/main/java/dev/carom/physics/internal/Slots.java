package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;
import java.util.Arrays;

/**
 * The bodies that have a contact to solve, packed tightly. After them comes one immovable stand-in for each contact with
 * a solid, moving as the solid does at that point, so that every constraint is between two slots.
 */
final class Slots {
    static final int VX = 0;
    static final int VY = 1;
    static final int VZ = 2;

    /** The spin times the radius, which takes the radius out of every formula. */
    static final int UX = 3;

    static final int UY = 4;
    static final int UZ = 5;
    static final int INVERSE_MASS = 6;
    static final int SPIN_RESPONSE = 7;

    /** The move so far in this pass. */
    static final int DX = 8;

    static final int DY = 9;
    static final int DZ = 10;

    /** The number of its constraints. */
    static final int DEGREE = 11;

    static final int STRIDE = 12;

    /** In {@link #extra}, after six numbers that carry the warm start: the acceleration, and the damping of one step. */
    static final int PULL = 6;

    /** Also there: how readily it gives way to a push-out, 1 / (mass × hardness). */
    static final int GIVE = 10;

    private static final int DECAY = 9;

    /**
     * Per second: how fast a slow body that is wedged among others loses its spin. This stands in for the friction of real
     * contact patches; with points alone, a few balls of every pile would spin for ever and keep it awake.
     */
    private static final float WEDGED_DRAG = 6;

    private static final int CHUNK = 512;

    float[] state = {};
    float[] extra = {};
    int[] owners = {};

    /** The slots of bodies, and of bodies and stand-ins together. */
    int bodyCount;

    int count;

    private final Space space;
    private final Bodies bodies;
    private final Workers.Task measureTask = (chunk, worker) -> measure(chunk);
    private final Workers.Task accelerateTask = (chunk, worker) -> accelerate(chunk);
    private final Workers.Task carryOnTask = (chunk, worker) -> {
        measure(chunk);
        accelerate(chunk);
    };
    private final Workers.Task advanceTask = (chunk, worker) -> advance(chunk);
    private final Workers.Task storeTask = (chunk, worker) -> store(chunk);

    Slots(Space space) {
        this.space = space;
        bodies = space.bodies;
    }

    void reserve(int standIns) {
        count = bodyCount + standIns;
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
        Triples.copy(from, motion + Bodies.VELOCITY, state, at + VX);
        Triples.put(state, at + UX, from[spin] * radius, from[spin + 1] * radius, from[spin + 2] * radius);
        Triples.zero(state, at + DX);
        Triples.zero(extra, at + VX);
        Triples.zero(extra, at + UX);
        state[at + INVERSE_MASS] = bodies.material(body, Bodies.INVERSE_MASS);
        state[at + SPIN_RESPONSE] = bodies.material(body, Bodies.SPIN_RESPONSE);
        state[at + DEGREE] = degree;
        extra[at + GIVE] = state[at + INVERSE_MASS] / bodies.material(body, Bodies.HARDNESS);
        float damping = bodies.motion[motion + Bodies.DAMPING] + (float) space.settings.config.airFriction();
        extra[at + DECAY] = damping == 0 ? 1 : Flight.decay(space.settings.stepSeconds * damping);
        readGravity(slot);
    }

    /** Sets up the stand-in for a solid, and returns where it starts. */
    int loadStandIn(int standIn, Solid solid, ContactList manifold, int contact) {
        int at = (bodyCount + standIn) * STRIDE;
        Arrays.fill(state, at, at + STRIDE, 0);
        for (int axis = 0; solid.isMoving && axis < 3; axis++) {
            double travel =
                    solid.travel(axis, manifold.number(contact, ContactList.TIME), manifold.points, 3 * contact);
            state[at + VX + axis] = (float) (travel / space.settings.passSeconds);
        }
        Triples.zero(extra, at + PULL);
        state[at + DEGREE] = 1;
        extra[at + GIVE] = 0;
        return at;
    }

    private void readGravity(int slot) {
        int at = slot * STRIDE;
        int place = owners[slot] * Bodies.SPHERE;
        space.gravity.at(
                bodies.place[place] + state[at + DX],
                bodies.place[place + 1] + state[at + DY],
                bodies.place[place + 2] + state[at + DZ],
                bodies.motion[owners[slot] * Bodies.MOTION + Bodies.GRAVITY_SCALE],
                extra,
                at + PULL);
    }

    /**
     * Notes what the contacts did to each body in the last step. Doing the same again is the next step's warm start,
     * which thus needs no sweep over the contacts.
     */
    void measureContacts() {
        run(bodyCount, measureTask);
    }

    /** Applies damping, gravity and the measured warm start. */
    void accelerate() {
        run(bodyCount, accelerateTask);
    }

    void measureAndAccelerate() {
        run(bodyCount, carryOnTask);
    }

    void advance() {
        run(count, advanceTask);
    }

    /** Hands each body its move and its final velocity. */
    void store() {
        run(bodyCount, storeTask);
    }

    private void run(int slots, Workers.Task task) {
        space.workers.run(Workers.chunks(slots, CHUNK), task);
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
        Triples.put(extra, at, state[at] - extra[at], state[at + 1] - extra[at + 1], state[at + 2] - extra[at + 2]);
    }

    private void accelerate(int chunk) {
        float step = space.settings.stepSeconds;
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
        Triples.put(state, at, x + extra[at], y + extra[at + 1], z + extra[at + 2]);
        Triples.put(extra, at, x, y, z);
    }

    private void advance(int chunk) {
        float step = space.settings.stepSeconds;
        int end = Math.min(count, (chunk + 1) * CHUNK);
        for (int at = chunk * CHUNK * STRIDE; at < end * STRIDE; at += STRIDE) {
            Triples.add(state, at + DX, step, state[at + VX], state[at + VY], state[at + VZ]);
        }
        for (int slot = chunk * CHUNK; !space.gravity.isUniform() && slot < Math.min(end, bodyCount); slot++) {
            readGravity(slot);
        }
    }

    private boolean isWedged(int at, int body) {
        return state[at + DEGREE] > 1
                && Sleep.isSlow(bodies, body, state, at + VX)
                && bodies.material(body, Bodies.ROOT_FRICTION) > 0;
    }

    private void store(int chunk) {
        for (int slot = chunk * CHUNK, end = Math.min(bodyCount, slot + CHUNK); slot < end; slot++) {
            int body = owners[slot];
            int at = slot * STRIDE;
            boolean rotates = state[at + SPIN_RESPONSE] > 0;
            float toSpin = (isWedged(at, body) ? Flight.decay(WEDGED_DRAG * (float) space.settings.passSeconds) : 1)
                    / (float) bodies.radius(body);
            Triples.copy(state, at + DX, bodies.path, body * Bodies.PATH + Bodies.MOVE);
            Triples.copy(state, at + VX, bodies.path, body * Bodies.PATH + Bodies.END_VELOCITY);
            if (rotates) {
                Triples.put(
                        bodies.motion,
                        body * Bodies.MOTION + Bodies.SPIN,
                        Bodies.limitSpeed(state[at + UX] * toSpin),
                        Bodies.limitSpeed(state[at + UY] * toSpin),
                        Bodies.limitSpeed(state[at + UZ] * toSpin));
            }
        }
    }
}
