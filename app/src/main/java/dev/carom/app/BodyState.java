package dev.carom.app;

import static java.util.stream.Collectors.toSet;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.moment.Sheet;
import dev.carom.gameplay.Health;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.KinematicMotion;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What is printed of a dynamic or kinematic body. */
record BodyState(long key, Vec3 position, Vec3 velocity, Vec3 angularVelocity, OptionalInt health) {
    /** Returns the keys of the living dynamic and kinematic bodies, in the order of their entities. */
    static long[] keysIn(Moment moment) {
        Bodies dynamics = new Bodies();
        moment.listBodies(dynamics, Interest.NOTHING);
        return LongStream.concat(
                        Arrays.stream(dynamics.keys, 0, dynamics.count),
                        moment.kinematics().stream().mapToLong(solid -> Keys.of(solid.id())))
                .mapToInt(Keys::index)
                .sorted()
                .mapToLong(index -> Keys.ofEntity(index, moment.versionAt(index)))
                .toArray();
    }

    /** Reads the bodies one at a time, so that a million of them take no memory. */
    static Iterable<BodyState> read(Moment moment, long[] keys) {
        Sheet transforms = moment.sheet(LocalTransform.class);
        Sheet velocities = moment.sheet(PhysicsVelocity.class);
        Sheet healths = moment.sheet(Health.class);
        Sheet motions = moment.sheet(KinematicMotion.class);
        Set<Long> kinematics =
                moment.kinematics().stream().map(solid -> Keys.of(solid.id())).collect(toSet());
        return () -> Arrays.stream(keys)
                .mapToObj(key -> {
                    Sheet speeds = kinematics.contains(key) ? motions : velocities;
                    return new BodyState(
                            key,
                            vector(transforms, "position", key),
                            vector(speeds, "linear", key),
                            vector(speeds, "angular", key),
                            whole(healths, "value", key));
                })
                .iterator();
    }

    private static Vec3 vector(@Nullable Sheet sheet, String field, long key) {
        int row = sheet == null ? -1 : sheet.rowOf(Keys.index(key));
        if (sheet == null || row < 0) {
            return Vec3.ZERO;
        }
        double[] column = sheet.doubles(field);
        return new Vec3(column[3 * row], column[3 * row + 1], column[3 * row + 2]);
    }

    private static OptionalInt whole(@Nullable Sheet sheet, String field, long key) {
        int row = sheet == null ? -1 : sheet.rowOf(Keys.index(key));
        return sheet == null || row < 0 ? OptionalInt.empty() : OptionalInt.of(sheet.ints(field)[row]);
    }
}
