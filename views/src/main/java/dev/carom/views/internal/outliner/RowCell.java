package dev.carom.views.internal.outliner;

import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.physics.CameraData;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Visibility;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws one row: its arrow, icon and name, and at the right its lock and eye. */
final class RowCell extends ListCell<OutlinerRow> {
    private static final double INDENT = 12;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");
    private static final PseudoClass UNSEEN = PseudoClass.getPseudoClass("unseen");
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

    private final OutlinerModel model;
    private final Visibility visibility;
    private final FontIcon arrow = new FontIcon(Feather.CHEVRON_RIGHT);
    private final FontIcon icon = new FontIcon(Feather.BOX);
    private final Label name = new Label();
    private final Label count = new Label();
    private final FontIcon lock = new FontIcon(Feather.LOCK);
    private final FontIcon eye = new FontIcon(Feather.EYE);
    private final StackPane arrowButton = button(arrow, "fold", this::fold);
    private final StackPane lockButton;
    private final StackPane eyeButton;
    private final StackPane iconBox = new StackPane(icon);
    private final HBox line;
    private final BooleanProperty hasFlag = new SimpleBooleanProperty();

    RowCell(OutlinerModel model, Visibility visibility) {
        this.model = model;
        this.visibility = visibility;
        lockButton = button(lock, "lock", model::toggleLocked);
        eyeButton = button(eye, "eye", model::toggleHidden);
        name.setMaxWidth(Double.MAX_VALUE);
        name.getStyleClass().add("row-name");
        HBox.setHgrow(name, Priority.ALWAYS);
        count.getStyleClass().add("row-count");
        count.setMinWidth(USE_PREF_SIZE);
        iconBox.getStyleClass().add("row-icon");
        iconBox.managedProperty().bind(iconBox.visibleProperty());
        // The lock and the eye leave their room to the name while neither shows.
        HBox flags = new HBox(lockButton, eyeButton);
        Nodes.showWhen(flags, hoverProperty().or(hasFlag));
        line = new HBox(arrowButton, iconBox, name, count, flags);
        line.setAlignment(Pos.CENTER_LEFT);
        // An empty cell keeps its nodes, so that they are styled before a large scene fills every row at once.
        line.setVisible(false);
        setGraphic(line);
        setPrefWidth(0);
    }

    /** Returns the label, over which a field lies while the row is renamed. */
    Node nameLabel() {
        return name;
    }

    private StackPane button(FontIcon graphic, String style, Consumer<OutlinerRow> effect) {
        StackPane button = new StackPane(graphic);
        button.getStyleClass().addAll("row-button", style);
        button.setOnMousePressed(event -> {
            event.consume();
            effect.accept(getItem());
        });
        return button;
    }

    private void fold(OutlinerRow row) {
        if (row instanceof OutlinerRow.Folder folder) {
            model.setOpen(folder, !model.isOpen(folder));
        }
    }

    @Override
    protected void updateItem(@Nullable OutlinerRow row, boolean empty) {
        super.updateItem(row, empty);
        refresh();
    }

    void refresh() {
        OutlinerRow row = getItem();
        line.setVisible(row != null);
        pseudoClassStateChanged(CHOSEN, row != null && model.isSelected(row));
        if (row == null) {
            return;
        }
        line.setPadding(new Insets(
                0, 0, 0, Math.max(0, row instanceof OutlinerRow.Leaf ? row.depth() - 0.75 : row.depth()) * INDENT));
        name.setText(row.label());
        if (row instanceof OutlinerRow.Folder folder) {
            showFolder(folder);
        } else {
            showLeaf((OutlinerRow.Leaf) row);
        }
        showFlags(row);
    }

    private void showFolder(OutlinerRow.Folder folder) {
        pseudoClassStateChanged(HEADING, folder.isHeading());
        arrowButton.setVisible(true);
        arrow.setRotate(model.isOpen(folder) ? 90 : 0);
        iconBox.setVisible(!folder.isHeading());
        paint(Feather.FOLDER, "-color-fg-muted");
        count.setText(Counts.text(folder.size));
    }

    private void showLeaf(OutlinerRow.Leaf leaf) {
        Optional<SceneEntry> entry = model.entryOf(leaf);
        pseudoClassStateChanged(HEADING, false);
        arrowButton.setVisible(false);
        iconBox.setVisible(true);
        boolean isGrey = leaf.kind() == RowKind.STATIC || leaf.kind() == RowKind.SURFACE || leaf.kind() == RowKind.ART;
        paint(
                entry.map(RowCell::iconOf)
                        .or(() -> model.shapeOf(leaf).map(shape -> ICONS.get(shape.getClass())))
                        .orElse(Feather.BOX),
                isGrey ? "-color-fg-muted" : leaf.kind().role.cssName());
        count.setText(entry.flatMap(found -> found.find(Spawner.class))
                .map(spawner -> "×" + Counts.text(spawner.count()))
                .orElse(""));
    }

    private void paint(Feather shape, String color) {
        icon.setIconCode(shape);
        iconBox.setStyle("-row-tone: " + color);
    }

    private void showFlags(OutlinerRow row) {
        boolean isHidden = model.all(row, entry -> entry.get(EditorFlags.class).hidden());
        boolean isLocked = model.all(row, visibility::isLocked);
        pseudoClassStateChanged(UNSEEN, model.all(row, visibility::isHidden));
        eye.setIconCode(isHidden ? Feather.EYE_OFF : Feather.EYE);
        lock.setIconCode(isLocked ? Feather.LOCK : Feather.UNLOCK);
        eyeButton.pseudoClassStateChanged(SET, isHidden);
        lockButton.pseudoClassStateChanged(SET, isLocked);
        hasFlag.set(isHidden || isLocked);
        eyeButton.setVisible(model.canEdit());
        lockButton.setVisible(model.canEdit());
    }

    private static Feather iconOf(SceneEntry entry) {
        return entry.components().stream()
                .map(component -> ICONS.get(component.getClass()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Feather.MAP_PIN);
    }

    private static final Map<Class<?>, Feather> ICONS = Map.ofEntries(
            Map.entry(PhysicsRadius.class, Feather.CIRCLE),
            Map.entry(PhysicsBox.class, Feather.BOX),
            Map.entry(PhysicsCapsule.class, Feather.SMARTPHONE),
            Map.entry(PhysicsCylinder.class, Feather.DATABASE),
            Map.entry(PhysicsHull.class, Feather.HEXAGON),
            Map.entry(PhysicsMesh.class, Feather.TRIANGLE),
            Map.entry(Sphere.class, Feather.CIRCLE),
            Map.entry(Capsule.class, Feather.SMARTPHONE),
            Map.entry(Cylinder.class, Feather.DATABASE),
            Map.entry(ConvexHull.class, Feather.HEXAGON),
            Map.entry(TriangleMesh.class, Feather.TRIANGLE),
            Map.entry(CollisionSurface.class, Feather.LAYERS),
            Map.entry(Spawner.class, Feather.CLOUD_DRIZZLE),
            Map.entry(SphericalGravitySource.class, Feather.GLOBE),
            Map.entry(DirectionalGravitySource.class, Feather.ARROW_DOWN),
            Map.entry(CameraData.class, Feather.VIDEO),
            Map.entry(ReferenceArt.class, Feather.IMAGE));
}
