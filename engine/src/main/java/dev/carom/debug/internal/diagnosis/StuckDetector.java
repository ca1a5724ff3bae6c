package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.analysis.CharacterReport;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.ColliderId;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a character that wants to walk and gets nowhere for a second, though no wall or body is in its way. */
final class StuckDetector implements Detector {
    private static final double SECONDS = 1;
    /** In m/s. */
    private static final double MIN_WALK = 0.1;
    /** The share of the wanted way below which it counts as standing. */
    private static final double MIN_PROGRESS = 0.05;

    private static final class Stall {
        double seconds;
        long since;
        double wanted;
        Vec3 start = Vec3.ZERO;
        boolean isReported;
    }

    @Override
    public void inspect(TrackedBody body, TrackedTick tick) {
        if (!body.isCharacter || body.age < 1) {
            return;
        }
        Stall stall = body.note(Stall.class, Stall::new);
        Vec3 velocity =
                tick.view.find(body.id, CharacterController.class).orElseThrow().velocity();
        Vec3 walk = velocity.minus(tick.up.times(velocity.dot(tick.up)));
        if (walk.length() < MIN_WALK
                || body.move.length() > MIN_PROGRESS * walk.length() * tick.seconds
                || isPlainlyBlocked(body, walk, tick)) {
            stall.seconds = 0;
            stall.wanted = 0;

            stall.isReported = false;
            return;
        }
        if (stall.seconds == 0) {
            stall.since = tick.number;
            stall.start = body.position();
        }
        stall.seconds += tick.seconds;
        stall.wanted += walk.length() * tick.seconds;
        if (stall.seconds >= SECONDS - 1e-9 && !stall.isReported) {
            stall.isReported = true;
            Optional<CharacterReport> report = CharacterReport.of(tick.view, body.id, new NameCache().names(tick.view))
                    .filter(each -> !each.obstacle().isEmpty());
            Optional<ColliderId> blocker = report.map(CharacterReport::blocker)
                    .or(() -> body.touches.stream()
                            .filter(touch -> touch.normal().dot(walk) < 0)
                            .map(TrackedBody.Touching::other)
                            .findFirst());
            tick.report(
                    "stuck",
                    stall.since,
                    body.position(),
                    Stream.concat(Stream.of(body.id), blocker.stream()).toList(),
                    "%s wanted to walk %s m in a second and moved %s m, with no wall ahead. %sSmooth the ground there, or raise its stepHeight or maxSlope.",
                    body.id,
                    stall.wanted,
                    body.position().distanceTo(stall.start),
                    report.map(each -> each.obstacle() + " ").orElse(""));
        }
    }

    /** Anybody can see why it stands: something is ahead at the height of its middle, or it pushes a body or another character. */
    private static boolean isPlainlyBlocked(TrackedBody body, Vec3 walk, TrackedTick tick) {
        return body.touches.stream()
                        .anyMatch(touch -> !(touch.normal().dot(walk) >= 0)
                                && tick.find(touch.other())
                                        .filter(other -> other.isCharacter || tick.isDynamic(other.id))
                                        .isPresent())
                || tick.cast(
                                body,
                                body.position(),
                                walk.normalized().times(body.halfThickness),
                                0.9 * body.halfThickness)
                        .isPresent();
    }
}
