package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.scene.Scene;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.draw.GraphicsDriver;
import dev.carom.views.internal.viewport.draw.RenderSurface;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.paint.Annotations;
import dev.carom.views.internal.viewport.paint.CaptureNeeds;
import dev.carom.views.internal.viewport.pick.Framing;
import dev.carom.views.internal.viewport.pick.Pick;
import dev.carom.views.internal.viewport.pick.Picker;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;

/** The 3D view. It shows the frames that it is given, and draws nothing while nothing changes. For the FX thread only. */
public final class Viewport extends Region implements AutoCloseable {
    /** How long the image takes to follow the camera when that jumps. */
    private static final double GLIDE_NANOS = 180e6;

    /** Later than this, balls may have rolled off the level, and a new size must not send the camera after them. */
    private static final long LAST_TICK_FRAMED = 60;

    private final ViewOptions options;
    private final Renderer renderer;
    private final Navigator navigator;
    private final Hud hud;
    private final Pane overlay = new Pane();
    private final Map<Object, DebugDraw> debugDraws = new LinkedHashMap<>();
    private final ObjectProperty<Camera> shownCamera = new SimpleObjectProperty<>(Camera.DEFAULT);
    private final ObservableValue<Set<FrameRequest.Part>> wantedParts;

    private final ObservableValue<Number> outputScale = sceneProperty()
            .flatMap(javafx.scene.Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private Frame frame = Frame.empty();
    private Scene document = Scene.EMPTY;
    private Camera camera = Camera.DEFAULT;
    private Camera glideFrom = Camera.DEFAULT;
    private long glideStart;
    private boolean gliding;
    private Runnable onShown = () -> {};
    private boolean framesNextScene = true;

    /** From when a scene is framed until the camera moves or the scene is edited, a new size frames it again. */
    private boolean untouched;

    private Opening opening = Opening.DONE;
    private Optional<ColliderId> followed = Optional.empty();

    /** Where the followed collider was in the last frame that held it. */
    private Vec3 followedAt = Vec3.ZERO;

    /** Framing a new scene looks at all of it, so the painter's thread does it. */
    private enum Opening {
        WANTED,
        UNDER_WAY,
        DONE
    }

    public Viewport() {
        this(new ViewOptions());
    }

    public Viewport(ViewOptions options) {
        this(options, GraphicsDriver.detect());
    }

    Viewport(ViewOptions options, GraphicsDriver driver) {
        this.options = options;
        RenderSurface surface = new RenderSurface(driver);
        renderer = new Renderer(surface, this::nextRequest, this::shown);
        navigator = new Navigator(this);
        hud = new Hud(this, driver != GraphicsDriver.NONE);
        wantedParts = options.renderOptions().map(CaptureNeeds::of);
        overlay.setMouseTransparent(true);
        getChildren().addAll(surface.node(), overlay, hud);
        getStyleClass().add("viewport-3d");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(800, 500);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        backgroundProperty()
                .bind(options.palette().map(palette -> Background.fill(palette.color(ColorRole.BACKGROUND))));
        options.renderOptions().addListener((property, was, renderOptions) -> renderer.invalidate());
        outputScale.subscribe(renderer::invalidate);
        layoutBoundsProperty().addListener((property, was, bounds) -> resized());
    }

    public ViewOptions options() {
        return options;
    }

    /** Shows a frame. Take the next one from the debugger only while {@link #isReadyForFrame} holds. */
    public void show(Frame next) {
        boolean onlyTellsProgress =
                next.status().mode() == RunStatus.Mode.SEEKING && next.bodies().equals(frame.bodies());
        frame = next;
        if (onlyTellsProgress) {
            return;
        }
        untouched &= next.tick() <= LAST_TICK_FRAMED;
        if (framesNextScene) {
            framesNextScene = isPlaceholder(next);
            untouched = true;
            gliding = false;
            opening = Opening.WANTED;
        }
        followed.flatMap(this::positionOf).ifPresent(position -> {
            Vec3 move = position.minus(followedAt);
            camera = camera.withTarget(camera.target().plus(move), camera.distance());
            glideFrom = glideFrom.withTarget(glideFrom.target().plus(move), glideFrom.distance());
            followedAt = position;
        });
        renderer.invalidate();
    }

    /** Centres the camera on a collider and moves it along from now on, or with none, stops that. */
    public void follow(Optional<ColliderId> id) {
        followed = id;
        followedAt = id.flatMap(this::positionOf).orElse(camera.target());
        if (id.isPresent()) {
            glideTo(camera.withTarget(followedAt, camera.distance()));
        }
    }

    public Optional<ColliderId> followed() {
        return followed;
    }

    private Optional<Vec3> positionOf(ColliderId id) {
        return frame.solid(id).map(collider -> collider.pose().position()).filter(Vec3::isFinite);
    }

    /** Returns whether the painter is between images, and so reads no frame's buffers. */
    public boolean isReadyForFrame() {
        return !renderer.isPainting();
    }

    /** Sets what runs as each image is shown, before the next is begun. What it changes in the window is drawn with that image. */
    public void setOnShown(Runnable task) {
        onShown = task;
    }

    /** Gives the document, from which reference art is drawn. */
    public void setScene(Scene scene) {
        document = scene;
        untouched = false;
        renderer.invalidate();
    }

    /** The optional parts of a frame that the options draw. */
    public ObservableValue<Set<FrameRequest.Part>> wantedParts() {
        return wantedParts;
    }

    /** Replaces the debug draw that was set under a key. {@link DebugDraw#EMPTY} removes it. */
    public void setDebugDraw(Object key, DebugDraw debugDraw) {
        DebugDraw old = debugDraw.marks().isEmpty() ? debugDraws.remove(key) : debugDraws.put(key, debugDraw);
        if (!debugDraw.equals(old == null ? DebugDraw.EMPTY : old)) {
            renderer.invalidate();
        }
    }

    public List<DebugDraw> debugDraws() {
        return List.copyOf(debugDraws.values());
    }

    /** A pane above the image, in the view's pixels, for gizmos. It takes no mouse events. */
    public Pane overlay() {
        return overlay;
    }

    /** Adds a taker of input. Those added first are asked first. */
    public void addInput(ViewportInput input) {
        navigator.add(input);
    }

    /** Returns whether the view needs a key just now, to fly or for a number, so that no action may take it. */
    public boolean keeps(KeyEvent event) {
        return navigator.keeps(event);
    }

    public Camera camera() {
        return camera;
    }

    /** The camera of the image on screen. It trails {@link #camera} a little, so draw over the image with this. */
    public ObservableValue<Camera> shownCamera() {
        return shownCamera;
    }

    /** Moves the camera at once. It keeps the view's size. */
    public void setCamera(Camera next) {
        camera = next.withSize(camera.width(), camera.height());
        gliding = false;
        untouched = false;
        opening = Opening.DONE;
        renderer.invalidate();
    }

    /** Makes the next frame be framed as a newly opened scene. */
    public void frameNextScene() {
        framesNextScene = true;
    }

    /** Opens the next scene with this camera, in place of framing it. */
    public void openWith(Camera remembered) {
        framesNextScene = false;
        setCamera(remembered);
    }

    public void frameAll() {
        glideTo(camera.frame(new Framing(visibleScene()).everything()));
    }

    /** Frames the selection, or everything if nothing is selected. */
    public void frameSelection() {
        boundsOf(options.selection().get()).ifPresentOrElse(this::frame, this::frameAll);
    }

    /** Frames a box, with enough room around a small thing to see what it touches. */
    public void frame(Aabb box) {
        double size = box.halfExtents().length();
        glideTo(camera.frame(box.grown(size == 0 ? 1 : Math.max(0.15 * size, Math.min(1, 1.5 * size)))));
    }

    public void lookFrom(Side side) {
        glideTo(camera.from(side));
    }

    public void toggleOrthographic() {
        setCamera(camera.withOrthographic(!camera.orthographic()));
    }

    /** Returns what a click on a pixel means. */
    public Optional<Pick> pick(double x, double y) {
        return pick(x, y, id -> true);
    }

    /** As {@link #pick(double, double)}, but looks through whatever is not allowed. */
    public Optional<Pick> pick(double x, double y, Predicate<ColliderId> allowed) {
        return pick(camera.ray(x, y), allowed);
    }

    public Optional<Pick> pick(Ray ray, Predicate<ColliderId> allowed) {
        return new Picker(visibleScene(), allowed).pick(ray);
    }

    /** Returns all that is shown and has its centre between two corners of the view. */
    public List<ColliderId> pickRegion(double x0, double y0, double x1, double y1) {
        return new Picker(visibleScene(), id -> true).region(x0, y0, x1, y1);
    }

    public Optional<Aabb> boundsOf(Collection<ColliderId> ids) {
        return new Framing(visibleScene()).boundsOf(ids);
    }

    /** Returns whether the image shows every change made so far. */
    public boolean isSettled() {
        return renderer.isIdle();
    }

    /** Returns how many images have been shown, from which a frame rate can be told. */
    public long pictureCount() {
        return renderer.shownCount();
    }

    @Override
    public void close() {
        navigator.stop();
        renderer.close();
    }

    @Override
    protected void layoutChildren() {
        overlay.resizeRelocate(0, 0, getWidth(), getHeight());
        hud.resizeRelocate(0, 0, getWidth(), getHeight());
    }

    void forbidDrafts() {
        renderer.forbidDrafts();
    }

    void setCaption(String text) {
        hud.setTitle(text);
    }

    /** Runs a task once, as soon as the image shows every change made so far. */
    void whenSettled(Runnable task) {
        renderer.whenIdle(task);
    }

    Optional<Vec3> surfaceAt(double x, double y) {
        return pick(x, y)
                .filter(pick -> pick.distance() < 8 * camera.distance())
                .map(Pick::point);
    }

    VisibleScene visibleScene() {
        return renderer.visibleSceneOf(requestFor(camera, false));
    }

    /** A game that connects may show a menu before it loads a level. */
    @SuppressWarnings("ReferenceEquality") // The placeholders are single instances.
    private static boolean isPlaceholder(Frame frame) {
        boolean isEmpty = frame.bodies().count == 0
                && frame.statics().isEmpty()
                && frame.kinematics().isEmpty();
        return (isEmpty && frame.status().source().state().isListening())
                || (frame.names() == NameTable.NONE
                        && (frame.status() == RunStatus.INITIAL
                                || frame.status().progress() > 0));
    }

    private void glideTo(Camera goal) {
        setCamera(goal);
        glideFrom = shownCamera.get();
        glideStart = System.nanoTime();
        gliding = true;
    }

    private void resized() {
        camera = camera.withSize(Math.ceil(getWidth()), Math.ceil(getHeight()));
        if (untouched) {
            opening = Opening.WANTED;
        }
        renderer.invalidate();
    }

    private Renderer.Request nextRequest() {
        double share = (System.nanoTime() - glideStart) / GLIDE_NANOS;
        gliding &= share < 1;
        boolean opens = opening == Opening.WANTED;
        opening = opens ? Opening.UNDER_WAY : opening;
        return requestFor(gliding ? glideFrom.toward(camera, 1 - (1 - share) * (1 - share)) : camera, opens);
    }

    private Renderer.Request requestFor(Camera seenBy, boolean opens) {
        return new Renderer.Request(
                frame,
                document,
                seenBy,
                opens,
                options.renderOptions().getValue(),
                debugDraws(),
                outputScale.getValue().doubleValue());
    }

    private void shown(Renderer.Request request, Annotations annotations) {
        if (opening == Opening.UNDER_WAY) {
            opening = Opening.DONE;
            camera = request.camera().withSize(camera.width(), camera.height());
        }
        shownCamera.set(request.camera());
        hud.show(request.camera(), request.renderOptions(), annotations);
        onShown.run();
        if (gliding) {
            renderer.invalidate();
        }
    }
}
