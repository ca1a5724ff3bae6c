package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.geometry.Box;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import dev.carom.views.internal.viewport.look.Tone;
import dev.carom.views.internal.viewport.pick.Finish;
import dev.carom.views.internal.viewport.pick.Prop;
import dev.carom.views.internal.viewport.pick.Sight;
import java.util.ArrayList;
import java.util.List;

/** Velocities and bounds, which are drawn for the nearest things in sight. */
final class BodyOverlays {
    private static final int MOST_VELOCITIES = 3000;
    private static final int MOST_BOUNDS = 1000;

    /** A velocity is drawn as the way that its body goes in this many seconds. */
    private static final double VELOCITY_SECONDS = 0.25;

    private BodyOverlays() {}

    static void velocities(Pen pen, Sight sight, Crowd crowd, Remarks remarks) {
        Bodies bodies = sight.frame().bodies();
        int color = sight.look().palette().argb(Tone.VELOCITY);
        int shown = Math.min(MOST_VELOCITIES, crowd.count);
        pen.ink(color, 1, false, 0);
        for (int rank = 0; rank < shown; rank++) {
            int body = crowd.bodies[rank];
            Vec3 way = bodies.velocity(body).times(VELOCITY_SECONDS);
            Vec3 rim = bodies.position(body).plus(way.normalized().times(bodies.radii[body]));
            if (way.length() * pen.lens.scale(rim) > 2) {
                SketchPainter.arrow(pen, sight.camera(), rim, rim.plus(way), 0.8);
            }
        }
        remarks.capped(shown, crowd.count, "velocities");
        remarks.legend().add(LegendEntry.of(LegendEntry.Symbol.LINE, "Velocity × ¼ s", color));
    }

    static void bounds(Pen pen, ShapePainter shapes, Sight sight, Crowd crowd, Remarks remarks) {
        Bodies bodies = sight.frame().bodies();
        List<Aabb> boxes = new ArrayList<>();
        for (int rank = 0; rank < Math.min(MOST_BOUNDS, crowd.count); rank++) {
            int body = crowd.bodies[rank];
            boxes.add(Aabb.around(bodies.position(body), Vec3.all(bodies.radii[body])));
        }
        int leftOut = crowd.count - boxes.size();
        for (Prop prop : sight.props()) {
            if (!prop.isEndless()
                    && pen.lens.sees(prop.centre(), prop.radius())
                    && sight.finishOf(prop) != Finish.HIDDEN) {
                boxes.add(prop.bounds());
            }
        }
        DepthOrder order = new DepthOrder();
        order.clear();
        for (int index = 0; index < boxes.size(); index++) {
            order.add(index, (float) -pen.lens.nearness(
                    pen.lens.toView(boxes.get(index).center()).z()));
        }
        order.sort();
        int color = sight.look().palette().argb(Tone.BOUNDS);
        Coat coat = Coat.glass(color, 0, color, 0.55);
        int shown = Math.min(MOST_BOUNDS, boxes.size());
        for (int rank = 0; rank < shown; rank++) {
            Aabb box = boxes.get(order.item(rank));
            shapes.draw(new Box(box.halfExtents()), Pose.at(box.center()), coat);
        }
        remarks.capped(shown, boxes.size() + leftOut, "bounds");
        remarks.legend().add(LegendEntry.of(LegendEntry.Symbol.LINE, "Bounds", color));
    }
}
