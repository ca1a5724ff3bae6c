package dev.carom.views.internal.viewport.draw;

/** Draws an image into an array of pixels. */
public final class Raster {
    /** Added to a primitive's nearness, this puts it before everything. */
    private static final float ON_TOP = 2;

    private final FrameBuffer buffer = new FrameBuffer();
    private final TriangleRaster triangles = new TriangleRaster(buffer);
    private final DiscRaster discs = new DiscRaster(buffer);
    private final LineRaster lines = new LineRaster(buffer);

    /** Returns opaque ARGB, row by row. The array is reused by the next {@link #draw}. */
    public int[] pixels() {
        return buffer.pixels;
    }

    public int width() {
        return buffer.width;
    }

    int height() {
        return buffer.height;
    }

    public void draw(DrawList drawList) {
        buffer.clear(drawList);
        triangles.draw(drawList.faces, true);
        discs.draw(drawList.discs, 0);
        lines.draw(drawList.lines, 0);
        lines.draw(drawList.gridLines, 0);
        triangles.draw(drawList.translucent, false);
        triangles.draw(drawList.faint, false);
        lines.draw(drawList.topLines, ON_TOP);
        discs.draw(drawList.topDiscs, ON_TOP);
    }
}
