package dev.carom.views.internal.shell;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.Session;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.Region;

/** Chooses among the runs of a game that restarted, or of its recording. It is hidden while there is only one. */
final class RunChooser {
    private RunChooser() {}

    static Node create(Session session, Actions actions) {
        ObservableValue<RunStatus.Runs> runs =
                session.feed().frameProperty().map(frame -> frame.status().runs());
        for (int step : new int[] {-1, 1}) {
            actions.add(Action.of(
                            step < 0 ? "Previous Run" : "Next Run",
                            () -> show(session, runs.getValue().shown() + step))
                    .enabledWhen(runs.map(now -> now.has(now.shown() + step)))
                    .in(MenuGroup.SIMULATION_TIME));
        }
        MenuButton button = new MenuButton();
        button.setId("runs");
        button.getStyleClass().add("tool");
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.managedProperty().bind(button.visibleProperty());
        Buttons.explain(button, () -> "The game starts a new run whenever it restarts or loads a saved state.");
        runs.subscribe(now -> {
            button.setVisible(now.last() > 1);
            button.setText("Run " + now.shown() + " of " + now.last());
            button.getItems()
                    .setAll(IntStream.rangeClosed(now.first(), now.last())
                            .mapToObj(number -> item(session, number, number == now.shown()))
                            .toList());
        });
        return button;
    }

    private static MenuItem item(Session session, int number, boolean isShown) {
        RadioMenuItem item = new RadioMenuItem("Run " + number);
        item.setSelected(isShown);
        item.setOnAction(event -> {
            item.setSelected(isShown);
            show(session, number);
        });
        return item;
    }

    private static void show(Session session, int number) {
        session.playback().send(new Command.ShowRun(number));
    }
}
