package dev.carom.app.report;

import static java.util.stream.Collectors.toSet;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.gameplay.Health;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CharacterState;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.KinematicMotion;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What is printed of a dynamic or kinematic body, or of a part.
 *
 * @param velocity of the centre of mass; a part has its body's
 * @param asleep empty where the source does not tell
 * @param grounded empty for what is no character
 */
record BodyState(
        long key,
        Vec3 position,
        Quat rotation,
        Vec3 velocity,
        Vec3 angularVelocity,
        Optional<Boolean> asleep,
        Optional<Boolean> grounded,
        OptionalInt health) {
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
        ComponentColumns parts = view.columns(PhysicsPart.class);
        ComponentColumns characters = view.columns(CharacterController.class);
        ComponentColumns states = view.columns(CharacterState.class);
        boolean isExternal = ExternalEngine.of(view).isPresent();
        BitSet sleepers = sleepers(view);
        ComponentColumns motions = isExternal ? velocities : view.columns(KinematicMotion.class);
        Set<Long> kinematics = view.kinematics().stream()
                .map(posedCollider -> ColliderKeys.of(posedCollider.id()))
                .collect(toSet());
        return () -> Arrays.stream(keys)
                .mapToObj(key -> {
                    ComponentColumns speeds = kinematics.contains(key) ? motions : velocities;
                    int index = ColliderKeys.index(key);
                    int owner = parts == null || parts.rowOf(index) < 0
                            ? index
                            : parts.ints("body")[2 * parts.rowOf(index)];
                    Optional<Boolean> grounded = whole(states, "grounded", index).stream()
                            .mapToObj(flag -> flag != 0)
                            .findFirst()
                            .or(() ->
                                    isExternal || rowOf(characters, index) < 0 ? Optional.empty() : Optional.of(false));
                    return new BodyState(
                            key,
                            vector(transforms, "position", index),
                            rotation(transforms, index),
                            vector(speeds, "linear", owner),
                            vector(speeds, "angular", owner),
                            isExternal ? Optional.empty() : Optional.of(sleepers.get(index)),
                            grounded,
                            whole(healths, "value", index));
                })
                .iterator();
    }

    private static BitSet sleepers(TickView view) {
        FrameBodies dynamics = new FrameBodies();
        view.listBodies(dynamics, FrameRequest.NOTHING);
        BitSet sleepers = new BitSet();
        for (int body = 0; body < dynamics.count; body++) {
            sleepers.set(ColliderKeys.index(dynamics.keys[body]), dynamics.is(body, FrameBodies.ASLEEP));
        }
        return sleepers;
    }

    private static int rowOf(@Nullable ComponentColumns columns, int entity) {
        return columns == null || entity < 0 ? -1 : columns.rowOf(entity);
    }

    private static Vec3 vector(@Nullable ComponentColumns columns, String field, int entity) {
        int row = rowOf(columns, entity);
        if (columns == null || row < 0) {
            return Vec3.ZERO;
        }
        double[] column = columns.doubles(field);
        return new Vec3(column[3 * row], column[3 * row + 1], column[3 * row + 2]);
    }

    private static Quat rotation(@Nullable ComponentColumns transforms, int entity) {
        int row = rowOf(transforms, entity);
        if (transforms == null || row < 0) {
            return Quat.IDENTITY;
        }
        double[] column = transforms.doubles("rotation");
        return new Quat(column[4 * row], column[4 * row + 1], column[4 * row + 2], column[4 * row + 3]);
    }

    private static OptionalInt whole(@Nullable ComponentColumns columns, String field, long key) {
        int row = columns == null ? -1 : columns.rowOf(ColliderKeys.index(key));
        return columns == null || row < 0 ? OptionalInt.empty() : OptionalInt.of(columns.ints(field)[row]);
    }
}
