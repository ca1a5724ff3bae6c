package dev.carom.views.internal.tools;

import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.session.Selection;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.viewport.ViewportInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseEvent;

/** The view's right-click menu. It selects what is under the pointer, and lists the actions that apply. */
final class ViewMenu implements ViewportInput {
    private static final List<List<String>> GROUPS = List.of(
            List.of("Frame Selection", "Follow Selection", "Frame All", "Rename"),
            List.of("Cut", "Copy", "Paste", "Duplicate", "Delete"),
            List.of(
                    "Drop to Floor",
                    "Repeat…",
                    "Subtract Collider",
                    "Make Compound",
                    "Dissolve Compound",
                    "Group into Folder"),
            List.of("Hide or Show", "Show All", "Lock or Unlock"),
            List.of("Aim Body", "Whole Trail", "Why Do They Collide, or Not?", "Add a Breakpoint…"));

    private final ToolContext context;
    private final Actions actions;
    private final Menu add;

    /** Items are kept, since each one listens to its action. */
    private final Map<Action, MenuItem> items = new HashMap<>();

    private final ContextMenu menu = new ContextMenu();

    ViewMenu(ToolContext context, Actions actions, List<MenuItem> templates) {
        this.context = context;
        this.actions = actions;
        add = new Menu("Add", null, templates.toArray(MenuItem[]::new));
    }

    @Override
    public void contextClicked(MouseEvent event) {
        Selection selection = context.session().selection();
        context.viewport()
                .pick(event.getX(), event.getY(), context::isPickable)
                .filter(pick -> !selection.colliders().contains(pick.id()))
                .ifPresent(pick -> selection.select(List.of(pick.id())));
        menu.getItems().setAll(context.session().playback().mode().hasDocument() ? List.of(add) : List.of());
        for (List<String> group : GROUPS) {
            List<MenuItem> enabled = group.stream()
                    .map(actions::named)
                    .filter(Action::isEnabled)
                    .map(action -> items.computeIfAbsent(action, Menus::item))
                    .toList();
            if (!enabled.isEmpty() && !menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(enabled);
        }
        menu.show(context.viewport().getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }
}
