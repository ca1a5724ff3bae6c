package dev.carom.views.internal.tools.select;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.gizmo.Figure;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.List;
import javafx.geometry.Point2D;

/** Selects what lies in a rectangle of the view. With Shift it adds to the selection. */
record RegionHold(Desk desk, Aim start) implements Hold {
    @Override
    public void follow(Aim aim) {
        Figure.Stroke region = Figure.rectangle(new Point2D(start.x(), start.y()), new Point2D(aim.x(), aim.y()), 0.1);
        desk.marks().show(RegionHold.class, List.of(Figure.of(Tone.SELECTION, region)));
    }

    @Override
    public void release(Aim aim) {
        cancel();
        List<ColliderId> found = desk.viewport().pickRegion(start.x(), start.y(), aim.x(), aim.y()).stream()
                .filter(desk::isPickable)
                .toList();
        if (start.shift() || aim.shift()) {
            desk.session().selection().add(found);
        } else {
            desk.session().selection().select(found);
        }
    }

    @Override
    public void cancel() {
        desk.marks().show(RegionHold.class, List.of());
    }
}
