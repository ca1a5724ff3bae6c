package dev.carom.views.internal.tools.select;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.gizmo.ScreenShape;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import javafx.geometry.Point2D;

/** Selects what lies in a rectangle of the view. With Shift it adds to the selection. */
record MarqueeDrag(ToolContext context, PointerState start) implements PointerDrag {
    @Override
    public void follow(PointerState pointer) {
        ScreenShape.Stroke region =
                ScreenShape.rectangle(new Point2D(start.x(), start.y()), new Point2D(pointer.x(), pointer.y()), 0.1);
        context.marks().show(MarqueeDrag.class, List.of(ScreenShape.of(ColorRole.SELECTION, region)));
    }

    @Override
    public void release(PointerState pointer) {
        cancel();
        List<ColliderId> found = context.viewport().pickRegion(start.x(), start.y(), pointer.x(), pointer.y()).stream()
                .filter(context::isPickable)
                .toList();
        if (start.shift() || pointer.shift()) {
            context.session().selection().add(found);
        } else {
            context.session().selection().select(found);
        }
    }

    @Override
    public void cancel() {
        context.marks().show(MarqueeDrag.class, List.of());
    }
}
