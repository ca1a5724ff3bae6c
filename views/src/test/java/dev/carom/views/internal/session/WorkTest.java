package dev.carom.views.internal.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WorkTest extends BenchTest {
    @Test
    void aJobThatThrowsAnErrorEndsAndSaysSo() {
        Work.Task<Boolean> broken = job -> {
            throw new UnsatisfiedLinkError("no such library");
        };
        session.work().start("Importing", broken, done -> {});
        bench.settle();
        assertThat(session.notices().shown())
                .containsExactly(new Notice(Notice.Level.ERROR, "Importing failed: no such library"));
    }
}
