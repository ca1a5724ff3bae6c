package dev.carom.views.internal.outliner;

import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.actions.PopOvers;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.form.TextBox;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The panel that lists the scene. Only the rows visible have nodes, so it is as quick with 100,000 entries. */
public final class Outliner extends BorderPane {
    private static final double ROW_HEIGHT = 22;
    private static final Duration PACE = Duration.seconds(1);
    private static final PseudoClass DROP = PseudoClass.getPseudoClass("drop");
    private static final List<String> CONTEXT_ACTIONS = List.of(
            "Frame Selection",
            "Rename",
            "Duplicate",
            "Copy",
            "Paste",
            "Drop to Floor",
            "Subtract Collider",
            "Group into Folder",
            "Hide or Show",
            "Lock or Unlock",
            "Delete");

    private final Session session;
    private final OutlinerModel model;
    private final ListView<OutlinerRow> list = new ListView<>();
    private final Pane overList = new Pane();
    private final List<RowCell> cells = new ArrayList<>();
    private final RowGestures gestures;
    private @Nullable OutlinerRow dragged;
    private boolean needsReveal;

    /** Makes the panel, and adds its own actions to those that its context menu borrows. */
    public Outliner(Session session, Actions actions) {
        this.session = session;
        model = new OutlinerModel(session);
        gestures = new RowGestures(
                model, list, () -> actions.named("Frame Selection").run(), this::reveal);
        TextField filter = filterField();
        actions.add(Action.of("Find in the Outliner", filter::requestFocus)
                .icon(Feather.SEARCH)
                .shortcut(KeyCode.F)
                .in(MenuGroup.EDIT_SELECT));
        actions.add(Action.of("Rename", this::rename)
                .icon(Feather.EDIT_2)
                .key(KeyCode.F2)
                .enabledWhen(session.selection()
                        .selectedProperty()
                        .map(now -> !now.entries().isEmpty()))
                .in(MenuGroup.EDIT_ENTRY));
        setUpList(actions);
        HBox bar = new HBox(filter, layersButton());
        bar.getStyleClass().add("outliner-bar");
        overList.setPickOnBounds(false);
        setTop(bar);
        setCenter(new StackPane(list, overList));
        session.selection().selectedProperty().addListener((source, old, now) -> needsReveal = !gestures.isSelecting());
        new Refresher(session, visibleProperty(), PACE, this::refresh)
                .alsoOn(session.visibility().hiddenLayersProperty());
    }

