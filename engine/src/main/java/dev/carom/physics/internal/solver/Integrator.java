package dev.carom.physics.internal.solver;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.body.StepSettings;
import dev.carom.physics.internal.parallel.Workers;

/** Ends a pass: moves each awake body by what the solver and continuous collision have left of its move. */
public final class Integrator {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final Workers.Task task = (block, worker) -> integrate(block);

    public Integrator(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
    }

    public void run() {
        context.forEachBlock(task);
    }

    private void integrate(int index) {
        ContactBlock block = context.blocks[index];
        StepSettings settings = context.settings;
        float seconds = (float) settings.passSeconds;
        float spinDecay = Bodies.decay(seconds * (float) settings.config.airAngularDrag());
        for (int body = block.first, end = context.end(block); body < end; body++) {
            if (!bodies.isAwake(body)) {
                continue;
            }
            float sum = takeMove(body) + takeVelocity(body) + spin(body, spinDecay, seconds);
            if (settings.config.sleep()) {
                SleepTimers.update(bodies, body, seconds);
            }
            bodies.slots[body] = 0;
            bodies.flags[body] |= Float.isFinite(sum) ? Bodies.MOVED : Bodies.MOVED | Bodies.BROKEN;
        }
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
