package dev.carom.scene.internal.levels.common;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsMass;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A centre of mass and an inertia that a file gives in place of those of the shapes.
 *
 * @param inertia the principal moments; 0 leaves one to the shapes
 * @param axes the principal axes
 */
public record MassOverride(Optional<Vec3> center, Vec3 inertia, Quat axes) {
    public static final MassOverride NONE = new MassOverride(Optional.empty(), Vec3.ZERO, Quat.IDENTITY);

    public MassOverride transformed(Affine transform) {
        return new MassOverride(
                center.map(transform::point), inertia, transform.rotation().times(axes));
    }

    /** Returns the component for an entry with this pose. It holds the diagonal of the inertia tensor in those axes. */
    public PhysicsMass componentAt(Pose entry) {
        Vec3 diagonal = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 principal = principalAxis(axis, entry);
            diagonal = diagonal.plus(principal.times(principal).times(inertia.get(axis)));
        }
        PhysicsMass moments = PhysicsMass.DEFAULT.withInertia(Decimals.tidy(diagonal));
        return center.map(point -> moments.withCenterOfMass(Decimals.tidy(entry.toLocal(point))))
                .orElse(moments);
    }

    /** Tells whether the principal axes are those of an entry, in any order, so that its diagonal is the whole tensor. */
    boolean isAlignedWith(Pose entry) {
        return inertia.equals(Vec3.all(inertia.x()))
                || IntStream.range(0, 3)
                        .mapToObj(axis -> principalAxis(axis, entry).abs())
                        .allMatch(axis -> axis.dot(Vec3.all(1)) < 1.001);
    }

    private Vec3 principalAxis(int axis, Pose entry) {
        return entry.rotation().inverse().times(axes).rotate(Vec3.ZERO.with(axis, 1));
    }
}
