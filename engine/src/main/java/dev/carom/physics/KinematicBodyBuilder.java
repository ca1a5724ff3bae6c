package dev.carom.physics;

import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.math.Vec3;
import java.util.List;

/** Builds colliders that a path, a main entity or the game moves. */
public final class KinematicBodyBuilder extends BodyBuilder<KinematicBodyBuilder> {
    private KinematicBodyBuilder(Shape shape) {
        super(PhysicsShapes.componentOf(shape), new PhysicsKinematicTag());
    }

    /**
     * Starts a builder.
     *
     * @throws IllegalArgumentException for a plane or a reverse sphere, which cannot move
     */
    public static KinematicBodyBuilder of(Shape shape) {
        if (shape instanceof Plane || shape instanceof ReverseSphere) {
            throw new IllegalArgumentException(
                    "A kinematic cannot be a " + shape.getClass().getSimpleName());
        }
        return new KinematicBodyBuilder(shape);
    }

    @Override
    KinematicBodyBuilder self() {
        return this;
    }

    public KinematicBodyBuilder trigger() {
        return change(PhysicsBody.class, old -> old.withTrigger(true));
    }

    public KinematicBodyBuilder path(PathMode mode, double speed, Vec3... points) {
        return change(
                KinematicPath.class,
                old -> old.withPoints(List.of(points)).withSpeed(speed).withMode(mode));
    }

    /** Spins it about the world's axes, in radians a second. */
    public KinematicBodyBuilder spin(Vec3 spin) {
        return change(KinematicPath.class, old -> old.withSpin(spin));
    }
}
