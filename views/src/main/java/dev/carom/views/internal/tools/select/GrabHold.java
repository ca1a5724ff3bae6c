package dev.carom.views.internal.tools.select;

import dev.carom.debug.internal.Command;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Tidy;
import dev.carom.views.internal.viewport.pick.Pick;
import java.util.List;
import javafx.scene.Cursor;

/** Carries a dynamic body through a running world, across the view, and throws it on letting go. */
final class GrabHold implements Hold {
    private final Desk desk;
    private final ColliderId body;
    private final Vec3 taken;
    private final Vec3 facing;
    private final Swing swing = new Swing();

    GrabHold(Desk desk, Pick pick, Aim start) {
        this.desk = desk;
        body = pick.id();
        taken = desk.session()
                .feed()
                .frame()
                .solid(body)
                .map(solid -> solid.pose().position())
                .orElse(pick.point());
        facing = start.camera().forward();
        desk.session().selection().select(List.of(body));
        desk.viewport().setCursor(Cursor.CLOSED_HAND);
    }

    @Override
    public void follow(Aim aim) {
        aim.onPlane(taken, facing).filter(point -> canHold()).ifPresent(point -> {
            swing.add(point, System.nanoTime());
            desk.session().playback().send(new Command.Grab(body, point));
            desk.marks().say(aim, Tidy.text(Tidy.toStep(swing.velocity().length(), 0.1)) + " m/s");
        });
    }

    @Override
    public void release(Aim aim) {
        aim.onPlane(taken, facing).ifPresent(point -> swing.add(point, System.nanoTime()));
        letGo(swing.velocity());
    }

    @Override
    public void cancel() {
        letGo(Vec3.ZERO);
    }

    private boolean canHold() {
        return isLive() && desk.session().feed().frame().names().isAlive(body);
    }

    private boolean isLive() {
        Mode mode = desk.session().playback().mode();
        return mode.isRun() || mode == Mode.ATTACHED;
    }

    private void letGo(Vec3 velocity) {
        if (isLive()) {
            desk.session().playback().send(new Command.Release(velocity));
        }
        desk.marks().hush();
        desk.viewport().setCursor(null);
    }
}
