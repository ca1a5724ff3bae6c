package dev.carom.views.internal.tabs.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.session.SessionFixtureTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BreakpointsModelTest extends SessionFixtureTest {
    private BreakpointsModel model;

    @BeforeEach
    void makeModel() {
        model = new BreakpointsModel(session);
    }

    @Test
    void everyKindMakesTheConditionThatTheCommandLineReads() {
        Stream<Condition> made = Stream.of(ConditionDraft.Kind.values())
                .map(kind -> new ConditionDraft(
                                kind, "red ball", "layer:world", "0,5", "1, 2, 3", "-1 0 0", "Health.value")
                        .condition(Map.of(3, "World")));
        assertThat(made)
                .containsExactlyElementsOf(Stream.of(
                                "begin \"red ball\" layer:3",
                                "end \"red ball\" layer:3",
                                "depth > 0.5 \"red ball\" layer:3",
                                "impulse > 0.5 \"red ball\" layer:3",
                                "speed > 0.5 \"red ball\"",
                                "speed < 0.5 \"red ball\"",
                                "leaves -1,0,0 1,2,3 \"red ball\"",
                                "force > 0.5 \"red ball\"",
                                "error > 0.5 \"red ball\"",
                                "break \"red ball\"",
                                "Health.value > 0.5 \"red ball\"",
                                "Health.value < 0.5 \"red ball\"",
                                "value Health.value > 0.5",
                                "value Health.value < 0.5",
                                "mark Health.value",
                                "death \"red ball\"",
                                "nan \"red ball\"",
                                "drop")
                        .map(Condition::parse)
                        .toList());
    }

    @Test
    void whatMakesNoSenseIsRefusedWithItsReason() {
        assertThat(model.add(faster(""))).hasValue("The limit needs a number.");
        assertThat(model.add(faster("fast"))).hasValue("The limit: “fast” is not a number.");
        assertThat(model.add(faster("-1"))).hasValue("The limit must not be negative.");
        assertThat(model.add(faster("1e999"))).hasValue("The limit is too large.");
        assertThat(model.add(new ConditionDraft(ConditionDraft.Kind.DIES, "layer:40", "", "", "", "", ""))
                        .orElseThrow())
                .startsWith("There is no layer '40'");
        assertThat(model.add(new ConditionDraft(ConditionDraft.Kind.LEAVES, "", "", "", "0,0", "1,1,1", ""))
                        .orElseThrow())
                .startsWith("A corner needs three");
        assertThat(model.add(new ConditionDraft(ConditionDraft.Kind.LEAVES, "", "", "", "0,0,1", "1,1,1", ""))
                        .orElseThrow())
                .startsWith("The region is flat");
        assertThat(model.all).isEmpty();
    }

    @Test
    void onlyABreakpointThatIsOnPauses() {
        model.add(faster("1"));
        model.setEnabled(model.all.get(0), false);
        model.add(faster("3"));
        session.playback().send(Command.Transport.PLAY);
        fixture.await(() -> !session.feed().frame().status().notice().isEmpty());
        // 3 m/s take 3 / 9.81 s, or 18.3 ticks.
        assertThat(session.feed().frame().tick()).isEqualTo(19);
    }

    @Test
    void aSearchFindsTheTickAndIsForgottenWithItsRun() {
        step(30);
        model.search(faster("3"));
        fixture.await(() -> !model.searched.get().isEmpty());
        assertThat(model.findings.get()).extracting(Finding::tick).containsExactly(19L);
        assertThat(model.searched.get()).isEqualTo("1 tick in which left gets faster than 3 m/s");

        session.playback().stop(false);
        fixture.settle();
        fixture.await(() -> model.findings.get().isEmpty());
    }

    @Test
    void savedBreakpointsComeBackAsTheFormWouldMakeThem() {
        List<String> texts = List.of(
                "begin left layer:2",
                "end",
                "depth > 0.05 * floor",
                "speed < 1 \"a b\"",
                "leaves -1,-2,-3 1,2,3 left",
                "force > 9 rope",
                "break",
                "Health.value < 3 left",
                "nan",
                "drop");
        Stream<Workspace.Breakpoint> saved =
                Stream.concat(texts.stream(), Stream.of("explodes")).map(text -> new Workspace.Breakpoint(text, false));
        session.document().workspaceProperty().set(Workspace.DEFAULT.withBreakpoints(saved.toList()));

        assertThat(model.all)
                .extracting(each -> each.draft().condition(Map.of()).toString())
                .isEqualTo(texts);
        assertThat(session.notices().shown()).singleElement().asString().contains("explodes");
    }

    private static ConditionDraft faster(String limit) {
        return new ConditionDraft(ConditionDraft.Kind.FASTER, "left", "", limit, "", "", "");
    }

    @Test
    void aSavedConditionOfEveryKindComesBackIntoTheForm() {
        for (ConditionDraft.Kind kind : ConditionDraft.Kind.values()) {
            Condition made =
                    new ConditionDraft(kind, "a", "b", "2", "1, 2, 3", "0 0 0", "Health.value").condition(Map.of());

            assertThat(ConditionDraft.of(Condition.parse(made.toString()), Map.of())
                            .condition(Map.of()))
                    .isEqualTo(made);
        }
    }
}
