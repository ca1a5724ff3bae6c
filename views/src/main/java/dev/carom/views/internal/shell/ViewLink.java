package dev.carom.views.internal.shell;

import dev.carom.physics.ColliderId;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.viewport.ViewOptions;
import dev.carom.views.internal.viewport.Viewport;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps the 3D view in step with the session: its frames, the scene, the selection and what is hidden. */
final class ViewLink {
    private final Session session;
    private final Viewport viewport;
    private final Set<Integer> hiddenEntries = new HashSet<>();

    ViewLink(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
        ViewOptions options = viewport.options();
        options.hiddenLayers().bind(session.visibility().hiddenLayersProperty());
        // Set.copyOf probes linearly, and takes many seconds over 100,000 ids with neighbouring hashes.
        session.selection()
                .collidersProperty()
                .subscribe(ids -> options.selection().set(new HashSet<>(ids)));
        viewport.wantedParts().subscribe(parts -> session.feed().want(viewport, parts));
        // Panels that change with an image are drawn in the same pass over the window.
        viewport.setOnShown(this::pull);
        // A step or an edit should not wait for the next pulse.
        session.playback().targetProperty().addListener((source, old, target) -> {
            if (target != null) {
                target.onStillFrame(() -> session.work().onWindowThread(this::pull));
            }
        });
        session.document().sceneProperty().addListener((source, old, scene) -> follow(old, scene));
        session.feed().frameProperty().addListener((source, old, frame) -> {
            if (!frame.entries().equals(old.entries())) {
                hide();
            }
            viewport.show(frame);
        });
    }

    /** Takes the next frame, if the view can begin to paint it. */
    private void pull() {
        if (viewport.isReadyForFrame()) {
            session.feed().pull();
        }
    }

    void pulse() {
        pull();
        if (session.playback().soundProperty().get()) {
            session.playback().listenFrom(viewport.camera().pose());
        }
    }

    private void follow(Scene before, Scene scene) {
        viewport.setScene(scene);
        SceneDiff changes = scene.changesSince(before);
        changes.removed().forEach(entry -> hiddenEntries.remove(entry.id()));
        Stream.concat(changes.added().stream(), changes.changed().stream()).forEach(entry -> {
            if (entry.get(EditorFlags.class).hidden()) {
                hiddenEntries.add(entry.id());
            } else {
                hiddenEntries.remove(entry.id());
            }
        });
        hide();
    }

    private void hide() {
        Set<ColliderId> hidden = hiddenEntries.stream()
                .flatMap(id -> session.feed().colliderOf(id).stream())
                .collect(Collectors.toSet());
        if (!hidden.equals(viewport.options().hidden().get())) {
            viewport.options().hidden().set(hidden);
        }
    }
}
