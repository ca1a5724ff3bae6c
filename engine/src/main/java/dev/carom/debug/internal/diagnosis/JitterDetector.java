package dev.carom.debug.internal.diagnosis;

import dev.carom.math.Vec3;
import java.util.List;

/** Finds a body that keeps reversing on the spot while it touches something. */
final class JitterDetector implements Detector {
    /** In metres. A smaller shake cannot be seen. */
    private static final double MIN_STEP = 0.0005;

    /** Rounding alone can move a body by a millimetre on each axis. */
    private static final double MIN_ROUNDED_STEP = 0.002;
    /** A reversal adds 1 to a body's score and any other tick takes this away, so that a cycle of up to six ticks builds up. */
    private static final double DECAY = 0.3;

    private static final double SCORE = 15;

    private static final class Shake {
        double score;
        long since;
        int reversals;
        double travelled;
        Vec3 start = Vec3.ZERO;
        Vec3 lastStep = Vec3.ZERO;
        boolean hasTouched;
        boolean isReported;
    }

    @Override
    public void inspect(TrackedBody body, TrackedTick tick) {
        if (body.isPart() || body.age < 2) {
            return;
        }
        Shake shake = body.note(Shake.class, Shake::new);
        double step = body.move.length();
        double minStep = tick.view.isRounded() ? MIN_ROUNDED_STEP : MIN_STEP;
        boolean reverses = step >= minStep && body.move.dot(shake.lastStep) < -0.5 * step * shake.lastStep.length();
        shake.lastStep = step >= minStep ? body.move : shake.lastStep;
        if (shake.score == 0) {
            shake.since = tick.number;
            shake.reversals = 0;
            shake.travelled = 0;
            shake.start = body.position();
            shake.hasTouched = false;
        }
        shake.score = Math.max(0, shake.score + (reverses ? 1 : -DECAY));
        shake.reversals += reverses ? 1 : 0;
        shake.travelled += step;
        shake.hasTouched |= !body.touches.isEmpty() || !tick.view.knowsContacts() || tick.hasJoints;
        if (shake.score >= SCORE
                && shake.hasTouched
                && !shake.isReported
                && body.position().distanceTo(shake.start) < shake.travelled / 4) {
            shake.isReported = true;
            long ticks = tick.number - shake.since + 1;
            tick.report(
                    "jitter",
                    shake.since,
                    body.position(),
                    List.of(body.id),
                    "%s reversed %s times in %s ticks, moving %s mm a tick on the spot. Raise the solver's iterations, lower its bounciness, even out the masses around it, or stop writing its pose in every tick.",
                    body.id,
                    shake.reversals,
                    ticks,
                    1000 * shake.travelled / (double) ticks);
        }
    }
}
