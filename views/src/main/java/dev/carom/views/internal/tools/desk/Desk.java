package dev.carom.views.internal.tools.desk;

import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.SpatialMap;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Flush;
import dev.carom.views.internal.tools.space.Neighbour;
import dev.carom.views.internal.tools.space.Placed;
import dev.carom.views.internal.tools.space.Surroundings;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Sketch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** What every tool works with. */
public final class Desk {
    private final Session session;
    private final Viewport viewport;
    private final ToolOptions options;
    private final Marks marks;
    private final Banner banner;

    /** The surroundings of nothing in particular, kept until the frame's solids or the view's switches change. */
    private @Nullable Surroundings everything;

    @SuppressWarnings("ReferenceEquality") // A frame keeps the same list of statics until one changes.
    public Desk(Workbench workbench) {
        session = workbench.session();
        viewport = workbench.viewport();
        options = new ToolOptions(session.settings());
        marks = new Marks(viewport);
        banner = new Banner(workbench.slots());
        viewport.options().look().addListener((source, old, look) -> everything = null);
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

    public Marks marks() {
        return marks;
    }

    public Banner banner() {
        return banner;
    }

    public Aim aim(MouseEvent event) {
        return new Aim(
                viewport.camera(),
                event.getX(),
                event.getY(),
                options.snapping(event.isShortcutDown()),
                event.isShiftDown());
    }

    /** Returns an aim at the middle of the view, for what is done from the keyboard. */
    public Aim aimAtMiddle() {
        return new Aim(
                viewport.camera(), viewport.getWidth() / 2, viewport.getHeight() / 2, options.snapping(false), false);
    }

    /** Returns the selected entries that are neither locked nor hidden. */
    public List<SceneEntry> editable() {
        return session.selection().entries().stream()
                .filter(session.visibility()::isPickable)
                .toList();
    }

    /** Tells whether a click may select something. The view itself looks through what is hidden. */
    public boolean isPickable(ColliderId id) {
        return session.feed()
                .entryOf(id)
                .flatMap(session.document().scene()::find)
                .map(session.visibility()::isPickable)
                .orElse(true);
    }

    /** Returns all solids and art in sight. What is locked counts: a locked floor is still built on. */
    public Surroundings surroundings() {
        Surroundings known = everything == null ? surroundingsOf(List.of()) : everything;
        everything = known;
        return known;
    }

    /** Returns the surroundings without some entries. */
    public Surroundings surroundingsOf(List<SceneEntry> apart) {
        Frame frame = session.feed().frame();
        Set<ColliderId> skipped = new HashSet<>(viewport.options().hidden().get());
        apart.forEach(entry -> session.feed().colliderOf(entry.id()).ifPresent(skipped::add));
        List<Neighbour> neighbours = Stream.concat(frame.statics().stream(), frame.kinematics().stream())
                .filter(solid -> !solid.trigger() && !session.visibility().hidesLayers(solid.layer()))
                .map(solid -> Neighbour.of(solid.id(), new Placed(solid.shape(), solid.pose())))
                .collect(Collectors.toCollection(ArrayList::new));
        Set<ColliderId> art = new HashSet<>();
        for (SceneEntry entry : session.document().scene().entries()) {
            if (entry.has(ReferenceArt.class)
                    && entry.shape().isEmpty()
                    && viewport.options().shown(Overlay.ART).get()) {
                session.feed().colliderOf(entry.id()).ifPresent(id -> {
                    art.add(id);
                    neighbours.add(Neighbour.of(id, Placed.of(entry)));
                });
            }
        }
        neighbours.removeIf(neighbour -> skipped.contains(neighbour.id()));
        return new Surroundings(neighbours, art, viewport::pick, frame.names()::of);
    }

    /** Starts the feedback on entries in the hand, with their overlaps and, if that overlay is on, their cells. */
    public Feedback feedback(List<SceneEntry> entries, String readout, List<Flush> flushes, Surroundings surroundings) {
        Feedback feedback = new Feedback(surroundings, readout);
        feedback.addFlushes(flushes);
        feedback.addOverlaps(entries);
        if (viewport.options().shown(Overlay.CELLS).get()) {
            addCells(feedback, entries, session.feed().frame());
        }
        return feedback;
    }

    /** An automatic size follows the bodies, so without any it is 0 and there are no cells. */
    private static void addCells(Feedback feedback, List<SceneEntry> entries, Frame frame) {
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

    public void show(Aim aim, Feedback feedback) {
        viewport.setSketch(this, feedback.sketch().build());
        marks.say(aim, feedback.text());
    }

    /** Takes away what {@link #show} showed. */
    public void clear() {
        viewport.setSketch(this, Sketch.EMPTY);
        marks.hush();
    }
}
