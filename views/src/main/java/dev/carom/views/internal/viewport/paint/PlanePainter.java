package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.Lighting;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.pick.VisibleScene;

/** Draws an endless plane as a disc under the camera's target that fades into the background. */
final class PlanePainter {
    private static final int SECTORS = 32;
    private static final int RINGS = 5;

    /** The disc's radius, in distances from the eye to the target. */
    private static final double REACH = 1.1;

    private final Clipper clipper;
    private final VisibleScene visible;

    PlanePainter(Clipper clipper, VisibleScene visible) {
        this.clipper = clipper;
        this.visible = visible;
    }

    void draw(Pose pose, ShapeStyle style) {
        Camera camera = visible.camera();
        Vec3 foot = pose.toLocal(camera.target());
        Pose middle = new Pose(pose.toWorld(foot.with(1, 0)), pose.rotation());
        double radius = REACH * camera.distance() + Math.abs(foot.y());
        boolean isSolid = style.fill() != ShapeStyle.Fill.TRANSLUCENT;
        if (isSolid) {
            fill(middle, radius, style);
        }
        // The ground grid already lies on a plane at ground level. Edge on, a plane is nothing but its lines.
        Vec3 normal = pose.rotation().rotate(Vec3.Y);
        boolean isGround = normal.y() > 0.9999 && Math.abs(pose.position().y()) < 1e-6;
        if (!isSolid || !isGround || !visible.renderOptions().shows(Overlay.GRID) || camera.orthographic()) {
            clipper.gridStroke(style.edgeColor(), 0);
            double spacing = Math.pow(2, Math.ceil(Math.log(radius / 14) / Math.log(2)));
            new GridLines(clipper, pose, foot, 0.6 * radius).draw(spacing, 0, 0.4 * style.edgeOpacity());
        }
    }

    private void fill(Pose middle, double radius, ShapeStyle style) {
        Vec3 normal = middle.rotation().rotate(Vec3.Y);
        Vec3 view = clipper.projection.turn(normal);
        double light = Math.round(16 * Lighting.solid(view.x(), view.y(), -view.z(), normal.y())) / 16.0;
        long paint = Paint.between(
                visible.renderOptions().palette().argb(ColorRole.BACKGROUND),
                Paint.at(Paint.lit(style.color()), light));
        clipper.forget();
        for (int ring = 0; ring <= RINGS; ring++) {
            for (int sector = 0; sector < SECTORS; sector++) {
                double angle = 2 * Math.PI * sector / SECTORS;
                clipper.vertex(
                        middle.toWorld(new Vec3(Math.cos(angle), 0, Math.sin(angle)).times(radius * ring / RINGS)));
            }
        }
        for (int ring = 0; ring < RINGS; ring++) {
            double inner = strength(ring);
            double outer = strength(ring + 1);
            for (int sector = 0; sector < SECTORS; sector++) {
                int a = ring * SECTORS + sector;
                int b = ring * SECTORS + (sector + 1) % SECTORS;
                clipper.triangle(clipper.drawList.faces, paint, a, a + SECTORS, b + SECTORS, inner, outer, outer);
                clipper.triangle(clipper.drawList.faces, paint, a, b + SECTORS, b, inner, outer, inner);
            }
        }
    }

    private static double strength(int ring) {
        return 0.4 + 0.4 * Math.cos(Math.PI * ring / RINGS);
    }
}