    private void setUpList(Actions actions) {
        list.setId("outliner");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> cell());
        list.heightProperty().addListener((source, old, height) -> keepTopRow());
        Label empty = Labels.note("");
        empty.getStyleClass().add("hint");
        empty.textProperty()
                .bind(model.filterProperty()
                        .flatMap(text -> session.playback()
                                .modeProperty()
                                .map(mode -> text.isBlank()
                                        ? (mode.hasDocument()
                                                ? "The scene is empty.\nStart from the Add menu."
                                                : "Nothing is here yet.")
                                        : "Nothing matches.")));
        list.setPlaceholder(empty);
        list.setContextMenu(new ContextMenu(
                CONTEXT_ACTIONS.stream().map(actions::named).map(Menus::item).toArray(MenuItem[]::new)));
        list.setItems(FXCollections.observableArrayList());
        model.rowsProperty().addListener((source, old, rows) -> {
            list.getItems().setAll(rows);
            cells.forEach(RowCell::refresh);
        });
    }

    private TextField filterField() {
        CustomTextField filter = TabToolbars.filter("outliner-filter", "Filter", model.filterProperty());
        Buttons.explain(
                filter,
                () ->
                        "Every word must occur in the name, or in a component's name. has:PhysicsBox and layer:2 match exactly.");
        filter.setRight(Buttons.icon(
                "Filter by Component or Layer", Feather.FILTER, () -> PopOvers.search(filter, "", this::filters)));

        filter.setOnAction(event -> {
            model.select(model.rows().stream()
                    .filter(OutlinerRow.Leaf.class::isInstance)
                    .toList());
            list.requestFocus();
        });

        session.playback().targetProperty().addListener((source, old, target) -> filter.clear());
        HBox.setHgrow(filter, Priority.ALWAYS);
        return filter;
    }

    /** Offers the layers and the components that the scene uses, as words for the filter. */
    private Stream<PopOvers.Item> filters() {
        List<SceneEntry> entries = session.document().scene().entries();
        Map<Integer, String> names = session.layerNames();
        int used = entries.stream().mapToInt(OutlineTree::layersOf).reduce(1, (a, b) -> a | b);
        Stream<PopOvers.Item> layers = IntStream.rangeClosed(1, Integer.SIZE)
                .filter(layer -> (used >>> (layer - 1) & 1) != 0 || names.containsKey(layer))
                .mapToObj(layer -> filterItem(
                        ("Layer " + layer + "  " + names.getOrDefault(layer, "")).strip(), OutlineTree.LAYER + layer));
        Stream<PopOvers.Item> components = entries.stream()
                .flatMap(entry -> entry.components().stream())
                .map(component -> component.getClass().getSimpleName())
                .distinct()
                .sorted()
                .map(name -> filterItem(name, OutlineTree.HAS + name));
        return Stream.concat(layers, components);
    }

    private PopOvers.Item filterItem(String label, String word) {
        return new PopOvers.Item(
                label, () -> model.filterProperty().set((model.filterProperty().get() + " " + word).strip()));
    }

    private Node layersButton() {
        IntegerProperty hidden = session.visibility().hiddenLayersProperty();
        ButtonBase button = Buttons.icon("Show or Hide Layers", Feather.LAYERS, () -> {});

        hidden.subscribe(
                bits -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("set"), bits.intValue() != 0));
        button.setOnAction(event -> {
            Map<Integer, String> names = session.layerNames();
            int used = session.document().scene().entries().stream()
                    .mapToInt(entry -> entry.get(PhysicsLayer.class).layer())
                    .reduce(hidden.get() | 1, (a, b) -> a | b);
            PopOvers.checklist(
                    button,
                    IntStream.range(0, Integer.SIZE)
                            .filter(bit -> (used >>> bit & 1) != 0 || names.containsKey(bit + 1))
                            .mapToObj(bit -> new PopOvers.Item(
                                    DisplayNames.layer(names, bit + 1),
                                    () -> hidden.set(hidden.get() ^ 1 << bit),
                                    () -> (hidden.get() >>> bit & 1) == 0))
                            .toList());
        });
        return button;
    }

    private RowCell cell() {
        RowCell cell = new RowCell(model, session.visibility());
        cell.setOnMousePressed(event -> gestures.pressed(event, cell.getIndex()));
        cell.setOnMouseClicked(event -> {
            if (!(event.getTarget() instanceof Node target && isButton(target))) {
                gestures.clicked(event, cell.getIndex());
            }
        });
        cell.setOnDragDetected(event -> {
            dragged = model.canEdit() ? cell.getItem() : null;
            cell.startFullDrag();
        });
        cell.setOnMouseDragEntered(event -> cell.pseudoClassStateChanged(DROP, isDropTarget(cell)));
        cell.setOnMouseDragExited(event -> cell.pseudoClassStateChanged(DROP, false));
        cell.setOnMouseDragReleased(event -> {
            if (dragged != null && isDropTarget(cell) && event.getGestureSource() instanceof RowCell) {
                model.move(dragged, cell.getItem()).ifPresent(session.notices()::warn);
            }
        });
        cells.add(cell);
        return cell;
    }

    private static boolean isButton(Node target) {
        return Stream.of(target, target.getParent())
                .anyMatch(node -> node.getStyleClass().contains("row-button"));
    }

    private boolean isDropTarget(RowCell cell) {
        return dragged != null && cell.getItem() instanceof OutlinerRow.Folder folder && !folder.equals(dragged);
    }

    private void refresh() {
        model.update();
        if (needsReveal) {
            needsReveal = false;
            if (session.selection().get().size() == 1 || cells.stream().noneMatch(this::showsSelection)) {
                revealSelection();
            }
        }
        cells.forEach(RowCell::refresh);
    }

    private boolean showsSelection(RowCell cell) {
        return cell.isVisible() && cell.getItem() != null && model.isSelected(cell.getItem());
    }

    private void revealSelection() {
        model.revealSelection().map(model.rows()::indexOf).ifPresent(index -> {
            gestures.leadFrom(index);
            reveal(index);
        });
    }

    /** A list keeps the share by which it is scrolled, so its rows would slide away when the tabs below it open. */
    private void keepTopRow() {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null) {
            int top = flow.getFirstVisibleCell().getIndex();
            list.layout();
            flow.scrollToTop(top);
        }
    }

    private void reveal(int index) {
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            list.layout();
            flow.scrollTo(index);
        }
    }

    /** Lays a field over the name of the row that was clicked last. */
    private void rename() {
        if (gestures.leadRow().filter(model::isSelected).isEmpty()) {
            revealSelection();
        }
        gestures.leadRow().filter(model::isSelected).filter(model::canRename).ifPresent(row -> {
            reveal(model.rows().indexOf(row));
            list.layout();
            cells.stream()
                    .filter(cell -> cell.isVisible() && cell.getScene() != null && row.equals(cell.getItem()))
                    .findFirst()
                    .ifPresent(cell -> showField(row, cell.nameLabel()));
        });
    }

    private void showField(OutlinerRow row, Node label) {
        TextBox field =
                new TextBox(text -> model.rename(row, text), problem -> problem.ifPresent(session.notices()::warn));
        field.setId("rename-field");
        field.show(row.label());
        Bounds place = overList.sceneToLocal(label.localToScene(label.getLayoutBounds()));
        field.relocate(place.getMinX() - 6, place.getCenterY() - ROW_HEIGHT / 2);
        field.setPrefSize(overList.getWidth() - place.getMinX(), ROW_HEIGHT);
        field.focusedProperty().addListener((source, old, focused) -> {
            if (!focused) {
                Platform.runLater(() -> {
                    overList.getChildren().remove(field);
                    if (overList.isFocused()) {
                        list.requestFocus();
                    }
                });
            }
        });
        overList.getChildren().setAll(field);
        field.applyCss();
        field.requestFocus();
    }
}
