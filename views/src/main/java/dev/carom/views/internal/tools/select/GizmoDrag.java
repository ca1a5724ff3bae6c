package dev.carom.views.internal.tools.select;

import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Followers;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.tools.context.PlacementFeedback;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.gizmo.HandleDrag;
import dev.carom.views.internal.tools.gizmo.MoveGizmo;
import dev.carom.views.internal.tools.gizmo.RotateGizmo;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.NumericInput;
import dev.carom.views.internal.tools.snap.PointerState;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A drag by a gizmo, as one undo step. The world follows each move of the pointer. */
final class GizmoDrag implements PointerDrag {
    private final ToolContext context;
    private final Gizmos gizmos;
    private final NearbyColliders nearby;
    private final HandleDrag drag;
    private final boolean copies;
    private final boolean moves;
    private final String verb;

    /** Adds the parts and joints that go with the dragged entries. */
    private final UnaryOperator<List<SceneEntry>> attached;

    /** Takes the document's place for a game in another process. */
    private final @Nullable RemoteEntries remote;

    private @Nullable Gesture gesture;

    /**
     * Starts a drag of some entries.
     *
     * @param copies whether they stay, and copies of them are dragged away
     */
    GizmoDrag(
            ToolContext context,
            Gizmos gizmos,
            String verb,
            List<SceneEntry> entries,
            boolean copies,
            Function<NearbyColliders, HandleDrag> start) {
        this.context = context;
        this.gizmos = gizmos;
        this.copies = copies;
        remote = RemoteEntries.appliesTo(context.session()) ? new RemoteEntries(context.session()) : null;
        moves = verb.equals(MoveGizmo.VERB);
        this.verb = copies ? "Duplicate" : verb;
        nearby = context.nearbyExcept(copies ? List.of() : entries);
        drag = start.apply(nearby);
        Scene scene = context.session().document().scene();
        Followers followers = context.session().followers(moves || verb.equals(RotateGizmo.VERB) ? scene : Scene.EMPTY);
        Set<Integer> copied = (copies ? Assemblies.withAttached(scene, entries) : List.<SceneEntry>of())
                .stream().map(SceneEntry::id).collect(Collectors.toSet());
        attached = changed -> followers.with(changed).stream()
                .filter(entry -> !copies || copied.contains(entry.id()))
                .toList();
        gizmos.setHeld(true);
    }

    @Override
    public void follow(PointerState pointer) {
        drag.follow(pointer).ifPresent(step -> {
            if (remote != null) {
                remote.send(step.entries());
                show(step, pointer);
                return;
            }
            Gesture open = gesture == null
                    ? context.session().document().begin(DisplayNames.step(verb, step.entries()))
                    : gesture;
            gesture = open;
            if (!open.isOpen()) {
                // Something else has changed the document, such as Undo or Delete.
                clear();
                return;
            }
            List<SceneEntry> all = attached.apply(step.entries());
            Scene next = copies ? open.start().addAll(all) : open.start().putAll(all);
            if (pointer.typed().equals(NumericInput.NOTHING)) {
                open.preview(next);
            } else {
                // A typed number can be anything, and the world must not be given what no file could hold.
                Optional<String> problem = open.tryPreview(next);
                if (problem.isPresent()) {
                    open.preview(open.start());
                    clear();
                    context.marks().showReadout(pointer, problem.get());
                    return;
                }
            }
            show(step, pointer);
        });
    }

    private void show(HandleDrag.Step step, PointerState pointer) {
        context.marks().show(GizmoDrag.class, step.figures());
        PlacementFeedback feedback = context.feedback(step.entries(), step.readout(), step.faceSnaps(), nearby);
        if (moves) {
            feedback.addHeight(step.entries());
        }
        context.show(pointer, feedback);
    }

    @Override
    public void release(PointerState pointer) {
        if (gesture != null && gesture.isOpen()) {
            gesture.commit();
            List<Integer> added = gesture.added();
            if (!added.isEmpty()) {
                context.session().selection().selectEntries(added);
            }
        }
        end();
    }

    @Override
    public void cancel() {
        if (remote != null) {
            remote.send(remote.entries());
        }
        end();
    }

    private void end() {
        if (gesture != null) {
            gesture.cancel();
        }
        clear();
        gizmos.setHeld(false);
    }

    @Override
    public int numbers() {
        return drag.numbers();
    }

    private void clear() {
        context.marks().show(GizmoDrag.class, List.of());
        context.clear();
    }
}
