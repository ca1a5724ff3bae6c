package dev.carom.views.internal.tools.select;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.viewport.pick.Pick;
import java.util.List;
import javafx.scene.Cursor;

/** Pulls a dynamic body of a running world across the view by the point that was pressed, and throws it on letting go. */
final class GrabDrag implements PointerDrag {
    private final ToolContext context;
    private final ColliderId body;
    private final Vec3 grip;
    private final Vec3 taken;
    private final Vec3 facing;
    private final ThrowVelocity swing = new ThrowVelocity();

    /** Starts the drag of a body, given as it was when the button went down. */
    GrabDrag(ToolContext context, PosedCollider pressed, Pick pick, PointerState start) {
        this.context = context;
        body = pick.id();
        // A ball is held by its centre, so that it is thrown without spin.
        grip = pressed.shape() instanceof Sphere ? Vec3.ZERO : pressed.pose().toLocal(pick.point());
        taken = pressed.pose().toWorld(grip);
        facing = start.camera().forward();
        context.session().selection().select(List.of(body));
        context.viewport().setCursor(Cursor.CLOSED_HAND);
    }

    @Override
    public void follow(PointerState pointer) {
        pointer.onPlane(taken, facing).filter(point -> canHold()).ifPresent(point -> {
            swing.add(point, System.nanoTime());
            context.session().playback().send(new Command.Grab(body, grip, point));
            context.marks().showReadout(pointer, Rounding.speed(swing.velocity()));
        });
    }

    @Override
    public void release(PointerState pointer) {
        pointer.onPlane(taken, facing).ifPresent(point -> swing.add(point, System.nanoTime()));
        letGo(swing.velocity());
    }

    @Override
    public void cancel() {
        letGo(Vec3.ZERO);
    }

    private boolean canHold() {
        return isLive() && context.session().feed().frame().names().isAlive(body);
    }

    private boolean isLive() {
        Mode mode = context.session().playback().mode();
        return mode.isRun() || mode == Mode.ATTACHED || mode == Mode.REMOTE;
    }

    private void letGo(Vec3 velocity) {
        if (isLive()) {
            context.session().playback().send(new Command.Release(velocity));
        }
        context.marks().hideReadout();
        context.viewport().setCursor(null);
    }
}
