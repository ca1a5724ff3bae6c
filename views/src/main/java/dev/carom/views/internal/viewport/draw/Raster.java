package dev.carom.views.internal.viewport.draw;

/** Draws a picture into an array of pixels. */
public final class Raster {
    /** Added to a mark's nearness, this puts it before everything. */
    private static final float ON_TOP = 2;

    private final Film film = new Film();
    private final TriangleRaster triangles = new TriangleRaster(film);
    private final DiscRaster discs = new DiscRaster(film);
    private final LineRaster lines = new LineRaster(film);

    /** Returns opaque ARGB, row by row. The array is reused by the next {@link #draw}. */
    public int[] pixels() {
        return film.pixels;
    }

    public int width() {
        return film.width;
    }

    int height() {
        return film.height;
    }

    public void draw(Picture picture) {
        film.clear(picture);
        triangles.draw(picture.faces, true);
        discs.draw(picture.discs, 0);
        lines.draw(picture.lines, 0);
        lines.draw(picture.gridLines, 0);
        triangles.draw(picture.glass, false);
        triangles.draw(picture.haze, false);
        lines.draw(picture.topLines, ON_TOP);
        discs.draw(picture.topDiscs, ON_TOP);
    }
}
