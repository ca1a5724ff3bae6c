package dev.carom.physics.internal.solver;

import static dev.carom.physics.internal.constraint.BallConstraints.FRICTION;
import static dev.carom.physics.internal.constraint.BallConstraints.FX;
import static dev.carom.physics.internal.constraint.BallConstraints.FY;
import static dev.carom.physics.internal.constraint.BallConstraints.FZ;
import static dev.carom.physics.internal.constraint.BallConstraints.GAP;
import static dev.carom.physics.internal.constraint.BallConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.BallConstraints.NORMAL_MASS;
import static dev.carom.physics.internal.constraint.BallConstraints.NX;
import static dev.carom.physics.internal.constraint.BallConstraints.NY;
import static dev.carom.physics.internal.constraint.BallConstraints.NZ;
import static dev.carom.physics.internal.constraint.BallConstraints.PRESENT_GAP;
import static dev.carom.physics.internal.constraint.BallConstraints.PUSH_RATE;
import static dev.carom.physics.internal.constraint.BallConstraints.STIFFNESS;
import static dev.carom.physics.internal.constraint.BallConstraints.TANGENT_MASS;
import static dev.carom.physics.internal.constraint.BallConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.BallConstraints.TOTAL_FX;
import static dev.carom.physics.internal.constraint.BallConstraints.TOTAL_FY;
import static dev.carom.physics.internal.constraint.BallConstraints.TOTAL_FZ;
import static dev.carom.physics.internal.constraint.SolverBodies.DX;
import static dev.carom.physics.internal.constraint.SolverBodies.INVERSE_MASS;
import static dev.carom.physics.internal.constraint.SolverBodies.SPIN_RESPONSE;
import static dev.carom.physics.internal.constraint.SolverBodies.UX;
import static dev.carom.physics.internal.constraint.SolverBodies.UY;
import static dev.carom.physics.internal.constraint.SolverBodies.UZ;
import static dev.carom.physics.internal.constraint.SolverBodies.VX;
import static dev.carom.physics.internal.constraint.SolverBodies.VY;
import static dev.carom.physics.internal.constraint.SolverBodies.VZ;
import static dev.carom.physics.internal.constraint.SolverBodies.along;

import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.constraint.BallConstraints;
import dev.carom.physics.internal.constraint.Softness;
import dev.carom.physics.internal.constraint.SolverBodies;

/**
 * The solver's inner loops, over a run of constraints.
 *
 * <p>With n from b to a and u = spin × radius, the surfaces slip at va − vb − (ua + ub) × n. An impulse P on a changes
 * va by P/m, and ua by −(n × P)·r²/I. On a sphere the normal impulse has no lever, so it is solved apart from friction.
 */
final class BallContactSolver {
    private final BallConstraints constraints;
    private final SolverBodies solverBodies;
    float inverseStep;

    BallContactSolver(BallConstraints constraints, SolverBodies solverBodies) {
        this.constraints = constraints;
        this.solverBodies = solverBodies;
    }

