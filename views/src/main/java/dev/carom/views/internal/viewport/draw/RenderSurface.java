package dev.carom.views.internal.viewport.draw;

import java.nio.IntBuffer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/**
 * Shows images, by whichever way is quicker. {@link #prepare} runs on a background thread and {@link #present} on the
 * FX thread, strictly in turn.
 */
public final class RenderSurface {
    /** An image with more triangles is rasterized. JavaFX takes about 10 ms to accept this many. */
    private static final int MAX_TRIANGLES = 14_000;

    /** Rasterizing would have to draw the retained meshes too, so each so many of their triangles raise the limit by one. */
    private static final int RETAINED_PER_TRIANGLE = 10;

    private static final int MAX_EXTRA_TRIANGLES = 50_000;

    private final Group node = new Group();
    private final @Nullable MeshSurface meshes;
    private final Raster raster = new Raster();
    private final ImageView image = new ImageView();
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private final boolean hasCard;
    private boolean rasterized;
    private double rasterScale = 1;
    private boolean fitsWithCard = true;

    /** Without JavaFX 3D, every image is rasterized. */
    public RenderSurface(GraphicsDriver driver) {
        hasCard = driver == GraphicsDriver.CARD;
        meshes = driver != GraphicsDriver.NONE ? new MeshSurface() : null;

        if (meshes != null) {
            node.getChildren().add(meshes.node);
        }
        node.getChildren().add(image);
        node.setManaged(false);
        node.setMouseTransparent(true);
    }

    public Node node() {
        return node;
    }

    public boolean hasCard() {
        return hasCard;
    }

    /** Tells whether the last image was light enough, but for its retained meshes, to be drawn on the card. */
    public boolean fitsWithCard() {
        return fitsWithCard;
    }

    /**
     * Makes an image ready to be shown, unless it relies on the card and must be rasterized. It must then be painted whole.
     *
     * @param outputScale the screen's pixels for each of the image's, each way
     */
    public boolean prepare(DrawList drawList, double outputScale) {
        int retained = drawList.retained.stream()
                .filter(DrawList.Retained::isShown)
                .mapToInt(each -> each.mesh().faceCount())
                .sum();
        int most = MAX_TRIANGLES + Math.min(MAX_EXTRA_TRIANGLES, retained / RETAINED_PER_TRIANGLE);
        // The way back is lower, so that a scene near the limit does not switch to and fro.
        int limit = rasterized ? most * 3 / 4 : most;
        fitsWithCard = drawList.triangleCount() - drawList.repeatedFaces <= limit;
        boolean isWhole = !drawList.reliesOnCard || retained == 0;
        rasterized = meshes == null || drawList.triangleCount() > limit || !meshes.prepare(drawList);
        if (rasterized && isWhole) {
            // A software driver has no time to spare for the pixels of a dense screen.
            rasterScale = hasCard ? outputScale : 1;
            if (rasterScale != 1) {
                drawList.magnify((float) rasterScale);
            }
            raster.draw(drawList);
        }
        return isWhole || !rasterized;
    }

    public void present(DrawList drawList) {
        image.setVisible(rasterized);
        if (rasterized) {
            presentRaster();
        }
        if (meshes != null) {
            meshes.node.setVisible(!rasterized || !drawList.retained.isEmpty());
            meshes.present(drawList, !rasterized);
        }
    }

    private void presentRaster() {
        if (buffer == null || buffer.getWidth() != raster.width() || buffer.getHeight() != raster.height()) {
            IntBuffer pixels = IntBuffer.allocate(raster.pixels().length);
            buffer = new PixelBuffer<>(raster.width(), raster.height(), pixels, PixelFormat.getIntArgbPreInstance());
            image.setImage(new WritableImage(buffer));
        }
        image.setFitWidth(raster.width() / rasterScale);
        image.setFitHeight(raster.height() / rasterScale);
        buffer.updateBuffer(target -> {
            target.getBuffer().put(0, raster.pixels());
            return null;
        });
    }
}
