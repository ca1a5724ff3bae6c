package dev.carom.views.internal.form;

import dev.carom.ecs.Description;
import dev.carom.ecs.FieldDescription;
import dev.carom.physics.PhysicsHull;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.UserSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A titled part of a panel, which folds and remembers that. Its content is made only when it is first unfolded. */
public final class Section extends VBox {
    private final HBox header = new HBox();
    private final Label title;
    private final BooleanProperty open;
    private final VBox body = new VBox();
    private final List<Runnable> refreshes = new ArrayList<>();
    private Runnable filler = () -> {};

    public Section(String name, String help, UserSettings settings, boolean openAtFirst) {
        open = new SimpleBooleanProperty(openAtFirst);
        settings.remember("section." + name, open);
        FontIcon arrow = new FontIcon(Feather.CHEVRON_RIGHT);
        title = new Label(name, arrow);
        title.setMaxWidth(Double.MAX_VALUE);
        title.setOnMouseClicked(event -> open.set(!open.get()));
        if (!help.isEmpty()) {
            Buttons.explain(title, () -> help);
        }
        HBox.setHgrow(title, Priority.ALWAYS);
        header.getChildren().add(title);
        header.getStyleClass().add("section-header");
        body.getStyleClass().add("section-body");
        setId(name.replace(' ', '-'));
        open.subscribe(isOpen -> {
            arrow.setRotate(isOpen ? 90 : 0);
            getChildren().setAll(isOpen ? List.of(header, body) : List.of(header));
            refresh();
        });
    }

    /** Returns a section with a row for each field of a component. */
    public static Section of(ComponentModel model, UserSettings settings, boolean openAtFirst) {
        Description description = model.description();
        Section section = new Section(description.name(), description.help(), settings, openAtFirst);
        section.refreshes.add(model::refresh);
        section.filler = () -> {
            FieldRows rows = new FieldRows(model);
            for (FieldDescription field : description.fields()) {
                if (model.isShown(field)) {
                    section.addField(model, rows, field);
                }
            }
            if (description.name().equals(PhysicsHull.class.getSimpleName())) {
                section.addWedgeRows(model, rows);
            }
            if (description.fields().isEmpty()) {
                section.add(
                        Labels.note(description.help().isEmpty() ? "A tag, with no fields." : description.help()),
                        () -> {});
            }
        };
        section.refresh();
        return section;
    }

    /** Returns a label and a control, lined up with the generated rows. */
    public static HBox line(String name, Region control) {
        Label label = Labels.styled(name, "field-label");
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        HBox line = new HBox(label, control);
        line.getStyleClass().add("field-line");
        return line;
    }

    public void add(Node node, Runnable refresh) {
        body.getChildren().add(node);
        refreshes.add(refresh);
    }

    /** The row is made anew when its unit changes, as a joint's limits do with its type. */
    private void addField(ComponentModel model, FieldRows rows, FieldDescription stored) {
        VBox slot = new VBox();
        Map<FieldDescription, FieldEditor> editors = new HashMap<>();
        Runnable refresh = () -> {
            FieldEditor editor = editors.computeIfAbsent(
                    JointFields.isJoint(model) ? JointFields.withUnit(model, stored) : stored, field -> {
                        FieldEditor made = rows.field(
                                field,
                                model.field(field.name()),
                                model.description().name() + "-" + field.name(),
                                model.isEditable(stored));
                        FieldRelevance.note(model, field)
                                .map(Labels::note)
                                .ifPresent(made.node().getChildren()::add);
                        return made;
                    });
            if (!slot.getChildren().contains(editor.node())) {
                slot.getChildren().setAll(editor.node());
            }
            editor.refresh().run();
        };
        addWhen(new FieldEditor(slot, refresh), () -> FieldRelevance.applies(model, stored));
    }

    private void addWedgeRows(ComponentModel model, FieldRows rows) {
        FieldValue points = model.field("points");
        boolean editable = model.isEditable(model.description().fields().get(0));
        addWhen(rows.field(Wedge.SIZE, Wedge.size(points), "wedge-size", editable), () -> Wedge.isEach(points));
        addWhen(rows.field(Wedge.SLOPE, Wedge.slope(points), "wedge-slope", editable), () -> Wedge.isEach(points));
    }

    private void addWhen(FieldEditor editor, BooleanSupplier applies) {
        Nodes.collapseWhenHidden(editor.node());
        add(editor.node(), () -> {
            editor.node().setVisible(applies.getAsBoolean());
            editor.refresh().run();
        });
    }

    public void addToHeader(Node control) {
        header.getChildren().add(control);
    }

    public void refresh() {
        if (open.get()) {
            Runnable fill = filler;
            filler = () -> {};
            fill.run();
            refreshes.forEach(Runnable::run);
        }
    }
}
