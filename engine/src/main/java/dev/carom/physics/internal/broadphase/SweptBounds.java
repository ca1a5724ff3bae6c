package dev.carom.physics.internal.broadphase;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidBody;
import dev.carom.physics.internal.body.RigidCollider;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.body.StepSettings;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;

/** Predicts each body's unconstrained move over the pass, and wraps it in a swept sphere for the broadphase. */
public final class SweptBounds {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final Workers.Task predictTask;
    private final Workers.Task rigidTask = this::predictRigidBodies;
    private boolean isStill;
    private boolean isPlain;
    private boolean mayKeepManifolds;
    private float seconds;
    private float lead;
    private final PerWorker<float[]> pulls;

    /** How many swept spheres fall into each {@link RadiusBins} bin, awake and asleep. */
    final PerWorker<int[]> counts;

    public SweptBounds(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        predictTask = context.overEntities(this::predict);
        pulls = context.perWorker(() -> new float[3]);
        counts = context.perWorker(() -> new int[2 * RadiusBins.COUNT]);
    }

    /** Gives each body its predicted move and its swept sphere. With {@code still}, no time is to pass. */
    public void predict(boolean still) {
        isStill = still;
        mayKeepManifolds = !still
                && !context.hasIntervals
                && context.settings.lod.tiers().isEmpty()
                && !context.settings.map.bounded();
        isPlain = context.gravity.isUniform() && context.settings.config.airFriction() == 0;
        seconds = (float) context.settings.passSeconds;
        lead = (seconds + context.settings.stepSeconds) / 2;
        for (int worker = 0; worker < counts.size(); worker++) {
            Arrays.fill(counts.get(worker), 0);
        }
        if (bodies.rigidCount > 0) {
            context.forEachBlock(rigidTask);
        }
        context.forEachBlock(predictTask);
    }

    /** A body predicts for its parts too, which may lie in other blocks. */
    private void predictRigidBodies(int index, int worker) {
        ContactBlock block = context.blocks[index];
        StepSettings settings = context.settings;
        for (int entity = block.first, end = context.end(block); entity < end; entity++) {

            if (!bodies.isRigidBody(entity)) {
                if ((bodies.flags[entity] & (Bodies.RIGID | Bodies.PART | Bodies.BROKEN))
                        == (Bodies.RIGID | Bodies.BROKEN)) {
                    bodies.rigid(entity).setFlag(bodies, Bodies.BROKEN, true);
                }
                continue;
            }
            RigidBody body = bodies.rigid(entity);
            boolean isAsleep = bodies.has(entity, Bodies.ASLEEP);
            if (bodies.has(entity, Bodies.COMPOUND)) {
                body.setFlag(bodies, Bodies.ASLEEP, isAsleep);
            }
            body.turn.zero();
            if (!isAsleep && !isStill) {
                if (bodies.has(entity, Bodies.FORCED)) {
                    bodies.angularAcceleration(
                                    entity,
                                    body.turn.load(bodies.extras, entity * Bodies.EXTRAS + Bodies.TORQUE),
                                    body.turn)
                            .scale((settings.passSeconds + settings.stepSeconds) / 2);
                }
                body.turn
                        .add(body.move.load(bodies.motion, entity * Bodies.MOTION + Bodies.SPIN))
                        .scale(settings.passSeconds);
            }
            double speed = Math.sqrt(Float3.squaredLength(bodies.motion, entity * Bodies.MOTION + Bodies.VELOCITY));
            body.setFlag(
                    bodies,
                    Bodies.SETTLED,
                    mayKeepManifolds && bodies.drift[entity] + body.driftOf(speed * seconds) < 1);
            body.setFlag(bodies, Bodies.UNEDITED, mayKeepManifolds && bodies.drift[entity] < Bodies.EDITED);
            predictMove(entity, worker);
            body.predictedMove.set(body.move.load(bodies.path, entity * Bodies.PATH + Bodies.PREDICTED));
            body.predictPaths(bodies);
            for (RigidCollider collider : body.colliders) {
                if (isAsleep || isStill) {
                    Float3.zero(bodies.path, collider.entity * Bodies.PATH + Bodies.PREDICTED);
                }
                Float3.copy(
                        bodies.path,
                        collider.entity * Bodies.PATH + Bodies.PREDICTED,
                        bodies.path,
                        collider.entity * Bodies.PATH + Bodies.MOVE);
                collider.swing = collider.swingBy(body.turn);
            }
        }
    }

    private void predictMove(int body, int worker) {
        if (isStill || bodies.has(body, Bodies.ASLEEP)) {
            Arrays.fill(bodies.path, body * Bodies.PATH, (body + 1) * Bodies.PATH, 0);
        } else if (isPlain
                && !bodies.has(body, Bodies.FORCED | Bodies.IN_ZONE)
                && bodies.motion[body * Bodies.MOTION + Bodies.DAMPING] == 0) {
            predictBallistic(body);
        } else {
            predictStepped(body, context.settings, pulls.get(worker));
        }
    }

