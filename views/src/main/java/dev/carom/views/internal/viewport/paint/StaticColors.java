package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.PhysicsBody;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import dev.carom.views.internal.viewport.pick.Drawable;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Colours statics and surfaces by layer, material, slope or identity, and describes the colours in the legend. */
final class StaticColors {
    private static final int MAX_IN_LEGEND = 8;

    /** How far a colour is mixed toward the usual slate, so that bodies stand out from the level. */
    private static final double MUTING = 0.4;

    private static final int DEGREES_PER_STEP = 10;

    private final VisibleScene visible;
    private final Palette palette;
    private final StaticColorBy by;

    /** The layers and the materials met so far. A material maps to its index in the palette's series. */
    private final BitSet layers = new BitSet();

    private final Map<Material, Integer> materials = new LinkedHashMap<>();

    private record Material(double friction, double bounciness) {}

    StaticColors(VisibleScene visible) {
        this.visible = visible;
        palette = visible.renderOptions().palette();
        by = visible.renderOptions().staticColorBy();
    }

    boolean applyTo(ColorRole role) {
        return by != StaticColorBy.KIND && (role == ColorRole.STATIC || role == ColorRole.SURFACE);
    }

    /** Call it for every shown static, in view or not, so that a material keeps its colour as the camera moves. */
    int of(Drawable drawable) {
        return switch (by) {
            case KIND, SLOPE ->
                slopeColor(slopeStep(drawable.pose().rotation().rotate(Vec3.Y).y()));
            case COLLIDER -> hue(ColliderKeys.index(ColliderKeys.of(drawable.id())));
            case LAYER -> {
                int bit = Integer.numberOfTrailingZeros(drawable.solid().layer());
                layers.set(bit);
                yield layerColor(bit);
            }
            case MATERIAL ->
                visible.entryOf(drawable)
                        .map(entry -> hue(materials.computeIfAbsent(materialOf(entry), key -> materials.size())))
                        .orElse(palette.argb(ColorRole.STATIC));
        };
    }

    /** Returns a paint for each {@link #slopeStep}, or none if faces are not coloured by slope. */
    long[] slopePaints() {
        return IntStream.range(0, by == StaticColorBy.SLOPE ? Palette.RAMP_STEPS : 0)
                .mapToLong(step -> Paint.lit(slopeColor(step)))
                .toArray();
    }

    /** Returns the step of the colour ramp for the upward part of a normal. Walls and overhangs share the last. */
    static int slopeStep(double skyward) {
        double degrees = Math.toDegrees(Math.acos(Math.max(-1, Math.min(1, skyward))));
        return (int) Math.min(Palette.RAMP_STEPS - 1, Math.round(degrees / DEGREES_PER_STEP));
    }

    void describe(Annotations annotations) {
        if (by == StaticColorBy.SLOPE) {
            List<Integer> colors = IntStream.range(0, Palette.RAMP_STEPS)
                    .mapToObj(this::slopeColor)
                    .toList();
            annotations.legend().add(LegendEntry.ramp("Slope", colors, "0°", "80°+"));
        } else if (by == StaticColorBy.MATERIAL && materials.isEmpty()) {
            annotations.notes().add("No materials to show: they are read from an open scene's statics");
        }
        layers.stream()
                .limit(MAX_IN_LEGEND)
                .forEach(bit -> annotations.addLegend(
                        LegendEntry.Symbol.BLOCK,
                        bit == Integer.SIZE
                                ? "No layer"
                                : visible.frame().layerNames().getOrDefault(bit + 1, "Layer " + (bit + 1)),
                        layerColor(bit)));
        materials.entrySet().stream()
                .limit(MAX_IN_LEGEND)
                .forEach(each -> annotations.addLegend(
                        LegendEntry.Symbol.BLOCK,
                        "Friction " + ValueText.rounded(each.getKey().friction) + ", bounce "
                                + ValueText.rounded(each.getKey().bounciness),
                        hue(each.getValue())));
        if (Math.max(layers.cardinality(), materials.size()) > MAX_IN_LEGEND) {
            annotations.notes().add("The statics' colours repeat after the first " + MAX_IN_LEGEND);
        }
    }

    private static Material materialOf(SceneEntry entry) {
        PhysicsBody body = entry.get(PhysicsBody.class);
        return entry.find(CollisionSurface.class)
                .map(surface -> new Material(surface.friction(), surface.bounciness()))
                .orElse(new Material(body.friction(), body.bounciness()));
    }

    private int layerColor(int bit) {
        return bit == Integer.SIZE ? palette.argb(ColorRole.IDLE) : hue(bit);
    }

    private int slopeColor(int step) {
        return muted(palette.ramp(step / (Palette.RAMP_STEPS - 1.0)));
    }

    private int hue(int index) {
        return muted(palette.series(index));
    }

    private int muted(int color) {
        return Paint.mix(color, palette.argb(ColorRole.STATIC), MUTING);
    }
}
