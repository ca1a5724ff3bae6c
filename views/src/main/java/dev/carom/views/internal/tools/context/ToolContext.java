package dev.carom.views.internal.tools.context;

import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.SpatialMap;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tools.snap.FaceSnap;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.Neighbour;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.look.Overlay;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** What every tool works with. */
public final class ToolContext {
    private final Session session;
    private final Viewport viewport;
    private final ToolOptions options;
    private final GizmoCanvas gizmoCanvas;
    private final ToolCards cards;

    /** A cache of all nearby colliders, dropped when the frame's colliders or the view's options change. */
    private @Nullable NearbyColliders everything;

    @SuppressWarnings("ReferenceEquality") // A frame keeps the same list of statics until one changes.
    public ToolContext(Workbench workbench) {
        session = workbench.session();
        viewport = workbench.viewport();
        options = new ToolOptions(session.settings());
        gizmoCanvas = new GizmoCanvas(viewport);
        cards = new ToolCards(workbench.slots());
        viewport.options().renderOptions().addListener((source, old, renderOptions) -> everything = null);
        session.document().committedProperty().addListener((source, old, scene) -> everything = null);
        session.feed().frameProperty().addListener((source, old, frame) -> {
            if (frame.statics() != old.statics()
                    || frame.entries() != old.entries()
                    || !frame.kinematics().equals(old.kinematics())) {
                everything = null;
            }
        });
    }

    public Session session() {
        return session;
    }

    public Viewport viewport() {
        return viewport;
    }

    public ToolOptions options() {
        return options;
    }

    public GizmoCanvas marks() {
        return gizmoCanvas;
    }

    public ToolCards cards() {
        return cards;
    }

    public PointerState pointerState(MouseEvent event) {
        return new PointerState(
                viewport.camera(),
                event.getX(),
                event.getY(),
                options.snapping(event.isShortcutDown()),
                event.isShiftDown());
    }

    /** Returns a pointer state at the centre of the view, for keyboard actions. */
    public PointerState pointerAtCentre() {
        return new PointerState(
                viewport.camera(), viewport.getWidth() / 2, viewport.getHeight() / 2, options.snapping(false), false);
    }

    /** Returns the selected entries that are neither locked nor hidden. */
    public List<SceneEntry> editable() {
        return session.selection().entries().stream()
                .filter(session.visibility()::isPickable)
                .toList();
    }

    /** Returns whether a click may select something. The view itself looks through what is hidden. */
    public boolean isPickable(ColliderId id) {
        return session.feed()
                .entryOf(id)
                .flatMap(session.document().scene()::find)
                .map(session.visibility()::isPickable)
                .orElse(true);
    }

    /** Returns all solids and art visible. What is locked counts: a locked floor is still built on. */
    public NearbyColliders nearby() {
        NearbyColliders known = everything == null ? nearbyExcept(List.of()) : everything;
        everything = known;
        return known;
    }

    /** Returns the surroundings without some entries. */
    public NearbyColliders nearbyExcept(List<SceneEntry> apart) {
        Frame frame = session.feed().frame();
        Set<ColliderId> skipped = new HashSet<>(viewport.options().hidden().get());
        apart.forEach(entry -> session.feed().colliderOf(entry.id()).ifPresent(skipped::add));
        if (session.playback().mode() == Mode.REMOTE && !apart.isEmpty()) {
            skipped.addAll(session.selection().colliders());
        }
        List<Neighbour> neighbours = Stream.concat(frame.statics().stream(), frame.kinematics().stream())
                .filter(collider -> !collider.trigger() && !session.visibility().hidesLayers(collider.layer()))
                .map(collider -> Neighbour.of(collider.id(), new WorldShape(collider.shape(), collider.pose())))
                .collect(Collectors.toCollection(ArrayList::new));
        Set<ColliderId> art = new HashSet<>();
        for (SceneEntry entry : session.document().scene().entries()) {
            if (entry.has(ReferenceArt.class)
                    && entry.shape().isEmpty()
                    && viewport.options().shown(Overlay.ART).get()) {
                session.feed().colliderOf(entry.id()).ifPresent(id -> {
                    art.add(id);
                    neighbours.add(Neighbour.of(id, WorldShape.of(entry)));
                });
            }
        }
        neighbours.removeIf(neighbour -> skipped.contains(neighbour.id()));
        return new NearbyColliders(neighbours, art, viewport::pick, frame.names()::of);
    }

    /** Starts the feedback on entries being dragged, with their overlaps and, if that overlay is on, their cells. */
    public PlacementFeedback feedback(
            List<SceneEntry> entries, String readout, List<FaceSnap> faceSnaps, NearbyColliders nearby) {
        PlacementFeedback feedback = new PlacementFeedback(nearby, readout);
        feedback.addFaceSnaps(faceSnaps);
        feedback.addOverlaps(entries);
        if (viewport.options().shown(Overlay.CELLS).get()) {
            addCells(feedback, entries, session.feed().frame());
        }
        return feedback;
    }

    /** An automatic size follows the bodies, so without any it is 0 and there are no cells. */
    private static void addCells(PlacementFeedback feedback, List<SceneEntry> entries, Frame frame) {
        Cells cells = frame.cells();
        SpatialMap map = frame.singleton(SpatialMap.class);
        if (cells.count > 0) {
            feedback.addCells(entries, cells.size, cells.origin);
        } else if (map.bounded()) {
            feedback.addCells(entries, map.fixedCellSize(), map.origin());
        } else {
            feedback.addCells(entries, map.cellSize(), Vec3.ZERO);
        }
    }

    public void show(PointerState pointer, PlacementFeedback feedback) {
        viewport.setDebugDraw(this, feedback.debugDraw().build());
        gizmoCanvas.showReadout(pointer, feedback.text());
    }

    /** Takes away what {@link #show} showed. */
    public void clear() {
        viewport.setDebugDraw(this, DebugDraw.EMPTY);
        gizmoCanvas.hideReadout();
    }
}
