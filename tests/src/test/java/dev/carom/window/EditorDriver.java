package dev.carom.window;

import dev.carom.fixture.Fx;
import dev.carom.fixture.WindowTest;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.Tools;
import dev.carom.views.internal.tools.gizmo.Handle;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.BeforeEach;

/** What a person's hands do in the 3D view, with the real pointer and keys. */
abstract class EditorDriver extends WindowTest {
    private Point2D pointer = Point2D.ZERO;

    @BeforeEach
    void followPointer() {
        onFx(() -> viewport()
                .addEventFilter(
                        MouseEvent.MOUSE_DRAGGED,
                        event -> pointer = new Point2D(event.getScreenX(), event.getScreenY())));
    }

    /** Chooses from the Add menu, by the labels of a submenu and its item. */
    void add(String... labels) {
        click("Add");
        for (String label : labels) {
            await(label + " in the menu", () -> menuItem(label).isPresent());
            Fx.awaitLayout();
            click(fx(() -> menuItem(label).orElseThrow().localToScreen(8, 8)));
        }
        find(".tool-card", Node.class);
    }

    /** Adds something with a click. */
    void place(Vec3 point, String... labels) {
        add(labels);
        clickAt(point);
        settle();
    }

    /** Draws the footprint of what is being added, and types its height. */
    void draw(Vec3 corner, Vec3 opposite, String height) {
        drag(screenOf(corner), screenOf(opposite));
        type(height);
        keys(KeyCode.ENTER);
        settle();
    }

    /** Returns a point of the world on one of the gizmo's handles. */
    Vec3 grip(String handle) {
        settle();
        await("the handle " + handle, () -> handle(handle).isPresent());
        return fx(() -> handle(handle).orElseThrow().grip());
    }

    /** Drags a handle, and keeps the button down. */
    void pull(String handle, Vec3 way) {
        Vec3 grip = grip(handle);
        hold(grip, grip.plus(way));
    }

    /** Drags, and keeps the button down. */
    void hold(Vec3 from, Vec3 to) {
        Point2D end = screenOf(to);
        moveTo(screenOf(from));
        robot.press(MouseButton.PRIMARY);
        Fx.awaitLayout();
        moveTo(end);
        await("the pointer to arrive", () -> end.distance(pointer) < 2);
    }

    void letGo() {
        robot.release(MouseButton.PRIMARY);
        Fx.awaitLayout();
        settle();
    }

    /** Presses the keys of a number. Written text would not do, since it sends no key codes. */
    void type(String number) {
        number.chars()
                .mapToObj(letter -> letter == '.' ? KeyCode.PERIOD : KeyCode.valueOf("DIGIT" + (char) letter))
                .forEach(this::keys);
    }

    String readout() {
        Label label = find("#tool-readout", Label.class);
        return fx(label::getText);
    }

    SceneEntry entry(String name) {
        return scene().named(name).orElseThrow();
    }

    String undoLabel() {
        return fx(() -> session().document().undoLabelProperty().get());
    }

    private Optional<Node> menuItem(String label) {
        return robot.lookup(".menu-item").lookup(label).tryQuery();
    }

    private Optional<Handle> handle(String name) {
        return Tools.handlesIn(viewport()).stream()
                .filter(handle -> handle.name().equals(name))
                .findFirst();
    }
}
