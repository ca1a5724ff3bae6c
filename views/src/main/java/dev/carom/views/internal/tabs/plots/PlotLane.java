package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.analysis.Plot;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import org.kordamp.ikonli.feather.Feather;

/** One plot: its name and value, the extremes of its scale, and its line. */
final class PlotLane extends HBox {
    /** Room above and below the line, in pixels. */
    private static final double MARGIN = 5;

    final Series series;
    final ResizableCanvas canvas;

    private final int colour;
    private final Label value = new Label();
    private final Label high = new Label();
    private final Label low = new Label();

    /** What all lanes share. The readout is at the tick under the pointer, or else at the tick in view. */
    record Scope(TimeAxis axis, long tick, OptionalLong hover, Palette palette) {}

    PlotLane(Series series, int colour, Runnable remove, Runnable onResize) {
        this.series = series;
        this.colour = colour;
        canvas = new ResizableCanvas(onResize);
        canvas.getStyleClass().add("easel");
        Label title = new Label(series.title());
        title.setMnemonicParsing(false);
        // On a light background the line's colour is too pale for text.
        title.setStyle("-fx-text-fill: ladder(-color-bg-default, %1$s 49%%, derive(%1$s, -35%%) 50%%)"
                .formatted("-carom-series-" + colour));
        Buttons.explain(title, series::title);
        value.getStyleClass().add("readout");
        VBox words = new VBox(title, value);
        words.setAlignment(Pos.CENTER_LEFT);
        words.setMinWidth(0);
        BorderPane scale = new BorderPane(null, high, null, low, null);
        scale.getStyleClass().add("scale");
        BorderPane.setAlignment(high, Pos.TOP_RIGHT);
        BorderPane.setAlignment(low, Pos.BOTTOM_RIGHT);
        HBox legend = new HBox(Buttons.icon("Remove Plot", Feather.X, remove), words, scale);
        legend.getStyleClass().add("legend");
        setHgrow(words, Priority.ALWAYS);
        setHgrow(canvas, Priority.ALWAYS);
        getChildren().addAll(legend, canvas);
        getStyleClass().add("lane");
    }

    /** Draws the plot, or a remark where there is none. */
    void draw(Optional<Plot> plot, String remark, Scope scope) {
        GraphicsContext graphics = canvas.blank();
        Optional<DecimatedSeries> trace =
                plot.map(values -> new DecimatedSeries(values, scope.axis)).filter(line -> !line.isEmpty());
        float shown = plot.map(values -> values.at(scope.hover.orElse(Math.min(scope.tick, values.lastTick()))))
                .orElse(Float.NaN);
        PlotScale scale = PlotScale.of(
                series.unit(),
                trace.map(line -> Math.max(Math.abs(line.low()), Math.abs(line.high())))
                        .orElse(0f));
        value.setText(scale.withUnit(shown));
        high.setText(trace.map(line -> scale.figure(line.high())).orElse(""));
        low.setText(trace.filter(line -> line.low() < line.high())
                .map(line -> scale.figure(line.low()))
                .orElse(""));
        if (trace.isEmpty()) {
            graphics.setFill(scope.palette.color(ColorRole.IDLE));
            graphics.setTextBaseline(VPos.CENTER);
            graphics.fillText(remark, 10, canvas.getHeight() / 2);
            return;
        }
        for (long mark : scope.axis.marks(PlotsTab.MARK_PIXELS)) {
            rule(graphics, scope.axis.x(mark), scope.palette.color(ColorRole.GRID), 0.12);
        }
        line(graphics, trace.get(), Palette.toColor(scope.palette.series(colour)));
        rule(graphics, scope.axis.x(scope.tick), scope.palette.color(ColorRole.TEXT), 0.9);
        scope.hover.ifPresent(tick -> {
            rule(graphics, scope.axis.x(tick), scope.palette.color(ColorRole.TEXT), 0.35);
            if (Float.isFinite(shown)) {
                graphics.fillOval(scope.axis.x(tick) - 2.5, y(trace.get(), shown) - 3, 6, 6);
            }
        });
    }

    private void line(GraphicsContext graphics, DecimatedSeries trace, Color stroke) {
        graphics.setStroke(stroke);
        graphics.setLineWidth(1.25);
        graphics.setLineJoin(StrokeLineJoin.BEVEL);
        graphics.beginPath();
        boolean isDown = false;
        for (DecimatedSeries.Point point : trace.points()) {
            boolean hasValue = !Float.isNaN(point.value());
            if (hasValue && !isDown) {
                graphics.moveTo(point.x(), y(trace, point.value()));
            }
            if (hasValue) {
                graphics.lineTo(point.x() + 0.5, y(trace, point.value()));
            }
            isDown = hasValue;
        }
        graphics.stroke();
    }

    private void rule(GraphicsContext graphics, double x, Color stroke, double opacity) {
        graphics.setFill(stroke.deriveColor(0, 1, 1, opacity));
        graphics.fillRect(Math.rint(x), 0, 1, canvas.getHeight());
        graphics.setFill(stroke);
    }

    private double y(DecimatedSeries trace, float number) {
        return MARGIN + (1 - trace.height(number)) * (canvas.getHeight() - 2 * MARGIN);
    }
}
