package dev.carom.stream.internal;

import dev.carom.ecs.World;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.Probe;
import dev.carom.simulation.Simulation;
import java.util.Arrays;

/** Copies the poses and velocities of a simulation's entities in a few blocks, since the game waits for it. */
final class SimulationPoses {
    private final Simulation simulation;
    private final World world;
    private final Storage storage;

    /** The two tables' count of writes when the runs were found. The solver's own writes move no row, and do not count. */
    private long joinedWrites = -1;

    private int[] poseIds = {};
    private int[] runStarts = {};
    private int[] runVelocities = {};
    private int runs;

    SimulationPoses(Simulation simulation) {
        this.simulation = simulation;
        world = simulation.world();
        storage = Storage.of(world);
    }

    void capture(Probe probe, PackedPoses poses) {
        Table<LocalTransform> transforms = storage.table(LocalTransform.class);
        Table<PhysicsVelocity> velocities = storage.table(PhysicsVelocity.class);
        poses.resize(transforms.size());
        System.arraycopy(transforms.columns().doubles(0), 0, poses.positions, 0, 3 * poses.count);
        System.arraycopy(transforms.columns().doubles(1), 0, poses.rotations, 0, 4 * poses.count);
        if (transforms.writes() + velocities.writes() != joinedWrites) {
            joinedWrites = transforms.writes() + velocities.writes();
            join(transforms, velocities);
        }
        System.arraycopy(poseIds, 0, poses.ids, 0, poses.count);
        double[] linear = velocities.columns().doubles(0);
        double[] angular = velocities.columns().doubles(1);
        for (int run = 0; run < runs; run++) {
            int from = 3 * runStarts[run];
            int to = 3 * runStarts[run + 1];
            if (runVelocities[run] < 0) {
                Arrays.fill(poses.linear, from, to, 0);
                Arrays.fill(poses.angular, from, to, 0);
            } else {
                System.arraycopy(linear, 3 * runVelocities[run], poses.linear, from, to - from);
                System.arraycopy(angular, 3 * runVelocities[run], poses.angular, from, to - from);
            }
        }
        Table<PhysicsKinematicTag> kinematics = storage.table(PhysicsKinematicTag.class);
        for (int at = 0; at < kinematics.size(); at++) {
            int entity = kinematics.entityIndexAt(at);
            int row = transforms.rowOf(entity);
            if (row >= 0 && entity < probe.entityCapacity() && probe.isKinematic(entity)) {
                PhysicsVelocity velocity = simulation.physics().velocity(world.entityAt(entity));
                Packed.putVector(poses.linear, 3 * row, velocity.linear());
                Packed.putVector(poses.angular, 3 * row, velocity.angular());
            }
        }
    }

    /** Splits the transforms' rows into runs whose velocities lie in consecutive rows too, or are absent. */
    private void join(Table<LocalTransform> transforms, Table<PhysicsVelocity> velocities) {
        int count = transforms.size();
        poseIds = Capacity.fit(poseIds, count);
        runStarts = Capacity.fit(runStarts, count + 1);
        runVelocities = Capacity.fit(runVelocities, count);
        runs = 0;
        int expected = Integer.MIN_VALUE;
        for (int row = 0; row < count; row++) {
            int entity = transforms.entityIndexAt(row);
            poseIds[row] = 2 * entity;
            int moving = velocities.rowOf(entity);
            if (moving != expected) {
                runStarts[runs] = row;
                runVelocities[runs++] = moving;
            }
            expected = moving < 0 ? moving : moving + 1;
        }
        runStarts[runs] = count;
    }
}
