package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.inquiry.Plot;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.Tone;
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
final class Lane extends HBox {
    /** Room above and below the line, in pixels. */
    private static final double MARGIN = 5;

    final Series series;
    final Easel easel;

    private final int colour;
    private final Label value = new Label();
    private final Label high = new Label();
    private final Label low = new Label();

    /** What all lanes share. The readout is at the tick under the pointer, or else at the tick in view. */
    record Scope(TimeAxis axis, long tick, OptionalLong hover, Palette palette) {}

    Lane(Series series, int colour, Runnable remove, Runnable onResize) {
        this.series = series;
        this.colour = colour;
        easel = new Easel(onResize);
        easel.getStyleClass().add("easel");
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
        setHgrow(easel, Priority.ALWAYS);
        getChildren().addAll(legend, easel);
        getStyleClass().add("lane");
    }

    /** Draws the plot, or a remark where there is none. */
    void draw(Optional<Plot> plot, String remark, Scope scope) {
        GraphicsContext pen = easel.blank();
        Optional<Trace> trace =
                plot.map(values -> new Trace(values, scope.axis)).filter(line -> !line.isEmpty());
        float shown = plot.map(values -> values.at(scope.hover.orElse(Math.min(scope.tick, values.lastTick()))))
                .orElse(Float.NaN);
        Scale scale = Scale.of(
                series.unit(),
                trace.map(line -> Math.max(Math.abs(line.low()), Math.abs(line.high())))
                        .orElse(0f));
        value.setText(scale.withUnit(shown));
        high.setText(trace.map(line -> scale.figure(line.high())).orElse(""));
        low.setText(trace.filter(line -> line.low() < line.high())
                .map(line -> scale.figure(line.low()))
                .orElse(""));
        if (trace.isEmpty()) {
            pen.setFill(scope.palette.color(Tone.IDLE));
            pen.setTextBaseline(VPos.CENTER);
            pen.fillText(remark, 10, easel.getHeight() / 2);
            return;
        }
        for (long mark : scope.axis.marks(PlotsTab.MARK_PIXELS)) {
            rule(pen, scope.axis.x(mark), scope.palette.color(Tone.GRID), 0.12);
        }
        line(pen, trace.get(), Palette.toColor(scope.palette.series(colour)));
        rule(pen, scope.axis.x(scope.tick), scope.palette.color(Tone.TEXT), 0.9);
        scope.hover.ifPresent(tick -> {
            rule(pen, scope.axis.x(tick), scope.palette.color(Tone.TEXT), 0.35);
            if (Float.isFinite(shown)) {
                pen.fillOval(scope.axis.x(tick) - 2.5, y(trace.get(), shown) - 3, 6, 6);
            }
        });
    }

    private void line(GraphicsContext pen, Trace trace, Color ink) {
        pen.setStroke(ink);
        pen.setLineWidth(1.25);
        pen.setLineJoin(StrokeLineJoin.BEVEL);
        pen.beginPath();
        boolean isDown = false;
        for (Trace.Point point : trace.points()) {
            boolean hasValue = !Float.isNaN(point.value());
            if (hasValue && !isDown) {
                pen.moveTo(point.x(), y(trace, point.value()));
            }
            if (hasValue) {
                pen.lineTo(point.x() + 0.5, y(trace, point.value()));
            }
            isDown = hasValue;
        }
        pen.stroke();
    }

    private void rule(GraphicsContext pen, double x, Color ink, double opacity) {
        pen.setFill(ink.deriveColor(0, 1, 1, opacity));
        pen.fillRect(Math.rint(x), 0, 1, easel.getHeight());
        pen.setFill(ink);
    }

    private double y(Trace trace, float number) {
        return MARGIN + (1 - trace.height(number)) * (easel.getHeight() - 2 * MARGIN);
    }
}
