package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.geometry.Geometry;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How near two things were in one tick.
 *
 * @param gap between their surfaces, negative in an overlap, and at most 0 if they began to touch
 * @param point on the second one's surface
 */
public record Approach(long tick, double gap, Vec3 point) {
    /** Measures the gap, if both are alive and have shapes. */
    public static Optional<Approach> in(TickView view, ColliderId a, ColliderId b) {
        return solid(view, a)
                .flatMap(first -> solid(view, b)
                        .map(second -> Geometry.separation(first.shape(), first.pose(), second.shape(), second.pose()))
                        .filter(separation -> !Double.isNaN(separation.gap()))
                        .map(separation -> new Approach(
                                view.tick(),
                                meet(view, a, b) ? Math.min(0, separation.gap()) : separation.gap(),
                                separation.point())));
    }

    /** A bounce is over by the end of its tick, which leaves the two apart although they met. */
    private static boolean meet(TickView view, ColliderId a, ColliderId b) {

        long one = ColliderKeys.of(a);
        long other = ColliderKeys.of(b);
        return view.events()
                        .indexOf(
                                TickEvents.BEGIN,
                                (first, second) ->
                                        (first == one && second == other) || (first == other && second == one))
                >= 0;
    }

    /** The lists have their shapes made already, which for a mesh takes long. */
    private static Optional<PosedCollider> solid(TickView view, ColliderId id) {
        return Stream.concat(view.kinematics().stream(), view.statics().stream())
                .filter(collider -> collider.id().equals(id))
                .findFirst()
                .or(() -> view.collider(id));
    }
}
