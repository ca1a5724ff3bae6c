package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameSink;
import dev.carom.physics.PhysicsConfig;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Counts;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.Supplier;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws a range of ticks into a looping GIF that plays in real time. It must not be used on the FX thread. */
public final class GifAnimation implements FrameSink, AutoCloseable {
    private static final double MAX_FRAME_RATE = 30;

    /** A longer range gets fewer frames a second. */
    private static final int MAX_FRAMES = 450;

    /** In hundredths of a second. Browsers slow a shorter delay down to ten. */
    private static final int MIN_DELAY = 2;

    private static final int LAST_DELAY = 100;
    private static final int MAX_DELAY = 0xFFFF;

    private final Shot shot;
    private final ShotSettings settings;
    private final long from;
    private final long to;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private int[] previous = {};
    private long due;

    /** @throws UnsupportedOperationException if there is no display, with a message for the user */
    public GifAnimation(Scene scene, ShotSettings settings, long from, long to) throws IOException {
        this.settings = settings;
        this.from = from;
        this.to = to;
        due = from;
        shot = new Shot(scene, settings);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    @Override
    public void offer(long tick, Supplier<Frame> frames) {
        if (tick < due) {
            return;
        }
        Frame frame = frames.get();
        double tickRate = frame.singleton(PhysicsConfig.class).tickRate();
        due = Math.min(
                to, tick + (long) Math.ceil(Math.max(tickRate / MAX_FRAME_RATE, (double) (to - from) / MAX_FRAMES)));
        // Rounding the times, not their difference, keeps the errors from adding up.
        long delay = Math.round(100 * (due - from) / tickRate) - Math.round(100 * (tick - from) / tickRate);
        try {
            write(
                    shot.take(frame, "Tick " + Counts.text(tick)),
                    tick == to ? LAST_DELAY : Math.max(MIN_DELAY, Math.min(MAX_DELAY, delay)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the file's bytes, once the last tick has been offered. */
    public byte[] finish() throws IOException {
        writer.endWriteSequence();
        stream.close();
        return bytes.toByteArray();
    }

    /** Pixels that did not change are left transparent, which keeps the file small and gives the others the whole palette. */
    private void write(int[] pixels, long delay) throws IOException {
        int[] changed = pixels.clone();
        for (int at = 0; at < previous.length; at++) {
            changed[at] = pixels[at] == previous[at] ? 0 : pixels[at];
        }
        // ImageIO cannot make a palette for an image that is transparent all over.
        changed[0] = pixels[0];
        BufferedImage image = new BufferedImage(settings.width(), settings.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, settings.width(), settings.height(), changed);
        writer.writeToSequence(new IIOImage(image, null, metadata(image, delay)), null);
        previous = pixels;
    }

    private IIOMetadata metadata(BufferedImage image, long delay) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        Long.toString(delay))));
        if (previous.length == 0) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }

    @Override
    public void close() {
        shot.close();
        writer.dispose();
    }
}
