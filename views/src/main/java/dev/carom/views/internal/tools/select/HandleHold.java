package dev.carom.views.internal.tools.select;

import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.gizmo.Drag;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Surroundings;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A drag by a gizmo, as one undo step. The world follows each move of the pointer. */
final class HandleHold implements Hold {
    private final Desk desk;
    private final Gizmos gizmos;
    private final Surroundings surroundings;
    private final Drag drag;
    private final boolean copies;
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
        this.verb = copies ? "Duplicate" : verb;
        surroundings = desk.surroundingsOf(copies ? List.of() : entries);
        drag = start.apply(surroundings);
        gizmos.setHeld(true);
    }

    @Override
    public void follow(Aim aim) {
        drag.follow(aim).ifPresent(step -> {
            Gesture open =
                    gesture == null ? desk.session().document().begin(Desk.label(verb, step.entries())) : gesture;
            gesture = open;
            if (!open.isOpen()) {
                // Something else has changed the document, such as Undo or Delete.
                clear();
                return;
            }
            open.preview(
                    copies ? open.start().addAll(step.entries()) : open.start().putAll(step.entries()));
            desk.marks().show(HandleHold.class, step.figures());
            desk.show(aim, desk.feedback(step.entries(), step.readout(), step.flushes(), surroundings));
        });
    }

    @Override
    public void release(Aim aim) {
        if (gesture != null && gesture.isOpen()) {
            gesture.commit();
            List<SceneEntry> added = desk.session()
                    .document()
                    .scene()
                    .changesSince(gesture.start())
                    .added();
            if (!added.isEmpty()) {
                desk.session()
                        .selection()
                        .selectEntries(added.stream().map(SceneEntry::id).toList());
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

    private void clear() {
        desk.marks().show(HandleHold.class, List.of());
        desk.clear();
    }
}
