package dev.carom.views.internal.tools;

import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.WindowSlots;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tools.context.Tool;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolOptions;
import dev.carom.views.internal.tools.place.EntryTemplate;
import dev.carom.views.internal.tools.place.PlaceTool;
import dev.carom.views.internal.tools.probe.PlayerProbe;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.Snapping;
import dev.carom.views.internal.viewport.Viewport;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The tools' menu items, keys and toolbar buttons. */
final class ToolActions {
    private final Actions actions;
    private final WindowSlots slots;
    private final ToolContext context;
    private final ToolOptions options;
    private final ObservableValue<Boolean> hasDocument;

    ToolActions(Workbench workbench, ToolContext context) {
        this.context = context;
        actions = workbench.actions();
        slots = workbench.slots();
        options = context.options();
        hasDocument = context.session().playback().modeProperty().map(Mode::hasDocument);
    }

    void addTools() {
        ObservableValue<Boolean> hasGizmos =
                context.session().playback().modeProperty().map(mode -> mode.hasDocument() || mode == Mode.REMOTE);
        button(tool("Select", Tool.SELECT, Feather.MOUSE_POINTER, KeyCode.Q)
                .help("Click, Shift-click or drag a region. While playing, drag a body to pull or throw it."));
        button(
                tool("Move", Tool.MOVE, Feather.MOVE, KeyCode.W)
                        .enabledWhen(hasGizmos)
                        .help(
                                "Drag an arrow, a square or the thing itself. The disc carries it over surfaces. Shift drags a copy."));
        button(tool("Rotate", Tool.ROTATE, Feather.ROTATE_CW, KeyCode.E)
                .enabledWhen(hasGizmos)
                .help("Drag a ring."));
        button(tool("Resize", Tool.RESIZE, Feather.MAXIMIZE_2, KeyCode.R)
                .enabledWhen(hasGizmos)
                .help("Drag a face, a radius or an end. Shift moves both sides."));
        slots.addTool(new Separator(Orientation.VERTICAL));
        button(Action.toggle("Local Axes", options.localAxes())
                .icon(Feather.BOX)
                .key(KeyCode.X)
                .help("Move and rotate along the selection's own axes.")
                .in(MenuGroup.EDIT_TOOLS));
    }

    void addSnapping() {
        Action snap = actions.add(Action.toggle("Snap", options.snaps())
                .key(KeyCode.G)
                .help("To the grid, to angles and to faces. Hold Ctrl or ⌘ to invert this for one drag.")
                .in(MenuGroup.EDIT_TOOLS));
        slots.addTool(Buttons.labelled(snap));
        List<Action> choices = new ArrayList<>();
        for (double grid : ToolOptions.GRIDS) {
            String label = grid == Snapping.AUTOMATIC ? "Automatic" : Rounding.metres(grid);
            choices.add(shortened(Action.choice("Grid " + label, options.grid(), grid), label)
                    .in(MenuGroup.EDIT_TOOLS, "Snap Grid"));
        }
        for (double angle : ToolOptions.ANGLES) {
            String label = Rounding.text(angle) + "°";
            choices.add(shortened(Action.choice("Angle " + label, options.angle(), angle), label)
                    .in(MenuGroup.EDIT_TOOLS, "Snap Angle"));
        }
        choices.add(Action.toggle("Snap to Faces", options.snapsToFaces()).in(MenuGroup.EDIT_TOOLS));
        choices.forEach(actions::add);
        MenuButton menu = menuButton("snap-options", Menus.items(choices));
        menu.textProperty().bind(Bindings.createStringBinding(this::snapSummary, options.grid(), options.angle()));
        slots.addTool(new Separator(Orientation.VERTICAL));
    }

    void addTemplates(PlaceTool placing) {
        for (EntryTemplate template : EntryTemplate.values()) {
            Action add = shortened(
                            Action.of("Add " + template.label(), () -> placing.start(template)), template.label())
                    .enabledWhen(hasDocument)
                    .in(template.place(), template.submenu());
            actions.add(template == EntryTemplate.BOX ? add.key(KeyCode.B) : add);
        }
    }

