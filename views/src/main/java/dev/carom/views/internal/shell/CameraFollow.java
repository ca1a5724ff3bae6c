package dev.carom.views.internal.shell;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.viewport.Viewport;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;

/** The Follow Selection switch. The camera stays with what was selected when it was switched on, across Play and Stop. */
final class CameraFollow {
    private final Session session;
    private final Viewport viewport;
    private final BooleanProperty isOn = new SimpleBooleanProperty();

    /** The followed collider's entry, which outlasts the world that Play or Stop replaces. */
    private Optional<Integer> entry = Optional.empty();

    CameraFollow(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
        isOn.addListener((source, old, on) -> {
            if (on != viewport.followed().isPresent()) {
                follow(session.selection().colliders().stream()
                        .filter(selected -> on)
                        .findFirst());
            }
        });
        session.feed().frameProperty().addListener((source, old, frame) -> {
            if (isOn.get()) {
                keepUp();
            }
        });
        session.playback().targetProperty().addListener((source, old, target) -> isOn.set(false));
    }

    /** Follows a collider whether or not it is selected, or with none, stops following. */
    void follow(Optional<ColliderId> id) {
        entry = id.flatMap(session.feed()::entryOf);
        viewport.follow(id);
        isOn.set(id.isPresent());
    }

    Action action() {
        return Action.toggle("Follow Selection", isOn)
                .key(KeyCode.F, KeyCombination.SHIFT_DOWN)
                .help("The camera moves with the selected body. It can still orbit, pan and zoom.")
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> isOn.get() || !session.selection().get().isEmpty(),
                        isOn,
                        session.selection().selectedProperty()));
    }

    private void keepUp() {
        Optional<ColliderId> id = entry.isPresent()
                ? entry.flatMap(session.feed()::colliderOf)
                : viewport.followed()
                        .filter(spawned -> session.playback().mode() != Mode.EDITING
                                || session.feed().frame().names().isAlive(spawned));
        if (id.isEmpty()) {
            isOn.set(false);
        } else if (!id.equals(viewport.followed())) {
            viewport.follow(id);
        }
    }
}
