package dev.carom.views.internal.tools.select;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.WatchedEntity;
import dev.carom.physics.ColliderId;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The selected colliders of a game in another process, as entries that the gizmos can change. It has no document. */
final class RemoteEntries {
    private final Session session;
    private final Map<Integer, ColliderId> ids = new HashMap<>();
    private final Map<Integer, SceneEntry> first = new LinkedHashMap<>();
    private final Map<Integer, SceneEntry> sent = new HashMap<>();

    /** Takes them from the latest frame. The past cannot be changed, and while time moves a dynamic body is grabbed instead. */
    RemoteEntries(Session session) {
        this.session = session;
        Frame frame = session.feed().frame();
        boolean isRunning = session.playback().runningProperty().get();
        if (!isRunning && frame.tick() < frame.status().lastTick()) {
            return;
        }
        for (WatchedEntity watched : frame.watched()) {
            SceneEntry entry = SceneEntry.of(
                            frame.names().of(watched.id()),
                            watched.components().stream()
                                    .<Record>flatMap(values ->
                                            SceneTypes.STANDARD.component(values.name()).map(values::as).stream())
                                    .toList())
                    .withId(watched.id().entity().index() + 1);
            if (session.selection().colliders().contains(watched.id())
                    && entry.shape().isPresent()
                    && !(isRunning && Assemblies.isDynamic(entry))) {
                ids.put(entry.id(), watched.id());
                first.put(entry.id(), entry);
            }
        }
        sent.putAll(first);
    }

    static boolean appliesTo(Session session) {
        return session.playback().mode() == Mode.REMOTE;
    }

    List<SceneEntry> entries() {
        return List.copyOf(first.values());
    }

    Optional<SceneEntry> entryOf(ColliderId id) {
        return first.values().stream()
                .filter(entry -> id.equals(ids.get(entry.id())))
                .findFirst();
    }

    /** Sends the game the components that differ from what it was last sent. */
    void send(List<SceneEntry> changed) {
        for (SceneEntry entry : changed) {
            ColliderId id = ids.get(entry.id());
            SceneEntry before = sent.put(entry.id(), entry);
            if (id != null && before != null) {
                entry.components().stream()
                        .filter(component -> !before.components().contains(component))
                        .forEach(component -> session.playback().send(new Command.SetComponent(id, component)));
            }
        }
    }
}
