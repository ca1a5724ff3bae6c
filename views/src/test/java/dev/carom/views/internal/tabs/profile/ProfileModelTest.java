package dev.carom.views.internal.tabs.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.frame.Statistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ProfileModelTest {
    private final StageTimes times = new StageTimes();

    private void show(int run, long tick, double grid, double solve) {
        times.add(
                new RunStatus(
                        RunStatus.Mode.PLAYING,
                        tick,
                        0,
                        tick,
                        run,
                        0,
                        0,
                        0,
                        "",
                        false,
                        0,
                        0,
                        Optional.empty(),
                        "",
                        RunStatus.Runs.ONE,
                        SourceStatus.NONE),
                new Statistics(
                        0,
                        0,
                        0,
                        0,
                        0,
                        true,
                        grid + solve,
                        List.of(new Statistics.Figure("grid", grid), new Statistics.Figure("solve", solve)),
                        List.of()));
    }

    @Test
    void eachTickCountsOnceAndTheSlowestStageComesFirst() {
        show(1, 1, 1, 5);
        show(1, 2, 1, 1);
        show(1, 2, 1, 1);
        assertThat(times.stages())
                .containsExactly(
                        new StageTimes.Stage("solve", 1, 3, 5, 0.75), new StageTimes.Stage("grid", 1, 1, 1, 0.25));
    }

    @Test
    void oldTicksAndOldRunsAreForgotten() {
        show(1, 1, 99, 1);
        LongStream.rangeClosed(2, StageTimes.WINDOW + 1).forEach(tick -> show(1, tick, 1, 1));
        assertThat(times.wholeTicks().getMax()).isEqualTo(2);
        show(2, 1, 1, 1);
        assertThat(times.count()).isEqualTo(1);
    }

    @Test
    void cellsAreBinnedByPowersOfTwo() {
        Cells cells = new Cells();
        int[] loads = {1, 2, 3, 4, 5, 32, 33, 400};
        cells.resize(loads.length);
        System.arraycopy(loads, 0, cells.loads, 0, loads.length);
        assertThat(GridLoad.of(cells)).isEqualTo(new GridLoad(8, 1, 60, 400, List.of(1, 1, 2, 1, 0, 1, 2)));
    }
}
