package dev.carom.debug.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.Debugger;
import dev.carom.debug.Scenes;
import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.history.Timeline;
import java.util.EnumSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class SeekerTest {
    private final Mailbox mailbox = new Mailbox(EnumSet.allOf(Ability.class), closed -> {}, new CompletableFuture<>());
    private final AtomicBoolean isArmed = new AtomicBoolean();

    /** Sends the pause late enough for the seek to heed it. */
    private void cancelIfArmed() {
        if (isArmed.getAndSet(false)) {
            new CompletableFuture<Command>()
                    .completeOnTimeout(Command.Transport.PAUSE, 150, TimeUnit.MILLISECONDS)
                    .thenAccept(mailbox::send)
                    .join();
        }
    }

    @Test
    void aCancelledSeekReturnsToTheTickInViewThoughTheSimulationLagged() {
        CommandProcessor processor =
                CommandProcessor.ofScene(mailbox, Scenes.heap(1400), Debugger.DEFAULT_HISTORY_BYTES);
        try {
            for (int tick = 0; tick < 30; tick++) {
                mailbox.send(Command.Transport.STEP);
            }
            processor.serve();
            Timeline timeline = processor.timeline();
            TimelineScanner scanner = new TimelineScanner(mailbox, progress -> {}, view -> cancelIfArmed());
            Seeker seeker = new Seeker(mailbox, processor.source, processor.playback, new Publisher(mailbox), scanner);
            // Keyframes are at least eight ticks apart, so the way to this tick takes several steps.
            timeline.jumpToward(20);
            long far = timeline.tick() + 7;
            seeker.seek(5);
            while (seeker.tickInView() == timeline.tick() && timeline.tick() > 0) {
                seeker.seek(seeker.tickInView() - 1);
            }
            long inView = seeker.tickInView();
            assertThat(inView).isLessThan(timeline.tick());

            isArmed.set(true);
            seeker.seek(far);

            assertThat(seeker.tickInView()).isEqualTo(inView);
        } finally {
            processor.close();
        }
    }
}
