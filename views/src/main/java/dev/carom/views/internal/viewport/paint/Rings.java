package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;

/** Circles drawn with the current stroke. */
final class Rings {
    private Rings() {}

    /** Draws the outline of a ball. */
    static void around(Clipper clipper, Camera camera, Vec3 centre, double radius, double opacity) {
        double distance = centre.distanceTo(camera.eye());
        double share = camera.orthographic() ? 0 : radius / distance;
        if (share >= 1 || !clipper.projection.sees(centre, radius)) {
            return;
        }
        Vec3 toward = camera.directionTo(centre);
        Vec3 middle = centre.minus(toward.times(radius * share));
        Vec3 across = toward.cross(camera.up()).normalized().times(radius * Math.sqrt(1 - share * share));
        Vec3 other = toward.cross(across);
        int pieces = (int) Math.min(96, 6 + 3.5 * Math.sqrt(radius * clipper.projection.scale(centre)));
        clipper.forget();
        for (int piece = 0; piece < pieces; piece++) {
            double angle = 2 * Math.PI * piece / pieces;
            clipper.vertex(middle.plus(across.times(Math.cos(angle))).plus(other.times(Math.sin(angle))));
        }
        for (int piece = 0; piece < pieces; piece++) {
            clipper.line(piece, (piece + 1) % pieces, opacity, opacity);
        }
    }
}
