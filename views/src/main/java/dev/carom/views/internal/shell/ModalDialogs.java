package dev.carom.views.internal.shell;

import dev.carom.scene.internal.levels.merge.LevelChange;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Questions;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows questions and pages such as Help as modal cards inside the window. */
final class ModalDialogs {
    /** The style of a line of details, by how it starts: as in a diff, or as an edit that a level does not take. */
    private static final Map<String, String> LINE_STYLES = Map.of(
            "+ ",
            "gained",
            "- ",
            "lost",
            "  ",
            "context",
            LevelChange.Kind.UNWRITABLE.label(),
            "left-out",
            LevelChange.Kind.CONFLICT.label(),
            "left-out");

    private final StackPane root;
    private final Questions questions;
    private @Nullable Node scrim;
    private @Nullable Node focusedBefore;
    private Runnable onEscape = () -> {};

    ModalDialogs(StackPane root, Node covered, Questions questions) {
        this.root = root;
        this.questions = questions;
        questions.currentProperty().addListener((source, old, question) -> {
            hide();
            if (question != null) {
                ask(question);
            }
        });
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (isShowing() && event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                onEscape.run();
            }
        });
        covered.focusWithinProperty().addListener((source, old, within) -> {
            if (within && isShowing()) {
                Platform.runLater(this::focusFirstButton);
            }
        });
    }

    boolean isShowing() {
        return scrim != null;
    }

    /** Shows something that has only to be read or picked from. */
    void page(String title, Node content, double width) {
        if (questions.current() == null) {
            hide();
            Button close = new Button("Close");
            close.setOnAction(event -> hide());
            onEscape = this::hide;
            show(title, List.of(content), List.of(close), width);
        }
    }

    void hide() {
        if (scrim != null) {
            root.getChildren().remove(scrim);
            scrim = null;
            (focusedBefore == null ? root : focusedBefore).requestFocus();
        }
    }

    private void ask(Question question) {
        Label text = Labels.wrapped(question.text());
        List<Button> buttons = question.answers().stream().map(this::button).toList();
        onEscape = buttons.get(buttons.size() - 1)::fire;
        boolean isShort = question.details().isEmpty();
        show(
                question.title(),
                isShort ? List.of(text) : List.of(text, details(question)),
                buttons,
                isShort ? 480 : 760);
    }

    private Button button(Question.Answer answer) {
        Button button = new Button(answer.label());
        button.setOnAction(event -> questions.answer(answer.label()));
        return button;
    }

    private static Node details(Question question) {
        ListView<String> lines = new ListView<>(FXCollections.observableList(question.details()));
        lines.getStyleClass().add("details");
        lines.setPrefHeight(Math.min(300, 46 * question.details().size() + 8));
        lines.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String line, boolean empty) {
                super.updateItem(line, empty);
                setText(line);
                getStyleClass().removeAll(LINE_STYLES.values());
                LINE_STYLES.entrySet().stream()
                        .filter(style -> line != null && line.startsWith(style.getKey()))
                        .forEach(style -> getStyleClass().add(style.getValue()));
                setWrapText(true);
                setPrefWidth(0);
            }
        });
        Action copy = Action.of("Copy", () -> Nodes.copyToClipboard(String.join("\n", question.details())))
                .icon(Feather.COPY);
        return new VBox(4, lines, Buttons.labelled(copy));
    }

    private void show(String title, List<Node> content, List<Button> buttons, double width) {
        Label heading = Labels.wrapped(title, "heading");
        HBox row = new HBox(buttons.toArray(Node[]::new));
        row.getStyleClass().add("answers");
        buttons.get(0).getStyleClass().add("accent");
        buttons.forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        VBox card = new VBox(heading);
        card.getChildren().addAll(content);
        card.getChildren().add(row);
        card.getStyleClass().add("sheet");
        card.setMaxSize(width, Region.USE_PREF_SIZE);
        card.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                buttons.get(0).fire();
            }
        });
        StackPane cover = new StackPane(card);
        cover.getStyleClass().add("scrim");
        cover.setMinSize(0, 0);
        focusedBefore = root.getScene().getFocusOwner();
        scrim = cover;
        root.getChildren().add(cover);
        focusFirstButton();
    }

    private void focusFirstButton() {
        if (scrim != null) {
            scrim.lookup(".answers > .accent").requestFocus();
        }
    }
}
