package dev.carom.views.internal.viewport.paint;

import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.Tone;

/**
 * How a shape is filled and outlined.
 *
 * @param glassOpacity of the faces that are see-through; 0 leaves them out
 * @param backEdges the share of the edges' opacity that those on the far side get
 */
record Coat(
        Fill fill,
        int color,
        double glassOpacity,
        int edgeColor,
        double edgeOpacity,
        double edgeWidth,
        double backEdges,
        boolean onTop) {
    /** What the faces are. */
    enum Fill {
        SOLID,
        /** Solid, and lit as the bodies are. */
        BALL,
        /** See-through between the eye and the camera's target, and solid elsewhere. */
        PARTLY_OPEN,
        GLASS
    }

    static Coat solid(Fill fill, int color, Palette palette) {
        int edge = Paint.mix(color, palette.argb(Tone.TEXT), 0.36);
        return new Coat(fill, color, 0.05, edge, 0.8, 1, 0, false);
    }

    static Coat ball(int color) {
        return new Coat(Fill.BALL, color, 0, Paint.at(Paint.lit(color), 0.25), 1, 1, 0, false);
    }

    static Coat glass(int color, double opacity, int edgeColor, double edgeOpacity) {
        return new Coat(Fill.GLASS, color, opacity, edgeColor, edgeOpacity, 1, 0.45, false);
    }

    Coat withEdges(double width, boolean onTop) {
        return new Coat(fill, color, glassOpacity, edgeColor, edgeOpacity, width, backEdges, onTop);
    }
}
