package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.scene.Scene;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.Picture;
import dev.carom.views.internal.viewport.draw.Screen;
import dev.carom.views.internal.viewport.look.Look;
import dev.carom.views.internal.viewport.look.Sketch;
import dev.carom.views.internal.viewport.paint.Painter;
import dev.carom.views.internal.viewport.paint.Remarks;
import dev.carom.views.internal.viewport.pick.Framing;
import dev.carom.views.internal.viewport.pick.Scenery;
import dev.carom.views.internal.viewport.pick.Sight;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Paints on its own thread, one picture at a time, and only when asked. Its methods are for the FX thread. */
final class Renderer implements AutoCloseable {
    /**
     * All that one picture is made from.
     *
     * @param opens whether the camera only gives the size, and the frame is to be framed as a newly opened scene
     */
    record Order(Frame frame, Scene scene, Camera camera, boolean opens, Look look, List<Sketch> sketches) {
        Order seenBy(Camera other) {
            return new Order(frame, scene, other, opens, look, sketches);
        }
    }

    private final Screen screen;
    private final Supplier<Order> orders;
    private final BiConsumer<Order, Remarks> onShown;
    private final Painter painter = new Painter();
    private final Picture picture = new Picture();

    /** Its thread ends when idle, so a view that was never closed keeps none. */
    private final ExecutorService thread =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread painting = new Thread(task, "carom-painter");
                painting.setDaemon(true);
                return painting;
            });

    private final Queue<Runnable> waiting = new ArrayDeque<>();

    private volatile Scenery scenery = Scenery.EMPTY;
    private @Nullable Order inHand;
    private boolean wanted;
    private long shownCount;

    Renderer(Screen screen, Supplier<Order> orders, BiConsumer<Order, Remarks> onShown) {
        this.screen = screen;
        this.orders = orders;
        this.onShown = onShown;
    }

    /** Asks for a new picture. All changes made before the FX thread is next idle go into one. */
    void invalidate() {
        if (!wanted && inHand == null) {
            Platform.runLater(this::start);
        }
        wanted = true;
    }

    boolean isIdle() {
        return !wanted && inHand == null;
    }

    void whenIdle(Runnable task) {
        waiting.add(task);
        invalidate();
    }

    long shownCount() {
        return shownCount;
    }

    /** Returns the frame whose buffers the painter is reading. */
    Optional<Frame> frameInUse() {
        return Optional.ofNullable(inHand).map(Order::frame);
    }

    /** Any thread may call this. Two at once at worst do the same work twice. */
    Sight sightOf(Order order) {
        Scenery next = scenery.next(order.frame(), order.scene());
        scenery = next;
        return new Sight(order.frame(), next, order.camera(), order.look());
    }

    @Override
    public void close() {
        thread.shutdown();
    }

    private void start() {
        wanted = false;
        if (!thread.isShutdown()) {
            Order order = orders.get();
            inHand = order;
            thread.execute(() -> paint(order));
        }
    }

    private void paint(Order order) {
        try {
            Order aimed = order.opens() ? order.seenBy(new Framing(sightOf(order)).opening()) : order;
            Remarks remarks = painter.paint(sightOf(aimed), order.sketches(), picture);
            screen.prepare(picture);
            Platform.runLater(() -> finish(aimed, remarks, true));
        } catch (RuntimeException | Error failure) {
            // The last picture stays, with the reason on it, and the next change tries again.
            Remarks remarks = new Remarks(List.of(), List.of("This frame could not be drawn: " + failure), List.of());
            Platform.runLater(() -> finish(order, remarks, false));
        }
    }

    private void finish(Order order, Remarks remarks, boolean isWhole) {
        try {
            if (isWhole) {
                screen.present(picture);
                shownCount++;
            }
            onShown.accept(order, remarks);
        } finally {
            inHand = null;
            if (wanted) {
                start();
            }
            while (isIdle() && !waiting.isEmpty()) {
                waiting.remove().run();
            }
        }
    }
}
