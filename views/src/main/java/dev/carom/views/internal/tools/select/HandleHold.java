package dev.carom.views.internal.tools.select;

import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.session.Words;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Feedback;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.gizmo.Drag;
import dev.carom.views.internal.tools.gizmo.MoveGizmo;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Surroundings;
import dev.carom.views.internal.tools.space.Typed;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A drag by a gizmo, as one undo step. The world follows each move of the pointer. */
final class HandleHold implements Hold {
    private final Desk desk;
    private final Gizmos gizmos;
    private final Surroundings surroundings;
    private final Drag drag;
    private final boolean copies;
    private final boolean moves;
    private final String verb;
    private @Nullable Gesture gesture;

    /**
     * Starts a drag of some entries.
     *
     * @param copies whether they stay, and copies of them are dragged away
     */
    HandleHold(
            Desk desk,
            Gizmos gizmos,
            String verb,
            List<SceneEntry> entries,
            boolean copies,
            Function<Surroundings, Drag> start) {
        this.desk = desk;
        this.gizmos = gizmos;
        this.copies = copies;
        moves = verb.equals(MoveGizmo.VERB);
        this.verb = copies ? "Duplicate" : verb;
        surroundings = desk.surroundingsOf(copies ? List.of() : entries);
        drag = start.apply(surroundings);
        gizmos.setHeld(true);
    }

    @Override
    public void follow(Aim aim) {
        drag.follow(aim).ifPresent(step -> {
            Gesture open =
                    gesture == null ? desk.session().document().begin(Words.step(verb, step.entries())) : gesture;
            gesture = open;
            if (!open.isOpen()) {
                // Something else has changed the document, such as Undo or Delete.
                clear();
                return;
            }
            Scene next =
                    copies ? open.start().addAll(step.entries()) : open.start().putAll(step.entries());
            if (aim.typed().equals(Typed.NOTHING)) {
                open.preview(next);
            } else {
                // A typed number can be anything, and the world must not be given what no file could hold.
                Optional<String> problem = open.tryPreview(next);
                if (problem.isPresent()) {
                    open.preview(open.start());
                    clear();
                    desk.marks().say(aim, problem.get());
                    return;
                }
            }
            desk.marks().show(HandleHold.class, step.figures());
            Feedback feedback = desk.feedback(step.entries(), step.readout(), step.flushes(), surroundings);
            if (moves) {
                feedback.addHeight(step.entries());
            }
            desk.show(aim, feedback);
        });
    }

    @Override
    public void release(Aim aim) {
        if (gesture != null && gesture.isOpen()) {
            gesture.commit();
            List<Integer> added = gesture.added();
            if (!added.isEmpty()) {
                desk.session().selection().selectEntries(added);
            }
        }
        cancel();
    }

    @Override
    public void cancel() {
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
        desk.marks().show(HandleHold.class, List.of());
        desk.clear();
    }
}
