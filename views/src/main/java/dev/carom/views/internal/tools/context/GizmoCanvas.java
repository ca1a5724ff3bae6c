package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.tools.gizmo.ScreenShape;
import dev.carom.views.internal.tools.snap.NumericInput;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** Draws figures and the number being changed over the 3D view, in its pixels. */
public final class GizmoCanvas {
    /** A rim in the background's colour keeps a figure readable on anything. */
    private static final double RIM = 2;

    private static final double BESIDE_POINTER = 18;

    private final Viewport viewport;
    private final Map<Object, List<ScreenShape>> figures = new LinkedHashMap<>();
    private final Group drawn = new Group();
    private final Label readout = new Label();

    GizmoCanvas(Viewport viewport) {
        this.viewport = viewport;
        drawn.setManaged(false);
        readout.setId("tool-readout");
        readout.setMnemonicParsing(false);
        readout.setVisible(false);
        viewport.overlay().getChildren().addAll(drawn, readout);
        viewport.options().palette().addListener((source, old, palette) -> draw());
    }

    /** Replaces the figures that were shown under a key. */
    public void show(Object key, List<ScreenShape> next) {
        if (!next.equals(figures.getOrDefault(key, List.of()))) {
            figures.put(key, next);
            draw();
        }
    }

    /** Shows a text beside the pointer, inside the view. */
    public void showReadout(PointerState pointer, String text) {
        readout.setText(
                pointer.typed().equals(NumericInput.NOTHING)
                        ? text
                        : text + "\nTyped: " + pointer.typed().text());
        readout.setVisible(true);
        readout.applyCss();
        double x = Math.min(pointer.x() + BESIDE_POINTER, viewport.getWidth() - readout.prefWidth(-1));
        double y = Math.min(pointer.y() + BESIDE_POINTER, viewport.getHeight() - readout.prefHeight(-1));
        readout.relocate(Math.rint(Math.max(0, x)), Math.rint(Math.max(0, y)));
    }

    public void hideReadout() {
        readout.setVisible(false);
    }

    private void draw() {
        Palette palette = viewport.options().palette().get();
        Color rim = palette.color(ColorRole.BACKGROUND).deriveColor(0, 1, 1, 0.6);
        List<Node> nodes = new ArrayList<>();
        for (List<ScreenShape> group : figures.values()) {
            for (ScreenShape figure : group) {
                figure.strokes().forEach(stroke -> nodes.add(node(stroke, rim, stroke.width() + RIM, 0)));
                figure.strokes()
                        .forEach(stroke ->
                                nodes.add(node(stroke, palette.color(figure.role()), stroke.width(), stroke.fill())));
            }
        }
        drawn.getChildren().setAll(nodes);
    }

    private static Node node(ScreenShape.Stroke stroke, Color color, double width, double fill) {
        double[] points = stroke.points().stream()
                .flatMapToDouble(point -> DoubleStream.of(point.getX(), point.getY()))
                .toArray();
        var shape = stroke.fill() > 0 ? new Polygon(points) : new Polyline(points);
        shape.setStroke(color);
        shape.setStrokeWidth(width);
        shape.setStrokeLineCap(StrokeLineCap.ROUND);
        shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
        shape.setFill(fill > 0 ? color.deriveColor(0, 1, 1, fill) : null);
        return shape;
    }
}
