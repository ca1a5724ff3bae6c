package dev.carom.views.internal.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One thing that the user can ask for. Finish describing it before giving it to {@link Actions} or {@link Buttons}. */
public final class Action {
    /** How an action shows its state. */
    enum Kind {
        COMMAND,
        TOGGLE,
        CHOICE
    }

    final Kind kind;
    final StringProperty text;
    final BooleanProperty enabled = new SimpleBooleanProperty(true);
    final BooleanProperty listed = new SimpleBooleanProperty(true);
    final BooleanProperty selected = new SimpleBooleanProperty();

    @Nullable
    Ikon icon;

    @Nullable
    MenuGroup place;

    String submenu = "";
    private final String name;
    private final Runnable effect;
    private final List<KeyCombination> keys = new ArrayList<>();
    private String help = "";

    private Action(String name, Kind kind, Runnable effect) {
        this.name = name;
        this.kind = kind;
        this.effect = effect;
        text = new SimpleStringProperty(name);
    }

    public static Action of(String name, Runnable effect) {
        return new Action(name, Kind.COMMAND, effect);
    }

    /** Returns an action that flips a switch. */
    public static Action toggle(String name, Property<Boolean> state) {
        Action action = new Action(name, Kind.TOGGLE, () -> state.setValue(!state.getValue()));
        action.selected.bind(state);
        return action;
    }

    /** Returns one of several actions that each give a property its own value. */
    public static <T> Action choice(String name, Property<T> state, T value) {
        Action action = new Action(name, Kind.CHOICE, () -> state.setValue(value));
        action.selected.bind(Bindings.createBooleanBinding(() -> Objects.equals(state.getValue(), value), state));
        return action;
    }

    public Action icon(Ikon icon) {
        this.icon = icon;
        return this;
    }

    /** Adds a key. Menus show the first. */
    public Action key(KeyCode code, KeyCombination.Modifier... modifiers) {
        keys.add(new KeyCodeCombination(code, modifiers));
        return this;
    }

    /** Adds a key that is pressed with Ctrl, or with Command on macOS. */
    public Action shortcut(KeyCode code) {
        return key(code, KeyCombination.SHORTCUT_DOWN);
    }

    /** Adds a key that is pressed with Shift and Ctrl, or Shift and Command on macOS. */
    public Action shiftShortcut(KeyCode code) {
        return key(code, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN);
    }

    public Action enabledWhen(ObservableValue<Boolean> condition) {
        enabled.bind(condition);
        return this;
    }

    /** Leaves the action out of its menu while a condition does not hold. */
    public Action listedWhen(ObservableValue<Boolean> condition) {
        listed.bind(condition);
        return this;
    }

    /** Lets the label change, as in "Undo Move". The name stays. */
    public Action labelled(ObservableValue<String> label) {
        text.bind(label);
        return this;
    }

    /** Adds a sentence to the tooltip. */
    public Action help(String help) {
        this.help = help;
        return this;
    }

    public Action in(MenuGroup place) {
        return in(place, "");
    }

    public Action in(MenuGroup place, String submenu) {
        this.place = place;
        this.submenu = submenu;
        return this;
    }

    /** Does it, if it is enabled. */
    public void run() {
        if (enabled.get()) {
            effect.run();
        }
    }

    public String name() {
        return name;
    }

    /** Returns the id of its button: "Step Back" gives {@code step-back}. */
    public String id() {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '-');
    }

    /** Returns its label, its place in the menus and its key, for the command search. */
    public String summary() {
        String path = place == null ? "" : place.menu() + (submenu.isEmpty() ? "" : " ▸ " + submenu);
        return text.get() + "  ·  " + path + keyHint();
    }

    public boolean isEnabled() {
        return enabled.get();
    }

    public List<KeyCombination> keys() {
        return List.copyOf(keys);
    }

    String tooltip() {
        return text.get() + keyHint() + (help.isEmpty() ? "" : "\n" + help);
    }

    private String keyHint() {
        return keys.isEmpty() ? "" : "  (" + KeyDispatcher.describe(keys.get(0)) + ")";
    }
}
