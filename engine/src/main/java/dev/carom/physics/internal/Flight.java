package dev.carom.physics.internal;

import java.util.Arrays;

/** Works out where each body would go if nothing touched it, and at the end of the pass moves it where it did go. */
final class Flight {
    private final Space space;
    private final Bodies bodies;
    private final Workers.Task predictTask = this::predict;
    private final Workers.Task landTask = (block, worker) -> land(block);
    private boolean isStill;

    Flight(Space space) {
        this.space = space;
        bodies = space.bodies;
    }

    /** Returns the share of a velocity that is left after damping by rate × time: e⁻ˣ, in a form that cannot go negative. */
    static float decay(float exponent) {
        return 1 / (1 + exponent * (1 + exponent / 2));
    }

    /** Gives each body its heading and its reach. With {@code still}, no time is to pass. */
    void predict(boolean still) {
        isStill = still;
        for (Scratch scratch : space.scratch) {
            Arrays.fill(scratch.reachCounts, 0);
        }
        space.forEachBlock(predictTask);
    }

    private void predict(int index, int worker) {
        Block block = space.blocks[index];
        Scratch scratch = space.scratch[worker];
        Settings settings = space.settings;
        boolean isPlain = space.gravity.isUniform() && settings.config.airFriction() == 0;
        float seconds = (float) settings.passSeconds;
        float lead = (seconds + settings.stepSeconds) / 2;
        int awake = 0;
        int asleep = 0;
        int drowsy = 0;
        for (int body = block.first, end = space.end(block); body < end; body++) {
            if (!bodies.isActive(body)) {
                continue;
            }
            boolean isAsleep = bodies.has(body, Bodies.ASLEEP);
            if (isAsleep || isStill) {
                Arrays.fill(bodies.path, body * Bodies.PATH, (body + 1) * Bodies.PATH, 0);
            } else if (isPlain && bodies.motion[body * Bodies.MOTION + Bodies.DAMPING] == 0) {
                fall(body, seconds, lead);
            } else {
                fly(body, settings, scratch.pull);
            }
            scratch.reachCounts[2 * ReachBins.of(enclose(body, settings)) + (isAsleep ? 1 : 0)]++;
            asleep += isAsleep ? 1 : 0;
            awake += isAsleep ? 0 : 1;
            drowsy += Sleep.hasRested(bodies, body) ? 1 : 0;
        }
        block.awake = awake;
        block.asleep = asleep;
        block.drowsy = drowsy;
    }

    /** The sum of n steps of v += g·h, x += v·h is v·t + g·t·(t + h)/2. */
    private void fall(int body, float seconds, float lead) {
        float[] motion = bodies.motion;
        int from = body * Bodies.MOTION;
        float scale = motion[from + Bodies.GRAVITY_SCALE];
        float vx = motion[from];
        float vy = motion[from + 1];
        float vz = motion[from + 2];
        float pullX = space.gravity.x * scale;
        float pullY = space.gravity.y * scale;
        float pullZ = space.gravity.z * scale;
        float x = (vx + pullX * lead) * seconds;
        float y = (vy + pullY * lead) * seconds;
        float z = (vz + pullZ * lead) * seconds;
        int at = body * Bodies.PATH;
        Triples.put(
                bodies.path,
                at + Bodies.END_VELOCITY,
                vx + pullX * seconds,
                vy + pullY * seconds,
                vz + pullZ * seconds);
        Triples.put(bodies.path, at + Bodies.HEADING, x, y, z);
        Triples.put(bodies.path, at + Bodies.MOVE, x, y, z);
    }

    private void fly(int body, Settings settings, float[] pull) {
        float[] path = bodies.path;
        int at = body * Bodies.PATH;
        int place = body * Bodies.SPHERE;
        int motion = body * Bodies.MOTION;
        float step = settings.stepSeconds;
        float decay = decay(step * (bodies.motion[motion + Bodies.DAMPING] + (float) settings.config.airFriction()));
        for (int axis = 0; axis < 3; axis++) {
            path[at + Bodies.HEADING + axis] = 0;
            path[at + Bodies.END_VELOCITY + axis] = bodies.motion[motion + Bodies.VELOCITY + axis];
        }
        for (int done = 0; done < settings.steps; done++) {
            space.gravity.at(
                    bodies.place[place] + path[at],
                    bodies.place[place + 1] + path[at + 1],
                    bodies.place[place + 2] + path[at + 2],
                    bodies.motion[motion + Bodies.GRAVITY_SCALE],
                    pull,
                    0);
            for (int axis = 0; axis < 3; axis++) {
                float velocity = path[at + Bodies.END_VELOCITY + axis] * decay + pull[axis] * step;
                path[at + Bodies.END_VELOCITY + axis] = velocity;
                path[at + Bodies.HEADING + axis] += velocity * step;
                path[at + Bodies.MOVE + axis] = path[at + Bodies.HEADING + axis];
            }
        }
    }

    /** Sets and returns the reach: a sphere that holds the body all along its heading, slop included. */
    private double enclose(int body, Settings settings) {
        int at = body * Bodies.SPHERE;
        double[] place = bodies.place;
        float x = bodies.path[body * Bodies.PATH] / 2;
        float y = bodies.path[body * Bodies.PATH + 1] / 2;
        float z = bodies.path[body * Bodies.PATH + 2] / 2;
        double reach = place[at + Bodies.RADIUS] + settings.slop + 1.0001f * (float) Math.sqrt(x * x + y * y + z * z);
        bodies.reach[at] = place[at] + x;
        bodies.reach[at + 1] = place[at + 1] + y;
        bodies.reach[at + 2] = place[at + 2] + z;
        bodies.reach[at + Bodies.RADIUS] = reach;
        bodies.setFlag(body, Bodies.OUTSIDE, settings.isOutsideMap(place[at], place[at + 1], place[at + 2]));
        return reach;
    }

    /** Ends the pass: each awake body takes its move and its new velocity. */
    void land() {
        space.forEachBlock(landTask);
    }

    private void land(int index) {
        Block block = space.blocks[index];
        Settings settings = space.settings;
        float seconds = (float) settings.passSeconds;
        float spinDecay = decay(seconds * (float) settings.config.airAngularDrag());
        for (int body = block.first, end = space.end(block); body < end; body++) {
            if (!bodies.isAwake(body)) {
                continue;
            }
            float sum = takeMove(body) + takeVelocity(body) + spin(body, spinDecay, seconds);
            if (settings.config.sleep()) {
                Sleep.watch(bodies, body, seconds);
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
        bodies.place[at] += x;
        bodies.place[at + 1] += y;
        bodies.place[at + 2] += z;
        return x + y + z;
    }

    private float takeVelocity(int body) {
        int from = body * Bodies.PATH + Bodies.END_VELOCITY;
        float x = Bodies.limitSpeed(bodies.path[from]);
        float y = Bodies.limitSpeed(bodies.path[from + 1]);
        float z = Bodies.limitSpeed(bodies.path[from + 2]);
        Triples.put(bodies.motion, body * Bodies.MOTION + Bodies.VELOCITY, x, y, z);
        return x + y + z;
    }

    private float spin(int body, float decay, float seconds) {
        int at = body * Bodies.MOTION + Bodies.SPIN;
        float x = bodies.motion[at] * decay;
        float y = bodies.motion[at + 1] * decay;
        float z = bodies.motion[at + 2] * decay;
        Triples.put(bodies.motion, at, x, y, z);
        Triples.add(bodies.turn, body * 3, bodies.material(body, Bodies.SPIN_RESPONSE) > 0 ? seconds : 0, x, y, z);
        return x + y + z;
    }
}
