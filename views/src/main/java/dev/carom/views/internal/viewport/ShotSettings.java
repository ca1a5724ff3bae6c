package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.scene.internal.Bookmark;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import dev.carom.views.internal.viewport.paint.CaptureNeeds;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a shot looks.
 *
 * @param view a bookmark's camera and selection, or none for the view in which the window opens the scene
 * @param side an orthographic view to take
 */
public record ShotSettings(
        int width, int height, RenderOptions look, Optional<Bookmark.View> view, Optional<Side> side) {
    /** The longest side that graphics drivers can be counted on to draw, in pixels. */
    private static final int MAX_PIXELS = 4096;

    private static final int MIN_PIXELS = 16;

    public static final ShotSettings DEFAULT = new ShotSettings(
            1280,
            720,
            new RenderOptions(
                    Palette.DARK,
                    Arrays.stream(Overlay.values()).filter(Overlay::isOnAtFirst).collect(Collectors.toSet()),
                    ColorBy.KIND,
                    StaticColorBy.KIND,
                    ColliderStyle.CUTAWAY,
                    CutPlane.NONE,
                    Set.of(),
                    0,
                    Set.of()),
            Optional.empty(),
            Optional.empty());

    public ShotSettings {
        if (Math.min(width, height) < MIN_PIXELS || Math.max(width, height) > MAX_PIXELS) {
            throw new IllegalArgumentException("A picture's sides must be from " + MIN_PIXELS + " to " + MAX_PIXELS
                    + " pixels, but they are " + width + " and " + height);
        }
    }

    public ShotSettings withSize(int width, int height) {
        return new ShotSettings(width, height, look, view, side);
    }

    /** Takes a bookmark's camera, selection and options. */
    public ShotSettings at(Bookmark.View saved) {
        return new ShotSettings(width, height, BookmarkViews.options(saved, look), Optional.of(saved), side);
    }

    public ShotSettings withPalette(Palette palette) {
        return with(palette, look.overlays(), look.colorBy(), look.style());
    }

    /** Shows these, the bodies, the grid and the legend. Colliders bring the triggers and surfaces with them. */
    public ShotSettings showing(Collection<Overlay> wanted) {
        Set<Overlay> shown = EnumSet.of(Overlay.BODIES, Overlay.GRID, Overlay.LEGEND);
        shown.addAll(wanted);
        if (shown.contains(Overlay.COLLIDERS)) {
            shown.addAll(List.of(Overlay.TRIGGERS, Overlay.SURFACES));
        }
        return showingOnly(shown);
    }

    public ShotSettings showingOnly(Set<Overlay> shown) {
        return with(look.palette(), shown, look.colorBy(), look.style());
    }

    public ShotSettings withColorBy(ColorBy colorBy) {
        return with(look.palette(), look.overlays(), colorBy, look.style());
    }

    public ShotSettings withStyle(ColliderStyle style) {
        return with(look.palette(), look.overlays(), look.colorBy(), style);
    }

    public ShotSettings from(Side side) {
        return new ShotSettings(width, height, look, view, Optional.of(side));
    }

    /** Returns what the frames to be drawn must hold. */
    public FrameRequest interest() {
        return new FrameRequest(CaptureNeeds.of(look), List.of());
    }

    private ShotSettings with(Palette palette, Set<Overlay> overlays, ColorBy colorBy, ColliderStyle style) {
        return new ShotSettings(
                width,
                height,
                new RenderOptions(
                        palette,
                        overlays,
                        colorBy,
                        look.staticColorBy(),
                        style,
                        look.cut(),
                        look.hidden(),
                        look.hiddenLayers(),
                        look.selection()),
                view,
                side);
    }
}
