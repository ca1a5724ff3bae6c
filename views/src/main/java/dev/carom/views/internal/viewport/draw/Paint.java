package dev.carom.views.internal.viewport.draw;

/** A paint is a gradient: two premultiplied ARGB colours packed in a long. Each vertex carries a level between them. */
public final class Paint {
    private static final int WHITE = 0xffffffff;
    private static final int SHADOW = 0xff040a20;

    private Paint() {}

    public static long between(int low, int high) {
        return (long) low << 32 | (high & 0xffffffffL);
    }

    /** Returns the paint that runs from a colour's shadow to its highlight. */
    public static long lit(int color) {
        // White would turn a dark colour grey, so it comes in with the strongest channel.
        double strongest = Math.max(color >> 16 & 255, Math.max(color >> 8 & 255, color & 255)) / 255.0;
        return between(mix(color, SHADOW, 0.68), mix(brightened(color), WHITE, 0.2 * strongest));
    }

    /** Returns the paint that runs from nothing to a colour. */
    public static long fading(int color) {
        return between(0, color);
    }

    /** Returns the paint of one colour with an opacity. */
    public static long flat(int color, double opacity) {
        int faded = mix(0, color, opacity);
        return between(faded, faded);
    }

    /** Returns the colour of a paint at a level from 0 to 1. */
    public static int at(long paint, double level) {
        return mix(low(paint), high(paint), level);
    }

    public static int mix(int from, int to, double share) {
        return blend(from, to, Math.max(0, Math.min(256, (int) (share * 256 + 0.5))));
    }

    static int low(long paint) {
        return (int) (paint >> 32);
    }

    static int high(long paint) {
        return (int) paint;
    }

    /** Mixes two channels at a time. The weight runs from 0 to 256. */
    static int blend(int from, int to, int weight) {
        int rest = 256 - weight;
        int redBlue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * weight) >>> 8;
        int alphaGreen = (from >>> 8 & 0xff00ff) * rest + (to >>> 8 & 0xff00ff) * weight;
        return (redBlue & 0xff00ff) | (alphaGreen & 0xff00ff00);
    }

    /** Lays a premultiplied colour over an opaque one. */
    static int over(int color, int under) {
        int rest = 256 - (color >>> 24);
        int redBlue = (((under & 0xff00ff) * rest) >>> 8) & 0xff00ff;
        int green = (((under & 0xff00) * rest) >>> 8) & 0xff00;
        return 0xff000000 | (color + redBlue + green);
    }

    private static int brightened(int color) {
        int result = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= Math.min(255, (color >> shift & 255) * 118 / 100) << shift;
        }
        return result;
    }
}
