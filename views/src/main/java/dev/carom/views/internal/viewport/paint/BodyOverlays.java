package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.geometry.Box;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.pick.DrawStyle;
import dev.carom.views.internal.viewport.pick.Drawable;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.List;

/** Velocities and bounds, which are drawn for the nearest things visible. */
final class BodyOverlays {
    private static final int MAX_VELOCITIES = 3000;
    private static final int MAX_BOUNDS = 1000;

    /** A velocity is drawn as the way that its body goes in this many seconds. */
    private static final double VELOCITY_SECONDS = 0.25;

    private BodyOverlays() {}

    static void velocities(Clipper clipper, VisibleScene visible, BodyCuller culler, Annotations annotations) {
        FrameBodies bodies = visible.frame().bodies();
        int color = visible.renderOptions().palette().argb(ColorRole.VELOCITY);
        int shown = Math.min(MAX_VELOCITIES, culler.count);
        clipper.stroke(color, 1, false, 0);
        for (int rank = 0; rank < shown; rank++) {
            int body = culler.bodies[rank];
            Vec3 way = bodies.velocity(body).times(VELOCITY_SECONDS);
            Vec3 rim = bodies.position(body).plus(way.normalized().times(bodies.radii[body]));
            if (way.length() * clipper.projection.scale(rim) > 2) {
                DebugDrawPainter.arrow(clipper, visible.camera(), rim, rim.plus(way), 0.8);
            }
        }
        annotations.capped(shown, culler.count, "velocities");
        annotations.addLegend(LegendEntry.Symbol.LINE, "Velocity × ¼ s", color);
    }

    static void bounds(
            Clipper clipper, ShapePainter shapes, VisibleScene visible, BodyCuller culler, Annotations annotations) {
        FrameBodies bodies = visible.frame().bodies();
        List<Aabb> boxes = new ArrayList<>();
        for (int rank = 0; rank < Math.min(MAX_BOUNDS, culler.count); rank++) {
            int body = culler.bodies[rank];
            boxes.add(Aabb.around(bodies.position(body), Vec3.all(bodies.radii[body])));
        }
        int leftOut = culler.count - boxes.size();
        for (Drawable drawable : visible.drawables()) {
            if (!drawable.isEndless()
                    && clipper.projection.sees(drawable.centre(), drawable.radius())
                    && visible.drawStyleOf(drawable) != DrawStyle.HIDDEN) {
                boxes.add(drawable.bounds());
            }
        }
        DepthOrder order = new DepthOrder();
        order.clear();
        for (int index = 0; index < boxes.size(); index++) {
            order.add(index, (float) -clipper.projection.nearness(
                    clipper.projection.toView(boxes.get(index).center()).z()));
        }
        order.sort();
        int color = visible.renderOptions().palette().argb(ColorRole.BOUNDS);
        ShapeStyle style = ShapeStyle.translucent(color, 0, color, 0.55);
        int shown = Math.min(MAX_BOUNDS, boxes.size());
        for (int rank = 0; rank < shown; rank++) {
            Aabb box = boxes.get(order.item(rank));
            shapes.draw(new Box(box.halfExtents()), Pose.at(box.center()), style);
        }
        annotations.capped(shown, boxes.size() + leftOut, "bounds");
        annotations.addLegend(LegendEntry.Symbol.LINE, "Bounds", color);
    }
}
