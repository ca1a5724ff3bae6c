package dev.carom.views.internal.actions;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Runs actions from the keyboard. A field keeps every key that means something in it. */
public final class KeyDispatcher {
    /** With the shortcut key held, these letters still edit text. */
    private static final Set<KeyCode> TEXT_SHORTCUTS =
            EnumSet.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z);

    private final Scene scene;
    private final Actions actions;
    private final Predicate<KeyEvent> blocked;

    private KeyDispatcher(Scene scene, Actions actions, Predicate<KeyEvent> blocked) {
        this.scene = scene;
        this.actions = actions;
        this.blocked = blocked;
    }

    /** Listens to a scene's keys, except for those that are {@code blocked}. */
    public static void install(Scene scene, Actions actions, Predicate<KeyEvent> blocked) {
        KeyDispatcher keys = new KeyDispatcher(scene, actions, blocked);

        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, keys::leaveField);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keys::dispatch);
        // Menu items show their keys, but JavaFX must not fire one that was left to a field.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!keys.matching(event).isEmpty()) {
                event.consume();
            }
        });
    }

    /** Returns a key as people write it. */
    public static String describe(KeyCombination key) {
        boolean isSpace = key instanceof KeyCodeCombination pressed && pressed.getCode() == KeyCode.SPACE;
        return isSpace ? key.getName() : key.getDisplayText();
    }

    private void dispatch(KeyEvent event) {
        Node focused = scene.getFocusOwner();
        if (blocked.test(event) || keeps(focused, event)) {
            return;
        }
        matching(event).stream().filter(Action::isEnabled).findFirst().ifPresent(action -> {
            event.consume();
            if (isField(focused)) {
                // Leaving the field commits it, so that Save saves what has just been typed.
                scene.getRoot().requestFocus();
            }
            action.run();
        });
    }

    /** Buttons and menus take no focus, yet a click on one must first commit what was typed. */
    private void leaveField(MouseEvent event) {
        Node focused = scene.getFocusOwner();
        if (focused instanceof TextInputControl field
                && !field.contains(field.sceneToLocal(event.getSceneX(), event.getSceneY()))) {
            scene.getRoot().requestFocus();
        }
    }

    private List<Action> matching(KeyEvent event) {
        return actions.all().stream()
                .filter(action -> action.keys().stream().anyMatch(key -> key.match(event)))
                .toList();
    }

    private static boolean keeps(@Nullable Node focused, KeyEvent event) {
        KeyCode code = event.getCode();
        if (isField(focused)) {
            boolean isCommand = event.isShortcutDown()
                    && !event.isAltDown()
                    && code.isLetterKey()
                    && !TEXT_SHORTCUTS.contains(code);
            return !isCommand && !code.isFunctionKey();
        }
        boolean wasTabbedTo = focused instanceof ButtonBase && focused.isFocusVisible();
        return wasTabbedTo && code == KeyCode.SPACE;
    }

    private static boolean isField(@Nullable Node node) {
        return node instanceof TextInputControl
                || node instanceof Spinner<?>
                || (node instanceof ComboBoxBase<?> box && box.isEditable());
    }
}
