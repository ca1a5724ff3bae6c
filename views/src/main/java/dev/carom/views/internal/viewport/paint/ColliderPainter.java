package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Pose;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import dev.carom.views.internal.viewport.pick.DrawStyle;
import dev.carom.views.internal.viewport.pick.Drawable;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Draws the colliders, triggers, surfaces and art that are in view, each in its {@link DrawStyle}. */
final class ColliderPainter {
    /** More selected things than this are tinted, but not outlined through everything else. */
    static final int MAX_HIGHLIGHTS = 2000;

    private static final long[] NO_PAINTS = {};
    private static final int RUN = 64;

    private final Clipper clipper;
    private final ShapePainter shapes;
    private final VisibleScene visible;
    private final Palette palette;
    private final StaticColors staticColors;
    private final Map<ColorRole, ShapeStyle> backdrops = new EnumMap<>(ColorRole.class);
    private final List<Drawable> solids = new ArrayList<>();
    private final Map<ColorRole, Map<DrawStyle, ShapeStyle>> styles = new EnumMap<>(ColorRole.class);

    private final Set<ColorRole> roles = EnumSet.noneOf(ColorRole.class);

    /** Keeps the compiler from dropping the reads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private double prefetched;

    ColliderPainter(Clipper clipper, ShapePainter shapes, VisibleScene visible) {
        this.clipper = clipper;
        this.shapes = shapes;
        this.visible = visible;
        palette = visible.renderOptions().palette();
        staticColors = new StaticColors(visible);
        for (ColorRole role :
                List.of(ColorRole.STATIC, ColorRole.KINEMATIC, ColorRole.TRIGGER, ColorRole.SURFACE, ColorRole.ART)) {
            for (DrawStyle drawStyle : DrawStyle.values()) {
                styles.computeIfAbsent(role, key -> new EnumMap<>(DrawStyle.class))
                        .put(drawStyle, styleOf(role, palette.argb(role), drawStyle));
            }
        }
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

    /** Offers the faces that a graphics card could draw as they are. It has no cutting plane, and one colour for each shape. */
    void offerTo(StaticBatches batches) {
        RenderOptions options = visible.renderOptions();
        boolean tints = options.selection().size() > MAX_HIGHLIGHTS;
        for (Drawable drawable : options.cut().isOn() || options.staticColorBy() == StaticColorBy.SLOPE
                ? List.<Drawable>of()
                : visible.drawables()) {
            DrawStyle drawStyle = visible.drawStyleOf(drawable);
            int color = drawStyle != DrawStyle.HIDDEN && staticColors.applyTo(drawable.role())
                    ? staticColors.of(drawable)
                    : 0;
            if (drawStyle == DrawStyle.SOLID && drawable.role() != ColorRole.KINEMATIC && !drawable.isEndless()) {
                batches.offer(
                        drawable,
                        styleOf(
                                        drawable,
                                        drawStyle,
                                        color,
                                        tints && options.selection().contains(drawable.id()))
                                .color());
            }
        }
        batches.update(visible.drawables(), clipper.drawList);
    }

    /** Draws them, and returns the colour roles that the frame has, in view or not, for the legend. */
    Set<ColorRole> draw(StaticBatches batches) {
        long[] slopePaints = staticColors.slopePaints();
        List<Drawable> all = visible.drawables();
        clipper.obeyCut(true);
        for (int first = 0; first < all.size(); first += RUN) {
            int end = Math.min(all.size(), first + RUN);
            prefetch(all, first, end);
            for (int at = first; at < end; at++) {
                draw(all.get(at), batches, slopePaints);
            }
        }
        shapes.colorBySlope(NO_PAINTS);
        clipper.obeyCut(false);
        return roles;
    }

    /** A level's objects lie all over the heap. Read in loops that do nothing else, a run's cache misses overlap. */
    private void prefetch(List<Drawable> all, int first, int end) {
        for (int at = first; at < end; at++) {
            prefetched += all.get(at).solid().layer()
                    + all.get(at).centre().x()
                    + all.get(at).centre().z();
        }
        for (int at = first; at < end; at++) {
            Pose pose = all.get(at).pose();
            prefetched += pose.position().x()
                    + pose.position().z()
                    + pose.rotation().x()
                    + pose.rotation().w();
        }
    }

    private void draw(Drawable drawable, StaticBatches batches, long[] slopePaints) {
        DrawStyle drawStyle = visible.drawStyleOf(drawable);
        if (drawStyle == DrawStyle.HIDDEN) {
            return;
        }
        boolean isColored = staticColors.applyTo(drawable.role());
        int color = isColored ? staticColors.of(drawable) : 0;
        if (!isColored) {
            roles.add(drawable.role());
        }
        if (!isInView(drawable) || (drawStyle == DrawStyle.SEE_THROUGH && onlyBlursArt(drawable))) {
            return;
        }
        if (drawStyle == DrawStyle.SOLID) {
            solids.add(drawable);
        }
        boolean isSelected = isSelected(drawable);
        boolean isTinted = isSelected && visible.renderOptions().selection().size() > MAX_HIGHLIGHTS;
        ShapeStyle style = styleOf(drawable, drawStyle, color, isTinted);
        shapes.colorBySlope(isColored && !isTinted ? slopePaints : NO_PAINTS);
        boolean isOnCard = !clipper.drawList.retained.isEmpty() && batches.holds(drawable);
        int before = clipper.drawList.faceCount();
        shapes.draw(drawable.shape(), drawable.pose(), style, !(isOnCard && clipper.drawList.reliesOnCard));
        clipper.drawList.repeatedFaces += isOnCard ? clipper.drawList.faceCount() - before : 0;
        if (isSelected && !isTinted) {
            shapes.draw(drawable.shape(), drawable.pose(), highlight(palette));
        }
    }

    StaticColors staticColors() {
        return staticColors;
    }

    /** Returns the solid drawables that were drawn. */
    List<Drawable> solids() {
        return solids;
    }

    /** A collider too small for its edges to show would only paint over the art that stands for it. */
    private boolean onlyBlursArt(Drawable drawable) {
        return drawable.radius() * clipper.projection.scale(drawable.centre()) < shapes.shortestEdge()
                && visible.hasArtInside(drawable)
                && !isSelected(drawable);
    }

    private boolean isSelected(Drawable drawable) {
        Set<ColliderId> selection = visible.renderOptions().selection();
        return !selection.isEmpty() && selection.contains(drawable.id());
    }

    private boolean isInView(Drawable drawable) {
        return drawable.isEndless()
                || (clipper.projection.sees(drawable.centre(), drawable.radius())
                        && visible.renderOptions().cut().beyond(drawable.centre()) <= drawable.radius());
    }

    /** @param color the one that tells its layer, material or identity, or 0 for that of its role */
    private ShapeStyle styleOf(Drawable drawable, DrawStyle drawStyle, int color, boolean isTinted) {
        if (isTinted || color != 0) {
            return isTinted ? tinted(drawable, drawStyle) : styleOf(drawable.role(), color, drawStyle);
        }
        ShapeStyle backdrop =
                drawStyle == DrawStyle.SOLID && visible.isBackdrop(drawable) ? backdrops.get(drawable.role()) : null;
        if (backdrop != null) {
            return backdrop;
        }
        return Objects.requireNonNull(
                Objects.requireNonNull(styles.get(drawable.role())).get(drawStyle));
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
