package dev.carom.views.internal.tabs.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Fix;
import dev.carom.debug.internal.analysis.PairExplanation;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.SessionFixture;
import dev.carom.views.internal.session.SessionFixtureTest;
import dev.carom.views.internal.tabs.Steps;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WhyModelTest extends SessionFixtureTest {
    private WhyModel model;

    @BeforeEach
    void makeModel() {
        model = new WhyModel(session);
        fixture.show(Steps.masked(SessionFixture.ballsOverFloor(), "right"));
    }

    @Test
    void theFixIsOneUndoStepAndChangesTheVerdict() {
        Scene before = fixture.scene();
        Steps.select(fixture, "right", "floor");
        PairExplanation said = answer("layer-mask");
        assertThat(said.text()).startsWith("right's mask lacks layer 1, which floor is on");

        model.apply(said.fix().orElseThrow());
        answer("apart");
        assertThat(session.document().undoLabelProperty().get()).isEqualTo("Add layer 1 to right's mask");
        session.document().undo();
        assertThat(fixture.scene()).isEqualTo(before);
        answer("layer-mask");
    }

    @Test
    void twoMasksThatRefuseEachOtherAreMendedInOneStep() {
        Scene masked = Steps.masked(SessionFixture.ballsOverFloor(), "right");
        fixture.show(masked.put(masked.entries().get(0).with(new PhysicsLayer(4, 0))));
        Scene before = fixture.scene();
        Steps.select(fixture, "right", "floor");

        Fix fix = answer("layer-mask").fix().orElseThrow();
        assertThat(fix.label()).matches("Add layer . to right's mask, and add layer . to floor's mask");
        model.apply(fix);
        answer("apart");

        session.document().undo();
        assertThat(fixture.scene()).isEqualTo(before);
    }

    @Test
    void aFixWorksAgainAtATickBeforeItWasMade() {
        step(20);
        Steps.select(fixture, "right", "floor");
        model.apply(answer("layer-mask").fix().orElseThrow());
        step(1);
        answer("apart");
        Steps.seek(fixture, 5);
        model.apply(answer("layer-mask").fix().orElseThrow());
        assertThat(answer("apart").fix()).isEmpty();
    }

    @Test
    void aSpawnedBodyIsMendedAloneOrThroughItsSpawner() {
        SceneEntry rain = SceneEntry.of(
                "rain", LocalTransform.at(0, 5, 0), Spawner.DEFAULT, new PhysicsRadius(0.1), new PhysicsLayer(2, 2));
        fixture.show(Scene.of(SessionFixture.ballsOverFloor().entries().get(0), rain));
        step(1);
        Steps.select(fixture, "rain#1", "floor");
        Fix fix = answer("layer-mask").fix().orElseThrow();
        assertThat(model.spawnerOf(fix)).hasValue("rain");

        model.applyToRun(fix);
        answer("apart");
        assertThat(session.document().hasRunEdits()).isFalse();
        model.apply(fix);
        assertThat(fixture.scene().entries().get(1).get(PhysicsLayer.class).mask())
                .isEqualTo(3);
    }

    @Test
    void aBounceCountsAsATouchInTheClosestApproach() {
        session.document()
                .edit(
                        "Bounce",
                        scene -> scene.put(scene.entries().get(1).with(PhysicsBody.DEFAULT.withBounciness(0.9))));
        step(90);
        Steps.select(fixture, "left", "floor");
        answer("apart");
        fixture.await(() -> model.approach.get().isPresent());
        assertThat(model.approach.get().orElseThrow().gap()).isNotPositive();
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
        fixture.await(() -> model.hint.get().contains("cannot collide with itself"));
    }

    @Test
    void whatDiedIsStillAskedAbout() {
        step(1);
        Steps.select(fixture, "left", "floor");
        ColliderId left = Steps.id(fixture, "left");
        session.playback().send(new Command.Destroy(left));
        step(1);
        assertThat(answer("not-alive").text()).startsWith("left is not alive in tick 2");

        session.selection().clear();
        session.selection().select(List.of(left));
        Steps.seek(fixture, 0);
        answer("apart");
        assertThat(model.first.name.get()).isEqualTo("left");
    }

    @Test
    void theClosestApproachOfAShortHistoryComesUnasked() {
        step(90);
        Steps.select(fixture, "right", "floor");
        answer("layer-mask");
        fixture.await(() -> model.approach.get().isPresent());
        // Its centre passes the floor's after 4 m, which take √(2 × 4 / 9.81) = 0.903 s, or 54.2 ticks.
        assertThat(model.approach.get().orElseThrow().tick()).isBetween(53L, 55L);
        assertThat(model.approachText.get()).endsWith("m deep.");
    }

    private PairExplanation answer(String verdict) {
        fixture.await(() -> {
            model.refresh();
            return model.answer
                    .get()
                    .filter(said -> said.verdict().equals(verdict))
                    .isPresent();
        });
        return model.answer.get().orElseThrow();
    }
}
