package dev.carom.views.internal.viewport.paint;

import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Locale;

/** The text drawn over an image: legend, notes and captions. */
public record Annotations(List<LegendEntry> legend, List<String> notes, List<Caption> captions) {
    /** Text at a pixel. */
    public record Caption(double x, double y, String text, ColorRole role) {}

    void addLegend(LegendEntry.Symbol symbol, String label, int color) {
        legend.add(LegendEntry.of(symbol, label, color));
    }

    /** Notes that an overlay shows only some of what is in view. */
    void capped(int shown, int inView, String what) {
        if (shown == 0 && inView > 0) {
            notes.add(String.format(Locale.ROOT, "%,d %s, too small or too deep to see from here", inView, what));
        } else if (shown < inView) {
            notes.add(String.format(Locale.ROOT, "%,d of %,d %s, nearest first", shown, inView, what));
        }
    }
}
