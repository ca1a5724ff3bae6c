package dev.carom.views.internal.viewport;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;

/** Turns the pointer and the keys into camera moves, and hands what is left to the {@link ViewportInput}s. */
final class Navigator {
    private static final double ZOOM_PER_PIXEL = 0.0035;

    private final Viewport view;
    private final FlyControls flyControls;
    private final List<ViewportInput> inputs = new ArrayList<>();
    private @Nullable ViewportInput gesture;

    /** The button that is moving the camera. */
    private MouseButton steering = MouseButton.NONE;

    /** Once a right drag has flown, it turns the eye instead of circling the target. */
    private boolean hasFlown;

    private double lastX;
    private double lastY;

    Navigator(Viewport view) {
        this.view = view;
        flyControls = new FlyControls(view);
        view.addEventHandler(MouseEvent.MOUSE_PRESSED, this::pressed);
        view.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::dragged);
        view.addEventHandler(MouseEvent.MOUSE_RELEASED, this::released);
        view.addEventHandler(MouseEvent.MOUSE_MOVED, event -> inputs.forEach(input -> input.moved(event)));
        view.addEventHandler(MouseEvent.MOUSE_EXITED, event -> inputs.forEach(ViewportInput::exited));
        view.addEventHandler(ScrollEvent.SCROLL, this::scrolled);
        view.addEventHandler(ZoomEvent.ZOOM, event -> zoom(1 / event.getZoomFactor(), event.getX(), event.getY()));
        view.addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        view.addEventHandler(KeyEvent.KEY_RELEASED, flyControls::release);
        view.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                stop();
            }
        });
    }

    void add(ViewportInput input) {
        inputs.add(input);
    }

    private boolean isFlying() {
        return steering == MouseButton.SECONDARY;
    }

    boolean keeps(KeyEvent event) {
        return isFlying() || (view.isFocused() && inputs.stream().anyMatch(input -> input.keeps(event)));
    }

    /** Ends whatever the pointer and the keys were doing. */
    void stop() {
        cancelGesture();
        stopSteering();
    }

    private void pressed(MouseEvent event) {
        view.requestFocus();
        lastX = event.getX();
        lastY = event.getY();
        if (steering != MouseButton.NONE || gesture != null) {
            return;
        }
        MouseButton button = event.getButton();
        if (button == MouseButton.MIDDLE
                || button == MouseButton.SECONDARY
                || (button == MouseButton.PRIMARY && event.isAltDown())) {
            steering = button;
        } else if (button == MouseButton.PRIMARY) {
            gesture = inputs.stream()
                    .filter(input -> input.pressed(event))
                    .findFirst()
                    .orElse(null);
        }
    }

    private void dragged(MouseEvent event) {
        double dx = event.getX() - lastX;
        double dy = event.getY() - lastY;
        lastX = event.getX();
        lastY = event.getY();
        if (gesture != null) {
            gesture.dragged(event);
        } else if (steering != MouseButton.NONE) {
            Camera camera = view.camera();
            if (hasFlown) {
                flyControls.turn(dx, dy);
            } else {
                view.setCamera(event.isShiftDown() ? camera.pan(dx, dy) : camera.orbit(dx, dy));
            }
        }
    }

    private void released(MouseEvent event) {
        if (event.getButton() == steering) {
            boolean isContextClick = steering == MouseButton.SECONDARY && event.isStillSincePress() && !hasFlown;
            stopSteering();
            if (isContextClick) {
                inputs.forEach(input -> input.contextClicked(event));
            }
        } else if (gesture != null && event.getButton() == MouseButton.PRIMARY) {
            ViewportInput ended = gesture;
            gesture = null;
            ended.released(event);
        }
    }

    private void scrolled(ScrollEvent event) {
        // With Shift held, some platforms report the wheel as sideways.
        double amount = event.isShiftDown() ? event.getDeltaX() + event.getDeltaY() : event.getDeltaY();
        if (amount != 0) {
            zoom(Math.exp(-amount * ZOOM_PER_PIXEL), event.getX(), event.getY());
        }
        event.consume();
    }

    /** Zooms toward the surface under the pointer, so that the wheel neither stalls in mid-air nor goes through it. */
    private void zoom(double factor, double x, double y) {
        Camera camera = view.camera();
        Optional<Vec3> surface = camera.orthographic() ? Optional.empty() : view.surfaceAt(x, y);
        view.setCamera(surface.map(point -> camera.zoom(factor, point)).orElseGet(() -> camera.zoom(factor, x, y)));
    }

    private void keyPressed(KeyEvent event) {
        if (isFlying() && flyControls.press(event)) {
            hasFlown = true;
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE && gesture != null) {
            cancelGesture();
            event.consume();
        } else if (inputs.stream().anyMatch(input -> input.keyPressed(event))) {
            event.consume();
        }
    }

    private void stopSteering() {
        steering = MouseButton.NONE;
        hasFlown = false;
        flyControls.land();
    }

    private void cancelGesture() {
        ViewportInput cancelled = gesture;
        gesture = null;
        if (cancelled != null) {
            cancelled.cancelled();
        }
    }
}
