package dev.carom.physics.internal.body;

import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.KinematicPath;
import org.jspecify.annotations.Nullable;

/**
 * One kinematic entity during a tick. It follows its path, or else its main entity, or else the game's writes. {@link
 * KinematicComponents} fills it anew for each tick.
 */
public final class KinematicBody {
    /** Metres and radians: a step of mere rounding is no motion. */
    static final double ROUNDING = 1e-12;

    public final int entity;

    /** Where the components say that it should be. */
    public final RigidTransform written = new RigidTransform();

    /** Where it is before and after its latest pass, and that pass's move and rotation vector. */
    public final RigidTransform start = new RigidTransform();

    public final RigidTransform pose = new RigidTransform();
    public final Vec3d shift = new Vec3d();
    public final Vec3d turn = new Vec3d();

    /** The last pass for which it has advanced. */
    public int pass;

    /** Its pose relative to the entity that it rides along with. */
    final RigidTransform relative = new RigidTransform();

    /** That entity, or -1. */
    int main;

    @Nullable
    ColliderProxy proxy;

    /** Its path, if any, whose own distance may be out of date. */
    @Nullable
    KinematicPath path;

    double travelled;
    boolean isInTick;
    boolean isCharacter;
    boolean isLate;
    boolean hasMoved;

    KinematicBody(int entity) {
        this.entity = entity;
    }

    /** Writes the pose after one more pass along the path, and takes its spin as the turn. */
    void followPath(KinematicPath route, double seconds, double share, RigidTransform next) {
        travelled += route.speed() * seconds;
        if (route.points().isEmpty()) {
            next.position
                    .difference(written.position, pose.position)
                    .scale(share)
                    .add(pose.position);
        } else {
            Polylines.pointAt(route.points(), route.mode(), travelled, next.position);
        }
        turnBy(turn.set(route.spin()).scale(seconds), next);
    }

    /** Turns a target into the pose that lies a share of the way to it, and takes the turn that leads there. */
    void approach(RigidTransform target, double share, Quatd scratch) {
        RotationVectors.between(pose.rotation, target.rotation, scratch, turn);
        if (share < 1) {
            target.position.subtract(pose.position).scale(share).add(pose.position);
            turnBy(turn.scale(share), target);
        }
    }

    private void turnBy(Vec3d vector, RigidTransform next) {
        next.rotation.set(pose.rotation);
        if (vector.dot(vector) > 0) {
            next.rotation.turn(vector.x, vector.y, vector.z);
        }
        next.updateAxes();
    }

    /** Takes a pass's step, with the turn that was found for it. A step that is not finite is not taken. */
    void moveTo(RigidTransform next) {
        double length = shift.difference(next.position, pose.position).length();
        boolean isStep = Double.isFinite(length + turn.length()) && Math.max(length, turn.length()) > ROUNDING;
        start.set(pose);
        if (isStep) {
            pose.set(next);
            hasMoved = true;
        } else {
            shift.zero();
            turn.zero();
        }
    }
}
