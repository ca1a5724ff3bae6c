package dev.carom.debug.internal.inquiry;

import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.frame.Solid;
import dev.carom.debug.internal.moment.Happenings;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.geometry.Geometry;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How near two things were in one tick.
 *
 * @param gap between their surfaces, negative in an overlap, and at most 0 if they began to touch
 * @param point on the second one's surface
 */
public record Approach(long tick, double gap, Vec3 point) {
    /** Measures the gap, if both are alive and have shapes. */
    public static Optional<Approach> in(Moment moment, ColliderId a, ColliderId b) {
        return solid(moment, a)
                .flatMap(first -> solid(moment, b)
                        .map(second -> Geometry.separation(first.shape(), first.pose(), second.shape(), second.pose()))
                        .filter(separation -> !Double.isNaN(separation.gap()))
                        .map(separation -> new Approach(
                                moment.tick(),
                                meet(moment, a, b) ? Math.min(0, separation.gap()) : separation.gap(),
                                separation.point())));
    }

    /** A bounce is over by the end of its tick, which leaves the two apart although they met. */
    private static boolean meet(Moment moment, ColliderId a, ColliderId b) {
        Happenings events = moment.happenings();
        long one = Keys.of(a);
        long other = Keys.of(b);
        return IntStream.range(0, events.count)
                .anyMatch(at -> events.kinds[at] == Happenings.BEGIN
                        && ((events.first[at] == one && events.second[at] == other)
                                || (events.first[at] == other && events.second[at] == one)));
    }

    private static Optional<Solid> solid(Moment moment, ColliderId id) {
        Optional<PhysicsRadius> radius =
                id.isRegistryStatic() ? Optional.empty() : moment.find(id, PhysicsRadius.class);
        if (radius.isEmpty()) {
            return Stream.concat(moment.kinematics().stream(), moment.statics().stream())
                    .filter(solid -> solid.id().equals(id))
                    .findFirst();
        }
        Pose pose = moment.find(id, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose();
        Vec3 centre = pose.toWorld(
                moment.find(id, PhysicsBody.class).orElse(PhysicsBody.DEFAULT).offset());
        return PhysicsShapes.shapeOf(List.of(radius.get()))
                .map(sphere -> new Solid(id, BodyType.DYNAMIC, sphere, Pose.at(centre), 0, 0, false));
    }
}
