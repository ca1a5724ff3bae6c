package dev.carom.views.internal.viewport.paint;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.Tone;
import dev.carom.views.internal.viewport.pick.Finish;
import dev.carom.views.internal.viewport.pick.Prop;
import dev.carom.views.internal.viewport.pick.Sight;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws the colliders, triggers, surfaces and art that are in view, each in the coat that its finish asks for. */
final class PropPainter {
    /** More selected things than this are tinted, but not outlined through everything else. */
    static final int MOST_HIGHLIGHTS = 2000;

    private final Pen pen;
    private final ShapePainter shapes;
    private final Sight sight;
    private final Palette palette;
    private final Map<Tone, Coat> backdrops = new EnumMap<>(Tone.class);
    private final List<Prop> solids = new ArrayList<>();
    private final Map<Tone, Map<Finish, Coat>> coats = new EnumMap<>(Tone.class);

    PropPainter(Pen pen, ShapePainter shapes, Sight sight) {
        this.pen = pen;
        this.shapes = shapes;
        this.sight = sight;
        palette = sight.look().palette();
        // Floors and outer walls recede toward the background, so that what stands before them stands out.
        for (Tone tone : List.of(Tone.STATIC, Tone.SURFACE)) {
            backdrops.put(
                    tone, coat(tone, Paint.mix(palette.argb(tone), palette.argb(Tone.BACKGROUND), 0.52), Finish.SOLID));
        }
    }

    private static Coat highlight(Palette palette) {
        int color = palette.argb(Tone.SELECTION);
        return Coat.glass(color, 0, color, 1).withEdges(2, true);
    }

    /** Returns the tones that the frame has, in view or not, for the legend. */
    Set<Tone> draw() {
        Set<Tone> tones = EnumSet.noneOf(Tone.class);
        Set<ColliderId> selection = sight.look().selection();

        pen.obeyCut(true);
        for (Prop prop : sight.props()) {
            Finish finish = sight.finishOf(prop);
            if (finish == Finish.HIDDEN) {
                continue;
            }
            tones.add(prop.tone());
            if (isInView(prop)) {
                if (finish == Finish.SOLID) {
                    solids.add(prop);
                }
                boolean isSelected = !selection.isEmpty() && selection.contains(prop.id());
                shapes.draw(prop.shape(), prop.pose(), isSelected ? selectedCoat(prop, finish) : coat(prop, finish));
                if (isSelected && selection.size() <= MOST_HIGHLIGHTS) {
                    shapes.draw(prop.shape(), prop.pose(), highlight(palette));
                }
            }
        }
        pen.obeyCut(false);
        return tones;
    }

    /** Returns the solid props that were drawn. */
    List<Prop> solids() {
        return solids;
    }

    private boolean isInView(Prop prop) {
        return prop.isEndless()
                || (pen.lens.sees(prop.centre(), prop.radius())
                        && sight.look().cut().beyond(prop.centre()) <= prop.radius());
    }

    private Coat coat(Prop prop, Finish finish) {
        Coat backdrop = finish == Finish.SOLID && sight.isBackdrop(prop) ? backdrops.get(prop.tone()) : null;
        if (backdrop != null) {
            return backdrop;
        }
        return coats.computeIfAbsent(prop.tone(), tone -> new EnumMap<>(Finish.class))
                .computeIfAbsent(finish, key -> coat(prop.tone(), palette.argb(prop.tone()), finish));
    }

    private Coat selectedCoat(Prop prop, Finish finish) {
        if (sight.look().selection().size() > MOST_HIGHLIGHTS) {
            return coat(prop.tone(), Paint.mix(palette.argb(prop.tone()), palette.argb(Tone.SELECTION), 0.6), finish);
        }
        return coat(prop, finish);
    }

    private Coat coat(Tone tone, int color, Finish finish) {
        int edge = tone == Tone.TRIGGER ? color : Paint.mix(color, palette.argb(Tone.TEXT), 0.35);
        return switch (finish) {
            case SOLID -> Coat.solid(Coat.Fill.SOLID, color, palette);
            case PARTLY_OPEN -> Coat.solid(Coat.Fill.PARTLY_OPEN, color, palette);
            case OPEN -> Coat.glass(color, 0.065, edge, 0.48);
            case SEE_THROUGH -> Coat.glass(color, 0.17, edge, 0.8);
            case OUTLINED, HIDDEN -> Coat.glass(color, 0, edge, 0.9);
        };
    }
}
