package dev.carom.views.internal.viewport;

import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.pick.Pick;
import dev.carom.views.internal.viewport.pick.Picker;
import java.util.EnumSet;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Flies the camera while W, A, S, D, Q or E is down. */
final class FlyControls extends AnimationTimer {
    /** The speed, as a share of the orbit distance each second. Shift triples it. */
    private static final double SPEED = 0.6;

    private static final double MIN_REACH = 2;
    private static final Set<KeyCode> KEYS = Set.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.Q, KeyCode.E);

    private final Viewport view;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private boolean hurrying;
    private long lastFlown;

    /** The camera's distance as the user last set it. Flying shortens the camera's own, but must not slow down for it. */
    private double reach;

    private double distanceLeft;

    FlyControls(Viewport view) {
        this.view = view;
    }

    /** Returns whether the key is one that flies. */
    boolean press(KeyEvent event) {
        hurrying = event.isShiftDown();
        if (!KEYS.contains(event.getCode())) {
            return false;
        }
        if (held.isEmpty()) {
            lastFlown = System.nanoTime();
            double distance = view.camera().distance();
            reach = distance == distanceLeft ? reach : Math.max(MIN_REACH, distance);
            start();
        }
        held.add(event.getCode());
        return true;
    }

    void release(KeyEvent event) {
        hurrying = event.isShiftDown();
        if (held.remove(event.getCode()) && held.isEmpty()) {
            stop();
        }
    }

    void land() {
        held.clear();
        stop();
    }

    /** Turns the eye as the pointer moves by this many pixels. */
    void turn(double dx, double dy) {
        moveTo(view.camera().look(dx / 2, dy / 2));
    }

    @Override
    public void handle(long now) {
        double seconds = Math.max(0, Math.min(0.1, (now - lastFlown) / 1e9));
        lastFlown = now;
        double step = seconds * SPEED * reach * (hurrying ? 3 : 1);
        moveTo(view.camera()
                .withOrthographic(false)
                .fly(
                        step * axis(KeyCode.D, KeyCode.A),
                        step * axis(KeyCode.E, KeyCode.Q),
                        step * axis(KeyCode.W, KeyCode.S)));
    }

    /** Keeps the orbit target in front of the first wall ahead. Behind it, the cutaway style would open that wall. */
    private void moveTo(Camera next) {

        Ray ahead = new Ray(next.eye(), next.forward());
        double free = new Picker(view.visibleScene(), id -> true)
                .pickCollider(ahead)
                .map(Pick::distance)
                .orElse(reach);
        distanceLeft = Math.max(reach / 20, Math.min(reach, free));
        view.setCamera(next.withTarget(ahead.at(distanceLeft), distanceLeft));
    }

    private int axis(KeyCode plus, KeyCode minus) {
        return (held.contains(plus) ? 1 : 0) - (held.contains(minus) ? 1 : 0);
    }
}
