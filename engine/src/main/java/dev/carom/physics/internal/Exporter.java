package dev.carom.physics.internal;

import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;

/** Writes the bodies that moved back into their components' columns. */
final class Exporter {
    private final Space space;
    private final Bodies bodies;
    private final BodyReader reader;
    private final Workers.Task task = (block, worker) -> export(block);

    Exporter(Space space, BodyReader reader) {
        this.space = space;
        this.reader = reader;
        bodies = space.bodies;
    }

    /** Gives each dynamic body the components that the export writes. */
    void addMissingComponents() {
        if (!reader.mayLackComponents) {
            return;
        }
        reader.mayLackComponents = false;
        space.changes.ignoring(() -> {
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

    void run() {
        space.forEachBlock(task);
    }

    private void export(int index) {
        Block block = space.blocks[index];
        double[] positions = reader.positions();
        double[] rotations = reader.rotations();
        double[] linear = reader.linearVelocities();
        double[] angular = reader.angularVelocities();
        for (int body = block.first, end = space.end(block); body < end; body++) {
            if (!bodies.has(body, Bodies.MOVED)) {
                continue;
            }
            int transform = reader.transforms.rowOf(body);
            int velocity = 3 * reader.velocities.rowOf(body);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * transform + axis] = bodies.place[body * Bodies.SPHERE + axis];
                linear[velocity + axis] = bodies.motion[body * Bodies.MOTION + Bodies.VELOCITY + axis];
                angular[velocity + axis] = bodies.motion[body * Bodies.MOTION + Bodies.SPIN + axis];
            }
            exportTurn(body, rotations, 4 * transform);
            if (bodies.has(body, Bodies.HAS_OFFSET | Bodies.RETOUCHED)) {
                realign(body, positions, 3 * transform);
            }
            bodies.flags[body] &= ~(Bodies.MOVED | Bodies.RETOUCHED);
        }
    }

    private void exportTurn(int body, double[] rotations, int at) {
        float[] turn = bodies.turn;
        int from = 3 * body;
        if (turn[from] != 0 || turn[from + 1] != 0 || turn[from + 2] != 0) {
            Rotations.turn(rotations, at, turn[from], turn[from + 1], turn[from + 2]);
            turn[from] = 0;
            turn[from + 1] = 0;
            turn[from + 2] = 0;
        }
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
