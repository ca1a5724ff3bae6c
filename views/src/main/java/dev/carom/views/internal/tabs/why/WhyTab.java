package dev.carom.views.internal.tabs.why;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.Fix;
import dev.carom.debug.internal.analysis.PairExplanation;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.NameField;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the verdict on two things, and draws the gap between them in the view. */
public final class WhyTab {
    private static final Duration PACE = Duration.millis(300);

    private final Session session;
    private final Viewport viewport;
    private final TabPage page;
    private final WhyModel model;
    private final Label verdict = new Label();
    private final Label reason = Labels.wrapped("");
    private final Button fix = Buttons.plain("fix", "", "accent");
    private final Button fixOne = Buttons.plain("fix-one", "Only This Body");
    private final Label fixNote = TabToolbars.note("");
    private final HBox fixes = new HBox(fix, fixOne, fixNote);

    private WhyTab(Workbench workbench, TabPage page, WhyModel model) {
        this.page = page;
        this.model = model;
        session = workbench.session();
        viewport = workbench.viewport();
    }

    public static void install(Workbench workbench) {
        TabPage page = new TabPage(workbench, "Why?");
        WhyModel model = new WhyModel(workbench.session());
        workbench
                .actions()
                .add(Action.of("Why Do They Collide, or Not?", page::show)
                        .icon(Feather.HELP_CIRCLE)
                        .key(KeyCode.Y)
                        .in(MenuGroup.SIMULATION_DEBUG));
        page.fill(() -> new WhyTab(workbench, page, model).content());
    }

    private Node content() {
        page.refresh(PACE, model::refresh)
                .alsoOn(model.first.name, model.second.name, session.playback().runningProperty());
        Stream.of(model.answer, model.hint, session.document().sceneProperty())
                .forEach(news -> news.addListener((source, old, now) -> showAnswer()));
        Stream.of(page.shown(), session.feed().frameProperty())
                .forEach(news -> news.addListener((source, old, now) -> drawGap()));
        verdict.setId("verdict");
        reason.setId("explanation");

        fix.setGraphic(new FontIcon(Feather.TOOL));

        fixes.getStyleClass().add("line");
        Nodes.collapseWhenHidden(verdict, fixes, fixOne);
        VBox answer = new VBox(verdict, reason, fixes, approachLine());
        answer.getStyleClass().add("answer");
        ScrollPane scroll = new ScrollPane(answer);
        scroll.setFitToWidth(true);
        showAnswer();
        BorderPane left = new BorderPane(scroll);
        left.setTop(TabToolbars.of(
                field("why-first", "One thing", model.first),
                TabToolbars.note("and"),
                field("why-second", "Another", model.second)));
        return new BorderPane(left, null, neighbours(), null, null);
    }

    private Node field(String id, String prompt, PairMember member) {
        NameField field = new NameField(id, prompt, () -> model.names().ids().map(model.names()::of));
        Runnable commit = () -> {
            member.type(field.getText(), model.names());
            field.setText(member.name.get());
        };
        member.name.subscribe(field::setText);
        field.addEventHandler(NameField.PICKED, event -> commit.run());
        field.setOnAction(event -> {
            commit.run();
            field.getParent().requestFocus();
        });
        field.focusedProperty().addListener((source, old, focused) -> commit.run());
        return field;
    }

