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

    private CameraFollow(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
        isOn.addListener((source, old, on) -> {
            Optional<ColliderId> id = session.selection().colliders().stream()
                    .filter(selected -> on)
                    .findFirst();
            entry = id.flatMap(session.feed()::entryOf);
            viewport.follow(id);
        });
        session.feed().frameProperty().addListener((source, old, frame) -> {
            if (isOn.get()) {
                keepUp();
            }
        });
        session.playback().targetProperty().addListener((source, old, target) -> isOn.set(false));
    }

    static Action action(Session session, Viewport viewport) {
        BooleanProperty isOn = new CameraFollow(session, viewport).isOn;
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
