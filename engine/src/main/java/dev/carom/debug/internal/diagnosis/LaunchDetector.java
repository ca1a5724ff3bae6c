package dev.carom.debug.internal.diagnosis;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a body that leaves a contact far faster than anything around it was moving. */
final class LaunchDetector implements Detector {
    /** In m/s: the least gain where the contacts' impulses account for it, and where they are unknown, so that it may be the game's doing. */
    private static final double MIN_GAIN = 10;

    private static final double MIN_UNEXPLAINED_GAIN = 25;
    /** A light body leaves a heavy one at up to twice its speed, and a lever or a chain of hits gives a little more. */
    private static final double MAX_RATIO = 4;

    /** A jump in speed, which counts once the next tick shows that it was no teleport. */
    private record Jump(
            long tick, Vec3 where, ColliderId other, double speed, double speedBefore, double fastestNearby) {}

    private final Map<ColliderId, Jump> jumps = new HashMap<>();

    @Override
    public void inspect(TrackedBody body, TrackedTick tick) {
        Jump jump = jumps.isEmpty() ? null : jumps.remove(body.id);
        if (jump != null && body.velocity.length() > jump.speed / 4) {
            tick.report(
                    "launch",
                    jump.tick,
                    jump.where,
                    List.of(body.id, jump.other),
                    "%s went from %s to %s m/s in one tick at %s, while nothing that it was in touch with moved faster than %s m/s. Look for an overlap that was pushed apart, a kinematic that was teleported, or a very large impulse.",
                    body.id,
                    jump.speedBefore,
                    jump.speed,
                    jump.other,
                    jump.fastestNearby);
        }
        double speed = body.velocity.length();
        double before = body.velocityBefore.length();
        if (tick.follows
                && body.age > 0
                && !body.isPart()
                && !body.isCharacter
                && speed - before >= MIN_GAIN
                && speed > MAX_RATIO * before) {
            suspect(body, speed, before, tick);
        }
    }

    private void suspect(TrackedBody body, double speed, double before, TrackedTick tick) {
        double impulse =
                body.touches.stream().mapToDouble(TrackedBody.Touching::impulse).sum();
        double mass = tick.view
                .find(body.id, PhysicsBody.class)
                .orElse(PhysicsBody.DEFAULT)
                .mass();
        boolean isExplained = impulse >= mass * (speed - before) / 2;
        boolean mayBeUnreported = tick.engine.isPresent() && speed - before >= MIN_UNEXPLAINED_GAIN;
        Optional<TrackedBody.Touching> contact = Stream.concat(body.touches.stream(), body.touchesBefore.stream())
                .findFirst();
        if (contact.isPresent() && (isExplained || mayBeUnreported)) {
            double fastest = fastestInTouch(body, tick);
            if (speed > MAX_RATIO * fastest) {
                jumps.put(
                        body.id,
                        new Jump(
                                tick.number,
                                body.poseBefore.position(),
                                contact.get().other(),
                                speed,
                                before,
                                fastest));
            }
        }
    }

    /** Walks the contact graph of both ticks for the fastest surface that could have hit the body. A kinematic that jumped does not count. */
    private static double fastestInTouch(TrackedBody start, TrackedTick tick) {
        Set<ColliderId> seen = new HashSet<>(List.of(start.id));
        Deque<TrackedBody> open = new ArrayDeque<>(List.of(start));
        double fastest = 0;
        while (!open.isEmpty()) {
            TrackedBody body = open.remove();
            fastest = Math.max(fastest, surfaceSpeed(body, body.velocityBefore, body.spinBefore));
            if (body.collider.type() == BodyType.DYNAMIC) {
                Stream.concat(body.touches.stream(), body.touchesBefore.stream())
                        .flatMap(touch -> tick.find(touch.other()).stream())
                        .map(other -> other.owner)
                        .filter(other -> seen.add(other.id))
                        .forEach(open::add);
            }
            if (body.age == 0
                    || (body.collider.type() != BodyType.DYNAMIC && body.velocity.length() < MIN_UNEXPLAINED_GAIN)) {
                fastest = Math.max(fastest, surfaceSpeed(body, body.velocity, body.spin));
            }
        }
        return fastest;
    }

    private static double surfaceSpeed(TrackedBody body, Vec3 velocity, Vec3 spin) {
        Aabb bounds = body.collider.shape().bounds(Pose.IDENTITY);
        return velocity.length()
                + (bounds.isFinite()
                        ? spin.length()
                                * bounds.min().abs().max(bounds.max().abs()).length()
                        : 0);
    }
}
