package dev.carom.physics;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;

/** Builds dynamic bodies: {@code DynamicBodyBuilder.sphere(0.5).at(0, 5, 0).bounciness(0.8).spawn(world)}. */
public final class DynamicBodyBuilder extends BodyBuilder<DynamicBodyBuilder> {
    private DynamicBodyBuilder(Record... initial) {
        super(initial);
    }

    public static DynamicBodyBuilder sphere(double radius) {
        return new DynamicBodyBuilder(new PhysicsRadius(radius), PhysicsVelocity.DEFAULT);
    }

    /**
     * Starts a builder for any convex shape.
     *
     * @throws IllegalArgumentException for a mesh, a plane or a reverse sphere
     */
    public static DynamicBodyBuilder of(Shape shape) {
        if (shape instanceof TriangleMesh || shape instanceof Plane || shape instanceof ReverseSphere) {
            throw new IllegalArgumentException("A dynamic body must be convex, and cannot be a "
                    + shape.getClass().getSimpleName() + ". Build it from several parts");
        }
        return new DynamicBodyBuilder(
                PhysicsShapes.componentOf(shape), new PhysicsDynamicTag(), PhysicsVelocity.DEFAULT);
    }

    /** Fixes it to another dynamic body, where it stands. */
    public DynamicBodyBuilder partOf(Entity body) {
        return with(new PhysicsPart(body));
    }

    @Override
    DynamicBodyBuilder self() {
        return this;
    }

    public DynamicBodyBuilder mass(double mass) {
        return change(PhysicsBody.class, old -> old.withMass(mass));
    }

    public DynamicBodyBuilder hardness(double hardness) {
        return change(PhysicsBody.class, old -> old.withHardness(hardness));
    }

    /** With false, the body slides and never turns. */
    public DynamicBodyBuilder rotates(boolean rotates) {
        return change(PhysicsBody.class, old -> old.withRotates(rotates));
    }

    public DynamicBodyBuilder velocity(double x, double y, double z) {
        return velocity(new Vec3(x, y, z));
    }

    public DynamicBodyBuilder velocity(Vec3 linear) {
        return change(PhysicsVelocity.class, old -> old.withLinear(linear));
    }

    public DynamicBodyBuilder angularVelocity(Vec3 angular) {
        return change(PhysicsVelocity.class, old -> old.withAngular(angular));
    }

    public DynamicBodyBuilder damping(double perSecond) {
        return change(PhysicsDamping.class, old -> old.withLinear(perSecond));
    }

    public DynamicBodyBuilder angularDamping(double perSecond) {
        return change(PhysicsDamping.class, old -> old.withAngular(perSecond));
    }

    public DynamicBodyBuilder gravityScale(double scale) {
        return change(PhysicsDamping.class, old -> old.withGravityScale(scale));
    }
}
