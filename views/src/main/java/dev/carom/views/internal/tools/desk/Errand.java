package dev.carom.views.internal.tools.desk;

import dev.carom.views.internal.tools.space.Aim;
import java.util.function.Supplier;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** How one tool takes the pointer. */
public interface Errand {
    /** The tool was chosen. */
    default void enter() {}

    /** Another tool was chosen. A hold has been cancelled by now. */
    default void leave() {}

    /** The pointer moved with no button down. */
    default void hover(Aim aim) {}

    /** The pointer left the view. */
    default void exited() {}

    /** The button went down and came up in one place. */
    void click(Aim aim, MouseEvent event);

    /** The button went down. Returns what to do if the pointer goes on to move. */
    Supplier<Hold> press(Aim aim);

    /** Returns how many numbers can be typed now, with no button down. */
    default int numbers() {
        return 0;
    }

    /** Returns true if it used a key. Escape that it leaves ends the errand. */
    default boolean key(KeyEvent event) {
        return false;
    }
}
