package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.tick.TickView;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.KinematicMotion;
import java.util.List;
import java.util.Optional;

/**
 * One body's stages in one tick, from the state that the tick before left. At the first tick there is only detection.
 *
 * @param reach the box around the body's move
 * @param cells the cells of the grid that were searched for it
 * @param hasBroadphase whether the source tells of cells and candidates
 * @param candidates the broadphase's pairs, with those that the filter removed marked
 * @param contacts the exact contacts, with the body as a and with their impulses
 * @param joints those that hold it, or broke in this tick
 */
public record TickStages(
        long tick,
        ColliderId body,
        String name,
        Motion before,
        Aabb reach,
        boolean hasBroadphase,
        List<Aabb> cells,
        List<CandidateRow> candidates,
        List<ContactRow> contacts,
        List<JointRow> joints,
        Optional<CharacterReport> character,
        Motion after) {

    /** Where a body is and how it moves. */
    public record Motion(Pose pose, Vec3 velocity, Vec3 spin) {
        public Vec3 position() {
            return pose.position();
        }

        public static Motion of(TickView view, ColliderId body) {
            PhysicsVelocity velocity = view.find(body, KinematicMotion.class)
                    .map(motion -> new PhysicsVelocity(motion.linear(), motion.angular()))
                    .or(() -> view.find(view.owner(body), PhysicsVelocity.class))
                    .orElse(PhysicsVelocity.DEFAULT);
            return new Motion(
                    view.find(body, LocalTransform.class)
                            .orElse(LocalTransform.DEFAULT)
                            .pose(),
                    velocity.linear(),
                    velocity.angular());
        }
    }
}
