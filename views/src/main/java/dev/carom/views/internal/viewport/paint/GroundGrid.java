package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.VisibleScene;

/** The grid at height 0 and the world's axes on it. A front or side view gets an upright one behind everything. */
final class GroundGrid {
    private static final double FINE_OPACITY = 0.17;
    private static final double COARSE_OPACITY = 0.3;
    private static final double AXIS_OPACITY = 0.55;

    private GroundGrid() {}

    /** Returns the spacing of the finest lines, in metres. */
    static double draw(Clipper clipper, VisibleScene visible) {
        Camera camera = visible.camera();
        Palette palette = visible.renderOptions().palette();
        Pose pose = Pose.IDENTITY;
        if (camera.side().filter(side -> side != Side.TOP).isPresent()) {
            Vec3 behind = camera.forward().times(camera.target().dot(camera.forward()) - camera.near() / 2);
            pose = new Pose(behind, Quat.between(Vec3.Y, camera.forward().negated()));
        }
        Vec3 middle = pose.toLocal(camera.target());
        double span = camera.distance() + (camera.orthographic() ? 0 : Math.abs(middle.y()));
        // The fine lines fade as they crowd together, and are gone when the coarse ones take their place.
        double decades = Math.log10(span / 15);
        double spacing = Math.pow(10, Math.floor(decades));
        double fresh = 1 - (decades - Math.floor(decades));
        GridLines wide = new GridLines(clipper, pose, middle, 1.2 * span);
        clipper.gridStroke(palette.argb(ColorRole.GRID), 0);
        if (fresh > 0.2) {
            new GridLines(clipper, pose, middle, Math.min(1.2 * span, 48 * spacing))
                    .draw(spacing, 10, FINE_OPACITY * (fresh - 0.2) / 0.8);
        }
        wide.draw(10 * spacing, 0, FINE_OPACITY + (COARSE_OPACITY - FINE_OPACITY) * fresh);
        for (int axis = 0; axis <= 2; axis += 2) {
            Vec3 along = pose.rotation().rotate(Vec3.ZERO.with(2 - axis, 1)).abs();
            ColorRole role = along.x() > 0.5 ? ColorRole.AXIS_X : along.y() > 0.5 ? ColorRole.AXIS_Y : ColorRole.AXIS_Z;
            clipper.gridStroke(palette.argb(role), 0.5 / clipper.projection.scale(camera.distance()));
            wide.line(axis, 0, AXIS_OPACITY);
        }
        return fresh > 0.45 ? spacing : 10 * spacing;
    }
}
