package dev.carom.views.internal.layers;

import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.session.DisplayNames;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The layers in use against each other. A click on a cell makes the two collide, or stop colliding. */
final class MatrixGrid extends GridPane {
    /** Sets whether two layers, given as bits, collide. */
    interface Setter {
        void set(int bit, int otherBit, boolean collide);
    }

    private final Setter setter;

    private List<Object> shown = List.of();

    MatrixGrid(Setter setter) {
        this.setter = setter;
        getStyleClass().add("matrix");
    }

    void show(LayerMatrix matrix, Map<Integer, String> names) {
        List<Integer> bits = IntStream.range(0, Integer.SIZE)
                .filter(bit -> matrix.countOn(bit) > 0)
                .boxed()
                .toList();
        List<LayerMatrix.Cell> cells = bits.stream()
                .flatMap(row -> bits.stream().map(column -> matrix.cell(row, column)))
                .toList();
        List<Object> next = List.of(bits, cells, names);
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        getChildren().clear();
        for (int row = 0; row < bits.size(); row++) {
            int layer = bits.get(row) + 1;
            add(Labels.styled(DisplayNames.layer(names, layer), "row-heading"), 0, row + 1);
            add(Labels.styled(Integer.toString(layer), "column-heading"), 1, row + 1);
            add(Labels.styled(Integer.toString(layer), "column-heading"), row + 2, 0);
            for (int column = 0; column < bits.size(); column++) {
                add(
                        cell(bits.get(row), bits.get(column), cells.get(row * bits.size() + column), names),
                        column + 2,
                        row + 1);
            }
        }
    }

    private Node cell(int bit, int otherBit, LayerMatrix.Cell state, Map<Integer, String> names) {
        Label cell = new Label();
        cell.setId("matrix-" + (bit + 1) + "-" + (otherBit + 1));
        cell.getStyleClass()
                .addAll("matrix-cell", state.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (state == LayerMatrix.Cell.ALL || state == LayerMatrix.Cell.SOME) {
            cell.setGraphic(new FontIcon(state == LayerMatrix.Cell.ALL ? Feather.CHECK : Feather.MINUS));
        }
        String pair = DisplayNames.layer(names, bit + 1) + " and " + DisplayNames.layer(names, otherBit + 1) + ": ";
        Buttons.explain(cell, () -> pair + meaning(state));
        if (state != LayerMatrix.Cell.NO_PAIRS) {
            cell.setOnMouseClicked(event -> setter.set(bit, otherBit, state != LayerMatrix.Cell.ALL));
        }
        return cell;
    }

    private static String meaning(LayerMatrix.Cell state) {
        return switch (state) {
            case ALL -> "all of them collide.";
            case SOME -> "some of them collide, and some do not.";
            case NONE -> "none of them collide.";
            case NO_PAIRS -> "there is no pair in which something moves.";
        };
    }
}
