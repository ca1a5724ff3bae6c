package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.ecs.World;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** The window's end of a {@link Mailbox}. */
record MailboxTarget(Kind kind, Mailbox mailbox, Runnable onClose, Future<?> ended) implements Target {
    @Override
    public long send(Command command) {
        return mailbox.send(command);
    }

    @Override
    public void want(FrameRequest frameRequest) {
        mailbox.want(frameRequest);
    }

    @Override
    public Optional<Frame> takeFrame() {
        return mailbox.takeFrame();
    }

    @Override
    public void drainEvents(Consumer<DebugEvent> reader) {
        mailbox.drainEvents(reader);
    }

    @Override
    public Analyses ask() {
        return new Analyses(mailbox);
    }

    @Override
    public <T> CompletableFuture<T> read(Function<World, T> reader) {
        return mailbox.ask(
                processor -> reader.apply(processor.timeline().simulation().world()));
    }

    @Override
    public <T> CompletableFuture<T> write(String label, Function<World, T> writer) {
        return mailbox.ask(processor -> processor.write(label, writer));
    }

    @Override
    public void close() {
        onClose.run();
    }
}
