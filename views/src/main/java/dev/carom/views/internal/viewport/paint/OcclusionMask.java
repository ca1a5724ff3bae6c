package dev.carom.views.internal.viewport.paint;

import java.util.Arrays;

/** A coverage buffer for occlusion culling: one bit for each pixel that nearer balls cover, in upright strips of 64 columns. */
final class OcclusionMask {
    /** A pixel counts as covered only this far inside a ball's rim, where its smooth edge ends. */
    private static final float RIM = 0.3f;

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
        visit(x, y, radius < 1.5f ? radius : radius - RIM, true);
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
