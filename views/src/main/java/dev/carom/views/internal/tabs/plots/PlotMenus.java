package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.analysis.BodyNumber;
import dev.carom.debug.internal.tick.Metric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menus that add plots. They are filled as they open. */
final class PlotMenus {
    private PlotMenus() {}

    static MenuButton ofWorld(PlotsModel model) {
        return button(
                "plot-world",
                "World",
                () -> Stream.of(Metric.values())
                        .map(metric -> item(model, new Series.OfWorld(metric), metric.label()))
                        .toList());
    }

    /** Returns a menu with every number of the selected body, component by component. */
    static MenuButton ofSelection(PlotsModel model) {
        return button("plot-body", "", () -> {
            Map<String, Menu> menus = new LinkedHashMap<>();
            for (Series.OfBody series : model.ofSelection()) {
                BodyNumber number = series.number();
                menus.computeIfAbsent(number.component(), component -> new Menu(component))
                        .getItems()
                        .add(item(
                                model,
                                series,
                                number.label().substring(number.component().length() + 1)));
            }
            return List.copyOf(menus.values());
        });
    }

    private static MenuButton button(String id, String text, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton(text, new FontIcon(Feather.PLUS));
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setMaxWidth(240);
        button.getStyleClass().add("tool");
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        return button;
    }

    private static MenuItem item(PlotsModel model, Series series, String text) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setMnemonicParsing(false);
        item.setSelected(model.series().contains(series));
        item.setOnAction(event -> model.toggle(series));
        return item;
    }
}
