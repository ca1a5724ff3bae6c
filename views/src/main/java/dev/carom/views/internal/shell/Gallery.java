package dev.carom.views.internal.shell;

import dev.carom.scene.Sample;
import dev.carom.scene.Samples;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The samples, as cards that each say what to look at. */
final class Gallery {
    static final double WIDTH = 960;

    private static final int COLUMNS = 3;

    private Gallery() {}

    static Node of(Consumer<String> open) {
        GridPane cards = new GridPane();
        cards.getStyleClass().add("gallery");
        for (int column = 0; column < COLUMNS; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / COLUMNS);
            cards.getColumnConstraints().add(share);
        }
        List<Sample> samples = Samples.all();
        for (int index = 0; index < samples.size(); index++) {
            cards.add(card(samples.get(index), open), index % COLUMNS, index / COLUMNS);
        }
        return HelpPages.scrolling(cards);
    }

    private static Node card(Sample sample, Consumer<String> open) {
        Label title = new Label(sample.title());
        title.getStyleClass().add("card-title");
        Label description = new Label(sample.description());
        description.setWrapText(true);
        description.setMinHeight(Region.USE_PREF_SIZE);
        VBox card = new VBox(title, description);
        card.setId("sample-" + sample.name());
        card.getStyleClass().add("sample");
        card.setFocusTraversable(true);
        card.setOnMouseClicked(event -> open.accept(sample.name()));
        card.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                open.accept(sample.name());
            }
        });
        return card;
    }
}
