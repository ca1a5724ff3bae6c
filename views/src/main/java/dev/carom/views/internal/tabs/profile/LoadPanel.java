package dev.carom.views.internal.tabs.profile;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.tabs.parts.DataColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** The counts of the tick in view, beside a histogram of the grid's cells. */
final class LoadPanel extends HBox {
    private final GridPane facts = new GridPane();
    private final Map<String, Label> values = new HashMap<>();
    private final List<ProgressBar> bars = new ArrayList<>();
    private final List<Label> counts = new ArrayList<>();

    LoadPanel() {
        GridPane histogram = new GridPane();
        histogram.add(Labels.whole("Cells, by the bodies in each", "muted"), 0, 0, 3, 1);
        for (String bin : GridLoad.BINS) {
            ProgressBar bar = new ProgressBar(0);
            Label count = new Label();
            count.setMinWidth(44);
            bars.add(bar);
            counts.add(count);
            histogram.addRow(bars.size(), Labels.whole(bin, "muted"), bar, count);
        }
        facts.getStyleClass().add("facts");
        histogram.getStyleClass().add("histogram");
        getStyleClass().add("grid-load");
        getChildren().addAll(facts, histogram);
    }

    void show(Frame frame) {
        Statistics tick = frame.statistics();
        GridLoad load = GridLoad.of(frame.cells());
        boolean hasCells = load.cells() > 0;
        put(
                "Bodies",
                tick.sleeping() == Statistics.UNKNOWN
                        ? Counts.text(tick.bodies())
                        : Counts.text(tick.bodies() - tick.sleeping()) + " awake, " + Counts.text(tick.sleeping())
                                + " asleep");
        put(
                "Cells in use",
                hasCells ? Counts.text(load.cells()) + ", " + NumberText.format(load.cellSize(), 3) + " m wide" : "–");
        put(
                "Bodies in a cell",
                hasCells
                        ? DataColumn.fixed(load.mean(), 1) + " on average, " + Counts.text(load.highest()) + " at most"
                        : "–");
        put("Candidate pairs", Statistics.text(tick.candidates()));
        put("Contacts", Statistics.text(tick.contacts()));
        put("Dropped by caps", tick.candidates() == Statistics.UNKNOWN ? "–" : Counts.text(tick.dropped()));
        put("History", DataColumn.fixed(frame.status().historyBytes() / (double) (1 << 20), 1) + " MB");
        int most = Math.max(1, Collections.max(load.bins()));
        for (int bin = 0; bin < bars.size(); bin++) {
            int cells = load.bins().get(bin);
            bars.get(bin).setProgress(cells / (double) most);
            counts.get(bin).setText(cells == 0 ? "" : Counts.text(cells));
        }
    }

    private void put(String name, String text) {
        values.computeIfAbsent(name, unused -> {
                    Label value = new Label();
                    value.setPrefWidth(180);
                    facts.addRow(facts.getRowCount(), Labels.whole(name, "muted"), value);
                    return value;
                })
                .setText(text);
    }
}