    private void predict(int from, int to, int worker) {
        ContactBlock block = context.blockOf(from);
        int[] bins = counts.get(worker);
        StepSettings settings = context.settings;
        int awake = from == block.first ? 0 : block.awake;
        int asleep = from == block.first ? 0 : block.asleep;
        int rested = from == block.first ? 0 : block.rested;
        boolean maySleep = settings.config.sleep();
        for (int body = from; body < to; body++) {
            if (!bodies.isActive(body)) {
                continue;
            }
            boolean isAsleep = bodies.has(body, Bodies.ASLEEP);
            if (!bodies.has(body, Bodies.RIGID)) {
                predictMove(body, worker);
            }
            bins[2 * RadiusBins.of(enclose(body, settings)) + (isAsleep ? 1 : 0)]++;
            asleep += isAsleep ? 1 : 0;
            awake += isAsleep ? 0 : 1;
            rested += maySleep && SleepTimers.hasRested(bodies, body) ? 1 : 0;
        }
        block.awake = awake;
        block.asleep = asleep;
        block.rested = rested;
    }

    /** The sum of n steps of v += g·h, x += v·h is v·t + g·t·(t + h)/2. */
    private void predictBallistic(int body) {
        float[] motion = bodies.motion;
        int from = body * Bodies.MOTION;
        float scale = motion[from + Bodies.GRAVITY_SCALE];
        float vx = motion[from];
        float vy = motion[from + 1];
        float vz = motion[from + 2];
        float pullX = context.gravity.x * scale;
        float pullY = context.gravity.y * scale;
        float pullZ = context.gravity.z * scale;
        float x = (vx + pullX * lead) * seconds;
        float y = (vy + pullY * lead) * seconds;
        float z = (vz + pullZ * lead) * seconds;
        int at = body * Bodies.PATH;
        Float3.put(
                bodies.path,
                at + Bodies.END_VELOCITY,
                vx + pullX * seconds,
                vy + pullY * seconds,
                vz + pullZ * seconds);
        Float3.put(bodies.path, at + Bodies.PREDICTED, x, y, z);
        Float3.put(bodies.path, at + Bodies.MOVE, x, y, z);
    }

    private void predictStepped(int body, StepSettings settings, float[] pull) {
        float[] path = bodies.path;
        int at = body * Bodies.PATH;
        int motion = body * Bodies.MOTION;
        float step = settings.stepSeconds;
        float decay =
                Bodies.decay(step * (bodies.motion[motion + Bodies.DAMPING] + (float) settings.config.airFriction()));
        for (int axis = 0; axis < 3; axis++) {
            path[at + Bodies.PREDICTED + axis] = 0;
            path[at + Bodies.END_VELOCITY + axis] = bodies.motion[motion + Bodies.VELOCITY + axis];
        }
        for (int done = 0; done < settings.steps; done++) {
            context.gravity.at(bodies, body, path[at], path[at + 1], path[at + 2], pull, 0);
            for (int axis = 0; axis < 3; axis++) {
                float velocity = path[at + Bodies.END_VELOCITY + axis] * decay + pull[axis] * step;
                path[at + Bodies.END_VELOCITY + axis] = velocity;
                path[at + Bodies.PREDICTED + axis] += velocity * step;
                path[at + Bodies.MOVE + axis] = path[at + Bodies.PREDICTED + axis];
            }
        }
    }

    /** Sets and returns the radius of the sphere that holds the body all along its predicted move, slop included. */
    private double enclose(int body, StepSettings settings) {
        int at = body * Bodies.SPHERE;
        double[] place = bodies.spheres;
        float x = bodies.path[body * Bodies.PATH] / 2;
        float y = bodies.path[body * Bodies.PATH + 1] / 2;
        float z = bodies.path[body * Bodies.PATH + 2] / 2;
        double reach = place[at + Bodies.RADIUS] + settings.slop + 1.0001f * (float) Math.sqrt(x * x + y * y + z * z);
        reach += bodies.has(body, Bodies.PART) ? bodies.rigid(body).bulge(bodies.collider(body)) : 0;
        bodies.swept[at] = place[at] + x;
        bodies.swept[at + 1] = place[at + 1] + y;
        bodies.swept[at + 2] = place[at + 2] + z;
        bodies.swept[at + Bodies.RADIUS] = reach;
        if (settings.isOutsideMap(place[at], place[at + 1], place[at + 2]) != bodies.has(body, Bodies.OUTSIDE)) {
            bodies.flags[body] ^= Bodies.OUTSIDE;
        }
        return reach;
    }
}
