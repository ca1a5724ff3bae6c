package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Failures;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Status;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The background thread of a scene or a recording. It keeps ticks to the clock, and sleeps when nothing is to do. */
public final class Host {
    public static final String THREAD_NAME = "Carom simulation";

    /** A run that has fallen further behind than this slows down instead of catching up. */
    private static final long MAX_LAG_NANOS = 50_000_000;

    private static final long IDLE_NANOS = 1_000_000_000;

    private final Mailbox mailbox;
    private final Driver driver;
    private long due = System.nanoTime();

    private Host(Mailbox mailbox, Driver driver) {
        this.mailbox = mailbox;
        this.driver = driver;
    }

    /** Starts the thread. The driver is made on it, since that may take a while. */
    public static Target start(Target.Kind kind, Function<Mailbox, Driver> makeDriver) {
        Mailbox mailbox = new Mailbox();
        mailbox.want(Interest.NOTHING);
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Thread thread = new Thread(() -> run(mailbox, makeDriver, ended), THREAD_NAME);
        thread.setDaemon(true);
        mailbox.setSleeper(thread);
        thread.start();
        return new MailboxTarget(kind, mailbox, mailbox::close, ended);
    }

    private static void run(Mailbox mailbox, Function<Mailbox, Driver> makeDriver, CompletableFuture<Boolean> ended) {
        try (Driver driver = makeDriver.apply(mailbox)) {
            Host host = new Host(mailbox, driver);
            while (!mailbox.isClosed()) {
                host.turn();
            }
        } catch (RuntimeException | Error e) {
            String notice = "The simulation cannot go on. " + Failures.describe(e);
            mailbox.events.add(DebugEvent.of(0, DebugEvent.Kind.ERROR, notice));
            // No command will be applied any more, so nothing should wait for one.
            mailbox.frames.publish(Status.still(Status.Mode.PAUSED, 0, Long.MAX_VALUE, notice));
        } finally {
            mailbox.close();
            ended.complete(true);
        }
    }

    private void turn() {
        driver.serve();
        long now = System.nanoTime();
        if (!driver.transport.isPlaying()) {
            due = now;
        } else if (now - due >= 0) {
            driver.tick();
            due = Math.max(due + driver.transport.tickNanos(), System.nanoTime() - MAX_LAG_NANOS);
        }
        driver.publish();
        mailbox.sleep(driver.transport.isPlaying() ? due - System.nanoTime() : IDLE_NANOS);
    }
}
