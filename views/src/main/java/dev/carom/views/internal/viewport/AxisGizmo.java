package dev.carom.views.internal.viewport;

import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Shows which way the world's axes point. A click on one looks along it. */
final class AxisGizmo extends Canvas {
    private static final double SIZE = 84;

    private static final double MIDDLE = SIZE / 2;
    private static final double ARM = 25;
    private static final double KNOB = 8;

    private static final List<Side> SIDES = List.of(Side.SIDE, Side.TOP, Side.FRONT);

    private final Font font = Font.font(Font.getDefault().getFamily(), FontWeight.BOLD, 10);
    private Camera camera = Camera.DEFAULT;
    private @Nullable Palette drawnIn;

    AxisGizmo(Viewport view) {
        super(SIZE, SIZE + 14);
        setCursor(Cursor.HAND);
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                axisAt(event.getX(), event.getY()).ifPresent(axis -> view.lookFrom(SIDES.get(axis)));
                event.consume();
            }
        });
    }

    /** Only the knobs take the pointer. */
    @Override
    public boolean contains(double x, double y) {
        return axisAt(x, y).isPresent();
    }

    void show(Camera next, Palette palette) {
        boolean isSame = next.yaw() == camera.yaw()
                && next.pitch() == camera.pitch()
                && next.orthographic() == camera.orthographic();
        if (isSame && palette == drawnIn) {
            return;
        }
        camera = next;
        drawnIn = palette;
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.setFill(palette.color(ColorRole.BACKGROUND).deriveColor(0, 1, 1, 0.6));
        graphics.fillOval(5, 5, SIZE - 10, SIZE - 10);
        graphics.setFont(font);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setLineWidth(1.5);
        Stream.of(0, 1, 2)
                .sorted(Comparator.comparingDouble(axis -> -camera.forward().get(axis)))
                .forEach(axis -> arm(graphics, axis, palette));
        if (camera.orthographic()) {
            graphics.setFill(palette.color(ColorRole.TEXT));
            graphics.fillText(camera.side().map(Side::label).orElse("Orthographic"), MIDDLE, SIZE + 5);
        }
    }

    private void arm(GraphicsContext graphics, int axis, Palette palette) {
        Color color = palette.color(ColorRole.ofAxis(axis));
        graphics.setStroke(color);
        graphics.strokeLine(MIDDLE, MIDDLE, knobX(axis), knobY(axis));
        graphics.setFill(color);
        graphics.fillOval(knobX(axis) - KNOB, knobY(axis) - KNOB, 2 * KNOB, 2 * KNOB);
        graphics.setFill(palette.color(ColorRole.BACKGROUND));
        graphics.fillText("XYZ".substring(axis, axis + 1), knobX(axis), knobY(axis));
    }

    private OptionalInt axisAt(double x, double y) {
        return IntStream.range(0, 3)
                .filter(axis -> Math.hypot(x - knobX(axis), y - knobY(axis)) <= KNOB + 1)
                .findFirst();
    }

    private double knobX(int axis) {
        return MIDDLE + ARM * camera.right().get(axis);
    }

    private double knobY(int axis) {
        return MIDDLE - ARM * camera.up().get(axis);
    }
}
