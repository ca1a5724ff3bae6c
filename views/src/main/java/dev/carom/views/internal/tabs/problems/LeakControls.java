package dev.carom.views.internal.tabs.problems;

import dev.carom.scene.LeakTest;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.form.TextBox;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The leak test's part of the bar: what it last found, its settings and its button. */
final class LeakControls extends HBox {
    private final LeakTestRunner runner;
    private final Label outcome = TabToolbars.note("");
    private Optional<String> refusal = Optional.empty();

    LeakControls(Session session, LeakTestRunner runner, Action start) {
        this.runner = runner;
        getStyleClass().add("leak-controls");
        outcome.setId("leak-outcome");
        ButtonBase clear = Buttons.icon("Clear Leaks", Feather.X, runner::clear);
        clear.visibleProperty().bind(runner.result().map(Optional::isPresent));
        getChildren().addAll(outcome, clear);
        LeakTest test = runner.test();
        addField(
                "balls",
                "balls",
                test.balls(),
                "How many balls fall.",
                typed -> runner.set(typed, true, (old, balls) -> old.withBalls(balls.intValue())));
        TextBox radius = addField(
                "radius",
                "m radius",
                test.radius(),
                "The balls' radius. It follows the scene's smallest ball until you type one. No narrower gap is found.",
                runner::setRadius);
        addField(
                "seconds",
                "s",
                test.seconds(),
                "How long they roll, in simulated time.",
                typed -> runner.set(typed, false, LeakTest::withSeconds));
        getChildren().add(Buttons.labelled(start));
        runner.running().addListener((source, old, running) -> tell(Optional.empty()));
        runner.result().addListener((source, old, result) -> tell(refusal));
        session.document().committedProperty().subscribe(scene -> {
            radius.show(NumberText.format(runner.test().radius(), 6));
            tell(refusal);
        });
    }

    private TextBox addField(
            String name, String unit, double value, String help, Function<String, Optional<String>> commit) {
        TextBox field = new TextBox(commit, this::tell);
        field.setId("leak-" + name);
        field.show(NumberText.format(value, 6));
        Buttons.explain(field, () -> help);
        Label label = new Label(unit);
        label.setMinWidth(USE_PREF_SIZE);
        label.getStyleClass().add("muted");
        getChildren().addAll(field, label);
        return field;
    }

    private void tell(Optional<String> problem) {
        refusal = problem;
        outcome.setText(problem.orElseGet(runner::summary));
        outcome.setStyle(problem.isPresent() ? "-fx-text-fill: " + ColorRole.ERROR.cssName() : "");
    }
}
