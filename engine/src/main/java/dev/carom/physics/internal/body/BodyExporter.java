package dev.carom.physics.internal.body;

import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;

/** Writes the bodies that moved back into their components' columns. */
public final class BodyExporter {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final BodyReader reader;
    private final PerWorker<int[]> turnedBodies;
    private final Workers.Task task = this::export;

    public BodyExporter(PhysicsContext context, BodyReader reader) {
        this.context = context;
        this.reader = reader;
        bodies = context.bodies;
        turnedBodies = context.perWorker(() -> new int[ContactBlock.SIZE]);
    }

    /** Gives each dynamic body the components that the export writes. */
    public void addMissingComponents() {
        if (!reader.mayLackComponents) {
            return;
        }
        reader.mayLackComponents = false;
        context.changes.ignoring(() -> {
            for (int body = 0; body < bodies.count; body++) {
                if (bodies.has(body, Bodies.DYNAMIC) && reader.transforms.rowOf(body) < 0) {
                    reader.transforms.set(body, LocalTransform.DEFAULT);
                }
                if (bodies.has(body, Bodies.DYNAMIC) && reader.velocities.rowOf(body) < 0) {
                    reader.velocities.set(body, PhysicsVelocity.DEFAULT);
                }
            }
        });
    }

    public void run() {
        context.forEachBlock(task);
    }

    /** Whether a body spins is unpredictable, so those that do are listed without a branch, and turned afterwards. */
    private void export(int index, int worker) {
        ContactBlock block = context.blocks[index];
        double[] positions = reader.positions();
        double[] linear = reader.linearVelocities();
        double[] angular = reader.angularVelocities();
        int[] turned = turnedBodies.get(worker);
        int turnedCount = 0;
        for (int body = block.first, end = context.end(block); body < end; body++) {
            if (!bodies.has(body, Bodies.MOVED)) {
                continue;
            }
            int position = 3 * reader.transforms.rowOf(body);
            int velocity = 3 * reader.velocities.rowOf(body);
            int place = body * Bodies.SPHERE;
            positions[position] = bodies.spheres[place];
            positions[position + 1] = bodies.spheres[place + 1];
            positions[position + 2] = bodies.spheres[place + 2];
            widen(body * Bodies.MOTION + Bodies.VELOCITY, linear, velocity);
            widen(body * Bodies.MOTION + Bodies.SPIN, angular, velocity);
            if (bodies.has(body, Bodies.HAS_OFFSET | Bodies.OVERRIDDEN)) {
                if (countTurn(body) == 1) {
                    exportTurn(body);
                }
                realign(body, positions, position);
            }
            turned[turnedCount] = body;
            turnedCount += countTurn(body);
            bodies.flags[body] &= ~(Bodies.MOVED | Bodies.OVERRIDDEN);
        }
        for (int at = 0; at < turnedCount; at++) {
            exportTurn(turned[at]);
        }
    }

    private void widen(int motion, double[] column, int at) {
        column[at] = bodies.motion[motion];
        column[at + 1] = bodies.motion[motion + 1];
        column[at + 2] = bodies.motion[motion + 2];
    }

    /** Returns 1 if a body has turned, and otherwise 0. */
    private int countTurn(int body) {
        int bits = Float.floatToRawIntBits(bodies.turn[3 * body])
                | Float.floatToRawIntBits(bodies.turn[3 * body + 1])
                | Float.floatToRawIntBits(bodies.turn[3 * body + 2]);
        return -(bits & Integer.MAX_VALUE) >>> 31;
    }

    private void exportTurn(int body) {
        float[] turn = bodies.turn;
        int from = 3 * body;
        RotationVectors.turn(
                reader.rotations(), 4 * reader.transforms.rowOf(body), turn[from], turn[from + 1], turn[from + 2]);
        Float3.zero(turn, from);
    }

    /** Reads a body back, so that its arrays hold exactly what an import of a snapshot would give them. */
    private void realign(int body, double[] positions, int at) {
        for (int axis = 0; axis < 3 && bodies.has(body, Bodies.HAS_OFFSET); axis++) {
            positions[at + axis] -= reader.worldOffset(body, axis);
        }
        reader.readMaterial(body);
        reader.readCenter(body);
    }
}