    /** Applies the impulses that the last pass ended with, and measures the gaps for the first push. */
    void warmStart(int from, int to) {
        float[] data = constraints.data;
        float[] more = constraints.more;
        float[] state = solverBodies.state;
        for (int constraint = from; constraint < to; constraint++) {
            int at = BallConstraints.at(constraint);
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];
            data[at + PRESENT_GAP] = constraints.gap(constraint, solverBodies);
            apply(
                    state,
                    a,
                    b,
                    data[at + NX],
                    data[at + NY],
                    data[at + NZ],
                    data[at + IMPULSE],
                    more[at + FX],
                    more[at + FY],
                    more[at + FZ]);
        }
    }

    void measureGaps(int from, int to) {
        for (int constraint = from; constraint < to; constraint++) {
            constraints.data[BallConstraints.at(constraint) + PRESENT_GAP] = constraints.gap(constraint, solverBodies);
        }
    }

    /** Pushes overlaps out softly, and lets pairs that are apart close their gap but no more. */
    void push(int from, int to) {
        float[] data = constraints.data;
        float[] state = solverBodies.state;
        for (int constraint = from; constraint < to; constraint++) {
            int at = BallConstraints.at(constraint);
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];
            float nx = data[at + NX];
            float ny = data[at + NY];
            float nz = data[at + NZ];
            float gap = data[at + PRESENT_GAP];
            float speed = along(state, a + VX, b + VX, nx, ny, nz);
            float old = data[at + IMPULSE];
            float impulse;
            if (gap > 0) {
                impulse = old - data[at + NORMAL_MASS] * (speed + gap * inverseStep);
            } else {

                impulse = data[at + STIFFNESS]
                        * (old - data[at + NORMAL_MASS] * (speed + Softness.limitPush(gap * data[at + PUSH_RATE])));
            }
            impulse = impulse > 0 ? impulse : 0;
            data[at + IMPULSE] = impulse;
            float change = impulse - old;
            applyLinear(state, a, b, nx * change, ny * change, nz * change);
        }
    }

    /** Takes back the speed that the push-out left behind, applies friction, and adds the step's impulses to the totals. */
    void relax(int from, int to) {
        float[] data = constraints.data;
        float[] more = constraints.more;
        float[] state = solverBodies.state;
        for (int constraint = from; constraint < to; constraint++) {
            int at = BallConstraints.at(constraint);
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];
            float nx = data[at + NX];
            float ny = data[at + NY];
            float nz = data[at + NZ];
            float gap = data[at + GAP] + along(state, a + DX, b + DX, nx, ny, nz);
            float vx = state[a + VX] - state[b + VX];
            float vy = state[a + VY] - state[b + VY];
            float vz = state[a + VZ] - state[b + VZ];
            float speed = vx * nx + vy * ny + vz * nz;
            float old = data[at + IMPULSE];
            float impulse = old - data[at + NORMAL_MASS] * (speed + (gap > 0 ? gap * inverseStep : 0));
            // A pair that has not met yet keeps its speed: it may be about to bounce.
            impulse = impulse > 0 && (gap <= 0 || old > 0) && speed < Softness.RELEASE_SPEED ? impulse : 0;

            float ux = state[a + UX] + state[b + UX];
            float uy = state[a + UY] + state[b + UY];
            float uz = state[a + UZ] + state[b + UZ];
            float mass = more[at + TANGENT_MASS];
            float oldX = more[at + FX];
            float oldY = more[at + FY];
            float oldZ = more[at + FZ];
            float fx = oldX - mass * (vx - nx * speed - (uy * nz - uz * ny));
            float fy = oldY - mass * (vy - ny * speed - (uz * nx - ux * nz));
            float fz = oldZ - mass * (vz - nz * speed - (ux * ny - uy * nx));
            float kept = Float3.shareWithin(fx, fy, fz, more[at + FRICTION] * impulse);
            fx *= kept;
            fy *= kept;
            fz *= kept;

            data[at + PRESENT_GAP] = gap;
            data[at + IMPULSE] = impulse;
            more[at + FX] = fx;
            more[at + FY] = fy;
            more[at + FZ] = fz;
            addToTotals(more, at, impulse, fx, fy, fz);
            apply(state, a, b, nx, ny, nz, impulse - old, fx - oldX, fy - oldY, fz - oldZ);
        }
    }

    /** Stops two balls' turning against each other, as far as the normal impulse allows. */
    void resistRolling(int from, int to) {
        float[] state = solverBodies.state;
        float[] rolling = constraints.rolling;
        for (int constraint = from; constraint < to; constraint++) {
            int at = constraint * BallConstraints.ROLLING;
            int a = constraints.first[constraint];
            int b = constraints.second[constraint];
            float scaleA = rolling[at + 1];
            float scaleB = rolling[at + 2];
            float inverseMass = state[a + SPIN_RESPONSE] * scaleA * scaleA + state[b + SPIN_RESPONSE] * scaleB * scaleB;
            if (rolling[at] > 0 && inverseMass > 0) {
                int old = at + BallConstraints.ROLLING_IMPULSE;
                float x = rolling[old] - (state[a + UX] * scaleA - state[b + UX] * scaleB) / inverseMass;
                float y = rolling[old + 1] - (state[a + UY] * scaleA - state[b + UY] * scaleB) / inverseMass;
                float z = rolling[old + 2] - (state[a + UZ] * scaleA - state[b + UZ] * scaleB) / inverseMass;
                float kept = Float3.shareWithin(
                        x, y, z, rolling[at] * constraints.data[BallConstraints.at(constraint) + IMPULSE]);
                Float3.add(
                        state,
                        a + UX,
                        state[a + SPIN_RESPONSE] * scaleA,
                        x * kept - rolling[old],
                        y * kept - rolling[old + 1],
                        z * kept - rolling[old + 2]);
                Float3.add(
                        state,
                        b + UX,
                        -state[b + SPIN_RESPONSE] * scaleB,
                        x * kept - rolling[old],
                        y * kept - rolling[old + 1],
                        z * kept - rolling[old + 2]);
                Float3.put(rolling, old, x * kept, y * kept, z * kept);
            }
        }
    }

    static void addToTotals(float[] more, int at, float impulse, float fx, float fy, float fz) {
        more[at + TOTAL] += impulse;
        more[at + TOTAL_FX] += fx;
        more[at + TOTAL_FY] += fy;
        more[at + TOTAL_FZ] += fz;
    }

    static void apply(
            float[] state, int a, int b, float nx, float ny, float nz, float impulse, float fx, float fy, float fz) {
        applyLinear(state, a, b, nx * impulse + fx, ny * impulse + fy, nz * impulse + fz);
        float tx = ny * fz - nz * fy;
        float ty = nz * fx - nx * fz;
        float tz = nx * fy - ny * fx;
        Float3.add(state, a + UX, -state[a + SPIN_RESPONSE], tx, ty, tz);
        Float3.add(state, b + UX, -state[b + SPIN_RESPONSE], tx, ty, tz);
    }

    private static void applyLinear(float[] state, int a, int b, float x, float y, float z) {
        Float3.add(state, a + VX, state[a + INVERSE_MASS], x, y, z);
        Float3.add(state, b + VX, -state[b + INVERSE_MASS], x, y, z);
    }
}
