package dev.carom.debug.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.run.FrameBuilder;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.physics.ColliderId;
import dev.carom.physics.KinematicPath;
import dev.carom.scene.LoadedScene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The committed file is never made anew: it stands for every recording that people have, whatever the solver does now. */
class FormatOneTest {
    static Path fixture() {
        return Path.of("src/test/resources/dev/carom/debug/format-1.carom-rec");
    }

    @Test
    void opensWhole() {
        try (RecordedTimeline timeline = RecordedTimeline.open(fixture())) {
            assertThat(timeline.truncationNotice()).isEmpty();
            assertThat(List.of(timeline.first(), timeline.last())).containsExactly(0L, 40L);
            NameCache names = new NameCache();
            List<String> log = new ArrayList<>();
            do {
                TickView view = timeline.view();
                Frame frame = FrameBuilder.single(view, LoadedScene.NOTHING, FrameRequest.EVERYTHING);
                assertThat(frame.names().ids())
                        .allMatch(id -> !view.components(id).isEmpty());
                NameCache.NameResolver roll = names.resolver(view);
                TickEvents events = view.events();
                for (int at = 0; at < events.count; at++) {
                    log.add(roll.event(view.tick(), events.kinds[at], events.first[at], events.second[at])
                            .text());
                }
            } while (timeline.advance());
            assertThat(log).contains("ball and floor begin to touch", "doomed dies", "ball and zone begin to touch");
        }
    }

    @Test
    void showsEveryKindOfThing() {
        Frame frame = Targets.frameAt(fixture(), Recording.LAST_RUN, 40, FrameRequest.EVERYTHING);
        ColliderId ball = frame.names().find("ball").orElseThrow();

        assertThat(frame.solid(ball).orElseThrow().pose().position().y()).isCloseTo(0.5, within(0.01));
        assertThat(frame.statics())
                .extracting(posedCollider -> posedCollider.shape().getClass().getSimpleName())
                .containsExactlyInAnyOrder("Box", "Cylinder", "TriangleMesh", "ConvexHull", "Plane");
        assertThat(frame.kinematics().get(0).pose().position().x()).isCloseTo(-6 + 40 / 60.0, within(1e-6));
        assertThat(frame.markers()).extracting(Marker::component).hasAtLeastOneElementOfType(KinematicPath.class);
        assertThat(frame.names().find("latecomer")).isPresent();
        assertThat(frame.layerNames()).containsEntry(2, "Balls");
        assertThat(frame.contacts().count).isPositive();
        assertThat(frame.cells().count).isPositive();

        Frame watching =
                Targets.frameAt(fixture(), Recording.LAST_RUN, 40, FrameRequest.NOTHING.withWatched(List.of(ball)));
        assertThat(watching.watched().get(0).components())
                .filteredOn(part -> part.name().equals("Loot"))
                .flatExtracting(ComponentValues::values)
                .containsExactly("gold", 12);
    }
}
