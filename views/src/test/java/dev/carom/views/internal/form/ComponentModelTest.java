package dev.carom.views.internal.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.ComponentType;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsRadius;
import dev.carom.views.internal.session.SessionFixture;
import dev.carom.views.internal.session.SessionFixtureTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComponentModelTest extends SessionFixtureTest {
    private ComponentModel model(Class<? extends Record> type, Integer... entries) {
        session.selection().selectEntries(List.of(entries));
        fixture.await(() -> session.feed().frame().watched().size() == entries.length);
        return new ComponentModel(
                session,
                ComponentType.of(type).description(),
                Stream.of(entries)
                        .<ComponentOwner>map(ComponentOwner.OfEntry::new)
                        .toList());
    }

    @Test
    void oneAxisOfSeveralPositionsIsSetInOneStepAndTheOthersStay() {
        FieldValue position = model(LocalTransform.class, LEFT, RIGHT).field("position");
        assertThat(position.axis(1).common()).isEmpty();
        assertThat(position.axis(2).common()).contains(0.0);

        assertThat(position.axis(1).set(7.0)).isEmpty();
        assertThat(fixture.scene().get(LEFT).pose().position()).isEqualTo(new Vec3(-2, 7, 0));
        assertThat(fixture.scene().get(RIGHT).pose().position()).isEqualTo(new Vec3(2, 7, 0));
        document.undo();
        assertThat(fixture.scene()).isEqualTo(SessionFixture.ballsOverFloor());
    }

    @Test
    void aBadValueGivesItsReasonAndTheOldOneStands() {
        ComponentModel body = model(PhysicsBody.class, LEFT);
        assertThat(body.field("bounciness").set(2.0)).contains("must be at most 1, but is 2");
        assertThat(body.field("trigger").set(true).orElseThrow()).contains("a dynamic body cannot be a trigger");
        assertThat(body.field("bounciness").common()).contains(0.0);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void anglesComeBackAsTheyWereEntered() {
        FieldValue angles = EulerAngles.of(model(LocalTransform.class, FLOOR).field("rotation"));
        angles.axis(0).set(120.0);
        assertThat(angles.common()).contains(new Vec3(120, 0, 0));
        Vec3 up = fixture.scene().get(FLOOR).pose().rotation().rotate(Vec3.Y);
        assertThat(up.y()).isCloseTo(-0.5, within(1e-12));
    }

    @Test
    void duringARunAValueIsLiveAndDoesNotSnapBack() {
        step(30);
        ComponentModel transform = model(LocalTransform.class, LEFT);
        FieldValue position = transform.field("position");
        double fallen = (Double) position.axis(1).common().orElseThrow();
        assertThat(fallen).isCloseTo(5 - 9.81 / 2 * 0.25, within(0.05));

        position.axis(0).set(4.0);
        fixture.await(() -> {
            transform.refresh();
            assertThat(position.axis(0).common()).contains(4.0);
            return session.playback().isCaughtUp();
        });
        assertThat(solid(LEFT).pose().position()).isEqualTo(new Vec3(4, fallen, 0));
    }

    @Test
    void aFallingBodyCanBeSetBackToTheValueThatTheDocumentHas() {
        step(30);
        model(LocalTransform.class, LEFT).field("position").axis(1).set(5.0);
        fixture.settle();
        assertThat(solid(LEFT).pose().position().y()).isEqualTo(5);
    }

    @Test
    void aCancelledScrubLeavesNothing() {
        FieldValue radius = model(PhysicsRadius.class, LEFT).field("value");
        PendingEdit scrub = radius.begin();
        scrub.preview(old -> (Double) old + 1);
        scrub.preview(old -> (Double) old + 2);
        assertThat(radius.common()).contains(2.5);
        scrub.cancel();
        assertThat(radius.common()).contains(0.5);
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }
}
