package dev.carom.views.internal.viewport.draw;

import java.util.List;

/** What to draw, already projected and clipped. The lists are drawn in the order of their fields. */
public final class Picture {
    /** Opaque triangles. */
    public final Marks faces = new Marks(Marks.TRIANGLE);

    /** Balls and dots, from far to near. */
    public final Marks discs = new Marks(Marks.DISC);

    public final Marks lines = new Marks(Marks.LINE);

    /** The ground grid. In JavaFX a line leaves gaps in later ones behind it, which in these faint ones do not show. */
    public final Marks gridLines = new Marks(Marks.LINE);

    /** See-through triangles. */
    public final Marks glass = new Marks(Marks.TRIANGLE);

    /** Faint see-through triangles. Where JavaFX loses one layer of two that cross, it should be one of these. */
    public final Marks haze = new Marks(Marks.TRIANGLE);

    /** Lines that nothing hides. */
    public final Marks topLines = new Marks(Marks.LINE);

    public final Marks topDiscs = new Marks(Marks.DISC);

    int width = 1;
    int height = 1;
    int background;

    public void clear(int width, int height, int background) {
        this.width = width;
        this.height = height;
        this.background = background;
        for (Marks marks : List.of(faces, discs, gridLines, lines, glass, haze, topLines, topDiscs)) {
            marks.count = 0;
        }
    }

    /** Returns the least and the greatest nearness of what takes part in the depth test. */
    float[] nearnessRange() {
        float[] range = {1, 0};
        faces.widen(range, 3);
        discs.widen(range, 1);
        lines.widen(range, 2);
        gridLines.widen(range, 2);
        glass.widen(range, 3);
        haze.widen(range, 3);
        return range;
    }

    /** Returns how many triangles it takes as meshes. */
    int triangleCount() {
        return faces.count
                + glass.count
                + haze.count
                + 2 * (discs.count + gridLines.count + lines.count + topLines.count + topDiscs.count);
    }
}
