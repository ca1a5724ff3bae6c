package dev.carom.views.internal.tabs.stages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.views.internal.session.SessionFixture;
import dev.carom.views.internal.session.SessionFixtureTest;
import dev.carom.views.internal.tabs.Steps;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StagesModelTest extends SessionFixtureTest {
    private StagesModel model;

    @BeforeEach
    void makeModel() {
        model = new StagesModel(session);
        fixture.show(Steps.masked(SessionFixture.ballsOverFloor(), "right"));
    }

    @Test
    void aMaskedPairIsOfferedAndThenRemoved() {
        step(46);
        Steps.select(fixture, "right");
        TickStages tick = stages(46);
        assertThat(Stream.of(TickStage.CANDIDATES, TickStage.FILTER, TickStage.CONTACTS)
                        .map(stage -> stage.figure(tick)))
                .containsExactly("1 pair", "1 removed", "0 touching");
        assertThat(StageDrawing.of(TickStage.FILTER, tick, session.feed().frame())
                        .marks())
                .anyMatch(mark -> mark instanceof DebugDraw.Caption caption
                        && caption.text().equals("floor: masked out"));
    }

    @Test
    void aRestingBallsImpulseIsItsWeightOverATick() {
        step(240);
        Steps.select(fixture, "left");
        assertThat(TickStage.IMPULSES.figure(stages(240))).matches("0\\.16[34] N·s");
    }

    @Test
    void afterTheResultComesTheNextTick() {
        step(3);
        Steps.select(fixture, "left");
        model.stages().forEach(stage -> model.forward());
        assertThat(stages(4).after().velocity().y())
                .isLessThan(stages(4).before().velocity().y());
        assertThat(model.stage.get()).isEqualTo(TickStage.CELLS);
        model.back();
        stages(3);
        assertThat(model.stage.get()).isEqualTo(TickStage.RESULT);
    }

    @Test
    void aBodyThatIsSelectedWithAStaticIsFollowed() {
        step(46);
        Steps.select(fixture, "floor", "right");

        assertThat(TickStage.FILTER.figure(stages(46))).isEqualTo("1 removed");
    }

    @Test
    void aStaticHasNoStages() {
        Steps.select(fixture, "floor");
        model.refresh();
        assertThat(model.tick.get()).isEmpty();
        assertThat(model.hint.get()).startsWith("Only a body");
    }

    private TickStages stages(long tick) {
        fixture.await(() -> {
            model.refresh();
            return model.tick.get().filter(stages -> stages.tick() == tick).isPresent();
        });
        return model.tick.get().orElseThrow();
    }
}
