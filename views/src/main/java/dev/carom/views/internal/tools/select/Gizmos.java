package dev.carom.views.internal.tools.select;

import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.FrameFeed;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tools.context.Tool;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.gizmo.GizmoTarget;
import dev.carom.views.internal.tools.gizmo.Handle;
import dev.carom.views.internal.tools.gizmo.HullGizmo;
import dev.carom.views.internal.tools.gizmo.JointGizmo;
import dev.carom.views.internal.tools.gizmo.MoveGizmo;
import dev.carom.views.internal.tools.gizmo.PathGizmo;
import dev.carom.views.internal.tools.gizmo.ResizeAxis;
import dev.carom.views.internal.tools.gizmo.ResizeGizmo;
import dev.carom.views.internal.tools.gizmo.RotateGizmo;
import dev.carom.views.internal.tools.gizmo.ScreenShape;
import dev.carom.views.internal.tools.snap.EntryTransforms;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps the gizmo of the selection on screen. */
public final class Gizmos {
    /** Up to this many selected entries each get their resize knobs. */
    private static final int MAX_RESIZED = 8;

    private static final int NO_POINT = -1;

    private final ToolContext context;
    private final Session session;
    private Optional<GizmoTarget> subject = Optional.empty();

    /** Makes the handles for a camera. It holds all that does not change with the camera, which can be much. */
    private Function<Camera, List<Handle>> maker = camera -> List.of();

    private List<Handle> handles = List.of();
    private String hovered = "";
    private int pathPoint = NO_POINT;
    private boolean isHeld;

    public Gizmos(ToolContext context) {
        this.context = context;
        session = context.session();
        session.selection().selectedProperty().addListener((source, old, selected) -> choosePoint(NO_POINT));
        Stream.of(
                        session.document().sceneProperty(),
                        session.playback().modeProperty(),
                        session.visibility().hiddenLayersProperty(),
                        context.options().tool(),
                        context.options().localAxes())
                .forEach(source -> source.subscribe((old, next) -> rebuild()));
        session.feed().frameProperty().addListener((source, old, frame) -> {
            if ((session.playback().mode().isRun() || RemoteEntries.appliesTo(session))
                    && session.selection().get().entries().size() <= FrameFeed.MAX_WATCHED) {
                rebuild();
            }
        });
        context.viewport().shownCamera().addListener((source, old, camera) -> project());
    }

    /** Returns the handles on screen. */
    public List<Handle> handles() {
        return handles;
    }

    /** Returns the selected entries that can be moved, as one. */
    Optional<GizmoTarget> subject() {
        return subject;
    }

    /** Returns what the move gizmo stands on: the selection, or the chosen point of its path. */
    Optional<GizmoTarget> moved() {
        return subject.map(whole ->
                pathPoint == NO_POINT ? whole : PathGizmo.point(whole.entries().get(0), pathPoint));
    }

    /** Puts the move gizmo on a point of the selected entry's path. */
    void choosePoint(int index) {
        pathPoint = index;
        rebuild();
    }

    /** Puts the move gizmo back on the whole entry, and tells whether it was on a point. */
    boolean leavePoint() {
        boolean wasOnPoint = pathPoint != NO_POINT;
        if (wasOnPoint) {
            choosePoint(NO_POINT);
        }
        return wasOnPoint;
    }

    void hover(Optional<Handle> handle) {
        hovered = handle.map(Gizmos::keyOf).orElse("");
        draw();
    }

    /** While a handle is held, its drag draws in the gizmo's place. */
    void setHeld(boolean held) {
        isHeld = held;
        hovered = "";
        handles = List.of();
        draw();
        rebuild();
    }

