package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.ecs.World;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state that the window's threads and the world's thread share. The window sees it as a {@link Target}. */
public final class Mailbox implements Target {
    final FrameExchange frames = new FrameExchange();
    final EventQueue events = new EventQueue();

    private final Queue<Message> messages = new ConcurrentLinkedQueue<>();
    private volatile Set<Ability> abilities;
    private final Consumer<Mailbox> onClose;
    private final Future<?> ended;
    private long sent;
    private volatile FrameRequest frameRequest = FrameRequest.NOTHING;
    private volatile Runnable stillFrameListener = () -> {};
    private volatile boolean viewed;
    private volatile boolean closed;
    private volatile @Nullable Thread sleeper;

    /** A command or a question, in the order in which they came. */
    sealed interface Message {
        default boolean isSeek() {
            return this instanceof QueuedCommand order
                    && (order.command instanceof Command.Seek || order.command == Command.Transport.STEP_BACK);
        }
    }

    record QueuedCommand(long number, Command command) implements Message {}

    record Question<T>(Function<CommandProcessor, T> work, CompletableFuture<T> answer) implements Message {}

    Mailbox(Set<Ability> abilities, Consumer<Mailbox> onClose, Future<?> ended) {
        this.abilities = abilities;
        this.onClose = onClose;
        this.ended = ended;
    }

    @Override
    public boolean can(Ability ability) {
        return abilities.contains(ability);
    }

    void setAbilities(Set<Ability> now) {
        abilities = now;
    }

    @Override
    public Future<?> ended() {
        return ended;
    }

    @Override
    public void close() {
        onClose.accept(this);
    }

    @Override
    public <T> CompletableFuture<T> read(Function<World, T> reader) {
        return ask(
                processor -> reader.apply(processor.timeline().view().physics().world()));
    }

    @Override
    public <T> CompletableFuture<T> write(String label, Function<World, T> writer) {
        return ask(processor -> processor.write(label, writer));
    }

    @Override
    public synchronized long send(Command command) {
        if (!closed) {
            messages.add(new QueuedCommand(++sent, command));
            wake();
        }
        return sent;
    }

    @Override
    public Analyses ask() {
        return new Analyses(this);
    }

    /** Queues work for the world's thread. Cancelling the future skips it, or stops its scan of the history. */
    synchronized <T> CompletableFuture<T> ask(Function<CommandProcessor, T> work) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        if (closed) {
            answer.cancel(false);
        } else {
            messages.add(new Question<>(work, answer));
            wake();
        }
        return answer;
    }

    @Override
    public void want(FrameRequest wanted) {
        frameRequest = wanted;
        viewed = true;
        wake();
    }

    @Override
    public Optional<Frame> takeFrame() {
        Optional<Frame> frame = frames.take();
        if (frame.isPresent() || !viewed) {
            viewed = true;
            wake();
        }
        return frame;
    }

    @Override
    public void onStillFrame(Runnable listener) {
        stillFrameListener = listener;
    }

    void announceStillFrame() {
        stillFrameListener.run();
    }

    @Override
    public void drainEvents(Consumer<DebugEvent> reader) {
        events.drain(reader);
    }

    /** Stops frames and events when the window closes. */
    void leave() {
        viewed = false;
        stillFrameListener = () -> {};
        events.drain(unused -> {});
    }

    /** Refuses further messages, and cancels the open questions. */
    synchronized void shutDown() {
        closed = true;
        for (Message message = messages.poll(); message != null; message = messages.poll()) {
            if (message instanceof Question<?> question) {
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

    FrameRequest request() {
        return frameRequest;
    }

    @Nullable
    Message next() {
        return messages.poll();
    }

    int waitingCount() {
        return messages.size();
    }

    /** Returns the waiting commands, in order. */
    Stream<Command> commands() {
        return messages.stream().filter(QueuedCommand.class::isInstance).map(order -> ((QueuedCommand) order).command);
    }

    @Nullable
    Command peekCommand() {
        return messages.peek() instanceof QueuedCommand order ? order.command : null;
    }

    void setSleeper(Thread thread) {
        sleeper = thread;
    }

    /** Sleeps until something comes in, a frame is taken, or the time is up. */
    void sleep(long nanos) {
        if (messages.isEmpty() && !closed) {
            LockSupport.parkNanos(nanos);
        }
    }

    void wake() {
        LockSupport.unpark(sleeper);
    }
}
