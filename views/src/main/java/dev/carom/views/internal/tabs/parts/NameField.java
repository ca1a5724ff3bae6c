package dev.carom.views.internal.tabs.parts;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A field for the name of something. Its arrow, or the Down key, lists the names that hold what was typed. */
public final class NameField extends CustomTextField {
    private static final int MAX_LISTED = 20;

    private final Supplier<Stream<String>> names;
    private final ContextMenu list = new ContextMenu();
    private Runnable picked = () -> {};

    public NameField(String id, String prompt, Supplier<Stream<String>> names) {
        this.names = names;
        setId(id);
        setPromptText(prompt);
        getStyleClass().add("name-field");
        StackPane arrow = new StackPane(new FontIcon(Feather.CHEVRON_DOWN));
        arrow.getStyleClass().add("opener");
        arrow.setOnMousePressed(event -> {
            event.consume();
            showList();
        });
        setRight(arrow);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                event.consume();
                showList();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                getScene().getRoot().requestFocus();
            }
        });
    }

    /** Says what to do after a name was taken from the list. */
    public void setOnPicked(Runnable picked) {
        this.picked = picked;
    }

    private void showList() {
        String typed = getText().strip();
        String part = names.get().anyMatch(typed::equals) ? "" : typed.toLowerCase(Locale.ROOT);
        List<String> fitting = names.get()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(part))
                .distinct()
                .limit(MAX_LISTED + 1)
                .toList();
        list.getItems()
                .setAll(fitting.stream().limit(MAX_LISTED).map(this::item).toList());
        if (fitting.isEmpty() || fitting.size() > MAX_LISTED) {
            MenuItem remark = new MenuItem(fitting.isEmpty() ? "No such name" : "Type part of a name to see others");
            remark.setDisable(true);
            list.getItems().add(remark);
        }
        list.show(this, Side.TOP, 0, 0);
    }

    private MenuItem item(String name) {
        MenuItem item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> {
            setText(name);
            picked.run();
        });
        return item;
    }
}
