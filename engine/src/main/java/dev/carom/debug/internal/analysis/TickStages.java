package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.tick.TickView;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import java.util.List;

/**
 * One body's stages in one tick, from the state that the tick before left. At the first tick there is only detection.
 *
 * @param reach the box around the body's move
 * @param cells the cells of the grid that were searched for it
 * @param candidates the broadphase's pairs, with those that the filter removed marked
 * @param contacts the exact contacts, with their impulses
 */
public record TickStages(
        long tick,
        ColliderId body,
        String name,
        Motion before,
        Aabb reach,
        List<Aabb> cells,
        List<CandidateRow> candidates,
        List<ContactRow> contacts,
        Motion after) {

    /** Where a body is and how it moves. */
    public record Motion(Vec3 position, Vec3 velocity, Vec3 spin) {
        public static Motion of(TickView view, ColliderId body) {
            PhysicsVelocity velocity = view.find(body, PhysicsVelocity.class).orElse(PhysicsVelocity.DEFAULT);
            return new Motion(
                    view.find(body, LocalTransform.class)
                            .orElse(LocalTransform.DEFAULT)
                            .position(),
                    velocity.linear(),
                    velocity.angular());
        }
    }
}
