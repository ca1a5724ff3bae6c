package dev.carom.views.internal.tabs.plots;

import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.tabs.parts.DataColumn;
import java.util.Locale;

/** How a plot writes its numbers: to four digits of its largest, and short lengths in millimetres. */
record PlotScale(String unit, double factor, int decimals) {
    private static final int DIGITS = 4;

    /** Below a billionth there is only rounding noise. */
    private static final int MAX_DECIMALS = 9;

    static PlotScale of(String unit, double largest) {
        boolean isShort = unit.equals("m") && largest > 0 && largest < 0.1;
        double factor = isShort ? 1000 : 1;
        int decimals = largest > 0 ? DIGITS - 1 - (int) Math.floor(Math.log10(largest * factor)) : 0;
        return new PlotScale(isShort ? "mm" : unit, factor, Math.max(0, Math.min(MAX_DECIMALS, decimals)));
    }

    String figure(float value) {
        double shown = value * factor;
        if (!Double.isFinite(shown)) {
            return "–";
        }
        return Math.abs(shown) >= 1e7
                ? String.format(Locale.ROOT, "%.2e", shown)
                : decimals == 0
                        ? Counts.text(Math.round(shown))
                        : DataColumn.fixed(shown, decimals).replaceFirst("\\.?0+$", "");
    }

    String withUnit(float value) {
        return (figure(value) + " " + (Float.isFinite(value) ? unit : "")).strip();
    }
}
