package dev.carom.views.internal.form;

import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.physics.PhysicsLocks;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.session.DisplayNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Makes the row for a field of any kind. A control's id is its path, as in {@code LocalTransform-position-x}. */
final class FieldRows {
    private static final int WIDE_DIGITS = 8;
    private static final int NARROW_DIGITS = 4;
    private static final int MAX_IN_LINE = 3;
    private static final List<String> AXES = List.of("x", "y", "z");

    private final ComponentModel model;

    FieldRows(ComponentModel model) {
        this.model = model;
    }

    FieldEditor field(FieldDescription stored, FieldValue value, String id, boolean editable) {
        ShownField shown = ShownField.of(stored);
        FieldDescription field = shown.description();
        Label label = Labels.wrapped(DisplayNames.label(field.name()), "field-label");
        label.setId(id + "-label");
        Buttons.explain(label, () -> FieldHelp.of(field));
        return new Row(label, id, editable, shown::number).of(field, value, List.of());
    }

    FieldEditor item(FieldDescription field, FieldValue value, String id, int number, boolean editable, Node remove) {
        Label label = Labels.styled(Integer.toString(number), "item-label");
        return new Row(label, id, editable, UnaryOperator.identity()).of(field, value, List.of(remove));
    }

    /** Returns what to put into an empty list: the default of its record if that is known, or else the least value. */
    Object firstItem(FieldDescription item) {
        return DefaultValues.item(model.type(), item);
    }

    /** One label, its controls, and the reason for a refusal under them. */
    private final class Row {
        private final Label label;
        private final String id;
        private final boolean editable;
        private final UnaryOperator<FieldValue> inShownUnits;
        private final ErrorLabel reason = new ErrorLabel();
        private final List<Runnable> refreshes = new ArrayList<>();
        private final List<Node> below = new ArrayList<>();

        Row(Label label, String id, boolean editable, UnaryOperator<FieldValue> inShownUnits) {
            this.inShownUnits = inShownUnits;
            this.label = label;
            this.id = id;
            this.editable = editable;
        }

        FieldEditor of(FieldDescription field, FieldValue value, List<Node> after) {
            Region control = control(field, value);
            control.setMinWidth(0);
            control.setPrefWidth(0);
            control.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(control, Priority.ALWAYS);
            HBox line = new HBox(label, control);
            line.getChildren().addAll(after);
            line.getStyleClass().add("field-line");
            VBox row = new VBox(line, reason);
            row.getChildren().addAll(below);
            row.getStyleClass().add("field");
            reason.setId(id + "-reason");
            return new FieldEditor(row, () -> refreshes.forEach(Runnable::run));
        }

        private Region control(FieldDescription field, FieldValue value) {
            return switch (field.kind()) {
                case BOOLEAN -> check(value);
                case INT, LONG, NUMBER -> scalar(field, value);
                case VECTOR -> vector(field, value, field.unit());
                case ROTATION -> vector(field, EulerAngles.of(value), "deg");
                case BITS -> bits(value);
                case CHOICE -> choice(field, value);
                case TEXT -> text(value, Object::toString, value::set);
                case ENTITY -> text(value, entity -> model.nameOf((Entity) entity), name -> refer(value, name.strip()));
                case RECORD -> nested(field, value);
                case LIST ->
                    model.description().name().equals(PhysicsLocks.class.getSimpleName())
                            ? axisChecks(value)
                            : list(field, value);
            };
        }

        private Region scalar(FieldDescription field, FieldValue value) {
            NumberEditor number = number(field, value, WIDE_DIGITS, id);
            if (!field.unit().isEmpty()) {
                number.entry().setRight(Labels.whole(field.unit(), "unit"));
            }
            if (editable) {
                number.scrubWith(label);
            }
            return number.entry();
        }

        private Region vector(FieldDescription field, FieldValue value, String unit) {
            if (!unit.isEmpty() && label.getStyleClass().contains("field-label")) {
                label.setGraphic(Labels.whole(unit, "unit"));
                label.setContentDisplay(ContentDisplay.RIGHT);
            }
            HBox line = new HBox();
            for (int axis = 0; axis < AXES.size(); axis++) {
                addTo(line, field, value.axis(axis), AXES.get(axis));
            }
            return line;
        }

