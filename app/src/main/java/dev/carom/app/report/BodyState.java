package dev.carom.app.report;

import static java.util.stream.Collectors.toSet;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.gameplay.Health;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.KinematicMotion;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What is printed of a dynamic or kinematic body. */
record BodyState(long key, Vec3 position, Vec3 velocity, Vec3 angularVelocity, OptionalInt health) {
    /** Returns the keys of the living dynamic and kinematic bodies, in the order of their entities. */
    static long[] keysIn(TickView view) {
        FrameBodies dynamics = new FrameBodies();
        view.listBodies(dynamics, FrameRequest.NOTHING);
        return LongStream.concat(
                        Arrays.stream(dynamics.keys, 0, dynamics.count),
                        view.kinematics().stream().mapToLong(posedCollider -> ColliderKeys.of(posedCollider.id())))
                .mapToInt(ColliderKeys::index)
                .sorted()
                .mapToLong(index -> ColliderKeys.ofEntity(index, view.versionAt(index)))
                .toArray();
    }

    /** Reads the bodies one at a time, so that a million of them take no memory. */
    static Iterable<BodyState> read(TickView view, long[] keys) {
        ComponentColumns transforms = view.columns(LocalTransform.class);
        ComponentColumns velocities = view.columns(PhysicsVelocity.class);
        ComponentColumns healths = view.columns(Health.class);
        ComponentColumns motions =
                ExternalEngine.of(view).isPresent() ? velocities : view.columns(KinematicMotion.class);
        Set<Long> kinematics = view.kinematics().stream()
                .map(posedCollider -> ColliderKeys.of(posedCollider.id()))
                .collect(toSet());
        return () -> Arrays.stream(keys)
                .mapToObj(key -> {
                    ComponentColumns speeds = kinematics.contains(key) ? motions : velocities;
                    return new BodyState(
                            key,
                            vector(transforms, "position", key),
                            vector(speeds, "linear", key),
                            vector(speeds, "angular", key),
                            whole(healths, "value", key));
                })
                .iterator();
    }

    private static Vec3 vector(@Nullable ComponentColumns columns, String field, long key) {
        int row = columns == null ? -1 : columns.rowOf(ColliderKeys.index(key));
        if (columns == null || row < 0) {
            return Vec3.ZERO;
        }
        double[] column = columns.doubles(field);
        return new Vec3(column[3 * row], column[3 * row + 1], column[3 * row + 2]);
    }

    private static OptionalInt whole(@Nullable ComponentColumns columns, String field, long key) {
        int row = columns == null ? -1 : columns.rowOf(ColliderKeys.index(key));
        return columns == null || row < 0 ? OptionalInt.empty() : OptionalInt.of(columns.ints(field)[row]);
    }
}
