package dev.carom.views.internal.shell;

import dev.carom.bridge.JoltSpace;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.KeyDispatcher;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.PopOvers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Help menu: every key, and what this program is. */
final class HelpPages {
    private static final List<Map.Entry<String, String>> POINTER = List.of(
            Map.entry("Select", "Click"),
            Map.entry("Add to the selection", "Shift-click"),
            Map.entry("Select a region", "Drag on empty space"),
            Map.entry("Context menu", "Right-click"),
            Map.entry("Orbit", "Middle, right or Alt drag"),
            Map.entry("Pan", "The same with Shift"),
            Map.entry("Zoom", "Wheel"),
            Map.entry("Fly", "Right button, WASDQE"),
            Map.entry("Drag an exact amount", "Type it, then Enter"),
            Map.entry("Nudge the selection", "Arrows, Page Up, Down"),
            Map.entry("Cancel a drag", "Esc"),
            Map.entry("Scrub a number", "Drag its label"),
            Map.entry("Nudge a number", "↑ ↓ in its field"));

    private HelpPages() {}

    static void install(Actions actions, ModalDialogs dialogs, Node searchAnchor) {
        Supplier<Stream<PopOvers.Item>> commands = () -> actions.all().stream()
                .filter(Action::isEnabled)
                .map(action -> new PopOvers.Item(action.summary(), action::run));
        actions.add(Action.of("Search Commands…", () -> PopOvers.search(searchAnchor, "", commands))
                .icon(Feather.SEARCH)
                .shortcut(KeyCode.K)
                .key(KeyCode.F3)
                .in(MenuGroup.HELP));
        actions.add(Action.of("Manual", () -> dialogs.page("Manual", new ManualPage(), 980))
                .icon(Feather.BOOK_OPEN)
                .key(KeyCode.F1, KeyCombination.SHIFT_DOWN)
                .in(MenuGroup.HELP));
        actions.add(Action.of("Keys", () -> dialogs.page("Keys and pointer", keys(actions), 980))
                .icon(Feather.COMMAND)
                .key(KeyCode.F1)
                .in(MenuGroup.HELP));
        actions.add(Action.of("About Carom", () -> dialogs.page("Carom", about(), 480))
                .icon(Feather.INFO)
                .in(MenuGroup.HELP));
    }

    private static Node keys(Actions actions) {
        Map<String, List<Map.Entry<String, String>>> groups = new LinkedHashMap<>(Map.of("Pointer", POINTER));
        for (MenuGroup place : MenuGroup.values()) {
            for (Action action : actions.in(place)) {
                action.keys().stream()
                        .findFirst()
                        .ifPresent(key -> groups.computeIfAbsent(place.menu(), menu -> new ArrayList<>())
                                .add(Map.entry(action.name(), KeyDispatcher.describe(key))));
            }
        }
        List<VBox> columns = List.of(new VBox(), new VBox(), new VBox());
        groups.forEach((title, rows) -> {
            VBox shortest = Collections.min(
                    columns,
                    Comparator.comparingInt(column -> column.getChildren().size()));
            Label heading = Labels.styled(title, "group-title");
            shortest.getChildren().add(heading);
            rows.forEach(row -> shortest.getChildren().add(row(row.getKey(), row.getValue())));
        });
        HBox table = new HBox(columns.toArray(Node[]::new));
        table.getStyleClass().add("key-table");
        columns.forEach(column -> HBox.setHgrow(column, Priority.ALWAYS));
        return scrolling(table);
    }

    /** Wraps a page so that it fits a window 720 pixels high. */
    static ScrollPane scrolling(Region page) {
        ScrollPane scroll = new ScrollPane(page);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMaxHeight(520);

        return scroll;
    }

    private static Node row(String what, String how) {
        Label key = Labels.styled(how, "key");
        return new BorderPane(null, null, key, null, new Label(what));
    }

    private static Node about() {
        String version = HelpPages.class.getPackage().getImplementationVersion();
        return Labels.wrapped("""
                A deterministic physics engine for crowds of spheres, with its debugger and scene editor.

                %s, under the MIT licence.
                Java %s, JavaFX %s, %s.
                %s.

                The window is built with AtlantaFX, ControlsFX, FXyz3D, Ikonli and the Feather icons.""".formatted(
                        version == null ? "A development build" : "Version " + version,
                        Runtime.version(),
                        System.getProperty("javafx.version"),
                        System.getProperty("os.name"),
                        JoltSpace.missing()
                                .map(why -> why + ". Everything else works without it")
                                .orElse("Jolt, for JoltBridge, is available")));
    }
}
