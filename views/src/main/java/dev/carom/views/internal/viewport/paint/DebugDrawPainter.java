package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.VisibleScene;

/** Draws {@link DebugDraw} items. */
final class DebugDrawPainter {
    /** In pixels. */
    private static final double ARROW_HEAD = 9;

    /** A ghost ball with a smaller radius in pixels is a ring, which costs far less than a mesh. */
    private static final double RING_RADIUS = 30;

    private static final int MAX_CAPTIONS = 100;

    private final Clipper clipper;
    private final ShapePainter shapes;
    private final Camera camera;
    private final Palette palette;
    private final Annotations annotations;

    DebugDrawPainter(Clipper clipper, ShapePainter shapes, VisibleScene visible, Annotations annotations) {
        this.clipper = clipper;
        this.shapes = shapes;
        this.annotations = annotations;
        camera = visible.camera();
        palette = visible.renderOptions().palette();
    }

    /** Draws a line in the current stroke, with a head that faces the eye. */
    static void arrow(Clipper clipper, Camera camera, Vec3 from, Vec3 to, double opacity) {
        Vec3 way = to.minus(from);
        double head = Math.min(ARROW_HEAD / clipper.projection.scale(to), 0.35 * way.length());
        Vec3 back = to.minus(way.normalized().times(head));
        Vec3 aside = way.cross(camera.directionTo(to)).normalized().times(0.45 * head);
        clipper.line(from, to, opacity);
        clipper.line(back.plus(aside), to, opacity);
        clipper.line(back.minus(aside), to, opacity);
    }

    void draw(DebugDraw debugDraw) {
        for (DebugDraw.Item mark : debugDraw.marks()) {
            DebugDraw.Style stroke = mark.stroke();
            int color = 0xFF000000 | stroke.rgb().orElse(palette.argb(stroke.role()));
            double opacity = Math.max(0, Math.min(1, stroke.opacity()));
            clipper.stroke(color, stroke.width(), stroke.onTop(), 0);
            clipper.forget();
            if (mark instanceof DebugDraw.Polyline path) {
                path.points().forEach(clipper::vertex);
                for (int end = 1; end < path.points().size(); end++) {
                    clipper.line(end - 1, end, opacity, opacity);
                }
            } else if (mark instanceof DebugDraw.Arrow arrow) {
                arrow(clipper, camera, arrow.from(), arrow.to(), opacity);
            } else if (mark instanceof DebugDraw.Marker marker) {
                int vertex = clipper.vertex(marker.point());
                clipper.dot(vertex, Paint.flat(palette.argb(ColorRole.BACKGROUND), 0.75), 3.6 + stroke.width());
                clipper.dot(vertex, Paint.flat(color, Math.ceil(4 * opacity) / 4), 2.2 + stroke.width());
            } else if (mark instanceof DebugDraw.Caption caption) {
                caption(caption);
            } else if (mark instanceof DebugDraw.Ghost ghost) {
                ghost(ghost, color, opacity);
            }
        }
    }

    private void caption(DebugDraw.Caption caption) {
        if (clipper.projection.sees(caption.point(), 0)
                && annotations.captions().size() < MAX_CAPTIONS) {
            camera.project(caption.point())
                    .map(pixel -> new Annotations.Caption(
                            pixel.x(),
                            pixel.y(),
                            caption.text(),
                            caption.stroke().role()))
                    .ifPresent(annotations.captions()::add);
        }
    }

    private void ghost(DebugDraw.Ghost ghost, int color, double opacity) {
        Vec3 centre = ghost.pose().position();
        if (ghost.shape() instanceof Sphere ball && ball.radius() * clipper.projection.scale(centre) < RING_RADIUS) {
            Rings.around(clipper, camera, centre, ball.radius(), opacity);
            if (ghost.filled()) {
                clipper.dot(
                        clipper.vertex(centre),
                        Paint.flat(color, 0.16),
                        ball.radius() * clipper.projection.scale(centre));
            }
        } else {
            ShapeStyle style = ShapeStyle.translucent(color, ghost.filled() ? 0.16 * opacity : 0, color, opacity);
            shapes.draw(
                    ghost.shape(),
                    ghost.pose(),
                    style.withEdges(ghost.stroke().width(), ghost.stroke().onTop()));
        }
    }
}
