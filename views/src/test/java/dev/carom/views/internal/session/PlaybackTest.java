package dev.carom.views.internal.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class PlaybackTest extends SessionFixtureTest {
    @Test
    void theWorldFollowsTheDocumentWhileEditing() {
        raise(LEFT);
        fixture.settle();
        assertThat(solid(LEFT).pose().position().y()).isEqualTo(6);
        assertThat(session.playback().mode()).isEqualTo(Mode.EDITING);
    }

    @Test
    void theModeChangesAtOnceAndOldFramesDoNotTakeItBack() {
        session.playback().playOrPause();
        assertThat(session.playback().mode()).isEqualTo(Mode.PLAYING);
        fixture.await(() -> session.feed().frame().tick() > 1);
        session.playback().stop(false);
        fixture.await(() -> {
            assertThat(session.playback().mode()).isEqualTo(Mode.EDITING);
            return session.playback().isCaughtUp();
        });
        assertThat(solid(LEFT).pose().position().y()).isEqualTo(5);
    }

    @Test
    void stopDropsOrKeepsTheEditsOfTheRunInTheWorldToo() {
        step(1);
        raise(FLOOR);
        session.playback().stop(false);
        fixture.settle();
        assertThat(solid(FLOOR).pose().position().y()).isEqualTo(-1);

        step(1);
        raise(FLOOR);
        session.playback().stop(true);
        fixture.settle();
        assertThat(solid(FLOOR).pose().position().y()).isEqualTo(0);
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void aSelectedEntryStaysSelectedThroughARunAndGoesWhenItIsDeleted() {
        session.selection().select(List.of(solid(RIGHT).id()));
        assertThat(session.selection().get().entries()).containsExactly(RIGHT);
        step(2);
        assertThat(session.selection().colliders()).containsExactly(solid(RIGHT).id());
        document.edit("Delete", scene -> scene.remove(RIGHT));
        assertThat(session.selection().get().isEmpty()).isTrue();
    }

    @Test
    void cancelledWorkIsInterruptedAndNeverReports() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        CountDownLatch ended = new CountDownLatch(1);
        List<Object> outcomes = new ArrayList<>();
        JobRunner.Task<Boolean> endless = job -> {
            try {
                started.countDown();
                return new CountDownLatch(1).await(1, TimeUnit.MINUTES);
            } finally {
                ended.countDown();
            }
        };
        Job job = session.work().start("Waiting", endless, outcomes::add, outcomes::add);
        started.await();
        session.work().cancel(job);
        assertThat(ended.await(30, TimeUnit.SECONDS)).isTrue();
        fixture.settle();
        assertThat(outcomes).isEmpty();
    }
}
