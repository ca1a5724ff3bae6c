package dev.carom.views.internal.viewport.look;

import javafx.scene.paint.Color;

/**
 * Every colour of the window, in a dark and a light theme. The hues follow Okabe and Ito's set and the ramp follows
 * viridis, both made for colour-blind eyes. Colours as ints are opaque ARGB.
 */
public enum Palette {
    DARK,
    LIGHT;

    /** How many colours {@link #series} has before it repeats. */
    public static final int SERIES = 8;

    /** How many colours {@link #ramp} has. */
    public static final int RAMP_STEPS = 9;

    private static final int OPAQUE = 0xff000000;
    private static final int[] DARK_SERIES = {
        0x56b4e9, 0xe8b223, 0xd5dbe5, 0x4668e0, 0xe08cc0, 0x1fb88f, 0xe0602a, 0xf0e442
    };
    private static final int[] LIGHT_SERIES = {
        0x2f8fd0, 0xe6a700, 0x555d6c, 0x2a3fb0, 0xcc79a7, 0x009e73, 0xd55e00, 0xb9ae14
    };
    private static final int[] RAMP = {
        0x56449a, 0x435ea6, 0x3579a8, 0x2a93a2, 0x27ab96, 0x4cc07d, 0x86d25a, 0xc4df38, 0xfde725
    };

    public int argb(ColorRole role) {
        return OPAQUE | (this == DARK ? role.dark : role.light);
    }

    public Color color(ColorRole role) {
        return toColor(argb(role));
    }

    /** Returns the colour of one of several equals, counted from 0: a layer's bit, a LOD tier, a line in a plot. */
    public int series(int index) {
        return OPAQUE | (this == DARK ? DARK_SERIES : LIGHT_SERIES)[Math.floorMod(index, SERIES)];
    }

    /** Returns the colour of an amount from 0 to 1. More is lighter. */
    public int ramp(double amount) {
        return OPAQUE | RAMP[Math.max(0, Math.min(RAMP_STEPS - 1, (int) (amount * (RAMP_STEPS - 1) + 0.5)))];
    }

    /**
     * Returns a style that defines every colour role as a looked-up colour, and the series as {@code -carom-series-0}
     * on.
     */
    public String css() {
        StringBuilder style = new StringBuilder();
        for (ColorRole role : ColorRole.values()) {
            style.append(role.cssName()).append(": ").append(hex(argb(role))).append("; ");
        }
        for (int index = 0; index < SERIES; index++) {
            style.append("-carom-series-")
                    .append(index)
                    .append(": ")
                    .append(hex(series(index)))
                    .append("; ");
        }
        // What floats over the view lies on the background's colour, a little translucent.
        return style.append("-carom-plate: ")
                .append(hex(argb(ColorRole.BACKGROUND)))
                .append("d8; ")
                .toString();
    }

    public static Color toColor(int argb) {
        return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255, (argb >>> 24) / 255.0);
    }

    private static String hex(int argb) {
        return String.format("#%06x", argb & ~OPAQUE);
    }
}
