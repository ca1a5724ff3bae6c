package dev.carom.physics.internal.solver;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.Prefetch;
import dev.carom.physics.internal.body.RigidBody;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;

/** Ends a pass: moves each awake body by what the solver and continuous collision have left of its move. */
public final class Integrator {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final Workers.Task task;
    private final PerWorker<Vec3d> vectors;
    private final PerWorker<GyroscopicTorque> gyroscopes;

    public Integrator(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        task = context.overEntities(this::integrate);
        vectors = context.perWorker(Vec3d::new);
        gyroscopes = context.perWorker(GyroscopicTorque::new);
    }

    public void run() {
        context.forEachBlock(task);
    }

    private void integrate(int from, int to, int worker) {
        float seconds = (float) context.settings.passSeconds;
        float spinDecay = Bodies.decay(seconds * (float) context.settings.config.airAngularDrag());
        boolean maySleep = context.settings.config.sleep();
        for (int body = from; body < to; body++) {
            int flags = bodies.flags[body];
            if ((flags & (Bodies.DYNAMIC | Bodies.DISABLED | Bodies.ASLEEP | Bodies.PART)) != Bodies.DYNAMIC) {
                continue;
            }
            float sum = (flags & (Bodies.RIGID | Bodies.FORCED)) == 0
                    ? takeMove(body) + spin(body, spinDecay, seconds)
                    : moveOther(body, spinDecay, seconds, worker);
            sum += takeVelocity(body);
            if (maySleep) {
                SleepTimers.update(bodies, body, seconds, (flags & Bodies.WEDGED) != 0);
            }
            bodies.slots[body] = 0;
            bodies.flags[body] = flags | (Float.isFinite(sum) ? Bodies.MOVED : Bodies.MOVED | Bodies.BROKEN);
        }
    }

    /** Moves any body but a plain ball. */
    private float moveOther(int body, float spinDecay, float seconds, int worker) {
        Prefetch.bodiesFrom(bodies, body);
        float decay = bodies.has(body, Bodies.FORCED)
                ? applyTorque(body, vectors.get(worker), seconds) * spinDecay
                : spinDecay;
        return bodies.has(body, Bodies.RIGID)
                ? moveRigid(bodies.rigid(body), decay, worker)
                : takeMove(body) + spin(body, decay, seconds);
    }

    /** Applies the torque of a body that the solver has not seen, and returns the share of its spin that damping leaves. */
    private float applyTorque(int body, Vec3d change, float seconds) {
        if (bodies.slots[body] == 0) {
            bodies.angularAcceleration(body, change.load(bodies.extras, body * Bodies.EXTRAS + Bodies.TORQUE), change);
            Float3.add(
                    bodies.motion,
                    body * Bodies.MOTION + Bodies.SPIN,
                    seconds,
                    (float) change.x,
                    (float) change.y,
                    (float) change.z);
        }
        return Bodies.decay(seconds * bodies.extras[body * Bodies.EXTRAS + Bodies.ANGULAR_DAMPING]);
    }

    private float moveRigid(RigidBody body, float decay, int worker) {
        int at = body.entity * Bodies.MOTION + Bodies.SPIN;
        Float3.add(bodies.turn, 3 * body.entity, 1, (float) body.turn.x, (float) body.turn.y, (float) body.turn.z);
        if (bodies.slots[body.entity] == 0) {
            body.turnFreely();
        }
        body.finishMove(bodies);
        // A fast body that was stopped at once has hardly moved, but its manifolds are those of a sweep.
        double moved = Math.max(
                body.move.length(),
                Math.sqrt(Float3.squaredLength(bodies.motion, body.entity * Bodies.MOTION))
                        * context.settings.passSeconds);
        bodies.drift[body.entity] = (float) Math.min(
                1, (bodies.has(body.entity, Bodies.SETTLED) ? bodies.drift[body.entity] : 0) + body.driftOf(moved));
        Vec3d spin = vectors.get(worker).load(bodies.motion, at).scale(decay);
        gyroscopes.get(worker).apply(body, spin, context.settings.passSeconds);
        Float3.put(bodies.motion, at, Bodies.limitSpeed(spin.x), Bodies.limitSpeed(spin.y), Bodies.limitSpeed(spin.z));
        return (float) (spin.dot(body.turn) + body.move.dot(body.move));
    }

    /** This and the next two return the sum of their numbers, which shows whether all are finite. */
    private float takeMove(int body) {
        int from = body * Bodies.PATH + Bodies.MOVE;
        float x = bodies.path[from];
        float y = bodies.path[from + 1];
        float z = bodies.path[from + 2];
        int at = body * Bodies.SPHERE;
        bodies.spheres[at] += x;
        bodies.spheres[at + 1] += y;
        bodies.spheres[at + 2] += z;
        return x + y + z;
    }

    private float takeVelocity(int body) {
        int from = body * Bodies.PATH + Bodies.END_VELOCITY;
        float x = Bodies.limitSpeed(bodies.path[from]);
        float y = Bodies.limitSpeed(bodies.path[from + 1]);
        float z = Bodies.limitSpeed(bodies.path[from + 2]);
        Float3.put(bodies.motion, body * Bodies.MOTION + Bodies.VELOCITY, x, y, z);
        return x + y + z;
    }

    private float spin(int body, float decay, float seconds) {
        int at = body * Bodies.MOTION + Bodies.SPIN;
        float x = bodies.motion[at] * decay;
        float y = bodies.motion[at + 1] * decay;
        float z = bodies.motion[at + 2] * decay;
        Float3.put(bodies.motion, at, x, y, z);
        Float3.add(bodies.turn, body * 3, bodies.material(body, Bodies.SPIN_RESPONSE) > 0 ? seconds : 0, x, y, z);
        return x + y + z;
    }
}
