package dev.carom.views.internal.tabs.console;

import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The place to type. Enter runs, Shift-Enter starts a line, the arrows recall, Tab completes and Escape stops. */
final class Prompt extends TextArea {
    private static final int MAX_ROWS = 5;

    private final ConsoleModel model;

    Prompt(ConsoleModel model) {
        this.model = model;
        setId("console-input");
        setPromptText("Enter runs  ·  Shift-Enter starts a line  ·  ↑ recalls  ·  Tab completes");
        setWrapText(true);
        prefRowCountProperty().bind(textProperty().map(text -> Math.min(MAX_ROWS, text.split("\n", -1).length)));
        setMinHeight(USE_PREF_SIZE);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (obey(event)) {
                event.consume();
            }
        });
    }

    private boolean obey(KeyEvent event) {
        String typed = getText();
        switch (event.getCode()) {
            case ENTER -> {
                if (event.isShiftDown()) {
                    replaceSelection("\n");
                } else {
                    model.submit(typed);
                    clear();
                }
            }
            case UP, DOWN -> {
                boolean isBack = event.getCode() == KeyCode.UP;
                if ((isBack ? typed.substring(0, getCaretPosition()) : typed.substring(getCaretPosition()))
                        .contains("\n")) {
                    return false;
                }
                setText(model.recall(isBack ? 1 : -1, typed));
                end();
            }
            case TAB -> complete(typed);
            case ESCAPE -> {
                if (model.busy().get()) {
                    model.stop();
                } else {
                    getScene().getRoot().requestFocus();
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void complete(String typed) {
        int caret = getCaretPosition();
        model.complete(typed.substring(0, caret), longer -> {
            if (getText().equals(typed)) {
                replaceText(0, caret, longer);
            }
        });
    }
}