    private Node approachLine() {
        Label text = new Label();
        text.setId("approach");
        text.textProperty().bind(model.approachText);
        text.managedProperty().bind(model.approachText.isNotEmpty());
        ButtonBase find = Buttons.labelled(Action.of("Find the Closest Approach", model::findApproach)
                .help("Goes through the history for the tick in which the two were nearest.")
                .enabledWhen(model.isSeekingApproach().map(busy -> !busy)));
        find.visibleProperty().bind(model.approachText.isEmpty());
        ButtonBase go = Buttons.labelled(Action.of(
                "Go There",
                () -> model.approach.get().ifPresent(near -> session.playback().send(new Command.Seek(near.tick())))));
        go.visibleProperty().bind(model.approach.map(Optional::isPresent));
        HBox line = new HBox(text, find, go);
        line.getStyleClass().add("line");
        line.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.answer.get().isPresent()
                                && session.playback().mode() != Mode.EDITING,
                        model.answer,
                        session.playback().modeProperty()));
        Stream.of(find, go).forEach(button -> button.getStyleClass().add("link"));
        Nodes.collapseWhenHidden(find, go, line);
        return line;
    }

    private Node neighbours() {
        DataTable<CandidateRow> table = new DataTable<>(
                "neighbours",
                List.of(
                        DataColumn.text("Near the first", 140, row -> isFirst(row.a()) ? row.nameB() : row.nameA()),
                        Verdicts.column(),
                        Verdicts.gapColumn()));
        model.first.name.subscribe(name -> table.setPlaceholder(
                name.isEmpty()
                        ? "What is near the first thing is listed here."
                        : "Nothing is near " + name + " in this tick."));
        table.onChosen(row -> model.second.set(otherOf(row), model.names()));
        model.neighbours.subscribe(table::setRows);
        model.second.name.subscribe(
                name -> table.mark(row -> model.second.resolve(model.names()).equals(Optional.of(otherOf(row)))));
        table.node().getStyleClass().add("aside");
        return table.node();
    }

    private boolean isFirst(ColliderId id) {
        return model.first.resolve(model.names()).equals(Optional.of(id));
    }

    private ColliderId otherOf(CandidateRow row) {
        return isFirst(row.a()) ? row.b() : row.a();
    }

    private void showAnswer() {
        Optional<PairExplanation> answer = model.answer.get();
        verdict.setVisible(answer.isPresent());
        answer.ifPresent(said -> {
            verdict.setText(Verdicts.title(said.verdict()));
            verdict.setStyle("-fx-text-fill: " + Verdicts.role(said.verdict()).cssName());
        });
        reason.setText(answer.map(PairExplanation::text).orElse(model.hint.get()));
        reason.setOpacity(answer.isPresent() ? 1 : 0.65);
        Optional<Fix> offer = answer.flatMap(PairExplanation::fix);
        fixes.setVisible(offer.isPresent());
        offer.ifPresent(this::offer);
        drawGap();
    }

    private void offer(Fix edit) {
        Mode mode = session.playback().mode();
        Optional<String> spawner = model.spawnerOf(edit);
        fix.setText(edit.label());
        fix.setDisable(mode == Mode.RECORDING);
        fix.setOnAction(event -> model.apply(edit));
        fixOne.setVisible(spawner.isPresent() && mode.isRun());
        fixOne.setOnAction(event -> model.applyToRun(edit));
        if (mode == Mode.RECORDING) {
            fixNote.setText("A recording cannot be changed.");
        } else if (spawner.isPresent()) {
            fixNote.setText("Edits the spawner " + spawner.get() + ", which makes all its bodies anew.");
        } else {
            fixNote.setText(model.editsDocument(edit) ? "" : "Changes only the running world.");
        }
    }

    private void drawGap() {
        DebugDraw.Builder debugDraw = DebugDraw.builder().onTop(true).width(2);
        if (page.shown().getValue() && model.answer.get().isPresent()) {
            List<PosedCollider> solids = model.pair().stream()
                    .flatMap(id -> session.feed().frame().solid(id).stream())
                    .toList();
            if (solids.size() == 2) {
                drawGap(
                        debugDraw.role(
                                Verdicts.role(model.answer.get().orElseThrow().verdict())),
                        solids.get(0),
                        solids.get(1));
            }
        }
        viewport.setDebugDraw(this, debugDraw.build());
    }

    private static void drawGap(DebugDraw.Builder debugDraw, PosedCollider a, PosedCollider b) {
        Separation between = Geometry.separation(a.shape(), a.pose(), b.shape(), b.pose());
        if (Double.isFinite(between.gap())) {
            Vec3 onA = between.reversed().point();
            debugDraw
                    .line(onA, between.point())
                    .marker(onA)
                    .marker(between.point())
                    .caption(onA.lerp(between.point(), 0.5), Verdicts.gap(between.gap()));
        }
    }
}
