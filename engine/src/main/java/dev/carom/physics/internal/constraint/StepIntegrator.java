package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.SolverBodies.CHUNK;
import static dev.carom.physics.internal.constraint.SolverBodies.DECAY;
import static dev.carom.physics.internal.constraint.SolverBodies.DX;
import static dev.carom.physics.internal.constraint.SolverBodies.PULL;
import static dev.carom.physics.internal.constraint.SolverBodies.STRIDE;
import static dev.carom.physics.internal.constraint.SolverBodies.TURN;
import static dev.carom.physics.internal.constraint.SolverBodies.UX;
import static dev.carom.physics.internal.constraint.SolverBodies.UY;
import static dev.carom.physics.internal.constraint.SolverBodies.UZ;
import static dev.carom.physics.internal.constraint.SolverBodies.VX;
import static dev.carom.physics.internal.constraint.SolverBodies.VY;
import static dev.carom.physics.internal.constraint.SolverBodies.VZ;

import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;

/** Integrates the solver bodies' velocities and positions in each solver step, and repeats the last step's impulses as its warm start. */
public final class StepIntegrator {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final SolverBodies slots;
    private final PerWorker<Vec3d> vectors;
    private final PerWorker<Quatd> quaternions;
    private final Workers.Task measureTask = (chunk, worker) -> measure(chunk);

    private final Workers.Task accelerateTask = this::accelerate;

    private final Workers.Task carryOnTask = (chunk, worker) -> {
        measure(chunk);
        accelerate(chunk, worker);
    };

    private final Workers.Task advanceTask = this::advance;

    public StepIntegrator(PhysicsContext context, Threads threads, SolverBodies slots) {
        this.context = context;
        this.slots = slots;
        bodies = context.bodies;
        quaternions = threads.perWorker(Quatd::new);
        vectors = threads.perWorker(Vec3d::new);
    }

    /**
     * Notes what the contacts did to each body in the last step. Doing the same again is the next step's warm start,
     * which thus needs no sweep over the contacts.
     */
    public void measureContacts() {
        slots.run(slots.bodyCount, measureTask);
    }

    /** Applies damping, gravity and the measured warm start. */
    public void accelerate() {
        slots.run(slots.bodyCount, accelerateTask);
        accelerateFixed();
    }

    public void measureAndAccelerate() {
        slots.run(slots.bodyCount, carryOnTask);
        accelerateFixed();
    }

    private void accelerateFixed() {
        for (int at = slots.bodyCount * STRIDE; slots.hasTurningSurface && at < slots.count * STRIDE; at += STRIDE) {
            Float3.add(
                    slots.state,
                    at + VX,
                    context.settings.stepSeconds,
                    slots.extra[at + PULL],
                    slots.extra[at + PULL + 1],
                    slots.extra[at + PULL + 2]);
        }
    }

    public void advance() {
        slots.run(slots.count, advanceTask);
    }

    private void measure(int chunk) {
        for (int at = chunk * CHUNK * STRIDE, end = Math.min(slots.bodyCount, (chunk + 1) * CHUNK) * STRIDE;
                at < end;
                at += STRIDE) {
            measureChange(at + VX);
            measureChange(at + UX);
        }
    }

    private void measureChange(int at) {
        Float3.put(
                slots.extra,
                at,
                slots.state[at] - slots.extra[at],
                slots.state[at + 1] - slots.extra[at + 1],
                slots.state[at + 2] - slots.extra[at + 2]);
    }

    private void accelerate(int chunk, int worker) {
        float step = context.settings.stepSeconds;
        for (int at = chunk * CHUNK * STRIDE, end = Math.min(slots.bodyCount, (chunk + 1) * CHUNK) * STRIDE;
                at < end;
                at += STRIDE) {
            float decay = slots.extra[at + DECAY];
            repeatChange(
                    at + VX,
                    slots.state[at + VX] * decay + slots.extra[at + PULL] * step,
                    slots.state[at + VY] * decay + slots.extra[at + PULL + 1] * step,
                    slots.state[at + VZ] * decay + slots.extra[at + PULL + 2] * step);
            repeatChange(at + UX, slots.state[at + UX], slots.state[at + UY], slots.state[at + UZ]);
        }
        for (int slot = chunk * CHUNK;
                slots.hasTorque && slot < Math.min(slots.bodyCount, (chunk + 1) * CHUNK);
                slot++) {
            int body = slots.owners[slot];
            if (bodies.has(body, Bodies.FORCED)) {
                Vec3d change = vectors.get(worker);
                bodies.angularAcceleration(
                        body, change.load(bodies.extras, body * Bodies.EXTRAS + Bodies.TORQUE), change);
                addFree(slot * STRIDE + UX, step / slots.spinScale(body), (float) change.x, (float) change.y, (float)
                        change.z);
            }
        }
    }

    /** Changes a velocity in a way that is not repeated as the contacts' warm start. */
    private void addFree(int at, float scale, float x, float y, float z) {
        Float3.add(slots.state, at, scale, x, y, z);
        Float3.add(slots.extra, at, scale, x, y, z);
    }

    /** Adds the measured change to a free velocity, and keeps the free one to measure the next change from. */
    private void repeatChange(int at, float x, float y, float z) {
        Float3.put(slots.state, at, x + slots.extra[at], y + slots.extra[at + 1], z + slots.extra[at + 2]);
        Float3.put(slots.extra, at, x, y, z);
    }

    private void advance(int chunk, int worker) {
        Quatd rotation = quaternions.get(worker);
        float step = context.settings.stepSeconds;
        int end = Math.min(slots.count, (chunk + 1) * CHUNK);
        for (int at = chunk * CHUNK * STRIDE; at < end * STRIDE; at += STRIDE) {
            Float3.add(slots.state, at + DX, step, slots.state[at + VX], slots.state[at + VY], slots.state[at + VZ]);
        }
        for (int at = chunk * CHUNK * STRIDE; slots.hasAngular && at < end * STRIDE; at += STRIDE) {
            Float3.add(
                    slots.angular, at + TURN, step, slots.state[at + UX], slots.state[at + UY], slots.state[at + UZ]);
        }
        for (int slot = chunk * CHUNK; slots.hasAngular && slot < Math.min(end, slots.bodyCount); slot++) {
            if (slots.isTurned[slot]) {
                int at = slot * STRIDE;
                rotation.load(slots.rotations, 4 * slot)
                        .turn(slots.state[at + UX] * step, slots.state[at + UY] * step, slots.state[at + UZ] * step)
                        .store(slots.rotations, 4 * slot);
            }
        }
        for (int slot = chunk * CHUNK; !context.gravity.isUniform() && slot < Math.min(end, slots.bodyCount); slot++) {
            slots.readGravity(slot);
        }
    }
}
