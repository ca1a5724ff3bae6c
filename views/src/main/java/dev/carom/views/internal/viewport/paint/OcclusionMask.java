package dev.carom.views.internal.viewport.paint;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A coverage buffer for occlusion culling: one bit for each pixel that nearer balls cover, in upright strips of 64 columns. */
final class OcclusionMask {
    /** A pixel counts as covered only this far inside a ball's rim, where its smooth edge ends. */
    private static final float RIM = 0.3f;

    /** A disc under this radius, rim included, fits a tile of 8 by 8 pixels, which is tested without a branch. */
    private static final int SMALL = 3;

    private static final int TILE = 8;

    /** Steps in a pixel of a small disc's place and radius. */
    private static final int STEPS = 8;

    /** By radius, and then by place within a pixel: the tile's pixels that the disc holds, a byte for each row. */
    private static final long[] TILES = IntStream.range(0, SMALL * STEPS * STEPS * STEPS)
            .mapToLong(OcclusionMask::tile)
            .toArray();

    private long[] bits = {};

    private int width;
    private int height;

    void clear(int width, int height) {
        this.width = width;
        this.height = height;
        int words = width / Long.SIZE + 1;
        if (bits.length != words * height) {
            bits = new long[words * height];
        }
        Arrays.fill(bits, 0);
    }

    /** Returns whether any pixel within a radius of a point is still free. */
    boolean shows(float x, float y, float radius) {
        if (fitsTile(x, y, radius + RIM)) {
            long tile = tileAt(x, y, radius + RIM);
            int at = tileStart(x, y);
            long free = 0;
            for (int row = 0; row < TILE; row++) {
                free |= tileRow(tile, row, x) & ~bits[at + row];
            }
            return free != 0;
        }
        return !isSquareCovered(x, y, radius + RIM) && visit(x, y, radius + RIM, false);
    }

    /** Most of a crowd lies so deep that this cheaper test decides. */
    private boolean isSquareCovered(float x, float y, float radius) {
        int firstRow = Math.max(0, (int) (y - radius + 0.5f));
        int endRow = Math.min(height, (int) (y + radius + 0.5f));
        int first = Math.max(0, (int) (x - radius + 0.5f));
        int last = Math.min(width, (int) (x + radius + 0.5f)) - 1;
        long free = 0;
        for (int word = first >> 6; word <= last >> 6 && first <= last; word++) {
            long covered = -1;
            for (int row = firstRow; row < endRow; row++) {
                covered &= bits[word * height + row];
            }
            free |= maskOf(word, first, last) & ~covered;
        }
        return free == 0;
    }

    private static long maskOf(int word, int first, int last) {
        return (word == first >> 6 ? -1L << first : -1L) & (word == last >> 6 ? -1L >>> (63 - (last & 63)) : -1L);
    }

    void cover(float x, float y, float radius) {
        float inner = radius < 1.5f ? radius : radius - RIM;
        if (!fitsTile(x, y, inner)) {
            visit(x, y, inner, true);
            return;
        }
        long tile = tileAt(x, y, inner);
        int at = tileStart(x, y);
        for (int row = 0; row < TILE; row++) {
            bits[at + row] |= tileRow(tile, row, x);
        }
    }

    /** Tells whether a disc is small, and its tile lies in the image and in one strip. */
    private boolean fitsTile(float x, float y, float radius) {
        return radius < SMALL
                && x >= SMALL
                && x < width - TILE
                && y >= SMALL
                && y < height - TILE
                && tileColumn(x) <= Long.SIZE - TILE;
    }

    private static long tileRow(long tile, int row, float x) {
        return ((tile >>> (TILE * row)) & 0xFF) << tileColumn(x);
    }

    private static int tileColumn(float x) {
        return ((int) x - SMALL) & (Long.SIZE - 1);
    }

    private int tileStart(float x, float y) {
        return (((int) x - SMALL) >> 6) * height + (int) y - SMALL;
    }

    private static long tileAt(float x, float y, float radius) {
        return TILES[(steps(radius) * STEPS + steps(y) % STEPS) * STEPS + steps(x) % STEPS];
    }

    private static int steps(float pixels) {
        return (int) (pixels * STEPS);
    }

    private static long tile(int number) {
        double x = SMALL + (number % STEPS + 0.5) / STEPS;
        double y = SMALL + (Math.floorDiv(number, STEPS) % STEPS + 0.5) / STEPS;
        int steps = number / (STEPS * STEPS);
        double radius = steps == 0 ? 0 : (steps + 0.5) / STEPS;
        long tile = 0;
        for (int pixel = 0; pixel < Long.SIZE; pixel++) {
            double dx = pixel % TILE + 0.5 - x;
            double dy = Math.floorDiv(pixel, TILE) + 0.5 - y;
            tile |= dx * dx + dy * dy < radius * radius ? 1L << pixel : 0;
        }
        return tile;
    }

    private boolean visit(float x, float y, float radius, boolean covering) {
        int endRow = Math.min(height, (int) (y + radius + 0.5f));
        for (int row = Math.max(0, (int) (y - radius + 0.5f)); row < endRow; row++) {
            float dy = row + 0.5f - y;
            float half = (float) Math.sqrt(radius * radius - dy * dy);
            int first = Math.max(0, (int) (x - half + 0.5f));
            int last = Math.min(width, (int) (x + half + 0.5f)) - 1;
            for (int word = first >> 6; word <= last >> 6 && first <= last; word++) {
                long mask = maskOf(word, first, last);
                if (covering) {
                    bits[word * height + row] |= mask;
                } else if ((mask & ~bits[word * height + row]) != 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
