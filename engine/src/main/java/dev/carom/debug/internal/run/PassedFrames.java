package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Statistics;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The frames of the ticks that a step back passed on its way. The next steps back show those at once, and the simulation,
 * which needs a restore and several ticks for each, follows only when something needs it.
 */
final class PassedFrames {
    /** With fewer, simulating again is quick enough. */
    private static final int MIN_BODIES = 1000;

    private static final int MAX_FRAMES = 12;

    /** Bodies and contacts in all frames together. Each takes about 100 bytes. */
    private static final int MAX_ROWS = 600_000;

    private final Map<Long, Frame> frames = new HashMap<>();
    private long revision;
    private FrameRequest request = FrameRequest.NOTHING;
    private @Nullable Frame shown;

    /** Returns how many frames of such a tick are worth keeping. */
    static int wanted(Statistics statistics) {
        return statistics.bodies() < MIN_BODIES
                ? 0
                : Math.min(MAX_FRAMES, MAX_ROWS / (statistics.bodies() + statistics.contacts()));
    }

    /** Drops the frames, unless they are of this revision of the run and hold these parts. */
    void keepOnly(long currentRevision, FrameRequest currentRequest) {
        if (revision != currentRevision || !request.equals(currentRequest)) {
            clear();
        }
        revision = currentRevision;
        request = currentRequest;
    }

    void clear() {
        frames.clear();
    }

    void add(Frame frame) {
        frames.put(frame.tick(), frame);
    }

    /** Shows a tick's frame in place of the simulation's, if it has that. */
    boolean show(long tick) {
        shown = frames.get(tick);
        return shown != null;
    }

    Optional<Frame> shown() {
        return Optional.ofNullable(shown);
    }

    /** Stops that, and returns the tick that the simulation must now go to. */
    Optional<Long> takeShownTick() {
        Optional<Long> tick = shown().map(Frame::tick);
        shown = null;
        return tick;
    }
}
