package dev.carom.views.internal.tabs.console;

import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows the transcript over the prompt. */
public final class ConsoleTab extends BorderPane {
    private final ConsoleModel model;
    private final Prompt prompt;
    private final VBox transcript = new VBox();

    private ConsoleTab(ConsoleModel model) {
        this.model = model;
        prompt = new Prompt(model);
        getStyleClass().add("console");
        transcript.setId("console-transcript");
        ScrollPane scroll = new ScrollPane(transcript);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setOnMouseClicked(event -> prompt.requestFocus());
        transcript.heightProperty().subscribe(height -> scroll.setVvalue(1));
        Runnable list = () -> {
            transcript
                    .getChildren()
                    .setAll(model.entries().stream().map(this::label).toList());
            scroll.setVvalue(1);
        };
        model.entries().subscribe(list);
        list.run();
        setCenter(scroll);
        setBottom(bar());
    }

    public static void install(Workbench workbench) {
        TabPage page = new TabPage(workbench, "Console");
        page.fill(() -> {
            ConsoleModel model = new ConsoleModel(workbench.session());
            workbench.slots().onClose(model::close);
            model.warmUp();
            return new ConsoleTab(model);
        });
        page.shown().addListener((source, old, isShown) -> {
            // A tab that is remembered from the last run is selected before the window shows, and leaves the view its
            // keys.
            boolean isOnScreen = Optional.ofNullable(workbench.viewport().getScene())
                    .filter(scene -> scene.getWindow().isShowing())
                    .isPresent();
            if (isShown && isOnScreen && page.tab().getContent() instanceof ConsoleTab tab) {
                Platform.runLater(tab.prompt::requestFocus);
            }
        });
    }

    private Node bar() {
        Label sign = Labels.styled("", "sign");
        sign.textProperty().bind(model.busy().map(isBusy -> isBusy ? "…" : ">"));

        HBox.setHgrow(prompt, Priority.ALWAYS);
        return TabToolbars.of(
                sign,
                prompt,
                Buttons.labelled(Action.of("Stop Script", model::stop)
                        .icon(Feather.STOP_CIRCLE)
                        .help("Ends the running line, and keeps your variables. Escape does it too.")
                        .enabledWhen(model.busy())),
                Buttons.icon("Copy the Transcript", Feather.COPY, () -> Nodes.copyToClipboard(model.transcript())),
                Buttons.icon("Clear the Transcript", Feather.TRASH_2, model.entries()::clear));
    }

    private Label label(ConsoleModel.Entry entry) {
        boolean isInput = entry.kind() == ConsoleModel.LineKind.INPUT;
        Label label = Labels.wrapped(
                isInput ? "> " + entry.text().replace("\n", "\n  ") : entry.text(),
                "voice-" + entry.kind().name().toLowerCase(Locale.ROOT));
        MenuItem copy = new MenuItem("Copy");
        copy.setOnAction(event -> Nodes.copyToClipboard(entry.text()));
        label.setOnContextMenuRequested(
                event -> new ContextMenu(copy).show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
        return label;
    }
}
