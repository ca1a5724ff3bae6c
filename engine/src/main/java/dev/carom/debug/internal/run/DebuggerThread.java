package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.listen.GameSlot;
import dev.carom.debug.internal.listen.ListenAddress;
import dev.carom.debug.internal.recording.RecordedTimeline;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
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

    /** Starts a thread that shows a recording, and follows it if it grows. */
    public static Target start(Path file, RecordedTimeline recording) {
        return start(
                Set.of(),
                mailbox -> CommandProcessor.ofSource(mailbox, new FollowedSource(file, recording), Optional.empty()));
    }

    /** Starts a thread that shows the games that connect. Commands wait for the first tick. */
    public static Target start(GameListener listener) {
        return start(Set.of(Ability.STEP), mailbox -> {
            try {
                return CommandProcessor.ofSource(mailbox, awaitGame(mailbox, listener), Optional.of(listener));
            } catch (RuntimeException e) {
                listener.close();
                throw e;
            }
        });
    }

    private static FollowedSource awaitGame(Mailbox mailbox, GameListener listener) {
        ListenAddress address = listener.address();
        mailbox.frames.publish(
                RunStatus.waiting(address + (address.token().isEmpty() ? "" : ", with the token " + address.token())));
        listener.start(mailbox::wake);
        for (boolean hasWaited = false; !mailbox.isClosed(); ) {
            Optional<GameSlot> ready = listener.slots().stream()
                    .filter(slot -> slot.recording().hasTicks())
                    .findFirst();
            for (Optional<GameListener.News> news = listener.poll(); news.isPresent(); news = listener.poll()) {
                news.get()
                        .trouble()
                        .ifPresent(text -> mailbox.events.add(DebugEvent.of(0, DebugEvent.Kind.ERROR, text)));
            }
            if (ready.isPresent()
                    && (hasWaited || ready.get().equals(listener.slots().get(0)))) {
                return new FollowedSource(ready.get());
            }
            // Of two games that start together, the one that connected first is shown, though the other's first tick
            // was read sooner.
            hasWaited = ready.isPresent();
            long end = System.nanoTime() + IDLE_NANOS;
            do {
                LockSupport.parkNanos(end - System.nanoTime());
            } while (hasWaited
                    && System.nanoTime() - end < 0
                    && !listener.slots().get(0).recording().hasTicks());
        }
        throw new CancellationException();
    }

    private static void run(
            Mailbox mailbox, Function<Mailbox, CommandProcessor> makeProcessor, CompletableFuture<Boolean> ended) {
        try (CommandProcessor processor = makeProcessor.apply(mailbox)) {
            loop(mailbox, processor);
        } catch (CancellationException closed) {
            // The window was closed before a game came.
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
            Optional<Follower> follower = processor.source.follower();
            long idleNanos = follower.map(Follower::poll).orElse(IDLE_NANOS);
            boolean isPaced = processor.playback.isPlaying()
                    && follower.filter(Follower::isLive).isEmpty();
            long now = System.nanoTime();
            if (!isPaced) {
                due = now;
            } else if (now - due >= 0) {
                processor.tick();
                due = Math.max(due + processor.playback.tickNanos(), System.nanoTime() - MAX_LAG_NANOS);
            }
            processor.publish();
            mailbox.sleep(
                    isPaced && processor.playback.isPlaying()
                            ? Math.min(idleNanos, due - System.nanoTime())
                            : idleNanos);
        }
    }
}
