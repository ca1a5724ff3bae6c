package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Plane;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a body that has fallen below the whole level. */
final class FallDetector implements Detector {
    /** In metres below the lowest collider. */
    private static final double MARGIN = 5;

    private static final int TICKS_PER_MEASURE = 10;

    private long measuredIn = -1;
    private List<PosedCollider> planes = List.of();
    private double bottom;

    private static final class Fall {
        boolean wasAbove;
        boolean isReported;
        Vec3 leftAt = Vec3.ZERO;
        Optional<ColliderId> lastTouched = Optional.empty();
        long lastTouchedIn;
    }

    @Override
    public void inspect(TrackedBody body, TrackedTick tick) {
        if (body.isPart() || body.collider.trigger() || tick.gravity.length() == 0) {
            return;
        }
        Fall fall = body.note(Fall.class, Fall::new);
        if (!body.touches.isEmpty() && !fall.isReported) {
            fall.lastTouched = Optional.of(body.touches.get(0).other());
            fall.lastTouchedIn = tick.number;
            fall.leftAt = body.position();
        }
        if (fall.isReported || (fall.wasAbove && body.move.dot(tick.up) >= 0)) {
            return;
        }
        measure(tick);
        double depth = depthBelowLevel(body.position(), tick.up);
        fall.wasAbove |= depth <= 0;
        if (depth <= 0 && fall.lastTouched.isEmpty()) {
            fall.leftAt = body.position();
        }
        if (fall.wasAbove && depth > MARGIN && body.touches.isEmpty()) {
            fall.isReported = true;
            tick.report(
                    "fell-out",
                    tick.number,
                    fall.leftAt,
                    Stream.concat(Stream.of(body.id), fall.lastTouched.stream()).toList(),
                    "%s is %s m below the level, and falls at %s m/s.%s Close the gap or add a wall, check its mask, or add a trigger that removes what falls.",
                    body.id,
                    depth,
                    body.move.length() / tick.seconds,
                    fall.lastTouched
                            .map(other ->
                                    " It last touched " + tick.name(other) + " in tick " + fall.lastTouchedIn + ".")
                            .orElse(""));
        }
    }

    /** A level with nothing in it, or with a reverse sphere, has no bottom. */
    private void measure(TrackedTick tick) {
        if (measuredIn < 0 || tick.number >= measuredIn + TICKS_PER_MEASURE) {
            measuredIn = tick.number;
            planes = tick.level()
                    .filter(collider -> collider.shape() instanceof Plane)
                    .toList();
            bottom = tick.level()
                    .filter(collider -> !(collider.shape() instanceof Plane))
                    .map(collider -> collider.shape().bounds(collider.pose()))
                    .mapToDouble(box -> box.isFinite()
                            ? box.center().dot(tick.up) - box.halfExtents().dot(tick.up.abs())
                            : Double.NEGATIVE_INFINITY)
                    .min()
                    .orElse(planes.isEmpty() ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
        }
    }

    private double depthBelowLevel(Vec3 position, Vec3 up) {
        double depth = bottom - position.dot(up);
        for (PosedCollider plane : planes) {
            if (plane.pose().rotation().rotate(Vec3.Y).dot(up) > 0.5) {
                depth = Math.min(depth, -plane.pose().toLocal(position).y());
            }
        }
        return Double.isFinite(depth) ? depth : Double.NaN;
    }
}
