package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.session.WindowSlots;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Cards in the view's top left corner, which say how a tool is used and hold its numbers. */
public final class ToolCards {
    private final VBox cards = new VBox();
    private final Map<Object, Node> shown = new HashMap<>();

    ToolCards(WindowSlots slots) {
        cards.getStyleClass().add("tool-cards");
        cards.setFillWidth(false);
        cards.setPickOnBounds(false);
        cards.setMinSize(0, 0);
        slots.addOverView(cards);
    }

    /** Replaces the card that was shown under a key. One without controls lets the pointer through. */
    public void show(Object key, String title, String hint, Node... controls) {
        hide(key);
        VBox card = new VBox(Labels.styled(title, "title"), Labels.wrapped(hint, "usage"));
        card.getChildren().addAll(controls);
        card.getStyleClass().add("tool-card");
        card.setMouseTransparent(controls.length == 0);
        shown.put(key, card);
        cards.getChildren().add(card);
    }

    public void hide(Object key) {
        cards.getChildren().remove(shown.remove(key));
    }
}
