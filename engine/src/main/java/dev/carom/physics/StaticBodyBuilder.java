package dev.carom.physics;

import dev.carom.geometry.Shape;

/** Builds static entities. A plane or a reverse sphere becomes a {@link CollisionSurface}. */
public final class StaticBodyBuilder extends BodyBuilder<StaticBodyBuilder> {
    private final boolean isSurface;

    private StaticBodyBuilder(Record shape) {
        super(shape instanceof CollisionSurface ? new Record[] {shape} : new Record[] {shape, new PhysicsStaticTag()});
        isSurface = shape instanceof CollisionSurface;
    }

    public static StaticBodyBuilder of(Shape shape) {
        return new StaticBodyBuilder(PhysicsShapes.componentOf(shape));
    }

    @Override
    StaticBodyBuilder self() {
        return this;
    }

    @Override
    public StaticBodyBuilder bounciness(double bounciness) {
        return isSurface
                ? change(CollisionSurface.class, old -> old.withBounciness(bounciness))
                : super.bounciness(bounciness);
    }

    @Override
    public StaticBodyBuilder friction(double friction) {
        return isSurface ? change(CollisionSurface.class, old -> old.withFriction(friction)) : super.friction(friction);
    }

    /**
     * Makes it a trigger.
     *
     * @throws IllegalStateException for a surface
     */
    public StaticBodyBuilder trigger() {
        if (isSurface) {
            throw new IllegalStateException("A plane or a reverse sphere cannot be a trigger");
        }
        return change(PhysicsBody.class, old -> old.withTrigger(true));
    }
}