        private void addTo(HBox line, FieldDescription field, FieldValue value, String name) {
            NumberEditor number = number(field, value, NARROW_DIGITS, id + "-" + name);
            Label handle = Labels.whole(name, "axis");
            handle.getStyleClass().add(AXES.contains(name) ? "axis-" + name : "unit");
            handle.setId(id + "-" + name + "-label");
            number.entry().setLeft(handle);
            number.entry().setPrefWidth(0);
            if (editable) {
                number.scrubWith(handle);
            }
            HBox.setHgrow(number.entry(), Priority.ALWAYS);
            line.getChildren().add(number.entry());
            line.getStyleClass().setAll("numbers");
        }

        private NumberEditor number(FieldDescription field, FieldValue value, int digits, String ownId) {
            NumberEditor number = new NumberEditor(
                    field, inShownUnits.apply(value), () -> UnsetValue.of(model, field), digits, reason);
            number.entry().setId(ownId);
            number.entry().setEditable(editable);
            refreshes.add(number::refresh);
            return number;
        }

        private Region axisChecks(FieldValue value) {
            HBox line = new HBox(14);
            for (int axis = 0; axis < AXES.size(); axis++) {
                CheckBox box = check(value.item(axis));
                box.setId(id + "-" + AXES.get(axis));
                box.setText(AXES.get(axis).toUpperCase(Locale.ROOT));
                line.getChildren().add(box);
            }
            return line;
        }

        private CheckBox check(FieldValue value) {
            CheckBox box = new CheckBox();
            Runnable refresh = () -> {
                Optional<Object> common = value.common();
                box.setIndeterminate(common.isEmpty());
                box.setSelected(common.equals(Optional.of(true)));
            };
            box.setOnAction(event -> {
                reason.accept(value.set(box.isSelected()));
                refresh.run();
            });
            refreshes.add(refresh);
            return ready(box);
        }

        private Region choice(FieldDescription field, FieldValue value) {
            MenuButton button = new MenuButton();
            Runnable refresh = () -> button.setText(value.common()
                    .map(chosen -> DisplayNames.label((String) chosen))
                    .orElse("—"));
            for (String choice : field.choices()) {
                MenuItem item = new MenuItem(DisplayNames.label(choice));
                item.setOnAction(event -> {
                    reason.accept(value.set(choice));
                    refresh.run();
                });
                button.getItems().add(item);
            }
            refreshes.add(refresh);
            return ready(button);
        }

        private Region text(
                FieldValue value, Function<Object, String> show, Function<String, Optional<String>> commit) {
            TextBox entry = new TextBox(commit, reason);
            entry.setId(id);
            entry.setEditable(editable);
            refreshes.add(() -> {
                entry.setPromptText(value.common().isPresent() ? "none" : "—");
                String text = value.common().map(show).orElse("");
                if (value.common().filter(Entity.class::isInstance).isPresent()) {
                    entry.showPath(text);
                } else {
                    entry.show(text);
                }
            });
            return entry;
        }

        private Optional<String> refer(FieldValue value, String name) {
            return model.entityNamed(name).map(value::set).orElse(Optional.of("nothing is named “" + name + "”"));
        }

        private Region bits(FieldValue value) {
            BitsEditor bits = new BitsEditor(id, value, model::layerNames, reason);
            bits.grid().setDisable(!editable);
            below.add(bits.grid());
            refreshes.add(bits::refresh);
            return ready(bits.summary());
        }

        private Region list(FieldDescription field, FieldValue value) {
            ListEditor list = new ListEditor(FieldRows.this, field, value, id, editable, reason);
            below.add(list.items());
            refreshes.add(list::refresh);
            return list.header();
        }

        /** A few numbers share a line; anything larger gets rows of its own. */
        private Region nested(FieldDescription field, FieldValue value) {
            List<FieldDescription> parts = field.parts();
            boolean fitsLine = parts.size() <= MAX_IN_LINE && parts.stream().allMatch(FieldRows::isNumber);
            HBox line = new HBox();
            for (int index = 0; index < parts.size(); index++) {
                FieldDescription part = parts.get(index);
                if (fitsLine) {
                    addTo(line, part, value.item(index), part.name());
                } else {
                    FieldEditor editor = field(part, value.item(index), id + "-" + part.name(), editable);
                    below.add(editor.node());
                    refreshes.add(editor.refresh());
                }
            }
            return line;
        }

        private <T extends Region> T ready(T control) {
            control.setId(id);
            control.setDisable(!editable);
            return control;
        }
    }

    private static boolean isNumber(FieldDescription field) {
        return field.kind() == FieldKind.INT || field.kind() == FieldKind.LONG || field.kind() == FieldKind.NUMBER;
    }
}
