package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A cache of the pixels of small discs. A crowd has thousands that are alike to a quarter of a pixel, and a list of pixels
 * is drawn without the branches that the processor mispredicts at each edge.
 */
final class DiscStamps {
    /** A stamp's own pixel lies this far from its sides, and no stamped disc reaches further. */
    static final int REACH = 15;

    /** A stamp starts with the ends of its wholly covered pixels and of those that hide what is behind them, and its empty border. */
    static final int COVERED_END = 0;

    static final int HIDING_END = 1;
    static final int INSET = 2;
    static final int FIRST_PIXEL = 3;

    private static final float MAX_RADIUS = 12;
    private static final int SLOT_BITS = 12;

    /** Steps in a pixel: of the centre, of the radius, and of the stretch that perspective gives. */
    private static final int PLACE_STEPS = 4;

    private static final int RADIUS_STEPS = 6;
    private static final int STRETCH_STEPS = 3;

    private final int[] keys = new int[1 << SLOT_BITS];
    private final int[][] stamps = new int[1 << SLOT_BITS][];
    private final FrameBuffer area = new FrameBuffer();

    DiscStamps() {
        area.width = 2 * REACH + 1;
        area.bottom = area.width;
    }

    static int column(int pixel) {
        return pixel >>> 27;
    }

    static int row(int pixel) {
        return pixel >>> 22 & 31;
    }

    static int level(int pixel) {
        return pixel >>> 9 & 511;
    }

    static int cover(int pixel) {
        return pixel & 511;
    }

    /** Tells whether a disc is small and round enough, and lit from the usual side. */
    static boolean suits(float[] data, int start) {
        float radius = (data[start + 3] + data[start + 6]) / 2;
        float stretch = Math.abs(data[start + 3] - radius) + Math.abs(data[start + 4]);
        return data[start + 4] == data[start + 5]
                && radius < MAX_RADIUS
                && stretch < Math.min(2, radius / 2)
                && data[start] >= 0
                && data[start + 1] >= 0;
    }

    /** Returns the stamp of a disc that {@link #suits}, to be laid around the pixel that holds its centre. */
    int[] of(float[] data, int start) {
        int x = (int) (data[start] * PLACE_STEPS) % PLACE_STEPS;
        int y = (int) (data[start + 1] * PLACE_STEPS) % PLACE_STEPS;
        int radius = Math.round((data[start + 3] + data[start + 6]) / 2 * RADIUS_STEPS);
        int wide = Math.round((data[start + 3] - data[start + 6]) / 2 * STRETCH_STEPS);
        int slant = Math.round(data[start + 4] * STRETCH_STEPS);
        int key = 1 << 30 | radius << 16 | (wide & 15) << 12 | (slant & 15) << 8 | y << 4 | x;
        int slot = (key * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        if (keys[slot] != key) {
            keys[slot] = key;
            stamps[slot] = make(
                    (x + 0.5f) / PLACE_STEPS,
                    (y + 0.5f) / PLACE_STEPS,
                    (float) radius / RADIUS_STEPS,
                    (float) wide / STRETCH_STEPS,
                    (float) slant / STRETCH_STEPS);
        }
        return stamps[slot];
    }

    private int[] make(float x, float y, float radius, float wide, float slant) {
        IntStream.Builder[] kinds = {IntStream.builder(), IntStream.builder(), IntStream.builder()};
        DiscShape.trace(
                new float[] {REACH + x, REACH + y, 0, radius + wide, slant, slant, radius - wide},
                0,
                area,
                (column, row, level, cover) -> kinds[cover == 256 ? 0 : cover > DiscRaster.HIDING_COVER ? 1 : 2].add(
                        column << 27 | row << 22 | level << 9 | cover));
        int[] covered = kinds[0].build().toArray();
        int[] hiding = kinds[1].build().toArray();
        int[] stamp = Stream.of(
                        new int[FIRST_PIXEL], covered, hiding, kinds[2].build().toArray())
                .flatMapToInt(Arrays::stream)
                .toArray();
        stamp[COVERED_END] = FIRST_PIXEL + covered.length;
        stamp[HIDING_END] = stamp[COVERED_END] + hiding.length;
        stamp[INSET] = REACH
                - Arrays.stream(stamp, FIRST_PIXEL, stamp.length)
                        .map(pixel -> Math.max(Math.abs(column(pixel) - REACH), Math.abs(row(pixel) - REACH)))
                        .max()
                        .orElse(0);
        return stamp;
    }
}
