package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.tools.snap.PointerState;
import java.util.function.Supplier;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** How one tool takes the pointer. */
public interface ToolHandler {
    /** The tool was chosen. */
    default void enter() {}

    /** Another tool was chosen. Any drag has been cancelled by now. */
    default void leave() {}

    /** The pointer moved with no button down. */
    default void hover(PointerState pointer) {}

    /** The pointer left the view. */
    default void exited() {}

    /** The button went down and came up in one place. */
    void click(PointerState pointer, MouseEvent event);

    /** The button went down. Returns what to do if the pointer goes on to move. */
    Supplier<PointerDrag> press(PointerState pointer);

    /** Returns how many numbers can be typed now, with no button down. */
    default int numbers() {
        return 0;
    }

    /** Returns whether a key is this tool's, although an action has it too. */
    default boolean keeps(KeyEvent event) {
        return false;
    }

    /** Returns true if it used the key. An unused Escape ends the tool. */
    default boolean key(KeyEvent event) {
        return false;
    }
}
