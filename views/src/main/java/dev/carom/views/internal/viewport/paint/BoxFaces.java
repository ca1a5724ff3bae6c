package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.Lighting;

/** Draws the faces of a solid box that the eye sees, as quads. Most of a crowded picture is boxes. */
final class BoxFaces {
    private final Clipper clipper;
    private final PosedMesh posed;
    private final double rampContrast;

    /** By face, which is twice the axis and 1 for its upper side: the box mesh's four vertices in turn. */
    private final int[] corners = new int[6 * 4];

    /** By face: its level of light, and for which rotation and kind of light that holds. */
    private final double[] levels = new double[6];

    private final int[] litFor = new int[6];

    BoxFaces(Clipper clipper, PosedMesh posed, RenderMesh box, double rampContrast) {
        this.clipper = clipper;
        this.posed = posed;
        this.rampContrast = rampContrast;
        for (int vertex = 0; vertex < box.vertexCount(); vertex++) {
            Vec3 at = box.vertex(vertex);
            for (int axis = 0; axis < 3; axis++) {
                boolean isNext = at.get((axis + 1) % 3) > 0;
                int place = at.get((axis + 2) % 3) > 0 ? (isNext ? 2 : 3) : isNext ? 1 : 0;
                corners[4 * (2 * axis + (at.get(axis) > 0 ? 1 : 0)) + place] = vertex;
            }
        }
    }

    /** Draws the posed box, whose vertices are in the clipper's pool. */
    void draw(long paint, boolean isBody) {
        int light = 2 * posed.turns + (isBody ? 1 : 0);
        for (int axis = 0; axis < 3; axis++) {
            int side = posed.boxSide(axis);
            if (side != 0) {
                int face = 2 * axis + (side + 1) / 2;
                if (litFor[face] != light) {
                    litFor[face] = light;
                    levels[face] = level(axis, side, isBody);
                }
                int at = 4 * face;
                clipper.quad(paint, corners[at], corners[at + 1], corners[at + 2], corners[at + 3], levels[face]);
            }
        }
    }

    private double level(int axis, int side, boolean isBody) {
        double level = posed.light(axis == 0 ? side : 0, axis == 1 ? side : 0, axis == 2 ? side : 0, isBody);
        return isBody ? level : Lighting.withRamp(level, side * posed.skywardAxis(axis), rampContrast);
    }
}
