package dev.carom.scene.internal.levels.common;

import dev.carom.ecs.Entity;
import dev.carom.math.Pose;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.SceneEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A joint of a level that is being read.
 *
 * @param collide whether its two bodies collide with each other
 */
public record ImportedJoint(String path, SourceJoint freedom, Attachment base, Attachment moving, boolean collide) {
    /** One end of a joint: a body, or the world, and the joint's frame on it in world coordinates. */
    public record Attachment(@Nullable ImportedBody body, Pose frame) {
        boolean isDynamic() {
            return body != null && body.kind() == BodyKind.DYNAMIC;
        }

        List<SceneEntry> entries() {
            return body == null ? List.of() : body.entries;
        }

        /** Returns the entity to join, or none if the world serves as well. */
        Entity entity() {
            return entries().stream()
                    .filter(entry -> !entry.has(WorldStatic.class) && !entry.has(CollisionSurface.class))
                    .map(SceneEntry::reference)
                    .findFirst()
                    .orElse(Entity.NULL);
        }
    }
}
