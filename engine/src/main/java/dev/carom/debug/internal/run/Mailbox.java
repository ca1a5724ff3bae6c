package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that the window's threads and the world's thread share. */
public final class Mailbox {
    final FrameExchange frames = new FrameExchange();
    final EventQueue events = new EventQueue();

    private final Queue<Letter> letters = new ConcurrentLinkedQueue<>();
    private long sent;
    private volatile FrameRequest frameRequest = FrameRequest.NOTHING;
    private volatile boolean viewed;
    private volatile boolean closed;
    private volatile @Nullable Thread sleeper;

    /** A command or a question, in the order in which they came. */
    sealed interface Letter {}

    record Order(long number, Command command) implements Letter {}

    record Question<T>(Function<CommandProcessor, T> work, CompletableFuture<T> answer) implements Letter {}

    synchronized long send(Command command) {
        if (!closed) {
            letters.add(new Order(++sent, command));
            wake();
        }
        return sent;
    }

    /** Has work done on the world's thread. Cancelling the future skips it, or stops its walk through the history. */
    synchronized <T> CompletableFuture<T> ask(Function<CommandProcessor, T> work) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        if (closed) {
            answer.cancel(false);
        } else {
            letters.add(new Question<>(work, answer));
            wake();
        }
        return answer;
    }

    void want(FrameRequest wanted) {
        frameRequest = wanted;
        viewed = true;
        wake();
    }

    Optional<Frame> takeFrame() {
        Optional<Frame> frame = frames.take();
        if (frame.isPresent() || !viewed) {
            viewed = true;
            wake();
        }
        return frame;
    }

    void drainEvents(Consumer<DebugEvent> reader) {
        events.drain(reader);
    }

    /** Says that nobody looks any more, so that neither frames nor events are made. */
    void leave() {
        viewed = false;
        events.drain(unused -> {});
    }

    /** Takes nothing more, and cancels the open questions. */
    synchronized void close() {
        closed = true;
        for (Letter letter = letters.poll(); letter != null; letter = letters.poll()) {
            if (letter instanceof Question<?> question) {
                question.answer.cancel(false);
            }
        }
        wake();
    }

    boolean isClosed() {
        return closed;
    }

    boolean isViewed() {
        return viewed;
    }

    FrameRequest interest() {
        return frameRequest;
    }

    @Nullable
    Letter next() {
        return letters.poll();
    }

    int waitingCount() {
        return letters.size();
    }

    @Nullable
    Command peekCommand() {
        return letters.peek() instanceof Order order ? order.command : null;
    }

    /** Returns the command that comes next, past any questions. */
    Optional<Command> firstCommand() {
        return letters.stream()
                .filter(Order.class::isInstance)
                .map(order -> ((Order) order).command)
                .findFirst();
    }

    boolean holds(Predicate<Command> test) {
        return letters.stream().anyMatch(letter -> letter instanceof Order order && test.test(order.command));
    }

    void setSleeper(Thread thread) {
        sleeper = thread;
    }

    /** Sleeps until something comes in, a frame is taken, or the time is up. */
    void sleep(long nanos) {
        if (letters.isEmpty() && !closed) {
            LockSupport.parkNanos(nanos);
        }
    }

    private void wake() {
        LockSupport.unpark(sleeper);
    }
}
