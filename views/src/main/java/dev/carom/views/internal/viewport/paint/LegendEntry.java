package dev.carom.views.internal.viewport.paint;

import java.util.List;

/** One item of the legend: a colour and its meaning, or a ramp of colours between two values. */
public record LegendEntry(Symbol symbol, String label, List<Integer> colors, String low, String high) {
    /** The little image before the label. */
    public enum Symbol {
        BALL,
        BLOCK,
        LINE,
        RAMP
    }

    static LegendEntry of(Symbol symbol, String label, int color) {
        return new LegendEntry(symbol, label, List.of(color), "", "");
    }

    static LegendEntry ramp(String label, List<Integer> colors, String low, String high) {
        return new LegendEntry(Symbol.RAMP, label, colors, low, high);
    }
}
