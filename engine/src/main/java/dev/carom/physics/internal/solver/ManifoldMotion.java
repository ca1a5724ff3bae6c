package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_A;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_B;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.CHANGE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.NORMAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SCALE_A;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SCALE_B;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SURFACE_SPEED;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT1;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT2;

import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.constraint.ManifoldConstraints;
import dev.carom.physics.internal.constraint.SolverBodies;

/**
 * One thread's view of the manifold in hand: how fast a moves against b in its six rows, and the impulses that have been found
 * for those. The bodies are read once and written once.
 */
final class ManifoldMotion {
    /** Along the normal, and about the two tangents. */
    float speed;

    float rate1;
    float rate2;

    /** Along the two tangents, and about the normal. */
    float slip1;

    float slip2;
    float slip3;

    /** The impulses to apply, in the same order. */
    float push;

    float tilt1;
    float tilt2;
    float slide1;
    float slide2;
    float twist;

    private final ManifoldConstraints constraints;
    private final SolverBodies slots;

    ManifoldMotion(ManifoldConstraints constraints, SolverBodies slots) {
        this.constraints = constraints;
        this.slots = slots;
    }

    /** Reads the velocities, and has no impulses yet. */
    void read(int constraint) {
        float[] data = constraints.data;
        float[] state = slots.state;
        int at = constraint * STRIDE;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        float ax = state[a + SolverBodies.UX] * data[at + SCALE_A];
        float ay = state[a + SolverBodies.UY] * data[at + SCALE_A];
        float az = state[a + SolverBodies.UZ] * data[at + SCALE_A];
        float bx = state[b + SolverBodies.UX] * data[at + SCALE_B];
        float by = state[b + SolverBodies.UY] * data[at + SCALE_B];
        float bz = state[b + SolverBodies.UZ] * data[at + SCALE_B];
        float x = state[a] - state[b] + swing(data, at, 1, 2, ay, az, by, bz);
        float y = state[a + 1] - state[b + 1] + swing(data, at, 2, 0, az, ax, bz, bx);
        float z = state[a + 2] - state[b + 2] + swing(data, at, 0, 1, ax, ay, bx, by);
        speed = Float3.dot(data, at + NORMAL, x, y, z);
        slip1 = Float3.dot(data, at + TANGENT1, x, y, z) + data[at + SURFACE_SPEED];
        slip2 = Float3.dot(data, at + TANGENT2, x, y, z) + data[at + SURFACE_SPEED + 1];
        slip3 = Float3.dot(data, at + NORMAL, ax - bx, ay - by, az - bz);
        rate1 = Float3.dot(data, at + TANGENT1, ax - bx, ay - by, az - bz);
        rate2 = Float3.dot(data, at + TANGENT2, ax - bx, ay - by, az - bz);
        setImpulses(0, 0, 0, 0, 0, 0);
    }

    /** Notes how far the gap and the two tilts have changed by the moves so far. */
    void measure(int constraint) {
        float[] data = constraints.data;
        float[] state = slots.state;
        float[] turns = slots.angular;
        int at = constraint * STRIDE;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        float ax = turns[a + SolverBodies.TURN] * data[at + SCALE_A];
        float ay = turns[a + SolverBodies.TURN + 1] * data[at + SCALE_A];
        float az = turns[a + SolverBodies.TURN + 2] * data[at + SCALE_A];
        float bx = turns[b + SolverBodies.TURN] * data[at + SCALE_B];
        float by = turns[b + SolverBodies.TURN + 1] * data[at + SCALE_B];
        float bz = turns[b + SolverBodies.TURN + 2] * data[at + SCALE_B];
        float x = state[a + SolverBodies.DX] - state[b + SolverBodies.DX] + swing(data, at, 1, 2, ay, az, by, bz);
        float y =
                state[a + SolverBodies.DX + 1] - state[b + SolverBodies.DX + 1] + swing(data, at, 2, 0, az, ax, bz, bx);
        float z =
                state[a + SolverBodies.DX + 2] - state[b + SolverBodies.DX + 2] + swing(data, at, 0, 1, ax, ay, bx, by);
        Float3.put(
                data,
                at + CHANGE,
                Float3.dot(data, at + NORMAL, x, y, z),
                Float3.dot(data, at + TANGENT1, ax - bx, ay - by, az - bz),
                Float3.dot(data, at + TANGENT2, ax - bx, ay - by, az - bz));
    }

    /** Returns one axis of ωa × ra − ωb × rb, from the two axes after it. */
    private static float swing(
            float[] data, int at, int next, int last, float nextA, float lastA, float nextB, float lastB) {
        return (nextA * data[at + ARM_A + last] - lastA * data[at + ARM_A + next])
                - (nextB * data[at + ARM_B + last] - lastB * data[at + ARM_B + next]);
    }

    void setImpulses(float newPush, float newTilt1, float newTilt2, float newSlide1, float newSlide2, float newTwist) {
        push = newPush;
        tilt1 = newTilt1;
        tilt2 = newTilt2;
        slide1 = newSlide1;
        slide2 = newSlide2;
        twist = newTwist;
    }

    /** Applies the impulses to a, and their opposites to b. */
    void apply(int constraint) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        float x = Float3.column(data, at + NORMAL, push, slide1, slide2);
        float y = Float3.column(data, at + NORMAL + 1, push, slide1, slide2);
        float z = Float3.column(data, at + NORMAL + 2, push, slide1, slide2);
        float tx = Float3.column(data, at + NORMAL, twist, tilt1, tilt2);
        float ty = Float3.column(data, at + NORMAL + 1, twist, tilt1, tilt2);
        float tz = Float3.column(data, at + NORMAL + 2, twist, tilt1, tilt2);
        slots.apply(constraints.first[constraint], data, at + ARM_A, x, y, z, tx, ty, tz);
        if (constraints.second[constraint] < slots.fixedStart()) {
            slots.apply(constraints.second[constraint], data, at + ARM_B, -x, -y, -z, -tx, -ty, -tz);
        }
    }
}
