package dev.carom.views.internal.tools.arrange;

import dev.carom.debug.internal.ErrorText;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.form.ErrorLabel;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.gizmo.GizmoTarget;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Asks how the selection is to be repeated, and shows the copies while the numbers are typed. */
final class RepeatCard {
    private final ToolContext context;
    private final GizmoTarget subject;
    private final Gesture gesture;
    private final List<TextField> counts = new ArrayList<>();
    private final List<TextField> steps = new ArrayList<>();
    private final List<TextField> rises = new ArrayList<>();
    private final ErrorLabel reason = new ErrorLabel();
    private final Button done = new Button("Repeat");
    private final ChangeListener<Object> onDocument = (source, old, next) -> closeIfOvertaken();
    private final ChangeListener<Object> onSelection = (source, old, next) -> close();

    private RepeatCard(ToolContext context, List<SceneEntry> entries) {
        this.context = context;
        subject = GizmoTarget.of(
                Assemblies.withAttached(context.session().document().scene(), entries),
                context.options().localAxes().get());
        gesture = context.session().document().begin(DisplayNames.step("Repeat", entries));
    }

    static RepeatCard open(ToolContext context, List<SceneEntry> entries) {
        RepeatCard card = new RepeatCard(context, entries);
        String axes = context.options().localAxes().get() ? "its own" : "the world's";
        context.cards()
                .show(
                        card,
                        DisplayNames.step("Repeat", entries),
                        "In a row, a grid or stairs, along " + axes + " axes.",
                        card.form());
        card.preview();
        context.session().document().sceneProperty().addListener(card.onDocument);
        context.session().playback().modeProperty().addListener(card.onDocument);
        context.session().selection().selectedProperty().addListener(card.onSelection);
        card.counts.get(0).applyCss();
        card.counts.get(0).requestFocus();
        card.counts.get(0).selectAll();
        return card;
    }

    boolean isOpen() {
        return gesture.isOpen();
    }

    private Node form() {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("options");
        grid.addColumn(0, new Label(), new Label("Count"), new Label("Step, m"), new Label("Rise, m"));
        Vec3 touching = Repetition.touchingSteps(subject);
        for (int axis = 0; axis < 3; axis++) {
            counts.add(field("count", axis, axis == 0 ? "3" : "1"));
            steps.add(field(
                    "step",
                    axis,
                    BigDecimal.valueOf(touching.get(axis)).stripTrailingZeros().toPlainString()));
            rises.add(field("rise", axis, "0"));
            Label name = new Label(Axes.name(axis));
            name.setStyle("-fx-text-fill: " + ColorRole.ofAxis(axis).cssName());
            grid.add(name, axis + 1, 0);
        }
        grid.addRow(1, counts.toArray(Node[]::new));
        grid.addRow(2, steps.toArray(Node[]::new));
        grid.addRow(3, rises.toArray(Node[]::new));
        rises.get(1).setVisible(false);
        Button cancel = new Button("Cancel");
        cancel.setOnAction(event -> close());
        done.setOnAction(event -> commit());
        done.getStyleClass().add("accent");
        HBox buttons = new HBox(done, cancel);
        buttons.getStyleClass().add("options");
        VBox form = new VBox(4, grid, reason, buttons);
        Nodes.onKey(form, KeyCode.ESCAPE, this::close);
        return form;
    }

    private TextField field(String kind, int axis, String text) {
        TextField field = new TextField(text);
        field.setId("repeat-" + kind + "-" + Axes.name(axis).toLowerCase(Locale.ROOT));
        field.textProperty().addListener((source, old, typed) -> preview());
        field.setOnAction(event -> commit());
        return field;
    }

    /** While a number is bad, the last good copies stay. */
    private void preview() {
        try {
            Repetition repetition = new Repetition(
                    read("Count", counts, true),
                    read("Step", steps, false),
                    read("Rise", rises, false),
                    subject.pose().rotation());
            reason.accept(repetition.problemWith(subject.entries().size()));
            if (reason.getText().isEmpty()) {
                gesture.preview(repetition.applyTo(gesture.start(), subject.entries()));
            }
        } catch (IllegalArgumentException notANumber) {
            reason.accept(Optional.of(ErrorText.describe(notANumber)));
        }
        done.setDisable(!reason.getText().isEmpty());
    }

    private static Vec3 read(String kind, List<TextField> fields, boolean whole) {
        Vec3 values = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            try {
                double value =
                        NumberText.parse(fields.get(axis).getText(), whole).doubleValue();
                if (Math.abs(value) > PhysicsLimits.MAX_SIZE) {
                    throw new IllegalArgumentException("is too large");
                }
                values = values.with(axis, value);
            } catch (IllegalArgumentException refused) {
                throw new IllegalArgumentException(kind + " " + Axes.name(axis) + ": " + refused.getMessage(), refused);
            }
        }
        return values;
    }

    private void commit() {
        if (!done.isDisabled()) {
            gesture.commit();

            context.session().selection().addEntries(gesture.added());
            close();
        }
    }

    /** Any other edit, an undo or the start of a run cancels the gesture, and the card goes with it. */
    private void closeIfOvertaken() {
        if (!gesture.isOpen()) {
            close();
        }
    }

    private void close() {
        context.session().document().sceneProperty().removeListener(onDocument);
        context.session().playback().modeProperty().removeListener(onDocument);
        context.session().selection().selectedProperty().removeListener(onSelection);
        gesture.cancel();
        context.cards().hide(this);
        context.viewport().requestFocus();
    }
}
