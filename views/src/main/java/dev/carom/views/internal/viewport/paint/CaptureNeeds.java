package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Interest;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Says which optional parts of a frame a look draws, so that the debugger need not capture the others. */
public final class CaptureNeeds {
    private static final Map<Overlay, Interest.Part> BY_OVERLAY = Map.of(
            Overlay.BODIES, Interest.Part.ROTATIONS,
            Overlay.CELLS, Interest.Part.CELLS,
            Overlay.CONTACTS, Interest.Part.CONTACTS,
            Overlay.NORMALS, Interest.Part.CONTACTS,
            Overlay.VELOCITIES, Interest.Part.VELOCITIES,
            Overlay.CASTS, Interest.Part.CASTS,
            Overlay.NAVIGATION, Interest.Part.NAVIGATION,
            Overlay.TRAILS, Interest.Part.TRAILS);

    private CaptureNeeds() {}

    public static Set<Interest.Part> of(RenderOptions renderOptions) {
        Set<Interest.Part> parts = EnumSet.noneOf(Interest.Part.class);
        renderOptions.overlays().stream()
                .filter(BY_OVERLAY::containsKey)
                .map(BY_OVERLAY::get)
                .forEach(parts::add);
        partFor(renderOptions.colorBy()).ifPresent(parts::add);
        if (renderOptions.hiddenLayers() != 0) {
            parts.add(Interest.Part.LAYERS);
        }
        return parts;
    }

    static Optional<Interest.Part> partFor(ColorBy measure) {
        return switch (measure) {
            case KIND, SLEEP -> Optional.empty();
            case LAYER -> Optional.of(Interest.Part.LAYERS);
            case SPEED -> Optional.of(Interest.Part.VELOCITIES);
            case CONTACTS, HEALTH, LOD -> Optional.of(Interest.Part.BODY_STATE);
        };
    }
}
