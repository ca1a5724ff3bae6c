package dev.carom.debug.internal.frame;

import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Optional;

/** The components of something selected. A registry static has those that it would have in a scene file. */
public record WatchedEntity(ColliderId id, String name, List<ComponentValues> components) {
    public <T extends Record> Optional<T> find(Class<T> type) {
        return ComponentValues.find(components, type);
    }
}