    /** Adds the Add menu to the toolbar, and a key that opens it at the pointer. */
    void addMenuButton() {
        MenuButton button = menuButton("add", addItems());
        button.setText("Add");
        button.disableProperty().bind(hasDocument.map(has -> !has));
        ContextMenu popup = new ContextMenu(addItems().toArray(MenuItem[]::new));
        Viewport view = context.viewport();
        ObjectProperty<Point2D> pointer = new SimpleObjectProperty<>(Point2D.ZERO);
        view.addEventFilter(MouseEvent.ANY, event -> pointer.set(new Point2D(event.getX(), event.getY())));
        Runnable open = () -> {
            Point2D at = view.localToScreen(
                    view.isHover() ? pointer.get() : new Point2D(view.getWidth() / 2, view.getHeight() / 4));
            // A menu that its own node owns would not close on a click in that node.
            popup.show(view.getScene().getWindow(), at.getX(), at.getY());
        };
        actions.add(Action.of("Add Menu at Pointer", open)
                .key(KeyCode.A, KeyCombination.SHIFT_DOWN)
                .enabledWhen(hasDocument)
                .in(MenuGroup.EDIT_ARRANGE));
    }

    void addProbes(PlayerProbe player) {
        button(toolToggle("Ruler", Tool.RULER)
                .icon(Feather.GIT_COMMIT)
                .key(KeyCode.M)
                .help("Measure between two points."));
        button(toolToggle("Test Ball", Tool.TEST_BALL)
                .icon(Feather.TARGET)
                .key(KeyCode.T)
                .enabledWhen(context.session().playback().modeProperty().map(Mode::hasSimulation))
                .help("Drop, throw or shoot a ball, and see its path first."));
        actions.add(toolToggle("Aim Body", Tool.AIM)
                .key(KeyCode.V)
                .enabledWhen(context.session().playback().modeProperty().map(Mode::hasSimulation))
                .help("Drag to set a body's velocity, and see its path first."));
        actions.add(
                toolToggle("Walk", Tool.WALK)
                        .key(KeyCode.W, KeyCombination.SHIFT_DOWN)
                        .enabledWhen(context.session().playback().modeProperty().map(Mode::hasSimulation))
                        .help(
                                "Plays, and steers the scene's character with the keys. Without one, a player appears at the pointer."));
        button(Action.toggle("Player Capsule", player.shown())
                .icon(Feather.USER)
                .key(KeyCode.P, KeyCombination.SHIFT_DOWN)
                .help("Drag a player-sized capsule about, to see where it fits.")
                .in(MenuGroup.ADD_PROBES));
    }

    /** Returns a switch for a tool, so that its key ends it again. */
    private Action toolToggle(String name, Tool tool) {
        BooleanProperty isOn = new SimpleBooleanProperty();
        options.tool().addListener((source, old, next) -> isOn.set(next == tool));
        isOn.addListener((source, old, on) -> {
            if (on) {
                options.tool().set(tool);
            } else if (options.tool().get() == tool) {
                options.backToSelecting();
            }
        });
        return Action.toggle(name, isOn).in(MenuGroup.ADD_PROBES);
    }

    List<MenuItem> addItems() {
        List<MenuItem> items = new ArrayList<>();
        for (MenuGroup place : List.of(MenuGroup.ADD_COLLIDERS, MenuGroup.ADD_BODIES, MenuGroup.ADD_OTHERS)) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.addAll(Menus.items(actions.in(place)));
        }
        return items;
    }

    private String snapSummary() {
        double grid = options.grid().get();
        return (grid == Snapping.AUTOMATIC ? "Auto" : Rounding.metres(grid)) + " · "
                + Rounding.text(options.angle().get()) + "°";
    }

    private Action tool(String name, Tool tool, Ikon icon, KeyCode key) {
        return Action.choice(name, options.tool(), tool).icon(icon).key(key).in(MenuGroup.EDIT_TOOLS, "Tool");
    }

    private void button(Action action) {
        slots.addTool(Buttons.icon(actions.add(action)));
    }

    private MenuButton menuButton(String id, List<MenuItem> items) {
        MenuButton button = Buttons.menu(id, "", items);
        slots.addTool(button);
        return button;
    }

    /** Under its menu's title, an item needs only the end of its name. */
    private static Action shortened(Action action, String label) {
        return action.labelled(new SimpleStringProperty(label));
    }
}
