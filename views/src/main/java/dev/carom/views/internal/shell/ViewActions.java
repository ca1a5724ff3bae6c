package dev.carom.views.internal.shell;

import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.viewport.ViewOptions;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;

/** The View menu, and the overlay switches at the right of the toolbar. */
final class ViewActions {
    private static final List<Overlay> IN_TOOLBAR = List.of(Overlay.CELLS, Overlay.COLLIDERS, Overlay.NORMALS);

    private final Session session;
    private final Viewport viewport;
    private final ViewOptions options;
    private final Actions actions;

    private ViewActions(Workbench workbench) {
        session = workbench.session();
        viewport = workbench.viewport();
        options = viewport.options();
        actions = workbench.actions();
    }

    static void install(Workbench workbench, Layout layout, CameraFollow follow) {
        ViewActions view = new ViewActions(workbench);
        view.addCamera(follow);
        view.addOverlays(layout);
        view.addStyles();
        layout.addToOverlays(ChannelChooser.create(workbench), view.moreButton());
    }

    private void addCamera(CameraFollow follow) {
        camera(Action.of("Frame Selection", viewport::frameSelection)
                .icon(Feather.CROSSHAIR)
                .key(KeyCode.F)
                .enabledWhen(session.selection().selectedProperty().map(selected -> !selected.isEmpty())));
        camera(Action.of("Frame All", viewport::frameAll).icon(Feather.MAXIMIZE).key(KeyCode.HOME));
        camera(follow.action());
        keypad("Front", 1, () -> viewport.lookFrom(Side.FRONT));
        keypad("Side", 3, () -> viewport.lookFrom(Side.SIDE));
        keypad("Top", 7, () -> viewport.lookFrom(Side.TOP));
        keypad("Perspective or Orthographic", 5, viewport::toggleOrthographic);
    }

    private void keypad(String name, int digit, Runnable effect) {
        camera(Action.of(name, effect).key(KeyCode.valueOf("DIGIT" + digit)).key(KeyCode.valueOf("NUMPAD" + digit)));
    }

    private void camera(Action action) {
        actions.add(action.in(MenuGroup.VIEW_CAMERA));
    }

    private void addOverlays(Layout layout) {
        Map<Overlay, Action> switches = new EnumMap<>(Overlay.class);
        for (Overlay overlay : Overlay.values()) {
            session.settings().remember("view.show." + overlay.key(), options.shown(overlay));
            Action toggle = Action.toggle(overlay.label(), options.shown(overlay));
            switches.put(overlay, actions.add(toggle.in(MenuGroup.VIEW_OVERLAYS, "Show")));
        }
        IN_TOOLBAR.stream().map(switches::get).map(Buttons::labelled).forEach(layout::addToOverlays);
    }

    private void addStyles() {
        session.settings().remember("view.colliders", options.style(), ColliderStyle::valueOf);
        session.settings().remember("view.theme", options.palette(), Palette::valueOf);
        for (ColliderStyle style : ColliderStyle.values()) {
            actions.add(
                    Action.choice(style.label(), options.style(), style).in(MenuGroup.VIEW_STYLE, "Collider Style"));
        }
        for (ColorBy by : ColorBy.values()) {
            actions.add(Action.choice(by.label(), options.colorBy(), by).in(MenuGroup.VIEW_STYLE, "Colour Bodies By"));
        }
        session.settings().remember("view.statics", options.staticColorBy(), StaticColorBy::valueOf);
        for (StaticColorBy by : StaticColorBy.values()) {
            String label = by == StaticColorBy.COLLIDER ? "One Hue Each" : DisplayNames.label(by.name());
            actions.add(Action.choice("Statics by " + label, options.staticColorBy(), by)
                    .labelled(new SimpleStringProperty(label))
                    .in(MenuGroup.VIEW_STYLE, "Colour Statics By"));
        }
        actions.add(
                Action.toggle("Cutting Plane", options.cutting()).key(KeyCode.C).in(MenuGroup.VIEW_STYLE));
        actions.add(Action.choice("Dark", options.palette(), Palette.DARK).in(MenuGroup.VIEW_LAYOUT, "Theme"));
        actions.add(Action.choice("Light", options.palette(), Palette.LIGHT).in(MenuGroup.VIEW_LAYOUT, "Theme"));
    }

    private Node moreButton() {
        MenuButton more = Buttons.menu("view-options", "View", Menus.items(actions.in(MenuGroup.VIEW_STYLE)));
        more.getItems().add(new SeparatorMenuItem());
        actions.in(MenuGroup.VIEW_OVERLAYS).forEach(action -> more.getItems().add(Menus.item(action)));
        return more;
    }
}
