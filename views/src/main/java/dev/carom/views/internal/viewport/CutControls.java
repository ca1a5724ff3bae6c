package dev.carom.views.internal.viewport;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.pick.Framing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;

/** The cutting plane's axis, place and side. Switching the plane on puts it through the camera's target. */
final class CutControls extends HBox {
    private final Viewport view;
    private final ObjectProperty<CutPlane> cut;
    private final Slider slider = new Slider();
    private final Label offset = new Label();
    private final List<ToggleButton> axes = new ArrayList<>();
    private boolean following;

    CutControls(Viewport view) {
        super(4);
        this.view = view;
        cut = view.options().cut();
        getStyleClass().addAll("plate", "cut-controls");
        setAlignment(Pos.CENTER);
        getChildren().add(new Label("Cut"));
        IntStream.range(0, 3).mapToObj(this::axisButton).forEach(axes::add);
        Button flip = new Button("Flip");
        flip.setTooltip(new Tooltip("Remove the other side"));
        flip.setOnAction(event -> cut.set(
                new CutPlane(cut.get().axis(), cut.get().offset(), !cut.get().flipped())));
        slider.setPrefWidth(170);
        slider.valueProperty().addListener((property, was, value) -> {
            if (!following) {
                cut.set(new CutPlane(
                        cut.get().axis(), value.doubleValue(), cut.get().flipped()));
            }
        });
        offset.setMinWidth(56);
        offset.setAlignment(Pos.CENTER_RIGHT);
        getChildren().addAll(axes);
        getChildren().addAll(slider, offset, flip);
        getChildren().forEach(control -> control.setFocusTraversable(false));
        addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        visibleProperty().bind(view.options().cutting());
        cut.addListener((property, was, now) -> follow());
        view.options().cutting().addListener((property, was, on) -> {
            if (on) {
                Vec3 ahead = view.camera().forward().abs();
                cutAcross(ahead.y() > Math.max(ahead.x(), ahead.z()) ? 1 : ahead.x() > ahead.z() ? 0 : 2);
            }
        });
    }

    private ToggleButton axisButton(int axis) {
        ToggleButton button = new ToggleButton("XYZ".substring(axis, axis + 1));
        button.setOnAction(event -> cutAcross(axis));
        return button;
    }

    /** Removes the side on which the eye is. */
    private void cutAcross(int axis) {
        Aabb scene = Framing.around(new Framing(view.visibleScene()).everything());
        double low = scene.min().get(axis);
        double high = scene.max().get(axis);
        following = true;
        slider.setMin(low);
        slider.setMax(high);
        following = false;
        Camera camera = view.camera();
        cut.set(new CutPlane(
                axis,
                Math.max(low, Math.min(high, camera.target().get(axis))),
                camera.forward().get(axis) > 0));
        follow();
    }

    private void follow() {
        following = true;
        slider.setValue(cut.get().offset());
        following = false;
        offset.setText(String.format(Locale.ROOT, "%.2f m", cut.get().offset()));
        for (int axis = 0; axis < 3; axis++) {
            axes.get(axis).setSelected(axis == cut.get().axis());
        }
    }
}
