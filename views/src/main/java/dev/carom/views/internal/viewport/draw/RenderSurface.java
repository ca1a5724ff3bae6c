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

    private final Group node = new Group();
    private final @Nullable MeshSurface meshes;
    private final Raster raster = new Raster();
    private final ImageView image = new ImageView();
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private boolean rasterized;

    /** Without JavaFX 3D, every image is rasterized. */
    public RenderSurface(boolean has3d) {
        meshes = has3d ? new MeshSurface() : null;

        node.getChildren().add(image);
        if (meshes != null) {
            node.getChildren().add(meshes.node);
        }
        node.setManaged(false);
        node.setMouseTransparent(true);
    }

    public Node node() {
        return node;
    }

    public void prepare(DrawList drawList) {
        // The way back is lower, so that a scene near the limit does not switch to and fro.
        int limit = rasterized ? MAX_TRIANGLES * 3 / 4 : MAX_TRIANGLES;
        rasterized = meshes == null || drawList.triangleCount() > limit || !meshes.prepare(drawList);
        if (rasterized) {
            raster.draw(drawList);
        }
    }

    public void present(DrawList drawList) {
        image.setVisible(rasterized);
        if (rasterized) {
            presentRaster();
        }
        if (meshes != null) {
            meshes.node.setVisible(!rasterized);
            if (!rasterized) {
                meshes.present(drawList);
            }
        }
    }

    private void presentRaster() {
        if (buffer == null || buffer.getWidth() != raster.width() || buffer.getHeight() != raster.height()) {
            IntBuffer pixels = IntBuffer.allocate(raster.pixels().length);
            buffer = new PixelBuffer<>(raster.width(), raster.height(), pixels, PixelFormat.getIntArgbPreInstance());
            image.setImage(new WritableImage(buffer));
        }
        buffer.updateBuffer(target -> {
            target.getBuffer().put(0, raster.pixels());
            return null;
        });
    }
}
