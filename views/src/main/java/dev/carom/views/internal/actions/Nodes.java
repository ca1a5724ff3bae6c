package dev.carom.views.internal.actions;

import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Small behaviours that many controls share. */
public final class Nodes {
    private Nodes() {}

    /** Makes nodes take no room in their layout while they are invisible. */
    public static void collapseWhenHidden(Node... nodes) {
        Stream.of(nodes).forEach(node -> node.managedProperty().bind(node.visibleProperty()));
    }

    /** Shows a node, and gives it room, only while a condition holds. */
    public static <T extends Node> T showWhen(T node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        collapseWhenHidden(node);
        return node;
    }

    /** Handles and consumes a key that is pressed in a node or its children. */
    public static void onKey(Node node, KeyCode key, Runnable effect) {
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == key) {
                event.consume();
                effect.run();
            }
        });
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
