package dev.carom.views.internal.tabs.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.views.internal.session.SessionFixtureTest;
import org.junit.jupiter.api.Test;

class QueryCacheKeyTest extends SessionFixtureTest {
    @Test
    void aQuestionAskedBehindAStepIsAskedAgainEvenIfTheStepIsTakenBack() {
        QueryCacheKey cacheKey = new QueryCacheKey(session);
        step(3);
        session.playback().send(Command.Transport.STEP);
        assertThat(cacheKey.isNew()).isTrue();

        session.playback().send(Command.Transport.STEP_BACK);
        fixture.settle();
        assertThat(cacheKey.isNew()).isTrue();
        assertThat(cacheKey.isNew()).isFalse();
    }
}
