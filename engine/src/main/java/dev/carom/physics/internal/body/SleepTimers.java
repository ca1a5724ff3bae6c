package dev.carom.physics.internal.body;

/** The sleep test of a single body: how long it has been at rest. */
public final class SleepTimers {
    /** Metres a second below which a body rests. More would freeze balls that still visibly roll. */
    private static final float REST_SPEED = 0.05f;

    /** Seconds of rest before sleep. */
    public static final float REST_TIME = 0.5f;

    /** Metres a second that a resting body may gain or lose. A ball that starts down a gentle slope gains more. */
    private static final float SPEEDING_UP = 0.002f;

    /** The same for a rigid body that is wedged: a tall stack sways a little, long after it has settled. */
    private static final float SWAYING = 0.02f;

    /**
     * With no rolling resistance, a few balls roll about in the hollows of every pile for ever. One that has stayed below
     * this multiple of the rest speed for a second is stopped by an island that outweighs all such stragglers fifty times.
     */
    private static final float STRAGGLING = 4;

    public static final float STRAGGLE_TIME = 1;

    /** In {@link Bodies#rest}: how long it has rested, its speed when that began, and how long it has straggled. */
    public static final int TIME = 0;

    public static final int SPEED = 1;

    public static final int SLOW_TIME = 2;

    public static final int REST = 3;

    private SleepTimers() {}

    public static boolean isSleeper(Bodies bodies, int entity) {
        return bodies.isActive(entity) && bodies.has(entity, Bodies.ASLEEP);
    }

    public static boolean hasRested(Bodies bodies, int body) {
        return bodies.rest[body * REST + TIME] >= REST_TIME;
    }

    /** Makes a body restless. Its island wakes before the solver runs. */
    public static void disturb(Bodies bodies, int entity) {
        int body = bodies.owner(entity);
        bodies.rest[body * REST + TIME] = 0;
        bodies.rest[body * REST + SLOW_TIME] = 0;
    }

    /**
     * Times the rest of a body that has just moved. One that drifts freely never rests, however slowly it goes.
     * One that is still slowing down may be at the top of a roll or a swing, unless it is wedged among others.
     */
    public static void update(Bodies bodies, int body, float seconds, boolean isWedged) {
        float radius = (float) bodies.radius(body);
        float limit = restSpeed(bodies, body);
        float squared = Math.max(
                Float3.squaredLength(bodies.motion, body * Bodies.MOTION + Bodies.VELOCITY),
                Float3.squaredLength(bodies.path, body * Bodies.PATH + Bodies.MOVE) / (seconds * seconds));
        float spin = bodies.material(body, Bodies.SPIN_RESPONSE) > 0
                ? Float3.squaredLength(bodies.motion, body * Bodies.MOTION + Bodies.SPIN) * radius * radius
                : 0;
        if (bodies.slots[body] == 0 ? squared + spin > 0 : squared > STRAGGLING * STRAGGLING * limit * limit) {
            Float3.zero(bodies.rest, body * REST);
            return;
        }
        bodies.rest[body * REST + SLOW_TIME] = Math.min(STRAGGLE_TIME, bodies.rest[body * REST + SLOW_TIME] + seconds);
        float speed = (float) Math.sqrt(Math.max(squared, spin));
        float gained = speed - bodies.rest[body * REST + SPEED];
        float allowed = isWedged && bodies.has(body, Bodies.RIGID) ? SWAYING : SPEEDING_UP;
        if (speed > limit
                || bodies.rest[body * REST + TIME] == 0
                || gained > allowed
                || (!isWedged && gained < -allowed)) {
            bodies.rest[body * REST + TIME] = 0;
            bodies.rest[body * REST + SPEED] = speed;
        }
        bodies.rest[body * REST + TIME] = Math.min(REST_TIME, bodies.rest[body * REST + TIME] + seconds);
    }

    private static float restSpeed(Bodies bodies, int body) {
        float half = (float) bodies.radius(body) / 2;
        return half < REST_SPEED ? half : REST_SPEED;
    }

    /** Tells whether a velocity, which lies in an array, would count as rest for a body. */
    public static boolean isSlow(Bodies bodies, int body, float[] velocities, int at) {
        float limit = restSpeed(bodies, body);
        return Float3.squaredLength(velocities, at) <= limit * limit;
    }
}
