package dev.carom.views.internal.form;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.util.Duration;
import org.junit.jupiter.api.Test;

class PaceTest {
    private final Pace pace = new Pace(Duration.millis(100));

    private boolean isDueAt(long millis, boolean hasFrame) {
        if (hasFrame) {
            pace.frameArrived();
        }
        return pace.isDue(millis * 1_000_000, false);
    }

    @Test
    void itWaitsForTheIntervalAndThenForAFrame() {
        assertThat(pace.isDue(0, true)).isTrue();
        assertThat(isDueAt(90, true)).isFalse();
        assertThat(isDueAt(110, false)).isFalse();
        assertThat(isDueAt(130, true)).isTrue();
        assertThat(isDueAt(200, true)).isFalse();
    }

    @Test
    void theLastFrameOfAGameThatHangsIsStillShown() {
        pace.isDue(0, true);
        assertThat(isDueAt(50, true)).isFalse();
        assertThat(isDueAt(300, false)).isTrue();
    }
}
