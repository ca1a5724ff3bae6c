package dev.carom.views.internal.viewport.paint;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.DrawStyle;
import dev.carom.views.internal.viewport.pick.Drawable;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws the colliders, triggers, surfaces and art that are in view, each in its {@link DrawStyle}. */
final class ColliderPainter {
    /** More selected things than this are tinted, but not outlined through everything else. */
    static final int MAX_HIGHLIGHTS = 2000;

    private static final long[] NO_PAINTS = {};

    private final Clipper clipper;
    private final ShapePainter shapes;
    private final VisibleScene visible;
    private final Palette palette;
    private final StaticColors staticColors;
    private final Map<ColorRole, ShapeStyle> backdrops = new EnumMap<>(ColorRole.class);
    private final List<Drawable> solids = new ArrayList<>();
    private final Map<ColorRole, Map<DrawStyle, ShapeStyle>> styles = new EnumMap<>(ColorRole.class);

    ColliderPainter(Clipper clipper, ShapePainter shapes, VisibleScene visible) {
        this.clipper = clipper;
        this.shapes = shapes;
        this.visible = visible;
        palette = visible.renderOptions().palette();
        staticColors = new StaticColors(visible);
        // Floors and outer walls recede toward the background, so that what stands before them stands out.
        for (ColorRole role : List.of(ColorRole.STATIC, ColorRole.SURFACE)) {
            backdrops.put(
                    role,
                    styleOf(
                            role,
                            Paint.mix(palette.argb(role), palette.argb(ColorRole.BACKGROUND), 0.52),
                            DrawStyle.SOLID));
        }
    }

    private static ShapeStyle highlight(Palette palette) {
        int color = palette.argb(ColorRole.SELECTION);
        return ShapeStyle.translucent(color, 0, color, 1).withEdges(2, true);
    }

    /** Draws them, and returns the colour roles that the frame has, in view or not, for the legend. */
    Set<ColorRole> draw() {
        long[] slopePaints = staticColors.slopePaints();
        Set<ColorRole> roles = EnumSet.noneOf(ColorRole.class);
        Set<ColliderId> selection = visible.renderOptions().selection();

        clipper.obeyCut(true);
        for (Drawable drawable : visible.drawables()) {
            DrawStyle drawStyle = visible.drawStyleOf(drawable);
            if (drawStyle == DrawStyle.HIDDEN) {
                continue;
            }
            boolean isColored = staticColors.applyTo(drawable.role());
            int color = isColored ? staticColors.of(drawable) : 0;
            if (!isColored) {
                roles.add(drawable.role());
            }
            if (isInView(drawable)) {
                if (drawStyle == DrawStyle.SOLID) {
                    solids.add(drawable);
                }
                boolean isSelected = !selection.isEmpty() && selection.contains(drawable.id());
                boolean isTinted = isSelected && selection.size() > MAX_HIGHLIGHTS;
                ShapeStyle style = isTinted
                        ? tinted(drawable, drawStyle)
                        : isColored ? styleOf(drawable.role(), color, drawStyle) : styleOf(drawable, drawStyle);
                shapes.colorBySlope(isColored && !isTinted ? slopePaints : NO_PAINTS);
                shapes.draw(drawable.shape(), drawable.pose(), style);
                if (isSelected && selection.size() <= MAX_HIGHLIGHTS) {
                    shapes.draw(drawable.shape(), drawable.pose(), highlight(palette));
                }
            }
        }
        shapes.colorBySlope(NO_PAINTS);
        clipper.obeyCut(false);
        return roles;
    }

    StaticColors staticColors() {
        return staticColors;
    }

    /** Returns the solid drawables that were drawn. */
    List<Drawable> solids() {
        return solids;
    }

    private boolean isInView(Drawable drawable) {
        return drawable.isEndless()
                || (clipper.projection.sees(drawable.centre(), drawable.radius())
                        && visible.renderOptions().cut().beyond(drawable.centre()) <= drawable.radius());
    }

    private ShapeStyle styleOf(Drawable drawable, DrawStyle drawStyle) {
        ShapeStyle backdrop =
                drawStyle == DrawStyle.SOLID && visible.isBackdrop(drawable) ? backdrops.get(drawable.role()) : null;
        if (backdrop != null) {
            return backdrop;
        }
        return styles.computeIfAbsent(drawable.role(), role -> new EnumMap<>(DrawStyle.class))
                .computeIfAbsent(drawStyle, key -> styleOf(drawable.role(), palette.argb(drawable.role()), drawStyle));
    }

    private ShapeStyle tinted(Drawable drawable, DrawStyle drawStyle) {
        int color = Paint.mix(palette.argb(drawable.role()), palette.argb(ColorRole.SELECTION), 0.6);
        return styleOf(drawable.role(), color, drawStyle);
    }

    private ShapeStyle styleOf(ColorRole role, int color, DrawStyle drawStyle) {
        int edge = role == ColorRole.TRIGGER ? color : Paint.mix(color, palette.argb(ColorRole.TEXT), 0.35);
        return switch (drawStyle) {
            case SOLID -> ShapeStyle.solid(ShapeStyle.Fill.SOLID, color, palette);
            case PARTLY_OPEN -> ShapeStyle.solid(ShapeStyle.Fill.PARTLY_OPEN, color, palette);
            case OPEN -> ShapeStyle.translucent(color, 0.065, edge, 0.48);
            case SEE_THROUGH -> ShapeStyle.translucent(color, 0.17, edge, 0.8);
            case OUTLINED, HIDDEN -> ShapeStyle.translucent(color, 0, edge, 0.9);
        };
    }
}
