package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.scene.Scene;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.pick.Framing;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Takes images of the 3D view without a window, from any thread but the FX thread. The first call starts JavaFX, which the caller may then exit. */
public final class Shot implements AutoCloseable {

    private final Scene scene;
    private final ShotSettings settings;
    private @Nullable Viewport view;

    Shot(Scene scene, ShotSettings settings) {
        this.scene = scene;
        this.settings = settings;
        requireDisplay();
    }

    /**
     * Returns a frame of a scene as a PNG file's bytes.
     *
     * @throws UnsupportedOperationException if there is no display, with a message for the user
     */
    public static byte[] png(Frame frame, Scene scene, ShotSettings settings) throws IOException {
        BufferedImage image = new BufferedImage(settings.width(), settings.height(), BufferedImage.TYPE_INT_RGB);
        try (Shot shot = new Shot(scene, settings)) {
            image.getRaster().setDataElements(0, 0, settings.width(), settings.height(), shot.take(frame, ""));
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

    /** Returns a frame's pixels, with a caption in the corner. The first frame sets the camera. */
    int[] take(Frame frame, String caption) throws IOException {
        try {
            return CompletableFuture.completedFuture(frame)
                    .thenComposeAsync(shown -> show(shown, caption), Platform::runLater)
                    .join();
        } catch (CompletionException failure) {
            throw new IOException("The picture could not be drawn: " + failure.getCause(), failure);
        }
    }

    private CompletableFuture<int[]> show(Frame frame, String caption) {
        Viewport shown = view == null ? open(frame) : view;
        view = shown;
        shown.setCaption(caption);
        shown.show(frame);
        settings.view()
                .ifPresent(saved -> shown.options()
                        .selection()
                        .set(new HashSet<>(BookmarkViews.find(saved.selection(), frame.names()))));
        CompletableFuture<int[]> pixels = new CompletableFuture<>();
        shown.whenSettled(() -> pixels.completeAsync(() -> pixelsOf(shown), Platform::runLater));
        return pixels;
    }

    private Viewport open(Frame frame) {
        Viewport opened = new Viewport();
        opened.forbidDrafts();
        opened.options().adopt(settings.look());
        opened.options().hiddenLayers().set(settings.look().hiddenLayers());
        opened.options().hidden().set(settings.look().hidden());
        var unused = new javafx.scene.Scene(opened, settings.width(), settings.height());
        opened.resize(settings.width(), settings.height());
        opened.setScene(scene);
        opened.show(frame);
        settings.view().ifPresent(saved -> {
            opened.follow(frame.names().find(saved.follow()));
            Camera camera = BookmarkViews.camera(saved);
            opened.openWith(
                    opened.followed().isEmpty()
                            ? camera
                            : camera.withTarget(opened.camera().target(), camera.distance()));
        });
        settings.side().ifPresent(side -> {
            Camera camera = opened.camera().from(side);
            opened.setCamera(
                    settings.view().isPresent()
                            ? camera
                            : camera.frame(new Framing(opened.visibleScene()).everything()));
        });
        return opened;
    }

    private static int[] pixelsOf(Viewport view) {
        Image image = view.getScene().snapshot(null);
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    @Override
    public void close() {
        Platform.runLater(() -> Optional.ofNullable(view).ifPresent(Viewport::close));
    }
}
