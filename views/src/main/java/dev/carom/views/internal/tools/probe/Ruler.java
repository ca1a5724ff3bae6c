package dev.carom.views.internal.tools.probe;

import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Errand;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.viewport.look.Sketch;
import java.util.function.Supplier;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Measures from one point of the scene to another, by a drag or by two clicks. */
public final class Ruler implements Errand {
    private final Desk desk;

    /** The end that a first click has fixed. */
    private @Nullable Vec3 first;

    private boolean showsResult;

    public Ruler(Desk desk) {
        this.desk = desk;
    }

    @Override
    public void enter() {
        desk.banner().show(this, "Ruler", "Drag, or click twice. Shift keeps to one axis. Esc ends.");
    }

    @Override
    public void leave() {
        desk.banner().hide(this);
        clear();
    }

    @Override
    public void hover(Aim aim) {
        if (!showsResult) {
            measure(first == null ? Measure.endAt(aim, desk.surroundings()) : first, aim);
        }
    }

    @Override
    public void click(Aim aim, MouseEvent event) {
        showsResult = first != null;
        Vec3 from = first == null ? Measure.endAt(aim, desk.surroundings()) : first;
        first = showsResult ? null : from;
        measure(from, aim);
    }

    @Override
    public Supplier<Hold> press(Aim start) {
        Vec3 from = first == null ? Measure.endAt(start, desk.surroundings()) : first;
        return () -> new Hold() {
            @Override
            public void follow(Aim aim) {
                measure(from, aim);
            }

            @Override
            public void release(Aim aim) {
                first = null;
                showsResult = true;
            }

            @Override
            public void cancel() {
                clear();
            }
        };
    }

    private void measure(Vec3 from, Aim aim) {
        desk.viewport()
                .setSketch(this, Measure.between(from, aim, desk.surroundings()).sketch());
    }

    private void clear() {
        first = null;
        showsResult = false;
        desk.viewport().setSketch(this, Sketch.EMPTY);
    }
}
