package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.Sketch;
import dev.carom.views.internal.viewport.look.Tone;
import dev.carom.views.internal.viewport.pick.Sight;

/** Draws sketches. */
final class SketchPainter {
    /** In pixels. */
    private static final double ARROW_HEAD = 9;

    /** A ghost ball with a smaller radius in pixels is a ring, which costs far less than a model. */
    private static final double RING_RADIUS = 30;

    private static final int MOST_CAPTIONS = 100;

    private final Pen pen;
    private final ShapePainter shapes;
    private final Camera camera;
    private final Palette palette;
    private final Remarks remarks;

    SketchPainter(Pen pen, ShapePainter shapes, Sight sight, Remarks remarks) {
        this.pen = pen;
        this.shapes = shapes;
        this.remarks = remarks;
        camera = sight.camera();
        palette = sight.look().palette();
    }

    /** Draws a line in the pen's ink, with a head that faces the eye. */
    static void arrow(Pen pen, Camera camera, Vec3 from, Vec3 to, double opacity) {
        Vec3 way = to.minus(from);
        double head = Math.min(ARROW_HEAD / pen.lens.scale(to), 0.35 * way.length());
        Vec3 back = to.minus(way.normalized().times(head));
        Vec3 aside = way.cross(camera.directionTo(to)).normalized().times(0.45 * head);
        pen.line(from, to, opacity);
        pen.line(back.plus(aside), to, opacity);
        pen.line(back.minus(aside), to, opacity);
    }

    void draw(Sketch sketch) {
        for (Sketch.Mark mark : sketch.marks()) {
            Sketch.Ink ink = mark.ink();
            int color = palette.argb(ink.tone());
            double opacity = Math.max(0, Math.min(1, ink.opacity()));
            pen.ink(color, ink.width(), ink.onTop(), 0);
            pen.forget();
            if (mark instanceof Sketch.Polyline path) {
                path.points().forEach(pen::vertex);
                for (int end = 1; end < path.points().size(); end++) {
                    pen.line(end - 1, end, opacity, opacity);
                }
            } else if (mark instanceof Sketch.Arrow arrow) {
                arrow(pen, camera, arrow.from(), arrow.to(), opacity);
            } else if (mark instanceof Sketch.Marker marker) {
                int vertex = pen.vertex(marker.point());
                pen.dot(vertex, Paint.flat(palette.argb(Tone.BACKGROUND), 0.75), 3.6 + ink.width());
                pen.dot(vertex, Paint.flat(color, Math.ceil(4 * opacity) / 4), 2.2 + ink.width());
            } else if (mark instanceof Sketch.Caption caption) {
                caption(caption);
            } else if (mark instanceof Sketch.Ghost ghost) {
                ghost(ghost, color, opacity);
            }
        }
    }

    private void caption(Sketch.Caption caption) {
        if (pen.lens.sees(caption.point(), 0) && remarks.captions().size() < MOST_CAPTIONS) {
            camera.project(caption.point())
                    .map(pixel -> new Remarks.Caption(
                            pixel.x(), pixel.y(), caption.text(), caption.ink().tone()))
                    .ifPresent(remarks.captions()::add);
        }
    }

    private void ghost(Sketch.Ghost ghost, int color, double opacity) {
        Vec3 centre = ghost.pose().position();
        if (ghost.shape() instanceof Sphere ball && ball.radius() * pen.lens.scale(centre) < RING_RADIUS) {
            Rings.around(pen, camera, centre, ball.radius(), opacity);
            if (ghost.filled()) {
                pen.dot(pen.vertex(centre), Paint.flat(color, 0.16), ball.radius() * pen.lens.scale(centre));
            }
        } else {
            Coat coat = Coat.glass(color, ghost.filled() ? 0.16 * opacity : 0, color, opacity);
            shapes.draw(
                    ghost.shape(),
                    ghost.pose(),
                    coat.withEdges(ghost.ink().width(), ghost.ink().onTop()));
        }
    }
}
