package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.RunStatus;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Hands frames from the world's thread to the window's, through three sets of buffers: the two that the reader took
 * last, and one to fill. The lock is held only to swap references, so neither side waits for the other's work.
 */
final class FrameExchange {
    /** The large arrays of a frame. */
    record Buffers(FrameBodies bodies, Contacts contacts, Cells cells) {
        static Buffers empty() {
            return new Buffers(new FrameBodies(), new Contacts(), new Cells());
        }
    }

    private final List<Buffers> buffers = List.of(Buffers.empty(), Buffers.empty(), Buffers.empty());
    private Frame taken = Frame.empty();
    private Frame takenBefore = taken;
    private @Nullable Frame ready;

    synchronized Optional<Frame> take() {
        Frame frame = ready;
        if (frame != null) {
            ready = null;
            takenBefore = frame.bodies() == taken.bodies() ? takenBefore : taken;
            taken = frame;
        }
        return Optional.ofNullable(frame);
    }

    synchronized boolean isWaiting() {
        return ready != null;
    }

    /** Returns buffers to fill, and withdraws a frame that was not taken: the latest wins. */
    synchronized Buffers claim() {
        ready = null;
        return buffers.stream()
                .filter(each -> each.bodies != taken.bodies() && each.bodies != takenBefore.bodies())
                .findFirst()
                .orElseThrow();
    }

    synchronized void publish(Frame frame) {
        ready = frame;
    }

    /** Publishes the latest frame again with another status. */
    synchronized void publish(RunStatus status) {
        ready = (ready == null ? taken : ready).withStatus(status);
    }
}
