package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.PhongMaterial;

/** A texture with one tile for each paint in use, so that one unlit mesh can have many colours. */
final class Atlas {
    /** From a disc's centre to its rim, in texels. The rest of its tile keeps neighbours out of the mipmaps. */
    static final int DISC_RADIUS = 44;

    static final int DISC_TILE = 128;

    /** Where each cross-section of a strip starts: a clear texel, then 1, 2 or 3 of the paint, then a clear one. */
    static final int[] SECTION_STARTS = {0, 2, 5};

    /** The middle of the part of a strip that is all paint. */
    static final int STRIP_FILL = 24;

    final int width;
    final int height;
    final PhongMaterial material = new PhongMaterial();
    private final int[] texels;
    private final int tileWidth;
    private final int tileHeight;
    private final Map<Long, Integer> tiles = new HashMap<>();
    private boolean changed;
    private boolean overflowed;

    private Atlas(int width, int height, int tileWidth, int tileHeight) {
        this.width = width;
        this.height = height;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        texels = new int[width * height];
    }

    /** For triangles and lines. A tile has the paint's low colour in its first row and the high one in its second. */
    static Atlas ofStrips() {
        return new Atlas(256, 128, 32, 2);
    }

    static Atlas ofDiscs() {
        return new Atlas(1024, 512, DISC_TILE, DISC_TILE);
    }

    /** Returns the index of the top left texel of a paint's tile. */
    int tileOf(long paint) {
        Integer known = tiles.get(paint);
        if (known != null) {
            return known;
        }
        int columns = width / tileWidth;
        if (tiles.size() == columns * (height / tileHeight)) {
            overflowed = true;
            return 0;
        }
        int corner = tiles.size() / columns * tileHeight * width + tiles.size() % columns * tileWidth;
        tiles.put(paint, corner);
        if (tileWidth == DISC_TILE) {
            paintDisc(corner, paint);
        } else {
            paintStrip(corner, paint);
        }
        changed = true;
        return corner;
    }

    /** Returns whether a paint found no room since the last call, and if so forgets all tiles. */
    boolean emptyIfOverflowed() {
        boolean was = overflowed;
        if (was) {
            tiles.clear();
        }
        overflowed = false;
        return was;
    }

    /** Gives the material the texels, if they changed. */
    void upload() {
        if (changed) {
            WritableImage image = new WritableImage(width, height);
            image.getPixelWriter()
                    .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), texels, 0, width);
            material.setDiffuseMap(image);
            changed = false;
        }
    }

    private void paintStrip(int corner, long paint) {
        for (int row = 0; row < 2; row++) {
            int start = corner + row * width;
            int color = row == 0 ? Paint.low(paint) : Paint.high(paint);
            for (int section = 0; section < SECTION_STARTS.length; section++) {
                int first = start + SECTION_STARTS[section] + 1;
                Arrays.fill(texels, first, first + section + 1, color);
            }
            Arrays.fill(texels, start + tileWidth / 2, start + tileWidth, color);
        }
    }

    private void paintDisc(int corner, long paint) {
        for (int row = 0; row < DISC_TILE; row++) {
            for (int column = 0; column < DISC_TILE; column++) {
                float u = (column + 0.5f - DISC_TILE / 2f) / DISC_RADIUS;
                float v = (row + 0.5f - DISC_TILE / 2f) / DISC_RADIUS;
                int color = Paint.blend(
                        Paint.low(paint), Paint.high(paint), Lighting.onDisc((int) (u * Lighting.UNIT), (int)
                                (v * Lighting.UNIT)));
                double cover = (1 - Math.sqrt(u * u + v * v)) * DISC_RADIUS + 0.5;
                texels[corner + row * width + column] = Paint.mix(0, color, cover);
            }
        }
    }
}
