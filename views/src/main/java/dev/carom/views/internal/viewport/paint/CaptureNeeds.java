package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Maps render options to the optional frame parts they need, so that the others are not captured. */
public final class CaptureNeeds {
    private static final Map<Overlay, FrameRequest.Part> BY_OVERLAY = Map.of(
            Overlay.BODIES,
            FrameRequest.Part.ROTATIONS,
            Overlay.CELLS,
            FrameRequest.Part.CELLS,
            Overlay.JOINTS,
            FrameRequest.Part.JOINTS,
            Overlay.CENTERS,
            FrameRequest.Part.MASS_CENTERS,
            Overlay.CONTACTS,
            FrameRequest.Part.CONTACTS,
            Overlay.NORMALS,
            FrameRequest.Part.CONTACTS,
            Overlay.VELOCITIES,
            FrameRequest.Part.VELOCITIES,
            Overlay.CASTS,
            FrameRequest.Part.CASTS,
            Overlay.NAVIGATION,
            FrameRequest.Part.NAVIGATION,
            Overlay.TRAILS,
            FrameRequest.Part.TRAILS);

    private CaptureNeeds() {}

    public static Set<FrameRequest.Part> of(RenderOptions options) {
        Set<FrameRequest.Part> parts = EnumSet.noneOf(FrameRequest.Part.class);
        options.overlays().stream()
                .filter(BY_OVERLAY::containsKey)
                .map(BY_OVERLAY::get)
                .forEach(parts::add);
        partFor(options.colorBy()).ifPresent(parts::add);
        if (options.hiddenLayers() != 0) {
            parts.add(FrameRequest.Part.LAYERS);
        }
        return parts;
    }

    static Optional<FrameRequest.Part> partFor(ColorBy measure) {
        return switch (measure) {
            case KIND, SLEEP -> Optional.empty();
            case ISLAND -> Optional.of(FrameRequest.Part.ISLANDS);
            case LAYER -> Optional.of(FrameRequest.Part.LAYERS);
            case SPEED -> Optional.of(FrameRequest.Part.VELOCITIES);
            case CONTACTS, HEALTH, LOD -> Optional.of(FrameRequest.Part.BODY_STATE);
        };
    }
}
