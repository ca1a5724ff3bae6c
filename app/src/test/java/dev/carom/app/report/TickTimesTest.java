package dev.carom.app.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TickTimesTest {
    @Test
    void beforeTheFirstTickItIsZero() {
        assertThat(new TickTimes().medianMillis()).isZero();
    }

    @Test
    void itAgreesWithSortingTheLaterHalf() {
        long[] nanos = new Random(1).longs(600, 100_000, 50_000_000).toArray();
        TickTimes times = new TickTimes();
        for (int count = 1; count <= nanos.length; count++) {
            times.add(nanos[count - 1]);
            long[] later = Arrays.copyOfRange(nanos, count / 2, count);
            Arrays.sort(later);

            assertThat(times.medianMillis()).isCloseTo(later[later.length / 2] / 1e6, withinPercentage(0.6));
        }
    }
}
