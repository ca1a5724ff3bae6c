package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.RunStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Stands in for the window on a target that has a thread of its own. */
final class TargetViewer implements AutoCloseable {
    final Target target;
    final List<DebugEvent> events = new ArrayList<>();
    private Frame frame = Frame.empty();
    private long sent;

    TargetViewer(Target target) {
        this.target = target;
        target.want(FrameRequest.EVERYTHING);
    }

    TargetViewer send(Command command) {
        sent = target.send(command);
        return this;
    }

    /** Waits for a frame that shows every command sent, and passes a test. */
    Frame await(Predicate<Frame> test) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (true) {
            target.takeFrame().ifPresent(taken -> frame = taken);
            target.drainEvents(events::add);
            if (frame.status().lastCommand() >= sent && test.test(frame)) {
                return frame;
            }
            if (System.nanoTime() - end > 0) {
                throw new AssertionError("Still at " + frame.status() + " after " + events);
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    Frame awaitStatus(Predicate<RunStatus> test) {
        return await(now -> test.test(now.status()));
    }

    Frame awaitTick(long tick) {
        return await(now -> now.tick() == tick && now.bodies().count > 0);
    }

    /** Waits for an event whose text has some words, and returns that text. */
    String awaitEvent(String words) {
        await(now -> events.stream().anyMatch(event -> event.text().contains(words)));
        return events.stream()
                .map(DebugEvent::text)
                .filter(text -> text.contains(words))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        target.close();
        assertThat(target.ended()).succeedsWithin(30, TimeUnit.SECONDS);
    }
}
