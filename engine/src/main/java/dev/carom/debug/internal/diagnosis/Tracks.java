package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.ColliderId;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tracked bodies by entity index. */
final class Tracks {
    private @Nullable TrackedBody[] bodies = {};

    @Nullable
    TrackedBody get(ColliderId id) {
        int index = id.isRegistryStatic() ? -1 : id.entity().index();
        TrackedBody body = index >= 0 && index < bodies.length ? bodies[index] : null;
        return body != null && body.id.entity().version() == id.entity().version() ? body : null;
    }

    TrackedBody getOrAdd(PosedCollider collider) {
        TrackedBody body = get(collider.id());
        if (body == null) {
            int index = collider.id().entity().index();
            bodies = index < bodies.length ? bodies : Arrays.copyOf(bodies, Capacity.atLeast(index + 1));
            body = new TrackedBody(collider);
            bodies[index] = body;
        }
        return body;
    }

    /** Forgets those that a tick did not have. */
    void keepSeenIn(long tick) {
        for (int index = 0; index < bodies.length; index++) {
            TrackedBody body = bodies[index];
            if (body != null && body.lastSeen != tick) {
                bodies[index] = null;
            }
        }
    }

    void clear() {
        Arrays.fill(bodies, null);
    }
}
