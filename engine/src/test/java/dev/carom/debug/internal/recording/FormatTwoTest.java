package dev.carom.debug.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.RecordingReader;
import dev.carom.debug.internal.analysis.CharacterReport;
import dev.carom.debug.internal.analysis.ContactRows;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.run.FrameBuilder;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.LoadedScene;
import dev.carom.stream.internal.Drawing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The committed files are never made anew: they stand for every recording that people have, whatever the solver does now. */
class FormatTwoTest {
    public record Loot(String kind) {}

    private static Path fixture(String name) {
        return FormatOneTest.fixture().resolveSibling(name + Recording.EXTENSION);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-2", "format-2-light"})
    void rigidBodiesJointsACharacterAndTheGamesOutputOpenWhole(String name) throws IOException {
        try (RecordingReader run = RecordingReader.open(fixture(name))) {
            assertThat(run.damage()).isEmpty();
            assertThat(List.of(run.firstTick(), run.lastTick())).containsExactly(0L, 55L);
            assertThat(run.search("break")).containsExactly(new RecordingReader.Occurrence(44, "pivot breaks"));
            run.seek(50);
            assertThat(run.component("crate", Loot.class)).contains(new Loot("gold"));
            assertThat(List.of(run.log(), run.marks(), run.values()))
                    .containsExactly(List.of("hello"), List.of("boss"), Map.of("hp", 9.0));
        }
        try (RecordedTimeline timeline = RecordedTimeline.open(fixture(name))) {
            timeline.goTo(50);
            assertThat(timeline.view().output().drawings())
                    .extracting(Drawing::text)
                    .containsExactly("chasing");
            assertThat(timeline.view().output().queries().get(0).hits()).containsExactly("player");

            timeline.goTo(55);
            TickView view = timeline.view();
            Frame frame = FrameBuilder.single(view, LoadedScene.NOTHING, FrameRequest.EVERYTHING);
            Function<String, ColliderId> id =
                    entity -> frame.names().find(entity).orElseThrow();
            assertThat(frame.solid(id.apply("top"))
                            .orElseThrow()
                            .pose()
                            .position()
                            .y())
                    .isCloseTo(1.5, within(0.01));
            assertThat(view.owner(id.apply("knob"))).isEqualTo(id.apply("top"));
            assertThat(JointRow.allIn(view, frame.names()))
                    .extracting(row -> row.state().isBroken())
                    .containsExactly(true, false);
            assertThat(CharacterReport.of(view, id.apply("player"), frame.names())
                            .orElseThrow()
                            .obstacle())
                    .contains("the step is 0.34 m");
            assertThat(new ContactRows(view)
                            .list(new RowFilter(Set.of(id.apply("crate")), "floor", 9))
                            .rows())
                    .singleElement()
                    .satisfies(contact -> assertThat(contact.depth()).isCloseTo(0, within(0.005)));
        }
    }

    @Test
    void aStreamKeepsItsRunsItsRollbackAndWhatWasUnknown() throws IOException {
        try (RecordingReader run = RecordingReader.open(fixture("format-2-stream"))) {
            assertThat(run.damage()).isEmpty();
            assertThat(run.names()).containsExactly("crate");

            run.selectRun(1);
            run.seek(101);
            assertThat(run.component("ball", LocalTransform.class).orElseThrow().position())
                    .isEqualTo(new Vec3(0, 1.5, 0));
            assertThat(run.component("ball", Loot.class)).contains(new Loot("gold"));
            assertThat(run.contacts()).isEmpty();

            run.seek(103);
            RecordingReader.Contact contact = run.contacts().orElseThrow().get(0);
            assertThat(List.of(contact.depth(), contact.impulse())).containsExactly(0.25, Double.NaN);
        }
    }
}
