package dev.carom.physics.internal.body;

import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.internal.ConvexPiece;
import dev.carom.geometry.internal.MassProperties;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLimits;

/** One convex shape of a {@link RigidBody}: the body's own, or a part's. */
public final class RigidCollider {
    /** In inner radii, and at most in metres: the gap across which a slow pair gets a speculative contact. */
    private static final double SPECULATIVE = 0.1;

    private static final double MAX_SPECULATIVE = 0.02;

    /** A manifold is kept for this share of the speculative gap, so that two bodies cannot close that gap meanwhile. */
    private static final double DRIFTS_IN_GAP = 3;

    public final int entity;
    public final RigidBody body;

    /** In the world, at the start of the pass. */
    public final ConvexPiece piece = new ConvexPiece();

    /** About its centroid, which is the centre that {@link Bodies#spheres} holds. */
    public final double innerRadius;

    public final Vec3 surfaceVelocity;

    /** The most that the predicted turn about its centroid moves its surface. */
    public double swing;

    /** How far its core reaches from its centroid, and whether it is the same after a turn about its own Y. */
    private final double coreRadius;

    private final boolean isRound;

    final MassProperties properties;
    final double mass;

    /** The entity's pose, and the shape's, on the body. */
    final Pose entityPose;

    final Pose pose;

    /** From the body's centre of mass to the centroid, in the body's axes. */
    final Vec3d arm = new Vec3d();

    /** A part's row in its {@link Attachments}. */
    double[] attachment = {};

    RigidCollider(int entity, RigidBody body, Shape shape, Pose entityPose, PhysicsBody material) {
        this.entity = entity;
        this.body = body;
        this.entityPose = entityPose;
        pose = new Pose(entityPose.toWorld(material.offset()), entityPose.rotation());
        piece.set(shape, 0);
        properties = MassProperties.of(shape);
        coreRadius = properties.outerRadius() - piece.radius;
        isRound = piece.core != ConvexPiece.Core.BOX && piece.core != ConvexPiece.Core.HULL;
        innerRadius = Math.max(properties.innerRadius(), properties.outerRadius() / 1000);
        mass = Math.max(PhysicsLimits.MIN_MASS, Math.min(material.mass(), PhysicsLimits.MAX_MASS));
        surfaceVelocity = material.surfaceVelocity().isFinite() ? material.surfaceVelocity() : Vec3.ZERO;
    }

    public static double speculativeGap(double innerRadius) {
        return Math.min(MAX_SPECULATIVE, SPECULATIVE * innerRadius);
    }

    /** Returns how far a collider may move before its manifolds are made anew. */
    public static double allowedDrift(double innerRadius) {
        return speculativeGap(innerRadius) * (1 / DRIFTS_IN_GAP);
    }

    /** Returns the most that a turn about its centroid moves its surface.  */
    public double swingBy(Vec3d turn) {
        double along = isRound ? turn.dot(piece.transform.y) : 0;
        double squared = turn.dot(turn) - along * along;
        return squared > 0 ? Math.sqrt(squared) * coreRadius : 0;
    }

    /** Returns the radius that it rolls on. */
    public double rollingRadius() {
        return piece.shape instanceof Cylinder cylinder ? cylinder.radius() : innerRadius;
    }
}
