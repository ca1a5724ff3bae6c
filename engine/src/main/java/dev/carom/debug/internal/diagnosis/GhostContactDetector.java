package dev.carom.debug.internal.diagnosis;

import dev.carom.geometry.Hit;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a sliding body that an internal edge knocks back: a contact whose normal leans, at a place where the level is flat. */
final class GhostContactDetector implements Detector {
    /** The sine of the least angle between the contact's normal and the ground's: 10°. */
    private static final double MIN_LEAN = 0.17;
    /** In m/s, and as a share of its speed: what it must lose. */
    private static final double MIN_LOSS = 0.1;

    private static final double MIN_LOSS_SHARE = 0.03;
    /** In metres: how far on each side of the contact, and from how high, the ground is probed. */
    private static final double PROBE = 0.02;
    /** In metres. A higher ledge is a real one. */
    private static final double MAX_LEDGE = 0.001;
    /** The cosine of the most by which the two sides may differ: 1°. */
    private static final double PARALLEL = 0.99985;

    private final Set<List<ColliderId>> reported = new HashSet<>();

    @Override
    public void inspect(TrackedBody body, TrackedTick tick) {
        double speed = body.velocityBefore.length();
        if (!tick.follows
                || body.age < 1
                || body.velocity.distanceTo(body.velocityBefore) < Math.max(MIN_LOSS, MIN_LOSS_SHARE * speed)) {
            return;
        }
        for (TrackedBody.Touching ground : body.touchesBefore) {
            for (TrackedBody.Touching touch : body.touches) {
                if (!tick.isDynamic(ground.other())
                        && !tick.isDynamic(touch.other())
                        && touch.point().isFinite()
                        && touch.impulse() != 0) {
                    inspect(body, ground.normal(), touch, tick);
                }
            }
        }
    }

    private void inspect(TrackedBody body, Vec3 ground, TrackedBody.Touching touch, TrackedTick tick) {
        Vec3 lean = touch.normal().minus(ground.times(ground.dot(touch.normal())));
        Vec3 back = lean.normalized();
        double approach = -body.velocityBefore.dot(back);
        double loss = body.velocity.minus(body.velocityBefore).dot(back);
        if (lean.length() >= MIN_LEAN
                && approach > MIN_LOSS
                && loss >= Math.max(MIN_LOSS, MIN_LOSS_SHARE * approach)
                && isFlat(body, touch.point(), ground, back, tick)
                && reported.add(List.of(body.id, touch.other()))) {
            tick.report(
                    "ghost-contact",
                    tick.number,
                    touch.point(),
                    List.of(body.id, touch.other()),
                    "%s hit an edge of %s where the ground is flat. The contact's normal leans %s° from the ground's, and it lost %s of %s m/s. Merge the colliders, turn on internal-edge removal, or round the body's edges.",
                    body.id,
                    touch.other(),
                    Math.toDegrees(Math.atan2(lean.length(), ground.dot(touch.normal()))),
                    loss,
                    approach);
        }
    }

    /** The ground must be one plane on both sides of the point, with nothing standing on it. */
    private static boolean isFlat(TrackedBody body, Vec3 point, Vec3 ground, Vec3 back, TrackedTick tick) {
        List<Hit> sides = Stream.of(1, -1)
                .flatMap(side -> tick
                        .cast(
                                body,
                                point.plus(back.times(side * PROBE)).plus(ground.times(PROBE)),
                                ground.times(-2 * PROBE),
                                0)
                        .stream())
                .filter(hit -> hit.distance() > 0 && hit.normal().dot(ground) > PARALLEL)
                .toList();
        return sides.size() == 2
                && Math.abs(sides.get(0).distance() - sides.get(1).distance()) <= MAX_LEDGE
                && tick.cast(
                                body,
                                sides.get(0).point().plus(ground.times(PROBE)),
                                back.times(-2 * PROBE),
                                PROBE - 3 * MAX_LEDGE)
                        .isEmpty();
    }
}
