package dev.carom.debug.internal.stream;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Pose;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import java.util.Arrays;
import java.util.Set;

/** The transforms and velocities of a stream's entities, read and written as {@link #STRIDE} numbers for each. */
final class MotionColumns {
    static final Set<String> COMPONENTS =
            Set.of(LocalTransform.class.getSimpleName(), PhysicsVelocity.class.getSimpleName());

    static final int POSITION = 0;
    static final int ROTATION = 3;
    static final int LINEAR = 7;
    static final int ANGULAR = 10;
    static final int STRIDE = 13;

    final ValueColumns transforms =
            new ValueColumns(ComponentType.of(LocalTransform.class).description());
    final ValueColumns velocities =
            new ValueColumns(ComponentType.of(PhysicsVelocity.class).description());

    /** Reads an entity's numbers. One that has no velocity gets zeros. */
    void read(int entity, double[] into, int at) {
        int row = transforms.rowOf(entity);
        copy(transforms.column(0), 3 * row, into, at + POSITION, 3);
        copy(transforms.column(1), 4 * row, into, at + ROTATION, 4);
        row = velocities.rowOf(entity);
        if (row < 0) {
            Arrays.fill(into, at + LINEAR, at + STRIDE, 0);
            return;
        }
        copy(velocities.column(0), 3 * row, into, at + LINEAR, 3);
        copy(velocities.column(1), 3 * row, into, at + ANGULAR, 3);
    }

    void write(int entity, double[] from, int at) {
        int row = transforms.rowOf(entity);
        copy(from, at + POSITION, transforms.edit(0), 3 * row, 3);
        copy(from, at + ROTATION, transforms.edit(1), 4 * row, 4);
        row = velocities.rowOf(entity);
        if (row >= 0) {
            copy(from, at + LINEAR, velocities.edit(0), 3 * row, 3);
            copy(from, at + ANGULAR, velocities.edit(1), 3 * row, 3);
        }
    }

    /** Copies a vector or a rotation. */
    static void copy(double[] from, int fromAt, double[] to, int toAt, int count) {
        to[toAt] = from[fromAt];
        to[toAt + 1] = from[fromAt + 1];
        to[toAt + 2] = from[fromAt + 2];
        to[toAt + count - 1] = from[fromAt + count - 1];
    }

    Pose pose(int entity) {
        int row = transforms.rowOf(entity);
        return new Pose(Packed.vector(transforms.column(0), 3 * row), Packed.rotation(transforms.column(1), 4 * row));
    }
}
