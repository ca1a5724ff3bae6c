package dev.carom.views.internal.actions;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckListView;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Searchable and checkable lists in ControlsFX pop-overs. They also complete names: ControlsFX's own auto-completion
 * needs {@code --add-exports} when a game has JavaFX on the module path.
 */
public final class PopOvers {
    private static final int MAX_LISTED = 200;

    /** A row of a list. In a checklist, its effect flips {@code checked}. */
    public record Item(String text, Runnable effect, BooleanSupplier checked) {
        public Item(String text, Runnable effect) {
            this(text, effect, () -> false);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private PopOvers() {}

    /** Opens a list that typing filters. Enter or a click closes it and runs the selected item. */
    public static void search(Node owner, String query, Supplier<Stream<Item>> items) {
        ListView<Item> list = new ListView<>();
        CustomTextField field = new CustomTextField();
        Label capped = Labels.styled("The first " + MAX_LISTED + " matches. Type more to narrow them.", "note");
        field.setLeft(new FontIcon(Feather.SEARCH));
        field.setText(query);
        field.textProperty().subscribe(text -> {
            List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" "));
            list.getItems()
                    .setAll(items.get()
                            .filter(item -> words.stream().allMatch(item.text.toLowerCase(Locale.ROOT)::contains))
                            .limit(MAX_LISTED)
                            .sorted(Comparator.comparing(
                                    item -> !item.text.regionMatches(true, 0, text, 0, text.length())))
                            .toList());
            list.getSelectionModel().selectFirst();
            capped.setVisible(list.getItems().size() == MAX_LISTED);
        });
        list.setPlaceholder(Labels.styled("Nothing matches.", "note"));
        Nodes.collapseWhenHidden(capped);
        VBox content = new VBox(field, list, capped);
        PopOver popOver = show(owner, content);
        Runnable choose = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(item -> {
                    popOver.hide();
                    item.effect.run();
                });
        Nodes.onKey(content, KeyCode.ENTER, choose);
        Nodes.onKey(field, KeyCode.UP, list.getSelectionModel()::selectPrevious);
        Nodes.onKey(field, KeyCode.DOWN, list.getSelectionModel()::selectNext);
        field.setOnKeyReleased(event -> list.scrollTo(list.getSelectionModel().getSelectedIndex() - 4));
        list.setOnMouseClicked(event -> choose.run());
        field.requestFocus();
    }

    /** Opens a list of check boxes, which stays open while they are flipped. */
    public static void checklist(Node owner, List<Item> items) {
        CheckListView<Item> list = new CheckListView<>(FXCollections.observableArrayList(items));
        for (Item item : items) {
            BooleanProperty check = list.getItemBooleanProperty(item);
            check.set(item.checked.getAsBoolean());
            check.subscribe(on -> {
                if (on != item.checked.getAsBoolean()) {
                    item.effect.run();
                    // The change may have been refused.
                    Platform.runLater(() -> check.set(item.checked.getAsBoolean()));
                }
            });
        }
        list.setPrefHeight(22 * Math.min(14, items.size()) + 4);
        show(owner, new VBox(list));
    }

    private static PopOver show(Node owner, VBox content) {
        PopOver popOver = new PopOver(content);
        content.getStyleClass().add("pop-over-list");
        // A key that the pop-over leaves would go on to the window's shortcuts.
        content.addEventHandler(KeyEvent.ANY, KeyEvent::consume);
        Nodes.onKey(content, KeyCode.ESCAPE, popOver::hide);
        // The pop-over's own style sheet is white, and outranks the scene's.
        popOver.getRoot().getStylesheets().setAll(owner.getScene().getStylesheets());
        popOver.setAnimated(false);
        popOver.setDetachable(false);
        popOver.setAutoFix(true);
        // Without a compositor, the transparent area around an arrow or a round corner is drawn opaque.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_CENTER);
        popOver.show(owner, 0);
        return popOver;
    }
}
