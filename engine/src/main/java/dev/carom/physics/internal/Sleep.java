package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import java.util.Arrays;

/** Puts islands of touching bodies to sleep when all of them have rested, and wakes them when one is disturbed. */
final class Sleep {
    /** Metres a second below which a body rests. More would freeze balls that still visibly roll. */
    private static final float REST_SPEED = 0.05f;

    /** Seconds of rest before sleep. */
    private static final float REST_TIME = 0.5f;

    /** Metres a second that a resting body may gain. A ball that starts down a gentle slope gains more. */
    private static final float SPEEDING_UP = 0.002f;

    /**
     * With no rolling resistance, a few balls roll about in the hollows of every pile for ever. One that has stayed below
     * this multiple of the rest speed for a second is stopped by an island that outweighs all such stragglers fifty times.
     */
    private static final float STRAGGLING = 4;

    private static final float STRAGGLE_TIME = 1;
    private static final float OUTWEIGHING = 50;

    /** In {@link Bodies#rest}: how long it has rested, its speed when that began, and how long it has straggled. */
    private static final int TIME = 0;

    private static final int SPEED = 1;
    private static final int SLOW_TIME = 2;
    static final int REST = 3;

    /** In place of the speed. */
    private static final float SLEEPING = -1;

    private final Space space;
    private final Bodies bodies;
    private int[] parents = {};

    /** By island: the mass at rest, less that of the stragglers times {@link #OUTWEIGHING}. */
    private double[] balances = {};

    Sleep(Space space) {
        this.space = space;
        bodies = space.bodies;
    }

    static boolean isSleeper(Bodies bodies, int entity) {
        return bodies.isActive(entity) && bodies.has(entity, Bodies.ASLEEP);
    }

    static boolean hasRested(Bodies bodies, int body) {
        return bodies.rest[body * REST + TIME] >= REST_TIME;
    }

    /** Makes a body restless. Its island wakes before the solver runs. */
    static void disturb(Bodies bodies, int body) {
        bodies.rest[body * REST + TIME] = 0;
        bodies.rest[body * REST + SLOW_TIME] = 0;
    }

    /** Times the rest of a body that has just moved. One that drifts freely never rests, however slowly it goes. */
    static void watch(Bodies bodies, int body, float seconds) {
        float radius = (float) bodies.radius(body);
        float limit = restSpeed(bodies, body);
        float squared = Math.max(
                Triples.squaredLength(bodies.motion, body * Bodies.MOTION + Bodies.VELOCITY),
                Triples.squaredLength(bodies.path, body * Bodies.PATH + Bodies.MOVE) / (seconds * seconds));
        float spin = bodies.material(body, Bodies.SPIN_RESPONSE) > 0
                ? Triples.squaredLength(bodies.motion, body * Bodies.MOTION + Bodies.SPIN) * radius * radius
                : 0;
        if (bodies.slots[body] == 0 ? squared + spin > 0 : squared > STRAGGLING * STRAGGLING * limit * limit) {
            bodies.wake(body);
            return;
        }
        bodies.rest[body * REST + SLOW_TIME] = Math.min(STRAGGLE_TIME, bodies.rest[body * REST + SLOW_TIME] + seconds);
        float speed = (float) Math.sqrt(Math.max(squared, spin));
        if (speed > limit
                || bodies.rest[body * REST + TIME] == 0
                || speed > bodies.rest[body * REST + SPEED] + SPEEDING_UP) {
            bodies.rest[body * REST + TIME] = 0;
            bodies.rest[body * REST + SPEED] = speed;
        }
        bodies.rest[body * REST + TIME] = Math.min(REST_TIME, bodies.rest[body * REST + TIME] + seconds);
    }

    private static float restSpeed(Bodies bodies, int body) {
        return Math.min(REST_SPEED, (float) bodies.radius(body) / 2);
    }

    /** Tells whether a velocity, which lies in an array, would count as rest for a body. */
    static boolean isSlow(Bodies bodies, int body, float[] velocities, int at) {
        float limit = restSpeed(bodies, body);
        return Triples.squaredLength(velocities, at) <= limit * limit;
    }

