package dev.carom.views.internal.viewport.draw;

import dev.carom.views.internal.viewport.look.Palette;

/**
 * The lighting model, as levels of a {@link Paint#lit} paint. Normals are in view space: x right, y up, z toward the
 * eye.
 */
public final class Lighting {
    private static final int UNIT_BITS = 16;

    /** A disc's radius in fixed point. */
    static final int UNIT = 1 << UNIT_BITS;

    private static final int SIZE = 128;

    /** The table reaches well past the rim, where the smooth edge of a tiny ball lies. */
    private static final int PER_RADIUS = 38;

    private static final short[] BALL = ballTable();

    private Lighting() {}

    /** Returns the level on a ball: a key light from the upper left, a soft highlight, and a rim that parts neighbours. */
    public static double ball(double x, double y, double z) {
        double diffuse = Math.max(0, -0.40 * x + 0.58 * y + 0.71 * z);
        double gloss = Math.max(0, -0.30 * x + 0.44 * y + 0.846 * z);
        // The 24th power, without the cost of Math.pow.
        gloss *= gloss * gloss;
        gloss *= gloss;
        gloss *= gloss;
        gloss *= gloss;
        return Math.min(1, 0.13 + 0.14 * Math.max(0, z) + 0.58 * diffuse + 0.2 * gloss);
    }

    /** Returns the level on a collider. The part of its normal along the world's up keeps floors lighter than walls. */
    public static double solid(double x, double y, double z, double skyward) {
        return 0.46 + 0.19 * skyward - 0.20 * x + 0.05 * y + 0.13 * z;
    }

    /** Returns the contrast that sets a ramp off from a floor: away from the background, toward which floors are dimmed. */
    public static double rampContrast(Palette palette) {
        return palette == Palette.DARK ? 0.24 : -0.24;
    }

    /**
     * Returns a flat face's level with a ramp's contrast, by the upward part of its normal. Diffuse light hardly changes over
     * the first 20° of slope, so ramps get an extra step.
     */
    public static double withRamp(double level, double skyward, double contrast) {
        double incline = skyward <= 0 || skyward >= 1
                ? 0
                : Math.min(1, Math.min(12 * Math.sqrt(1 - skyward * skyward), 2.5 * skyward));
        return level + contrast * incline;
    }

    /** Returns {@link #ball} from 0 to 256, at a place on a disc of radius {@link #UNIT} whose v points down. */
    static int onDisc(int u, int v) {
        int column = (((u * PER_RADIUS) >> UNIT_BITS) + SIZE / 2) & (SIZE - 1);
        int row = (((v * PER_RADIUS) >> UNIT_BITS) + SIZE / 2) & (SIZE - 1);
        return BALL[row * SIZE + column];
    }

    private static short[] ballTable() {
        short[] table = new short[SIZE * SIZE];
        for (int at = 0; at < table.length; at++) {
            int row = at / SIZE;
            double x = (at % SIZE + 0.5 - SIZE / 2.0) / PER_RADIUS;
            double y = (SIZE / 2.0 - row - 0.5) / PER_RADIUS;
            double length = Math.max(1, Math.hypot(x, y));
            table[at] = (short) (256 * ball(x / length, y / length, Math.sqrt(Math.max(0, 1 - x * x - y * y))));
        }
        return table;
    }
}
