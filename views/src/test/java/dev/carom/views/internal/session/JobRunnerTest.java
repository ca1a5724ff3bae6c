package dev.carom.views.internal.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JobRunnerTest extends SessionFixtureTest {
    @Test
    void aJobThatThrowsAnErrorEndsAndSaysSo() {
        JobRunner.Task<Boolean> broken = job -> {
            throw new UnsatisfiedLinkError("no such library");
        };
        session.work().start("Importing", broken, done -> {});
        fixture.settle();
        assertThat(session.notices().shown())
                .containsExactly(new Notice(Notice.Level.ERROR, "Importing failed: no such library"));
    }
}
