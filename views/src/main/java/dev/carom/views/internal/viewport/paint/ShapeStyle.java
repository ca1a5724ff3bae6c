package dev.carom.views.internal.viewport.paint;

import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;

/**
 * How a shape is filled and outlined.
 *
 * @param faceOpacity of the faces that are translucent; 0 leaves them out
 * @param backEdges the share of the edges' opacity that those on the far side get
 */
record ShapeStyle(
        Fill fill,
        int color,
        double faceOpacity,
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
        /** Translucent between the eye and the camera's target, and solid elsewhere. */
        PARTLY_OPEN,
        TRANSLUCENT
    }

    static ShapeStyle solid(Fill fill, int color, Palette palette) {
        int edge = Paint.mix(color, palette.argb(ColorRole.TEXT), 0.5);
        return new ShapeStyle(fill, color, 0.05, edge, 0.9, 1, 0, false);
    }

    static ShapeStyle ball(int color) {
        return new ShapeStyle(Fill.BALL, color, 0, Paint.at(Paint.lit(color), 0.25), 1, 1, 0, false);
    }

    /** Returns the style of a dynamic body that is no ball. */
    static ShapeStyle body(int color) {
        return new ShapeStyle(Fill.BALL, color, 0, Paint.at(Paint.lit(color), 0.1), 0.8, 1, 0, false);
    }

    static ShapeStyle translucent(int color, double opacity, int edgeColor, double edgeOpacity) {
        return new ShapeStyle(Fill.TRANSLUCENT, color, opacity, edgeColor, edgeOpacity, 1, 0.45, false);
    }

    ShapeStyle withEdges(double width, boolean onTop) {
        return new ShapeStyle(fill, color, faceOpacity, edgeColor, edgeOpacity, width, backEdges, onTop);
    }
}
