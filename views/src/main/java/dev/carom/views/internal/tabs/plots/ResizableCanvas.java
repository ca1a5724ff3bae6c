package dev.carom.views.internal.tabs.plots;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.text.Font;

/** A canvas that fills its place in a layout. */
final class ResizableCanvas extends Pane {
    private static final Font FONT = Font.font(10);

    private final Canvas canvas = new Canvas();

    ResizableCanvas(Runnable onResize) {
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinWidth(0);
        layoutBoundsProperty().addListener((source, old, bounds) -> onResize.run());
    }

    /** Clears the canvas, and returns its graphics context. */
    GraphicsContext blank() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.setFont(FONT);
        return graphics;
    }
}
