package dev.carom.views.internal.tabs.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.views.internal.session.SessionFixtureTest;
import dev.carom.views.internal.tabs.Steps;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimelineModelTest extends SessionFixtureTest {
    private TimelineModel model;

    @BeforeEach
    void makeModel() {
        model = new TimelineModel(session);
    }

    @Test
    void theLandingIsMarkedInTheTickThatFreeFallGives() {
        step(50);
        measure();
        // 2.5 m take √(2 × 2.5 / 9.81) = 0.714 s, or 42.8 ticks.
        assertThat(LongStream.rangeClosed(0, 50).filter(tick -> model.marks().begins(tick) > 0))
                .singleElement()
                .matches(tick -> tick == 42 || tick == 43);
    }

    @Test
    void thePlayheadGoesAheadOfASeekAndStaysInsideTheHistory() {
        step(20);
        model.seek(5);
        assertThat(model.playhead()).isEqualTo(5);
        assertThat(model.status().tick()).isEqualTo(20);
        model.seek(999);
        fixture.settle();
        assertThat(model.playhead()).isEqualTo(20);
        assertThat(model.extent()).startsWith("20 ticks").endsWith(" MB");
    }

    @Test
    void anEditInThePastTakesTheMarksOfTheOldFutureAndNamesTheFirstToDiffer() {
        step(30);
        session.document().edit("Mask", scene -> Steps.masked(scene, "right"));
        step(20);
        measure();
        assertThat(model.nextMark(-1)).hasValue(30);

        Steps.seek(fixture, 10);
        session.playback().send(new Command.Destroy(Steps.id(fixture, "left")));
        fixture.settle();
        assertThat(whatIf()).isEqualTo("Changed at tick 10. Play on to compare with the old future.");
        step(30);
        measure();
        assertThat(model.marks().within(12, 50)).isEmpty();
        assertThat(model.status().branch().orElseThrow().oldLastTick()).isEqualTo(50);
        assertThat(whatIf()).isEqualTo("Changed at tick 10. First to differ: left, in tick 11.");
    }

    @Test
    void zoomingKeepsThePlayheadInSight() {
        step(100);
        model.zoom(0.1);
        assertThat(model.span().length()).isEqualTo(30);
        model.seek(3);
        assertThat(model.span().shareOf(3)).isBetween(0.0, 1.0);
        model.zoom(100);
        assertThat(model.span()).isEqualTo(new TickRange(0, 300));
    }

    @Test
    void theRulerHoldsAnyHistory() {
        Random random = new Random(1);
        for (int trial = 0; trial < 1000; trial++) {
            int first = random.nextInt(100_000);
            int last = first + random.nextInt(5_000);
            TickRange span = TickRange.holding(first, last, random.nextBoolean());
            assertThat(List.of(span.shareOf(first), span.shareOf(last))).allMatch(share -> share >= 0 && share <= 1);
        }
    }

    private String whatIf() {
        Frame frame = session.feed().frame();
        return RunCards.describe(
                frame.status().branch().orElseThrow(),
                frame.overlays().firstDifference(),
                frame.status().lastTick());
    }

    private void measure() {
        int version = model.versionProperty().get();
        model.measure();
        fixture.await(() -> model.versionProperty().get() > version);
    }

    @Test
    void aGameThatWritesInEveryTickGetsOneMark() {
        float[] writes = new float[600];
        Arrays.fill(writes, 10, 300, 1);
        writes[500] = 1;
        TimelineMarkers marks = new TimelineMarkers();
        marks.setMeasures(Map.of(Metric.EDITS, new Plot(0, writes)));

        assertThat(LongStream.range(0, 600)
                        .filter(tick -> !marks.within(tick, tick).isEmpty()))
                .containsExactly(9L, 499L);
    }
}
