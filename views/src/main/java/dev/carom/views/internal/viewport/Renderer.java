package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.scene.Scene;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.DrawList;
import dev.carom.views.internal.viewport.draw.RenderSurface;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.paint.Annotations;
import dev.carom.views.internal.viewport.paint.Painter;
import dev.carom.views.internal.viewport.pick.Drawables;
import dev.carom.views.internal.viewport.pick.Framing;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;

/** Paints on its own thread, one image at a time, and only when asked. Its methods are for the FX thread. */
final class Renderer implements AutoCloseable {
    /**
     * All that one image is made from.
     *
     * @param opens whether the camera only gives the size, and the frame is to be framed as a newly opened scene
     */
    record Request(
            Frame frame,
            Scene scene,
            Camera camera,
            boolean opens,
            RenderOptions renderOptions,
            List<DebugDraw> debugDraws,
            double outputScale) {
        Request seenBy(Camera other) {
            return new Request(frame, scene, other, opens, renderOptions, debugDraws, outputScale);
        }
    }

    private enum Outcome {
        FINE,
        DRAFT,
        /** More is on its way to the graphics card. */
        UNFINISHED,
        FAILED
    }

    /** So long after a draft, a fine image is painted. */
    private static final Duration REST = Duration.millis(250);

    private final RenderSurface surface;
    private final Supplier<Request> requests;
    private final BiConsumer<Request, Annotations> onShown;
    private final Painter painter = new Painter();
    private final DrawList drawList = new DrawList();

    /** Its thread ends when idle, so a view that was never closed keeps none. */
    private final ExecutorService thread =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread painting = new Thread(task, "carom-painter");
                painting.setDaemon(true);
                return painting;
            });

    private final Queue<Runnable> waiting = new ArrayDeque<>();

    private volatile Drawables drawables = Drawables.EMPTY;
    /** Whether the painter reads a frame, and whether its image is yet to be finished. */
    private boolean isPainting;

    private boolean inProgress;
    private final PauseTransition refinement = new PauseTransition(REST);
    private boolean allowsDrafts = true;
    private Camera lastCamera = Camera.DEFAULT;

    /** Whether the next image was asked for before the last was done, as in a drag. */
    private boolean isBehind;

    private boolean isRefining;
    private boolean wanted;
    private long shownCount;

    Renderer(RenderSurface surface, Supplier<Request> requests, BiConsumer<Request, Annotations> onShown) {
        this.surface = surface;
        this.requests = requests;
        this.onShown = onShown;
        refinement.setOnFinished(event -> {
            if (isBetweenImages()) {
                isRefining = true;
                start();
            }
        });
    }

    /** Asks for a new image. All changes made before the FX thread is next idle go into one. */
    void invalidate() {
        if (!wanted && !inProgress) {
            Platform.runLater(this::start);
        }
        wanted = true;
    }

    /** Makes every image a fine one, for a view whose images are saved. */
    void forbidDrafts() {
        allowsDrafts = false;
    }

    boolean isIdle() {
        return isBetweenImages() && refinement.getStatus() == Animation.Status.STOPPED;
    }

    private boolean isBetweenImages() {
        return !wanted && !inProgress;
    }

    void whenIdle(Runnable task) {
        waiting.add(task);
        invalidate();
    }

    long shownCount() {
        return shownCount;
    }

    boolean isPainting() {
        return isPainting;
    }

    /** Any thread may call this. Two at once at worst do the same work twice. */
    VisibleScene visibleSceneOf(Request request) {
        Drawables next = drawables.next(request.frame(), request.scene());
        drawables = next;
        return new VisibleScene(request.frame(), next, request.camera(), request.renderOptions());
    }

    @Override
    public void close() {
        thread.shutdown();
        refinement.stop();
    }

    private void start() {
        wanted = false;
        if (!thread.isShutdown()) {
            Request request = requests.get();
            inProgress = true;
            isPainting = true;
            boolean isMoving = isBehind
                    || !request.camera().equals(lastCamera)
                    || request.frame().status().mode() == RunStatus.Mode.PLAYING;
            boolean isDraft = allowsDrafts && isMoving && !isRefining;
            isRefining = false;
            isBehind = false;
            lastCamera = request.camera();
            refinement.stop();
            thread.execute(() -> paint(request, isDraft));
        }
    }

    private void paint(Request request, boolean isDraft) {
        try {
            Request aimed = request.opens() ? request.seenBy(new Framing(visibleSceneOf(request)).opening()) : request;
            VisibleScene visible = visibleSceneOf(aimed);
            Painter.CardUse card = !surface.hasCard() || !allowsDrafts
                    ? Painter.CardUse.NONE
                    : surface.fitsWithCard() ? Painter.CardUse.RELY : Painter.CardUse.KEEP;
            Annotations annotations = paint(visible, request, isDraft, card);
            boolean returnsToCard =
                    card == Painter.CardUse.KEEP && isDraft && surface.fitsWithCard() && !drawList.retained.isEmpty();
            Outcome outcome = painter.isFillingCard() || returnsToCard
                    ? Outcome.UNFINISHED
                    : painter.isCoarse() ? Outcome.DRAFT : Outcome.FINE;
            Platform.runLater(() -> finish(aimed, annotations, outcome));
        } catch (RuntimeException | Error failure) {
            // The last image stays, with the reason on it, and the next change tries again.
            Annotations annotations =
                    new Annotations(List.of(), List.of("This frame could not be drawn: " + failure), List.of());
            Platform.runLater(() -> finish(request, annotations, Outcome.FAILED));
        }
    }

    private Annotations paint(VisibleScene visible, Request request, boolean isDraft, Painter.CardUse card) {
        Annotations annotations = painter.paint(visible, request.debugDraws(), drawList, isDraft, card);
        return surface.prepare(drawList, request.outputScale())
                ? annotations
                : paint(visible, request, isDraft, Painter.CardUse.KEEP);
    }

    private void finish(Request request, Annotations annotations, Outcome outcome) {
        isPainting = false;
        try {
            if (outcome != Outcome.FAILED) {
                surface.present(drawList);
                shownCount++;
            }
            onShown.accept(request, annotations);
        } finally {
            inProgress = false;
            isBehind = wanted;
            if (wanted || outcome == Outcome.UNFINISHED) {
                start();
            } else if (outcome == Outcome.DRAFT) {
                refinement.playFromStart();
            }
            while (isIdle() && !waiting.isEmpty()) {
                waiting.remove().run();
            }
        }
    }
}
