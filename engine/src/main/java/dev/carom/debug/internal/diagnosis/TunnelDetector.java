package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsLimits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a body whose centre flew straight through a solid collider within one tick. */
final class TunnelDetector implements Detector {
    /** How far a move may differ from what the velocity foretold, as a share of its length. A teleport or a bounce differs more. */
    private static final double MAX_DEVIATION = 0.25;
    /** The same where the engine reported a contact of the pair, which a graze along a corner does too. */
    private static final double MAX_DEVIATION_IN_TOUCH = 0.02;
    /** Dynamic bodies are looked at one by one, so in a larger world only the level is a target. */
    private static final int MAX_DYNAMIC_TARGETS = 2000;

    @Override
    public void inspect(TrackedBody body, TrackedTick tick) {
        double length = body.move.length();
        if (!tick.follows || body.age < 1 || !(length > body.halfThickness && length < PhysicsLimits.MAX_SIZE)) {
            return;
        }
        double deviation = deviation(body, tick);
        if (!(deviation <= MAX_DEVIATION)) {
            return;
        }
        Aabb way = TrackedTick.around(body.poseBefore.position(), body.position());
        Stream.concat(tick.levelIn(way), slowBodies(tick, way, length)).forEach(target -> {
            if (deviation <= MAX_DEVIATION_IN_TOUCH || !body.touches(target.id())) {
                inspect(body, target, tick);
            }
        });
    }

    /** A body that the game has just shot has only its new velocity to go by, which must then be no estimate. */
    private static double deviation(TrackedBody body, TrackedTick tick) {
        double off = Math.min(
                body.move.distanceTo(body.moveBefore), body.move.distanceTo(body.velocityBefore.times(tick.seconds)));
        boolean isEstimate = body.isCharacter
                || tick.engine
                        .filter(engine -> engine.estimated().contains("velocity"))
                        .isPresent();
        return (isEstimate || !body.touches.isEmpty()
                        ? off
                        : Math.min(off, body.move.distanceTo(body.velocity.times(tick.seconds))))
                / body.move.length();
    }

    private static Stream<PosedCollider> slowBodies(TrackedTick tick, Aabb way, double length) {
        return tick.bodies.size() > MAX_DYNAMIC_TARGETS
                ? Stream.empty()
                : tick.bodies.stream()
                        .filter(other -> other.age > 0
                                && other.collider.type() == BodyType.DYNAMIC
                                && other.move.length() < length / 10)
                        .map(other -> other.collider)
                        .filter(collider ->
                                collider.shape().bounds(collider.pose()).overlaps(way));
    }

    /** Casts the centre's path in the target's own space, both ways, so that a start or an end inside it does not count. */
    private static void inspect(TrackedBody body, PosedCollider target, TrackedTick tick) {
        Pose before = tick.find(target.id()).map(other -> other.poseBefore).orElse(target.pose());
        Vec3 from = target.pose().toWorld(before.toLocal(body.poseBefore.position()));
        Vec3 path = body.position().minus(from);
        if (!(path.length() < 2 * body.move.length()) || !tick.passesFilter(body.collider, target)) {
            return;
        }
        Optional<Hit> entry = Geometry.raycast(target.shape(), target.pose(), from, path, path.length())
                .filter(hit -> hit.distance() > 0);
        Optional<Hit> exit = entry.flatMap(unused ->
                        Geometry.raycast(target.shape(), target.pose(), body.position(), path.negated(), path.length()))
                .filter(hit -> hit.distance() > 0);
        if (entry.isPresent() && exit.isPresent() && tick.shouldCollide(body.collider, target)) {
            tick.report(
                    "tunnel",
                    tick.number,
                    entry.get().point(),
                    List.of(body.id, target.id()),
                    "%s passed through %s at %s m/s. It moved %s m in one tick, and is %s m thick. Turn on continuous collision for it, make the collider thicker, or raise the tick rate.",
                    body.id,
                    target.id(),
                    body.move.length() / tick.seconds,
                    body.move.length(),
                    2 * body.halfThickness);
        }
    }
}
