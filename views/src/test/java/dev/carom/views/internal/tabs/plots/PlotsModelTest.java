package dev.carom.views.internal.tabs.plots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.views.internal.session.SessionFixture;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlotsModelTest {
    @TempDir
    private Path folder;

    private static RunStatus at(long tick, long last) {
        return new RunStatus(
                RunStatus.Mode.PAUSED,
                tick,
                0,
                last,
                1,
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
                SourceStatus.NONE);
    }

    private static Plot awaitPlot(SessionFixture fixture, PlotsModel model, Series series, long lastTick) {
        model.refresh();
        fixture.await(() ->
                model.plot(series).filter(plot -> plot.lastTick() == lastTick).isPresent());
        return model.plot(series).orElseThrow();
    }

    @Test
    void aBodysSpeedIsReadFromTheHistoryExportedAndFoundAgainInTheNextRun() throws Exception {
        try (SessionFixture fixture = new SessionFixture(folder)) {
            fixture.show(SessionFixture.ballsOverFloor());
            PlotsModel model = new PlotsModel(fixture.session);
            fixture.step(30);
            fixture.session
                    .selection()
                    .select(fixture.session.feed().frame().names().find("left").stream()
                            .toList());
            fixture.await(() -> !model.ofSelection().isEmpty());
            Series fall = model.ofSelection().stream()
                    .filter(each -> each.title().equals("left · linear.y"))
                    .findFirst()
                    .orElseThrow();
            model.toggle(fall);

            assertThat(awaitPlot(fixture, model, fall, 30).at(12)).isCloseTo(-9.81f * 12 / 60, within(0.05f));
            assertThat(model.csv().call().lines())
                    .hasSize(32)
                    .first()
                    .isEqualTo("Tick,Total energy (J),Contacts,Deepest overlap (m),left · linear.y (m/s)");

            fixture.session.playback().stop(false);
            fixture.session
                    .document()
                    .edit("Delete", scene -> scene.remove(scene.entries().get(0).id()));
            fixture.settle();
            model.refresh();
            assertThat(model.plot(fall)).isEmpty();
            fixture.step(6);
            assertThat(awaitPlot(fixture, model, fall, 6).at(6)).isCloseTo(-9.81f * 6 / 60, within(0.05f));
        }
    }

    @Test
    void theChosenMeasuresAreRemembered() {
        try (SessionFixture fixture = new SessionFixture(folder)) {
            PlotsModel model = new PlotsModel(fixture.session);
            model.toggle(new Series.OfWorld(Metric.CONTACTS));
            model.toggle(new Series.OfWorld(Metric.TICK_TIME));
            assertThat(new PlotsModel(fixture.session).series())
                    .extracting(Series::title)
                    .containsExactly("Total energy", "Deepest overlap", "Tick time");
        }
    }

    @Test
    void thinningKeepsASpikeOfOneTickAndAGap() {
        float[] values = new float[100_000];
        values[54_321] = 7;
        Arrays.fill(values, 90_000, values.length, Float.NaN);
        DecimatedSeries trace = new DecimatedSeries(new Plot(0, values), new TimeAxis(0, 99_999, 500));

        assertThat(trace.high()).isEqualTo(7);
        assertThat(trace.points())
                .hasSizeLessThan(1100)
                .last()
                .extracting(DecimatedSeries.Point::value)
                .isEqualTo(Float.NaN);
    }

    @Test
    void theAxisMovesOnlyWhenTheTickLeavesIt() {
        TimeAxis playing = new TimeAxis(0, 1, 1).following(at(1000, 1000), 120, 601);
        assertThat(playing).isEqualTo(new TimeAxis(880, 1000, 601));
        assertThat(playing.following(at(900, 1000), 120, 601)).isEqualTo(playing);
        assertThat(playing.following(at(10, 1000), 120, 601).from()).isEqualTo(10);
        assertThat(List.of(playing.tickAt(-5), playing.tickAt(300), playing.tickAt(9999)))
                .containsExactly(880L, 940L, 1000L);
        assertThat(playing.marks(200)).containsExactly(900, 950, 1000);
    }

    @Test
    void shortLengthsReadInMillimetresWithoutRoundingNoise() {
        PlotScale overlap = PlotScale.of("m", 0.0002);
        assertThat(overlap.withUnit(0.000069f)).isEqualTo("0.069 mm");
        assertThat(overlap.figure(1e-16f)).isEqualTo("0");
        assertThat(PlotScale.of("J", 150).withUnit(100)).isEqualTo("100 J");
        assertThat(PlotScale.of("", 41_200).withUnit(41_200)).isEqualTo("41,200");
        assertThat(overlap.withUnit(Float.NaN)).isEqualTo("–");
    }
}
