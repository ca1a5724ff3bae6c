package dev.carom.views.internal.tabs.parts;

import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.actions.PopOvers;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;

/** A text field for an entity's name. Its arrow, or the Down key, opens a searchable list that completes the name. */
public final class NameField extends CustomTextField {
    /** Fired after a name was picked from the list. */
    public static final EventType<Event> PICKED = new EventType<>("NAME_PICKED");

    public NameField(String id, String prompt, Supplier<Stream<String>> names) {
        setId(id);
        setPromptText(prompt);
        getStyleClass().add("name-field");
        Function<String, PopOvers.Item> item = name -> new PopOvers.Item(name, () -> {
            setText(name);
            fireEvent(new Event(PICKED));
        });
        Runnable open = () -> PopOvers.search(
                this,
                names.get().anyMatch(getText()::equals) ? "" : getText(),
                () -> names.get().distinct().map(item));
        setRight(Buttons.icon("List the Names", Feather.CHEVRON_DOWN, open));
        Nodes.onKey(this, KeyCode.DOWN, open);
        Nodes.onKey(this, KeyCode.ESCAPE, () -> getScene().getRoot().requestFocus());
    }
}
