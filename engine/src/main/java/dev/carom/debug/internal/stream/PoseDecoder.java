package dev.carom.debug.internal.stream;

import static dev.carom.debug.internal.stream.MotionColumns.ANGULAR;
import static dev.carom.debug.internal.stream.MotionColumns.LINEAR;
import static dev.carom.debug.internal.stream.MotionColumns.POSITION;
import static dev.carom.debug.internal.stream.MotionColumns.ROTATION;
import static dev.carom.debug.internal.stream.MotionColumns.STRIDE;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.stream.internal.ColumnDecoder;
import dev.carom.stream.internal.PackedPoses;
import java.util.Arrays;
import java.util.BitSet;

/** Applies a tick's poses. Where a pose comes without velocities, they are estimated from the change since the last tick. */
final class PoseDecoder {
    /** The most by which the squared length of a unit quaternion of floats differs from 1. */
    private static final double FLOAT_ROUNDING = 5e-7;

    private final StreamWorld world;
    private final StreamNames names;
    private final UnitConversion units;
    private final PackedPoses rows = new PackedPoses();
    private final ColumnDecoder columns = new ColumnDecoder(PackedPoses.KEY);
    private final double[] motion = new double[STRIDE];
    private final double[] previous = new double[STRIDE];
    // By entity index: whose velocity was estimated in this tick, and in the last.
    private BitSet estimated = new BitSet();
    private BitSet estimatedBefore = new BitSet();
    private double perSecond;

    PoseDecoder(StreamWorld world, StreamNames names, UnitConversion units) {
        this.world = world;
        this.names = names;
        this.units = units;
    }

    /** Returns whether any velocity was estimated. */
    boolean decode(StreamValue line, double secondsSinceLast) {
        perSecond = 1 / secondsSinceLast;
        BitSet last = estimated;
        estimated = estimatedBefore;
        estimatedBefore = last;
        estimated.clear();
        StreamValue poses = line.get("poses");
        for (String name : poses.keys()) {
            double[] numbers = poses.get(name).numbers(LINEAR, STRIDE);
            System.arraycopy(numbers, 0, motion, 0, numbers.length);
            move(names.keyOf(name, poses), numbers.length == STRIDE);
        }
        StreamValue packed = line.get(PackedPoses.KEY);
        if (packed.isPresent()) {
            rows.read(packed.json(), columns);
            world.expectMoves(rows.count);
            for (int row = 0; row < rows.count; row++) {
                move(row, packed);
            }
        }
        stopThoseLeftOut();
        return !estimated.isEmpty();
    }

    private void move(int row, StreamValue where) {
        MotionColumns.copy(rows.positions, 3 * row, motion, POSITION, 3);
        MotionColumns.copy(rows.rotations, 4 * row, motion, ROTATION, 4);
        MotionColumns.copy(rows.linear, 3 * row, motion, LINEAR, 3);
        MotionColumns.copy(rows.angular, 3 * row, motion, ANGULAR, 3);
        move(names.keyOf(rows.ids[row], where), rows.hasVelocities);
    }

    private void move(long key, boolean hasVelocities) {
        int index = ColliderKeys.index(key);
        if (!units.isIdentity()) {
            Packed.putVector(motion, POSITION, units.point(Packed.vector(motion, POSITION)));
            Packed.putRotation(motion, ROTATION, units.rotation(Packed.rotation(motion, ROTATION)));
            Packed.putVector(motion, LINEAR, units.point(Packed.vector(motion, LINEAR)));
            Packed.putVector(motion, ANGULAR, units.direction(Packed.vector(motion, ANGULAR)));
        }
        normalizeRotation();
        if (!hasVelocities) {
            world.motions.read(index, previous, 0);
            if (world.isFresh(index)) {
                System.arraycopy(previous, LINEAR, motion, LINEAR, STRIDE - LINEAR);
            } else {
                estimate(index);
            }
        }
        estimatedBefore.clear(index);
        world.move(index, motion);
    }

    /** A rotation that is right to a float's precision keeps its bits, since those compress. */
    private void normalizeRotation() {
        double squared = 0;
        for (int at = ROTATION; at < LINEAR; at++) {
            squared += motion[at] * motion[at];
        }
        if (Math.abs(squared - 1) > FLOAT_ROUNDING) {
            Packed.putRotation(
                    motion, ROTATION, Packed.rotation(motion, ROTATION).normalized());
        }
    }

    private void estimate(int index) {
        Packed.putVector(
                motion,
                LINEAR,
                Packed.vector(motion, POSITION)
                        .minus(Packed.vector(previous, POSITION))
                        .times(perSecond));
        Quat turn = Packed.rotation(motion, ROTATION)
                .times(Packed.rotation(previous, ROTATION).inverse());
        Vec3 axis = new Vec3(turn.x(), turn.y(), turn.z()).times(turn.w() < 0 ? -1 : 1);
        Packed.putVector(
                motion,
                ANGULAR,
                axis.normalized().times(2 * StrictMath.atan2(axis.length(), Math.abs(turn.w())) * perSecond));
        estimated.set(index, world.motions.velocities.rowOf(index) >= 0);
    }

    /** An entity that is left out has not moved, so its last estimate no longer holds. */
    private void stopThoseLeftOut() {
        for (int index = estimatedBefore.nextSetBit(0); index >= 0; index = estimatedBefore.nextSetBit(index + 1)) {
            if (world.versionAt(index) != 0 && !world.isFresh(index)) {
                world.motions.read(index, motion, 0);
                Arrays.fill(motion, LINEAR, STRIDE, 0);
                world.move(index, motion);
            }
        }
    }
}
