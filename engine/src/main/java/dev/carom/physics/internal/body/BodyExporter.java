package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.Table;
import dev.carom.geometry.internal.Quatd;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Slices;
import dev.carom.physics.internal.parallel.Workers;
import java.util.stream.IntStream;

/** Writes the bodies that moved back into their components' columns. */
public final class BodyExporter {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final BodyReader reader;
    private final RigidBodies rigidBodies;
    private final PerWorker<int[]> turnedBodies;

    private final Workers.Task task;
    private final Slices.Work turnWork = this::exportTurns;

    public BodyExporter(PhysicsContext context, BodyImporter importer) {
        this.context = context;
        reader = importer.reader();
        rigidBodies = importer.rigidBodies;
        bodies = context.bodies;
        task = context.overEntities(this::export);

        turnedBodies = context.perWorker(() -> new int[Slices.SIZE]);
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
        if (bodies.rigidCount > 0 && bodies.anyHas(Bodies.OVERRIDDEN)) {
            // What a job changed lasts for the tick, so these bodies are read anew.
            IntStream.range(0, bodies.count)
                    .filter(body -> bodies.has(body, Bodies.OVERRIDDEN))
                    .forEach(context.changes::mark);
        }
        Table<AppliedForce> applied = context.storage.table(AppliedForce.class);
        while (applied.size() > 0) {
            applied.remove(applied.entityIndexAt(applied.size() - 1));
        }
    }

    /** Whether a body spins is unpredictable, so those that do are listed without a branch, and turned afterwards. */
    private void export(int from, int to, int worker) {
        double[] positions = reader.positions();
        double[] linear = reader.linearVelocities();
        double[] angular = reader.angularVelocities();
        int[] turned = turnedBodies.get(worker);

        int turnedCount = 0;
        for (int body = from; body < to; body++) {
            if ((bodies.flags[body] & (Bodies.MOVED | Bodies.PART)) != Bodies.MOVED) {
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
            if (bodies.has(body, Bodies.RIGID | Bodies.HAS_OFFSET | Bodies.OVERRIDDEN)) {
                exportOther(body, position, worker);
            }
            turned[turnedCount] = body;
            turnedCount += countTurn(body);
            bodies.flags[body] &= ~Bodies.MOVED;
        }
        Slices.run(0, turnedCount, worker, turnWork);
    }

    private void exportTurns(int from, int to, int worker) {
        int[] turned = turnedBodies.get(worker);
        for (int at = from; at < to; at++) {
            exportTurn(turned[at]);
        }
    }

    /** Writes the rest of any body but a plain ball. */
    private void exportOther(int body, int position, int worker) {
        if (bodies.has(body, Bodies.RIGID)) {
            rigidBodies.export(body, worker);
            return;
        }
        if (countTurn(body) == 1) {
            exportTurn(body);
        }
        realign(body, reader.positions(), position);
        bodies.flags[body] &= ~Bodies.OVERRIDDEN;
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
        int at = 4 * reader.transforms.rowOf(body);
        Quatd.turn(reader.rotations(), at, turn[from], turn[from + 1], turn[from + 2]);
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
