package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.scene.Scene;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import dev.carom.views.internal.viewport.paint.CaptureNeeds;
import dev.carom.views.internal.viewport.pick.Framing;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;

/** Takes an image of the 3D view without a window. The first call starts JavaFX, which the caller may then exit. */
public final class Shot {
    /** The longest side that graphics drivers can be counted on to draw, in pixels. */
    private static final int MAX_PIXELS = 4096;

    private static final int MIN_PIXELS = 16;

    /** What is drawn whatever is asked for: without these there would be no scene to see. */
    private static final Set<Overlay> ALWAYS = EnumSet.of(Overlay.BODIES, Overlay.GRID, Overlay.LEGEND);

    private Shot() {}

    /**
     * How a shot looks.
     *
     * @param side an orthographic view to take, or none for the view in which the window opens the scene
     */
    public record Settings(
            int width,
            int height,
            Palette palette,
            Set<Overlay> overlays,
            ColorBy colorBy,
            ColliderStyle style,
            Optional<Side> side) {
        public static final Settings DEFAULT = new Settings(
                1280,
                720,
                Palette.DARK,
                Arrays.stream(Overlay.values()).filter(Overlay::isOnAtFirst).collect(Collectors.toSet()),
                ColorBy.KIND,
                ColliderStyle.CUTAWAY,
                Optional.empty());

        public Settings {
            if (Math.min(width, height) < MIN_PIXELS || Math.max(width, height) > MAX_PIXELS) {
                throw new IllegalArgumentException("A picture's sides must be from " + MIN_PIXELS + " to " + MAX_PIXELS
                        + " pixels, but they are " + width + " and " + height);
            }
            overlays = Set.copyOf(overlays);
        }

        public Settings withSize(int width, int height) {
            return new Settings(width, height, palette, overlays, colorBy, style, side);
        }

        public Settings withPalette(Palette palette) {
            return new Settings(width, height, palette, overlays, colorBy, style, side);
        }

        /** Shows these, the bodies, the grid and the legend. Colliders bring the triggers and surfaces with them. */
        public Settings showing(Collection<Overlay> wanted) {
            Set<Overlay> shown = EnumSet.copyOf(ALWAYS);
            shown.addAll(wanted);
            if (shown.contains(Overlay.COLLIDERS)) {
                shown.addAll(List.of(Overlay.TRIGGERS, Overlay.SURFACES));
            }
            return new Settings(width, height, palette, shown, colorBy, style, side);
        }

        public Settings withColorBy(ColorBy colorBy) {
            return new Settings(width, height, palette, overlays, colorBy, style, side);
        }

        public Settings withStyle(ColliderStyle style) {
            return new Settings(width, height, palette, overlays, colorBy, style, side);
        }

        public Settings from(Side side) {
            return new Settings(width, height, palette, overlays, colorBy, style, Optional.of(side));
        }

        /** Returns what the frame to be drawn must hold. */
        public FrameRequest interest() {
            return new FrameRequest(CaptureNeeds.of(renderOptions()), List.of());
        }

        private RenderOptions renderOptions() {
            return new RenderOptions(
                    palette, overlays, colorBy, StaticColorBy.KIND, style, CutPlane.NONE, Set.of(), 0, Set.of());
        }
    }

    /**
     * Returns a frame of a scene as a PNG file's bytes. It must not be called on the FX thread.
     *
     * @throws UnsupportedOperationException if there is no display, with a message for the user
     */
    public static byte[] png(Frame frame, Scene scene, Settings settings) throws IOException {
        requireDisplay();
        CompletableFuture<int[]> pixels = new CompletableFuture<>();
        CompletableFuture.runAsync(() -> take(frame, scene, settings, pixels), Platform::runLater)
                .exceptionally(failure -> {
                    pixels.completeExceptionally(failure);
                    return null;
                });
        BufferedImage image = new BufferedImage(settings.width(), settings.height(), BufferedImage.TYPE_INT_RGB);
        try {
            image.getRaster().setDataElements(0, 0, settings.width(), settings.height(), pixels.join());
        } catch (CompletionException failure) {
            throw new IOException("The picture could not be drawn: " + failure.getCause(), failure);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /**
     * Starts JavaFX if it is not running. Call it before a long simulation, to fail early.
     *
     * @throws UnsupportedOperationException if there is no display, with a message for the user
     */
    public static void requireDisplay() {
        try {
            FxRuntime.start();
        } catch (UnsupportedOperationException noDisplay) {
            throw new UnsupportedOperationException(
                    "A picture needs a display, and there is none. On a server, put xvfb-run before the command.",
                    noDisplay);
        }
    }

    private static void take(Frame frame, Scene scene, Settings settings, CompletableFuture<int[]> result) {
        Viewport view = new Viewport();
        ViewOptions options = view.options();
        options.palette().set(settings.palette());
        options.colorBy().set(settings.colorBy());
        options.style().set(settings.style());
        Arrays.stream(Overlay.values())
                .forEach(overlay ->
                        options.shown(overlay).set(settings.overlays().contains(overlay)));
        javafx.scene.Scene stage = new javafx.scene.Scene(view, settings.width(), settings.height());
        view.resize(settings.width(), settings.height());
        view.setScene(scene);
        view.show(frame);
        settings.side()
                .ifPresent(side ->
                        view.setCamera(view.camera().from(side).frame(new Framing(view.visibleScene()).everything())));
        view.whenSettled(() -> result.completeAsync(() -> pixelsOf(stage, view), Platform::runLater));
    }

    private static int[] pixelsOf(javafx.scene.Scene stage, Viewport view) {
        Image image = stage.snapshot(null);
        view.close();
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }
}
