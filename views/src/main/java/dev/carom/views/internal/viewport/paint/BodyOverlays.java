package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.geometry.Box;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.DrawStyle;
import dev.carom.views.internal.viewport.pick.Drawable;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Velocities, centres of mass and bounds, which are drawn for the nearest things visible. */
final class BodyOverlays {
    private static final int MAX_VELOCITIES = 3000;
    private static final int MAX_BOUNDS = 1000;
    private static final int MAX_CENTERS = 1000;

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
            Vec3 rim = bodies.position(body).plus(way.normalized().times(bodies.halfThickness(body)));
            if (!bodies.is(body, FrameBodies.PART) && way.length() * clipper.projection.scale(rim) > 2) {
                DebugDrawPainter.arrow(clipper, visible.camera(), rim, rim.plus(way), 0.8);
            }
        }
        annotations.capped(shown, culler.count, "velocities");
        annotations.addLegend(LegendEntry.Symbol.LINE, "Velocity × ¼ s", color);
    }

    /** Draws a dot at each centre of mass, with the body's axes, through the body. */
    static void centers(Clipper clipper, VisibleScene visible, BodyCuller culler, Annotations annotations) {
        FrameBodies bodies = visible.frame().bodies();
        Palette palette = visible.renderOptions().palette();
        Set<Long> seen = new HashSet<>();
        int unknown = 0;
        for (int rank = 0; rank < culler.count; rank++) {
            int body = culler.bodies[rank];
            if (seen.add(bodies.owner(body)) && seen.size() <= MAX_CENTERS) {
                Vec3 centre = bodies.centerOfMass(body);
                if (centre.isFinite()) {
                    center(clipper, palette, new Pose(centre, bodies.rotation(body)), bodies.radii[body]);
                } else {
                    unknown++;
                }
            }
        }
        if (unknown > 0 && bodies.has(FrameRequest.Part.MASS_CENTERS)) {
            annotations.notes().add("This source reports no centres of mass");
        } else {
            annotations.capped(Math.min(MAX_CENTERS, seen.size()), seen.size(), "centres of mass");
        }
        annotations.addLegend(LegendEntry.Symbol.BALL, "Centre of mass", palette.argb(ColorRole.VELOCITY));
    }

    private static void center(Clipper clipper, Palette palette, Pose pose, double radius) {
        double scale = clipper.projection.scale(pose.position());
        double pixels = Math.min(16, 0.4 * radius * scale);
        for (int axis = 0; axis < 3; axis++) {
            clipper.stroke(palette.argb(ColorRole.ofAxis(axis)), 1.5, true, 0);
            clipper.line(pose.position(), pose.toWorld(Vec3.ZERO.with(axis, pixels / scale)), 1);
        }
        int vertex = clipper.vertex(pose.position());
        clipper.dot(vertex, Paint.flat(palette.argb(ColorRole.BACKGROUND), 1), 1.8 + 0.15 * pixels);
        clipper.dot(vertex, Paint.flat(palette.argb(ColorRole.VELOCITY), 1), 0.8 + 0.15 * pixels);
    }

    static void bounds(
            Clipper clipper, ShapePainter shapes, VisibleScene visible, BodyCuller culler, Annotations annotations) {
        FrameBodies bodies = visible.frame().bodies();
        List<Aabb> boxes = new ArrayList<>();
        for (int rank = 0; rank < Math.min(MAX_BOUNDS, culler.count); rank++) {
            int body = culler.bodies[rank];
            boxes.add(bodies.bounds(body));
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