    /** Wakes each sleeper whose neighbour has been edited, removed or disabled since the last pass. */
    void wakeNeighbours() {
        for (int index = 0; index < space.blockCount; index++) {
            ContactList manifold = space.blocks[index].manifold;
            for (int contact = 0; contact < manifold.size; contact++) {
                int self = manifold.self(contact);
                int other = manifold.other(contact);
                if (links(manifold, contact) && isSleeper(bodies, self) != isSleeper(bodies, other)) {
                    bodies.wake(isSleeper(bodies, self) ? self : other);
                }
            }
        }
    }

    private static boolean links(ContactList manifold, int contact) {
        return Codes.isDynamic(manifold.other(contact)) && !manifold.has(contact, ContactList.DROPPED);
    }

    /** Decides who sleeps through this pass, and returns how many do. */
    int update() {
        int drowsy = 0;
        for (int index = 0; index < space.blockCount; index++) {
            drowsy += space.blocks[index].drowsy + space.blocks[index].asleep;
        }
        if (drowsy == 0) {
            return 0;
        }
        // The restless all join one extra node, which as the highest index is always its island's root.
        int restless = bodies.count;
        parents = Capacity.fit(parents, restless + 1);
        for (int body = 0; body < restless; body++) {
            parents[body] =
                    hasRested(bodies, body) || bodies.rest[body * REST + SLOW_TIME] >= STRAGGLE_TIME ? body : restless;
        }
        parents[restless] = restless;
        for (int index = 0; index < space.blockCount; index++) {
            join(space.blocks[index].manifold);
        }
        weighIslands();
        int sleepers = 0;
        for (int body = 0; body < restless; body++) {
            if (bodies.isActive(body)) {
                boolean sleeps = root(body) != restless && balances[root(body)] > 0;
                if (sleeps != bodies.has(body, Bodies.ASLEEP)) {
                    change(body, sleeps);
                }
                sleepers += sleeps ? 1 : 0;
            }
        }
        return sleepers;
    }

    private void join(ContactList manifold) {
        for (int contact = 0; contact < manifold.size; contact++) {
            if (links(manifold, contact)) {
                int a = root(manifold.self(contact));
                int b = root(manifold.other(contact));
                parents[Math.min(a, b)] = Math.max(a, b);
            }
        }
    }

    private void weighIslands() {
        balances = Capacity.fit(balances, bodies.count + 1);
        Arrays.fill(balances, 0);
        for (int body = 0; body < bodies.count; body++) {
            if (bodies.isActive(body)) {
                balances[root(body)] +=
                        (hasRested(bodies, body) ? 1 : -OUTWEIGHING) / bodies.material(body, Bodies.INVERSE_MASS);
            }
        }
    }

    private int root(int body) {
        int node = body;
        while (parents[node] != node) {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        return node;
    }

    private void change(int body, boolean sleeps) {
        bodies.setFlag(body, Bodies.ASLEEP, sleeps);
        bodies.rest[body * REST + SPEED] = sleeps ? SLEEPING : 0;
        if (sleeps) {
            bodies.rest[body * REST + TIME] = REST_TIME;
            Arrays.fill(bodies.motion, body * Bodies.MOTION, body * Bodies.MOTION + Bodies.DAMPING, 0);
            Arrays.fill(bodies.path, body * Bodies.PATH, (body + 1) * Bodies.PATH, 0);
            bodies.flags[body] |= Bodies.MOVED;
        }
    }

    void save(StateWriter out) {
        out.floats(bodies.rest, REST * bodies.count);
    }

    /** Loads the rest times, and returns how many bodies sleep. */
    int load(StateReader in) {
        System.arraycopy(in.floats(), 0, bodies.rest, 0, REST * bodies.count);
        int sleepers = 0;
        for (int body = 0; body < bodies.count; body++) {
            bodies.setFlag(body, Bodies.ASLEEP, bodies.rest[body * REST + SPEED] == SLEEPING);
            sleepers += bodies.has(body, Bodies.ASLEEP) ? 1 : 0;
        }
        return sleepers;
    }
}
