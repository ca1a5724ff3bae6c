package dev.carom.views.internal.tools.arrange;

import dev.carom.debug.internal.ErrorText;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.form.ErrorLabel;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.gizmo.GizmoTarget;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;

/** Asks how the selection is to be repeated, and shows the copies while the numbers are typed. */
final class RepeatCard {
    private final PreviewCard frame;
    private final GizmoTarget subject;

    private final List<TextField> counts = new ArrayList<>();
    private final List<TextField> steps = new ArrayList<>();
    private final List<TextField> rises = new ArrayList<>();
    private final ErrorLabel reason = new ErrorLabel();

    private RepeatCard(ToolContext context, List<SceneEntry> entries) {

        subject = GizmoTarget.of(
                Assemblies.withAttached(context.session().document().scene(), entries),
                context.options().localAxes().get());
        frame = new PreviewCard(context, DisplayNames.step("Repeat", entries), "Repeat");
    }

    static RepeatCard open(ToolContext context, List<SceneEntry> entries) {
        RepeatCard card = new RepeatCard(context, entries);
        String axes = context.options().localAxes().get() ? "its own" : "the world's";
        card.frame.show("In a row, a grid or stairs, along " + axes + " axes.", card.form(), card.reason);
        card.preview();
        card.counts.get(0).applyCss();
        card.counts.get(0).requestFocus();
        card.counts.get(0).selectAll();
        return card;
    }

    boolean isOpen() {
        return frame.gesture.isOpen();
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
        return grid;
    }

    private TextField field(String kind, int axis, String text) {
        TextField field = new TextField(text);
        field.setId("repeat-" + kind + "-" + Axes.name(axis).toLowerCase(Locale.ROOT));
        field.textProperty().addListener((source, old, typed) -> preview());
        field.setOnAction(event -> frame.commit());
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
                frame.gesture.preview(repetition.applyTo(frame.gesture.start(), subject.entries()));
            }
        } catch (IllegalArgumentException notANumber) {
            reason.accept(Optional.of(ErrorText.describe(notANumber)));
        }
        frame.done.setDisable(!reason.getText().isEmpty());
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
}