    private void rebuild() {
        if (isHeld) {
            return;
        }
        Tool tool = context.options().tool().get();
        List<SceneEntry> entries = tool.selects() ? editable() : List.of();
        if (entries.size() != 1
                || pathPoint >= PathGizmo.pointsOf(entries.get(0)).size()) {
            pathPoint = NO_POINT;
        }
        subject = entries.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        GizmoTarget.of(entries, context.options().localAxes().get())
                                .shownAt(entries.size() == 1 ? driftOf(entries.get(0)) : Vec3.ZERO));
        maker = subject.map(found -> makerFor(tool, found)).orElse(camera -> List.of());
        project();
    }

    /** In a run, a dynamic body is edited where it is now. While time moves it is grabbed instead. */
    private List<SceneEntry> editable() {
        if (RemoteEntries.appliesTo(session)) {
            return new RemoteEntries(session).entries();
        }
        List<SceneEntry> entries = context.editable();
        Mode mode = session.playback().mode();
        if (!mode.isRun()) {
            return entries;
        }

        List<SceneEntry> present = new ArrayList<>();
        for (SceneEntry entry : entries) {
            if (entry.has(PhysicsJoint.class) && entries.size() > 1) {
                continue;
            }
            if (!Assemblies.isDynamic(entry)) {
                present.add(entry);
            } else if (mode == Mode.PAUSED && entries.size() <= FrameFeed.MAX_WATCHED) {
                live(entry).ifPresent(live -> present.add(placedAt(entry, live)));
            }
        }
        return present;
    }

    /** Returns how far a run has moved a kinematic entry from its position in the document. */
    private Vec3 driftOf(SceneEntry entry) {
        boolean moves = session.playback().mode().isRun() && entry.bodyType().equals(Optional.of(BodyType.KINEMATIC));
        return moves
                ? live(entry)
                        .map(live -> live.pose()
                                .position()
                                .minus(entry.colliderPose().position()))
                        .orElse(Vec3.ZERO)
                : Vec3.ZERO;
    }

    private Optional<PosedCollider> live(SceneEntry entry) {
        return session.feed().colliderOf(entry.id()).flatMap(session.feed().frame()::solid);
    }

    /** A ball's spin makes no difference to its handles, and stays out of the document. */
    private static SceneEntry placedAt(SceneEntry entry, PosedCollider live) {
        SceneEntry turned = live.shape() instanceof Sphere
                ? entry
                : entry.update(
                        LocalTransform.class, at -> at.withRotation(live.pose().rotation()));
        return EntryTransforms.moved(
                turned, live.pose().position().minus(turned.colliderPose().position()));
    }

    /** In a run, a joint is where the frame has it, and nowhere while joints are not shown. */
    private Optional<PosedJoint> posed(SceneEntry joint) {
        if (!session.playback().mode().isRun()) {
            return Optional.of(JointGizmo.atStart(session.document().scene(), joint));
        }
        Optional<ColliderId> id = session.feed().colliderOf(joint.id());
        return session.feed().frame().markers().stream()
                .filter(marker -> id.equals(Optional.of(marker.id())))
                .map(Marker::component)
                .filter(PosedJoint.class::isInstance)
                .map(PosedJoint.class::cast)
                .findFirst();
    }

    private Function<Camera, List<Handle>> makerFor(Tool tool, GizmoTarget whole) {
        List<SceneEntry> entries = whole.entries();
        List<Function<Camera, List<Handle>>> parts = new ArrayList<>();
        boolean isJoint = entries.size() == 1 && entries.get(0).has(PhysicsJoint.class);
        boolean isRun = session.playback().mode().isRun();
        if (isJoint && (isRun || tool != Tool.ROTATE)) {
            posed(entries.get(0))
                    .ifPresent(joint -> parts.add(camera -> JointGizmo.handles(entries.get(0), joint, isRun, camera)));
        }
        if (isJoint && isRun) {
            return parts.isEmpty() ? camera -> List.of() : parts.get(0);
        }
        if (tool == Tool.MOVE) {
            if (entries.size() == 1) {
                parts.add(camera -> PathGizmo.handles(entries.get(0), camera));
            }
            moved().ifPresent(moved -> parts.add(camera -> MoveGizmo.handles(moved, camera)));
        } else if (tool == Tool.ROTATE) {
            parts.add(camera -> RotateGizmo.handles(whole, camera));
        } else if (tool == Tool.RESIZE && entries.size() <= MAX_RESIZED) {
            for (SceneEntry entry : entries) {
                List<ResizeAxis> dimensions = ResizeAxis.of(entry);
                Vec3 drift = driftOf(entry);
                parts.add(camera -> ResizeGizmo.handles(entry, dimensions, drift, camera));
                parts.add(camera -> HullGizmo.handles(entry, drift, camera));
            }
        }
        return camera ->
                parts.stream().flatMap(part -> part.apply(camera).stream()).toList();
    }

    private void project() {
        if (!isHeld) {
            handles = maker.apply(context.viewport().shownCamera().getValue());
            draw();
        }
    }

    private void draw() {
        List<ScreenShape> figures = handles.stream()
                .map(handle ->
                        keyOf(handle).equals(hovered) ? handle.figure().withRole(ColorRole.SELECTION) : handle.figure())
                .toList();
        context.marks().show(this, figures);
    }

    /** Several selected entries have knobs of the same name. */
    private static String keyOf(Handle handle) {
        return handle.name() + handle.grip();
    }
}
