package dev.carom.views.internal.tabs.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.inquiry.Explanation;
import dev.carom.scene.Scene;
import dev.carom.views.internal.session.Bench;
import dev.carom.views.internal.tabs.Steps;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhyModelTest {
    private WhyModel model;
    private Bench bench;

    @BeforeEach
    void openBench(@TempDir Path folder) {
        bench = new Bench(folder);
        model = new WhyModel(bench.session);
        bench.show(Steps.masked(Bench.ballsOverFloor(), "right"));
    }

    @AfterEach
    void closeBench() {
        bench.close();
    }

    @Test
    void theFixIsOneUndoStepAndChangesTheVerdict() {
        Scene before = bench.scene();
        Steps.select(bench, "right", "floor");
        Explanation said = answer("layer-mask");
        assertThat(said.text()).startsWith("right's mask lacks layer 1, which floor is on");

        model.apply(said.fix().orElseThrow());
        answer("apart");
        assertThat(bench.session.document().undoLabelProperty().get()).isEqualTo("Add layer 1 to right's mask");
        bench.session.document().undo();
        assertThat(bench.scene()).isEqualTo(before);
        answer("layer-mask");
    }

    @Test
    void aFixWorksAgainAtATickBeforeItWasMade() {
        Steps.step(bench, 20);
        Steps.select(bench, "right", "floor");
        model.apply(answer("layer-mask").fix().orElseThrow());
        Steps.step(bench, 1);
        answer("apart");
        Steps.seek(bench, 5);
        model.apply(answer("layer-mask").fix().orElseThrow());
        answer("apart");
    }

    @Test
    void aPartOfANameWillDoAndAnUnknownOneIsNamed() {
        model.first.type("FLO", model.names());
        model.second.type("ceiling", model.names());
        model.refresh();
        assertThat(model.first.name.get()).isEqualTo("floor");
        assertThat(model.hint.get()).startsWith("Nothing is called “ceiling”");

        model.second.type("floor", model.names());
        model.refresh();
        bench.await(() -> model.hint.get().contains("cannot collide with itself"));
    }

    @Test
    void whatDiedIsStillAskedAbout() {
        Steps.step(bench, 1);
        Steps.select(bench, "left", "floor");
        bench.session.playback().send(new Command.Destroy(Steps.id(bench, "left")));
        Steps.step(bench, 1);
        assertThat(answer("not-alive").text()).startsWith("left is not alive in tick 2");
    }

    @Test
    void theClosestApproachOfAShortHistoryComesUnasked() {
        Steps.step(bench, 90);
        Steps.select(bench, "right", "floor");
        answer("layer-mask");
        bench.await(() -> model.approach.get().isPresent());
        // Its centre passes the floor's after 4 m, which take √(2 × 4 / 9.81) = 0.903 s, or 54.2 ticks.
        assertThat(model.approach.get().orElseThrow().tick()).isBetween(53L, 55L);
        assertThat(model.approachText.get()).endsWith("m deep.");
    }

    private Explanation answer(String verdict) {
        bench.await(() -> {
            model.refresh();
            return model.answer
                    .get()
                    .filter(said -> said.verdict().equals(verdict))
                    .isPresent();
        });
        return model.answer.get().orElseThrow();
    }
}
