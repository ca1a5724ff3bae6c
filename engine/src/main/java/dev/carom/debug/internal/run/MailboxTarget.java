package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Interest;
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
    public void want(Interest interest) {
        mailbox.want(interest);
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
    public Inquiries ask() {
        return new Inquiries(mailbox);
    }

    @Override
    public <T> CompletableFuture<T> read(Function<World, T> reader) {
        return mailbox.ask(driver -> reader.apply(driver.timeline().simulation().world()));
    }

    @Override
    public <T> CompletableFuture<T> write(String label, Function<World, T> writer) {
        return mailbox.ask(driver -> driver.write(label, writer));
    }

    @Override
    public void close() {
        onClose.run();
    }
}
