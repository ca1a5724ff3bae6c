package dev.carom.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void aShortJobShowsNothing() {
        assertThat(work(1, true)).isEmpty();
    }

    @Test
    void onAScreenItRedrawsOneLineAndWipesIt() {
        assertThat(work(100, true))
                .contains(" 25%  1:15 left")
                .doesNotContain("\n")
                .endsWith("  \r");
        assertThat(out.size()).isZero();
    }

    @Test
    void aLogGetsALineEveryTenSeconds() {
        assertThat(work(100, false)).hasLineCount(10).doesNotContain("\r");
    }

    private String work(int seconds, boolean onScreen) {
        AtomicLong clock = new AtomicLong();
        try (ProgressBar bar = new ProgressBar(new Terminal(out, err, onScreen), "running", clock::get)) {
            for (int percent = 1; percent <= 100; percent++) {
                clock.addAndGet(seconds * 10_000_000L);
                bar.show(percent / 100.0);
            }
        }
        return err.toString(UTF_8);
    }
}
