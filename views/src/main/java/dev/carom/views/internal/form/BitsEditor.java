package dev.carom.views.internal.form;

import dev.carom.physics.PhysicsLayer;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.PopOvers;
import dev.carom.views.internal.session.DisplayNames;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** All 32 bits of a layer or a mask as small switches, under a menu that lists the named ones. */
final class BitsEditor {
    private static final int COLUMNS = 16;
    private static final PseudoClass ON = PseudoClass.getPseudoClass("on");
    private static final PseudoClass MIXED = PseudoClass.getPseudoClass("mixed");
    private static final PseudoClass NAMED = PseudoClass.getPseudoClass("named");

    private final FieldValue value;
    private final Supplier<Map<Integer, String>> names;
    private final ErrorLabel reason;
    private final MenuButton summary = new MenuButton();
    private final GridPane grid = new GridPane();

    BitsEditor(String id, FieldValue value, Supplier<Map<Integer, String>> names, ErrorLabel reason) {
        this.value = value;
        this.names = names;
        this.reason = reason;
        summary.setId(id);
        summary.setMnemonicParsing(false);
        summary.setMaxWidth(Double.MAX_VALUE);
        summary.getItems().add(item("All", id + "-all", () -> value.set(PhysicsLayer.ALL)));
        summary.getItems().add(item("None", id + "-none", () -> value.set(0)));
        summary.getItems().add(item("Invert", id + "-invert", () -> value.change(bits -> ~(Integer) bits)));
        MenuItem named = new MenuItem("Named Layers…");
        named.setOnAction(event -> PopOvers.checklist(
                summary, names.get().keySet().stream().map(this::check).toList()));
        summary.getItems().add(named);
        summary.setOnShowing(event -> named.setVisible(!names.get().isEmpty()));
        grid.getStyleClass().add("bits");
        for (int column = 0; column < COLUMNS; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(share);
        }
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            grid.add(cell(id, bit), bit % COLUMNS, bit / COLUMNS);
        }
    }

    Region summary() {
        return summary;
    }

    Node grid() {
        return grid;
    }

    void refresh() {
        int inAll = value.each().mapToInt(Integer.class::cast).reduce(-1, (a, b) -> a & b);
        int inAny = value.each().mapToInt(Integer.class::cast).reduce(0, (a, b) -> a | b);
        Map<Integer, String> named = names.get();
        summary.setText(inAll == inAny ? DisplayNames.layers(inAll, named) : "—");
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            Node cell = grid.getChildren().get(bit);
            cell.pseudoClassStateChanged(ON, (inAll >>> bit & 1) != 0);
            cell.pseudoClassStateChanged(MIXED, ((inAny & ~inAll) >>> bit & 1) != 0);
            cell.pseudoClassStateChanged(NAMED, named.containsKey(bit + 1));
        }
    }

    private Node cell(String id, int bit) {
        Label cell = new Label(Integer.toString(bit + 1));
        cell.setId(id + "-" + (bit + 1));
        cell.setMaxWidth(Double.MAX_VALUE);
        cell.setTextOverrun(OverrunStyle.CLIP);
        Buttons.explain(cell, () -> DisplayNames.layer(names.get(), bit + 1));
        cell.setOnMousePressed(event -> report(flip(bit)));
        return cell;
    }

    private PopOvers.Item check(int layer) {
        return new PopOvers.Item(
                DisplayNames.layer(names.get(), layer), () -> report(flip(layer - 1)), () -> isOn(layer - 1));
    }

    private MenuItem item(String text, String id, Supplier<Optional<String>> edit) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setOnAction(event -> report(edit.get()));
        return item;
    }

    private boolean isOn(int bit) {
        return value.bit(bit).common().equals(Optional.of(true));
    }

    private Optional<String> flip(int bit) {
        return value.bit(bit).set(!isOn(bit));
    }

    private void report(Optional<String> problem) {
        reason.accept(problem);
        refresh();
    }
}
