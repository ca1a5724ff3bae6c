package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.physics.PhysicsLod;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each body its colour by the chosen measure, and says in the legend what the colours mean. */
final class BodyColors {
    private static final int MAX_LAYERS_NAMED = 12;

    private final Frame frame;
    private final FrameBodies bodies;
    private final Palette palette;
    private final ColorBy measure;

    /** The speed or the contact count at the top of the ramp. */
    private final double top;

    /** The last image's top is kept while it still fits, so that the colours do not flicker. */
    BodyColors(VisibleScene visible, double lastTop) {
        frame = visible.frame();
        bodies = frame.bodies();
        palette = visible.renderOptions().palette();
        ColorBy wanted = visible.renderOptions().colorBy();
        measure = CaptureNeeds.partFor(wanted).map(bodies::has).orElse(true) ? wanted : ColorBy.KIND;
        double highest = 0;
        for (int body = 0; body < bodies.count && (measure == ColorBy.SPEED || measure == ColorBy.CONTACTS); body++) {
            double amount = amount(body);
            highest = amount > highest && Double.isFinite(amount) ? amount : highest;
        }
        top = steadyTop(highest, lastTop);
    }

    /** Returns the top of a ramp that reaches a value: the last one, for as long as it fits. */
    static double steadyTop(double highest, double lastTop) {
        return highest <= lastTop && highest > lastTop / 4 ? lastTop : roundedUp(highest);
    }

    double top() {
        return top;
    }

    int of(int body) {
        if (bodies.is(body, FrameBodies.DISABLED)) {
            return palette.argb(ColorRole.ERROR);
        }
        return switch (measure) {
            case KIND -> palette.argb(ColorRole.BODY);
            case LAYER -> layerColor(bodies.layers[body]);
            case SPEED, CONTACTS -> palette.ramp(amount(body) / top);
            case HEALTH ->
                Float.isNaN(bodies.health[body]) ? palette.argb(ColorRole.IDLE) : palette.ramp(bodies.health[body]);
            case ISLAND -> islandColor(body);
            case LOD -> palette.series(bodies.lodTiers[body]);
            case SLEEP -> palette.argb(bodies.is(body, FrameBodies.ASLEEP) ? ColorRole.IDLE : ColorRole.BODY);
        };
    }

    List<LegendEntry> legend() {
        List<LegendEntry> entries = new ArrayList<>(
                switch (measure) {
                    case KIND -> List.of(ball("Body", palette.argb(ColorRole.BODY)));
                    case ISLAND ->
                        bodies.count > 0 && bodies.islands[0] == 0
                                ? List.of(ball("Body: this source reports no islands", palette.argb(ColorRole.IDLE)))
                                : List.of(
                                        ball("One hue for each island", palette.series(0)),
                                        ball("Asleep", dimmed(palette.series(0))));
                    case LAYER -> layers();
                    case SPEED -> List.of(ramp("Speed", "0", ValueText.rounded(top) + " m/s"));
                    case CONTACTS -> List.of(ramp("Contacts", "0", ValueText.rounded(top)));
                    case HEALTH ->
                        List.of(ramp("Health", "0", "full"), ball("No Health", palette.argb(ColorRole.IDLE)));
                    case LOD ->
                        IntStream.range(
                                        0,
                                        Math.max(
                                                1,
                                                frame.singleton(PhysicsLod.class)
                                                        .tiers()
                                                        .size()))
                                .mapToObj(tier -> ball("Tier " + tier, palette.series(tier)))
                                .toList();
                    case SLEEP ->
                        List.of(
                                ball("Awake", palette.argb(ColorRole.BODY)),
                                ball("Asleep", palette.argb(ColorRole.IDLE)));
                });
        int flags = 0;
        for (int body = 0; body < bodies.count; body++) {
            flags |= bodies.flags[body];
        }
        if ((flags & FrameBodies.DISABLED) != 0) {
            entries.add(ball("Disabled", palette.argb(ColorRole.ERROR)));
        }
        return entries;
    }

    /** Islands are numbered by entity, so a multiplicative hash keeps those of equal size from sharing a hue. */
    private int islandColor(int body) {
        int color = bodies.islands[body] == 0
                ? palette.argb(ColorRole.IDLE)
                : palette.series((bodies.islands[body] * 0x9E3779B9) >>> 29);
        return bodies.is(body, FrameBodies.ASLEEP) ? dimmed(color) : color;
    }

    private int dimmed(int color) {
        return Paint.mix(color, palette.argb(ColorRole.BACKGROUND), 0.5);
    }

    /** A body on several layers takes the colour of its lowest. */
    private int layerColor(int layer) {
        return layer == 0 ? palette.argb(ColorRole.IDLE) : palette.series(Integer.numberOfTrailingZeros(layer));
    }

    private List<LegendEntry> layers() {
        BitSet used = new BitSet();
        for (int body = 0; body < bodies.count; body++) {
            used.set(Integer.numberOfTrailingZeros(bodies.layers[body]));
        }
        return used.stream()
                .limit(MAX_LAYERS_NAMED)
                .mapToObj(bit -> bit == Integer.SIZE
                        ? ball("No layer", layerColor(0))
                        : ball(frame.layerNames().getOrDefault(bit + 1, "Layer " + (bit + 1)), layerColor(1 << bit)))
                .toList();
    }

    private double amount(int body) {
        if (measure == ColorBy.CONTACTS) {
            return bodies.contactCounts[body];
        }
        float[] at = bodies.velocities;
        return Math.sqrt(at[3 * body] * at[3 * body]
                + at[3 * body + 1] * at[3 * body + 1]
                + at[3 * body + 2] * at[3 * body + 2]);
    }

    private LegendEntry ramp(String label, String low, String high) {
        List<Integer> colors = IntStream.range(0, Palette.RAMP_STEPS)
                .mapToObj(step -> palette.ramp(step / (Palette.RAMP_STEPS - 1.0)))
                .toList();
        return LegendEntry.ramp(label, colors, low, high);
    }

    private static LegendEntry ball(String label, int color) {
        return LegendEntry.of(LegendEntry.Symbol.BALL, label, color);
    }

    /** Returns the next of 1, 2, 5, 10, 20 and so on. */
    static double roundedUp(double value) {
        double decade = Math.pow(10, Math.floor(Math.log10(Math.max(1, value))));
        return decade * (value <= decade ? 1 : value <= 2 * decade ? 2 : value <= 5 * decade ? 5 : 10);
    }
}
