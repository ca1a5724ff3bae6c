package dev.carom.views.internal.viewport;

import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Gets the pointer and the keys over the view. Drags that move the camera never arrive. An
 * event's x and y are the view's pixels.
 */
public interface ViewportInput {
    /** The primary button went down. Returns true to take the gesture: its drags, and its release or cancelling. */
    default boolean pressed(MouseEvent event) {
        return false;
    }

    default void dragged(MouseEvent event) {}

    default void released(MouseEvent event) {}

    /** Escape was pressed during the gesture, or the window lost the focus. No release follows. */
    default void cancelled() {}

    /** The secondary button was clicked without moving the camera. */
    default void contextClicked(MouseEvent event) {}

    /** The pointer moved with no button down. */
    default void moved(MouseEvent event) {}

    /** The pointer left the view. */
    default void exited() {}

    /** Returns whether a key belongs to what is under way here, although an action has it too. */
    default boolean keeps(KeyEvent event) {
        return false;
    }

    /** A key went down while the view had the focus. Returns true if it was used. */
    default boolean keyPressed(KeyEvent event) {
        return false;
    }
}
