package dev.carom.views.internal.viewport.draw;

import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.ArrayList;
import java.util.List;

/** What to draw, already projected and clipped. The lists are drawn in the order of their fields. */
public final class DrawList {
    /** Opaque triangles. */
    public final PrimitiveList faces = new PrimitiveList(PrimitiveList.TRIANGLE);

    /** Opaque faces of boxes, which rasterize in half the time of two triangles. */
    public final PrimitiveList quads = new PrimitiveList(PrimitiveList.QUAD);

    /** Balls and dots, from far to near. */
    public final PrimitiveList discs = new PrimitiveList(PrimitiveList.DISC);

    public final PrimitiveList lines = new PrimitiveList(PrimitiveList.LINE);

    /** The ground grid. In JavaFX a line leaves gaps in later ones behind it, which in these faint ones do not show. */
    public final PrimitiveList gridLines = new PrimitiveList(PrimitiveList.LINE);

    /** Translucent triangles. */
    public final PrimitiveList translucent = new PrimitiveList(PrimitiveList.TRIANGLE);

    /** Faint translucent triangles. Where JavaFX loses one layer of two that cross, it should be one of these. */
    public final PrimitiveList faint = new PrimitiveList(PrimitiveList.TRIANGLE);

    /** Lines that nothing hides. */
    public final PrimitiveList topLines = new PrimitiveList(PrimitiveList.LINE);

    public final PrimitiveList topDiscs = new PrimitiveList(PrimitiveList.DISC);

    /** All meshes that stay on the graphics card. One that is no longer listed is dropped from it. */
    public final List<Retained> retained = new ArrayList<>();

    /** A mesh on the card, and how it is drawn in this image. */
    public record Retained(RetainedMesh mesh, long paint, boolean isShown) {}

    /** Whether the faces of those meshes were left out, or else how many of their triangles are repeated here. */
    public boolean reliesOnCard;

    public int repeatedFaces;

    Camera camera = Camera.DEFAULT;
    double rampContrast;
    int width = 1;
    int height = 1;
    int background;

    public void clear(Camera camera, Palette palette) {
        this.camera = camera;
        width = (int) camera.width();
        height = (int) camera.height();
        background = palette.argb(ColorRole.BACKGROUND);
        rampContrast = Lighting.rampContrast(palette);
        retained.clear();
        repeatedFaces = 0;
        for (PrimitiveList marks :
                List.of(faces, quads, discs, gridLines, lines, translucent, faint, topLines, topDiscs)) {
            marks.count = 0;
        }
    }

    /** Makes it an image with so many times as many pixels each way. */
    void magnify(float factor) {
        width = (int) Math.ceil(width * factor);
        height = (int) Math.ceil(height * factor);
        List.of(faces, translucent, faint).forEach(marks -> marks.multiply(factor, 0, 1, 4, 5, 8, 9));
        quads.multiply(factor, 0, 1, 4, 5, 8, 9, 12, 13);
        List.of(lines, gridLines, topLines).forEach(marks -> marks.multiply(factor, 0, 1, 4, 5, 8));
        List.of(discs, topDiscs).forEach(marks -> marks.multiply(factor, 0, 1, 3, 4, 5, 6));
    }

    /** Returns the least and the greatest nearness of what takes part in the depth test. */
    float[] nearnessRange() {
        float[] range = {1, 0};
        faces.widen(range, 3);
        quads.widen(range, 4);
        discs.widen(range, 1);
        lines.widen(range, 2);
        gridLines.widen(range, 2);
        translucent.widen(range, 3);
        faint.widen(range, 3);
        return range;
    }

    /** Returns how many triangles its opaque faces take. */
    public int faceCount() {
        return faces.count + 2 * quads.count;
    }

    /** Returns how many triangles it takes as meshes. */
    int triangleCount() {
        return faceCount()
                + translucent.count
                + faint.count
                + 2 * (discs.count + gridLines.count + lines.count + topLines.count + topDiscs.count);
    }
}
