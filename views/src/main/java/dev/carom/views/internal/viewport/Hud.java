package dev.carom.views.internal.viewport;

import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.paint.Annotations;
import dev.carom.views.internal.viewport.paint.LegendEntry;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** What floats over the image: the legend, notes, captions, the compass and the cutting plane's controls. */
final class Hud extends BorderPane {

    private static final String NO_3D = "JavaFX has no 3D here, so Carom draws this view on the CPU."
            + " To fix it, update the graphics driver (on Debian, install libgl1 and libgl1-mesa-dri)"
            + " and start Java with -Dprism.forceGPU=true.";

    private final FlowPane legend = new FlowPane(12, 3) {
        /** One row, which a narrower view wraps. */
        @Override
        protected double computePrefWidth(double height) {
            return getInsets().getLeft()
                    + getChildren().stream()
                            .mapToDouble(item -> Math.ceil(item.prefWidth(-1)) + getHgap())
                            .sum();
        }
    };
    private final Label notes = new Label();
    private final Label title = Labels.styled("", "plate");
    private final Label warning = Labels.wrapped(NO_3D, "plate", "no-3d");
    private final Group captions = new Group();
    private final AxisGizmo axisGizmo;

    private List<LegendEntry> entries = List.of();

    Hud(Viewport view, boolean has3d) {
        axisGizmo = new AxisGizmo(view);

        getStylesheets()
                .add(Objects.requireNonNull(Hud.class.getResource("viewport.css"))
                        .toExternalForm());
        getStyleClass().add("hud");
        styleProperty().bind(view.options().palette().map(Palette::css));
        legend.getStyleClass().addAll("plate", "legend");
        notes.getStyleClass().addAll("plate", "notes");

        warning.setVisible(!has3d);
        legend.setVisible(false);
        notes.setVisible(false);
        List.of(legend, notes, warning, captions).forEach(node -> node.setMouseTransparent(true));
        captions.setManaged(false);
        CutControls cutControls = new CutControls(view);
        title.setVisible(false);
        Nodes.collapseWhenHidden(title, legend, notes, warning, cutControls);
        VBox bottom = new VBox(4, cutControls, notes, legend);
        BorderPane top = new BorderPane(null, null, axisGizmo, null, new VBox(4, warning, title));
        bottom.setFillWidth(false);
        warning.setMaxWidth(520);
        top.getLeft().setMouseTransparent(true);

        List.of(this, top, bottom).forEach(pane -> pane.setPickOnBounds(false));
        setPadding(new Insets(5, 5, 10, 10));
        getChildren().add(captions);
        setTop(top);
        setBottom(bottom);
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

    void setTitle(String text) {
        title.setText(text);
        title.setVisible(!text.isEmpty());
    }

    private void showCaptions(List<Annotations.Caption> wanted) {
        List<Node> labels = captions.getChildren();
        labels.subList(Math.min(wanted.size(), labels.size()), labels.size()).clear();
        for (int index = 0; index < wanted.size(); index++) {
            if (index == labels.size()) {
                Label added = Labels.wrapped("", "plate", "caption");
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
