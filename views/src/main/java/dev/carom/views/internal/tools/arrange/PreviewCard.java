package dev.carom.views.internal.tools.arrange;

import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.tools.context.ToolContext;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A card over the view for an edit that is previewed while its options are set, and then kept or cancelled. */
final class PreviewCard {
    final Gesture gesture;
    final Button done;

    private final ToolContext context;
    private final String title;
    private final ChangeListener<Object> onDocument = (source, old, next) -> closeIfOvertaken();
    private final ChangeListener<Object> onSelection = (source, old, next) -> close();
    private Runnable onClose = () -> {};

    /** Takes the undo step's label, and the word on the button that keeps the edit. */
    PreviewCard(ToolContext context, String title, String verb) {
        this.context = context;
        this.title = title;
        gesture = context.session().document().begin(title);
        done = new Button(verb);
    }

    void show(String hint, Node... controls) {
        Button cancel = new Button("Cancel");
        cancel.setOnAction(event -> close());
        done.setOnAction(event -> commit());
        done.getStyleClass().add("accent");
        HBox buttons = new HBox(done, cancel);
        buttons.getStyleClass().add("options");
        VBox form = new VBox(4, controls);
        form.getChildren().add(buttons);
        Nodes.onKey(form, KeyCode.ESCAPE, this::close);
        context.cards().show(this, title, hint, form);
        context.session().document().sceneProperty().addListener(onDocument);
        context.session().playback().modeProperty().addListener(onDocument);
        context.session().selection().selectedProperty().addListener(onSelection);
    }

    void setOnClose(Runnable listener) {
        onClose = listener;
    }

    void commit() {
        if (!done.isDisabled()) {
            gesture.commit();
            context.session().selection().addEntries(gesture.added());
            close();
        }
    }

    /** Any other edit, an undo or the start of a run cancels the gesture, and the card goes with it. */
    private void closeIfOvertaken() {
        if (!gesture.isOpen()) {
            close();
        }
    }

    void close() {
        context.session().document().sceneProperty().removeListener(onDocument);
        context.session().playback().modeProperty().removeListener(onDocument);
        context.session().selection().selectedProperty().removeListener(onSelection);
        onClose.run();
        gesture.cancel();
        context.cards().hide(this);
        context.viewport().requestFocus();
    }
}
