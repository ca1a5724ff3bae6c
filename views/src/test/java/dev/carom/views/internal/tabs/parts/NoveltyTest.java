package dev.carom.views.internal.tabs.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.views.internal.session.BenchTest;
import org.junit.jupiter.api.Test;

class NoveltyTest extends BenchTest {
    @Test
    void aQuestionAskedBehindAStepIsAskedAgainEvenIfTheStepIsTakenBack() {
        Novelty novelty = new Novelty(session);
        step(3);
        session.playback().send(Command.Transport.STEP);
        assertThat(novelty.isNew()).isTrue();

        session.playback().send(Command.Transport.STEP_BACK);
        bench.settle();
        assertThat(novelty.isNew()).isTrue();
        assertThat(novelty.isNew()).isFalse();
    }
}
