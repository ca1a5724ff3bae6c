package dev.carom.views.internal.viewport.look;

import dev.carom.physics.ColliderId;
import java.util.Set;

/**
 * Every choice that changes how a frame looks, as one value that can cross threads.
 *
 * @param hiddenLayers a thing is hidden when all of its layers are among these bits
 * @param hiddenChannels those of a game's own drawings
 */
public record RenderOptions(
        Palette palette,
        Set<Overlay> overlays,
        ColorBy colorBy,
        StaticColorBy staticColorBy,
        ColliderStyle style,
        CutPlane cut,
        Set<ColliderId> hidden,
        int hiddenLayers,
        Set<ColliderId> selection,
        Set<String> hiddenChannels) {
    /** Hides no channel. */
    public RenderOptions(
            Palette palette,
            Set<Overlay> overlays,
            ColorBy colorBy,
            StaticColorBy staticColorBy,
            ColliderStyle style,
            CutPlane cut,
            Set<ColliderId> hidden,
            int hiddenLayers,
            Set<ColliderId> selection) {
        this(palette, overlays, colorBy, staticColorBy, style, cut, hidden, hiddenLayers, selection, Set.of());
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }

    public boolean hidesLayer(int layer) {
        return layer != 0 && (layer & ~hiddenLayers) == 0;
    }
}
