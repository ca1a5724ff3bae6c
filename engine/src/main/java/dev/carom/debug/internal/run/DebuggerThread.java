package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.RunStatus;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The background thread of a scene or a recording. It keeps ticks to the clock, and sleeps when nothing is to do. */
public final class DebuggerThread {
    public static final String THREAD_NAME = "Carom simulation";

    /** A run that has fallen further behind than this slows down instead of catching up. */
    private static final long MAX_LAG_NANOS = 50_000_000;

    private static final long IDLE_NANOS = 1_000_000_000;

    private DebuggerThread() {}

    /** Starts the thread. The processor is made on it, since that may take a while. */
    public static Target start(Set<Ability> abilities, Function<Mailbox, CommandProcessor> makeProcessor) {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Mailbox mailbox = new Mailbox(abilities, Mailbox::shutDown, ended);
        mailbox.want(FrameRequest.NOTHING);
        Thread thread = new Thread(() -> run(mailbox, makeProcessor, ended), THREAD_NAME);
        thread.setDaemon(true);
        mailbox.setSleeper(thread);
        thread.start();
        return mailbox;
    }

    private static void run(
            Mailbox mailbox, Function<Mailbox, CommandProcessor> makeProcessor, CompletableFuture<Boolean> ended) {
        try (CommandProcessor processor = makeProcessor.apply(mailbox)) {
            loop(mailbox, processor);
        } catch (RuntimeException | Error e) {
            String notice = "The simulation cannot go on. " + ErrorText.describe(e);
            mailbox.events.add(DebugEvent.of(0, DebugEvent.Kind.ERROR, notice));
            // No command will be applied any more, so nothing should wait for one.
            mailbox.frames.publish(RunStatus.still(RunStatus.Mode.PAUSED, 0, Long.MAX_VALUE, notice));
        } finally {
            mailbox.shutDown();
            ended.complete(true);
        }
    }

    private static void loop(Mailbox mailbox, CommandProcessor processor) {
        long due = System.nanoTime();
        while (!mailbox.isClosed()) {
            processor.serve();
            long now = System.nanoTime();
            if (!processor.playback.isPlaying()) {
                due = now;
            } else if (now - due >= 0) {
                processor.tick();
                due = Math.max(due + processor.playback.tickNanos(), System.nanoTime() - MAX_LAG_NANOS);
            }
            processor.publish();
            mailbox.sleep(processor.playback.isPlaying() ? due - System.nanoTime() : IDLE_NANOS);
        }
    }
}
