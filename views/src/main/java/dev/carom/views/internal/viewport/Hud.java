package dev.carom.views.internal.viewport;

import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.paint.Annotations;
import dev.carom.views.internal.viewport.paint.LegendEntry;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** What floats over the picture: the legend, notes, captions, the compass and the cutting plane's controls. */
final class Hud extends Region {
    private static final double MARGIN = 10;
    private static final String NO_3D = "JavaFX has no 3D here, so Carom draws this view on the processor alone."
            + " To mend it, update the graphics driver (on Debian, install libgl1 and libgl1-mesa-dri)"
            + " and start Java with -Dprism.forceGPU=true.";

    private final FlowPane legend = new FlowPane(12, 3);
    private final Label notes = new Label();
    private final Label warning = new Label(NO_3D);
    private final Group captions = new Group();
    private final AxisGizmo axisGizmo;
    private final CutControls cutControls;
    private List<LegendEntry> entries = List.of();

    Hud(Viewport view, boolean has3d) {
        axisGizmo = new AxisGizmo(view);
        cutControls = new CutControls(view);
        getStylesheets()
                .add(Objects.requireNonNull(Hud.class.getResource("viewport.css"))
                        .toExternalForm());
        getStyleClass().add("hud");
        styleProperty().bind(view.options().palette().map(Palette::css));
        legend.getStyleClass().addAll("plate", "legend");
        notes.getStyleClass().addAll("plate", "notes");
        warning.getStyleClass().addAll("plate", "no-3d");
        warning.setWrapText(true);
        warning.setVisible(!has3d);
        legend.setVisible(false);
        notes.setVisible(false);
        List.of(legend, notes, warning, captions).forEach(node -> node.setMouseTransparent(true));
        captions.setManaged(false);
        setPickOnBounds(false);
        getChildren().addAll(captions, legend, notes, warning, axisGizmo, cutControls);
    }

    void show(Camera camera, RenderOptions renderOptions, Annotations annotations) {
        axisGizmo.show(camera, renderOptions.palette());
        if (!entries.equals(annotations.legend())) {
            entries = annotations.legend();
            legend.getChildren().setAll(entries.stream().map(Hud::item).toList());
        }
        legend.setVisible(renderOptions.shows(Overlay.LEGEND) && !entries.isEmpty());
        notes.setText(String.join("\n", annotations.notes()));
        notes.setVisible(!annotations.notes().isEmpty());
        showCaptions(annotations.captions());
    }

    @Override
    protected void layoutChildren() {
        double room = Math.max(0, getWidth() - 2 * MARGIN);
        double oneRow = legend.getChildren().stream()
                .mapToDouble(item -> Math.ceil(item.prefWidth(-1)) + legend.getHgap())
                .sum();
        double legendWidth = Math.min(room, oneRow + legend.getInsets().getLeft() + 2);
        double legendHeight = legend.prefHeight(legendWidth);
        place(legend, MARGIN, getHeight() - MARGIN - legendHeight, legendWidth);
        double notesWidth = Math.min(room, notes.prefWidth(-1));
        boolean fitsBeside = legendWidth + notesWidth + MARGIN <= room;
        double notesBottom = getHeight() - MARGIN - (fitsBeside ? 0 : legendHeight + 4);
        place(notes, getWidth() - MARGIN - notesWidth, notesBottom - notes.prefHeight(notesWidth), notesWidth);
        axisGizmo.relocate(getWidth() - AxisGizmo.SIZE - MARGIN / 2, MARGIN / 2);
        double width = Math.max(0, Math.min(520, room - AxisGizmo.SIZE));
        place(warning, MARGIN, MARGIN, width);
        double controlsWidth = Math.min(room, cutControls.prefWidth(-1));
        // The top belongs to the compass and to the tools' cards.
        double controlsBottom = Math.min(legend.getLayoutY(), notes.isVisible() ? notes.getLayoutY() : getHeight()) - 4;
        place(cutControls, MARGIN, controlsBottom - cutControls.prefHeight(controlsWidth), controlsWidth);
    }

    private void place(Region node, double x, double y, double width) {
        node.resizeRelocate(snapPositionX(x), snapPositionY(y), snapSizeX(width), snapSizeY(node.prefHeight(width)));
    }

    private void showCaptions(List<Annotations.Caption> wanted) {
        List<Node> labels = captions.getChildren();
        labels.subList(Math.min(wanted.size(), labels.size()), labels.size()).clear();
        for (int index = 0; index < wanted.size(); index++) {
            if (index == labels.size()) {
                Label added = new Label();
                added.getStyleClass().addAll("plate", "caption");
                added.setMnemonicParsing(false);
                labels.add(added);
            }
            Annotations.Caption caption = wanted.get(index);
            Label label = (Label) labels.get(index);
            label.setText(caption.text());
            label.setStyle("-fx-text-fill: " + caption.role().cssName());
            label.relocate(snapPositionX(caption.x() + 8), snapPositionY(caption.y() - 22));
        }
    }

    private static Node item(LegendEntry entry) {
        Color color = Palette.toColor(entry.colors().get(0));
        HBox item = new HBox(5);
        item.setAlignment(Pos.CENTER_LEFT);
        Label label = new Label(entry.label());
        List<Node> parts = switch (entry.symbol()) {
            case BALL -> List.of(new Circle(4.5, color), label);
            case BLOCK -> List.of(new Rectangle(9, 9, color), label);
            case LINE -> List.of(new Rectangle(11, 2, color), label);
            case RAMP ->
                List.of(
                        label,
                        Labels.styled(entry.low(), "value"),
                        ramp(entry.colors()),
                        Labels.styled(entry.high(), "value"));
        };
        item.getChildren().setAll(parts);
        return item;
    }

    private static Node ramp(List<Integer> colors) {
        HBox ramp = new HBox();
        ramp.setAlignment(Pos.CENTER);
        colors.forEach(color -> ramp.getChildren().add(new Rectangle(7, 9, Palette.toColor(color))));
        return ramp;
    }
}
