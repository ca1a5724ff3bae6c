package dev.carom.views.internal.viewport.draw;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws an image into an array of pixels. Where there are cores to spare, each takes a band of rows. */
public final class Raster {
    /** Added to a primitive's nearness, this puts it before everything. */
    private static final float ON_TOP = 2;

    private static final int MAX_BANDS = 8;

    private final FrameBuffer whole = new FrameBuffer();
    private final List<Band> bands;

    /** What a band keeps from image to image. */
    private static final class Band {
        final FrameBuffer buffer = new FrameBuffer();
        final DiscRaster discs = new DiscRaster(buffer);
    }

    public Raster() {
        this(Math.max(1, Math.min(MAX_BANDS, Runtime.getRuntime().availableProcessors() / 2)));
    }

    public Raster(int bands) {
        this.bands = Stream.generate(Band::new).limit(bands).toList();
    }

    /** Returns opaque ARGB, row by row. The array is reused by the next {@link #draw}. */
    public int[] pixels() {
        return whole.pixels;
    }

    public int width() {
        return whole.width;
    }

    int height() {
        return whole.height;
    }

    public void draw(DrawList drawList) {
        whole.resize(drawList.width, drawList.height);
        IntStream.range(0, bands.size()).parallel().forEach(band -> draw(drawList, band));
    }

    private void draw(DrawList drawList, int band) {
        Band own = bands.get(band);
        own.buffer.clear(whole, band, bands.size(), drawList.background);
        TriangleRaster triangles = new TriangleRaster(own.buffer);
        DiscRaster discs = own.discs;
        LineRaster lines = new LineRaster(own.buffer);
        triangles.draw(drawList.faces, true);
        new QuadRaster(own.buffer).draw(drawList.quads);
        discs.draw(drawList.discs, 0);
        lines.draw(drawList.lines, 0);
        lines.draw(drawList.gridLines, 0);
        triangles.draw(drawList.translucent, false);
        triangles.draw(drawList.faint, false);
        lines.draw(drawList.topLines, ON_TOP);
        discs.draw(drawList.topDiscs, ON_TOP);
    }
}
