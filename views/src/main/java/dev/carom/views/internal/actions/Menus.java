package dev.carom.views.internal.actions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes menus from actions. An item's id is {@code menu-} and its action's id. */
public final class Menus {
    private Menus() {}

    /** Returns the menus of the menu bar, without those that would be empty. */
    public static List<Menu> bar(Actions actions) {
        Map<String, Menu> menus = new LinkedHashMap<>();
        for (MenuGroup place : MenuGroup.values()) {
            List<MenuItem> group = items(actions.in(place));
            if (!group.isEmpty()) {
                Menu menu = menus.computeIfAbsent(place.menu(), title -> new Menu(title));
                if (!menu.getItems().isEmpty()) {
                    menu.getItems().add(new SeparatorMenuItem());
                }
                menu.getItems().addAll(group);
            }
        }
        return List.copyOf(menus.values());
    }

    /** Returns an item for each action, gathered into the submenus that they name. */
    public static List<MenuItem> items(List<Action> actions) {
        List<MenuItem> items = new ArrayList<>();
        Map<String, Menu> submenus = new HashMap<>();
        for (Action action : actions) {
            if (action.submenu.isEmpty()) {
                items.add(item(action));
                continue;
            }
            Menu submenu = submenus.computeIfAbsent(action.submenu, title -> new Menu(title));
            if (submenu.getItems().isEmpty()) {
                items.add(submenu);
            }
            submenu.getItems().add(item(action));
        }
        return items;
    }

    public static MenuItem item(Action action) {
        MenuItem item = switch (action.kind) {
            case COMMAND -> command(action);
            case TOGGLE -> {
                CheckMenuItem check = new CheckMenuItem();
                yield following(action, check, check.selectedProperty());
            }
            case CHOICE -> {
                RadioMenuItem radio = new RadioMenuItem();
                yield following(action, radio, radio.selectedProperty());
            }
        };
        item.setId("menu-" + action.id());
        item.setMnemonicParsing(false);
        item.textProperty().bind(action.text);
        item.disableProperty().bind(action.enabled.not());
        item.visibleProperty().bind(action.listed);
        action.keys().stream().findFirst().ifPresent(item::setAccelerator);
        return item;
    }

    private static MenuItem command(Action action) {
        MenuItem item = new MenuItem("", action.icon == null ? null : new FontIcon(action.icon));
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A menu sets its own tick on a click, so the tick cannot be bound and is put right afterwards. */
    private static MenuItem following(Action action, MenuItem item, BooleanProperty tick) {
        action.selected.subscribe(selected -> tick.set(selected));
        item.setOnAction(event -> {
            action.run();
            tick.set(action.selected.get());
        });
        return item;
    }
}
