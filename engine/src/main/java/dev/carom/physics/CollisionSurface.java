package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/** A collider that every dynamic body meets in every pass, whatever the map, the cadence and the LOD caps say. */
@Component(help = "Ground that every dynamic body meets, even outside the map and past every cap.")
public record CollisionSurface(
        @Field(help = "A plane is solid below its local XZ. A reverse sphere holds bodies in.")
        SurfaceShape shape,

        @Field(
                unit = "m",
                min = PhysicsLimits.MIN_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "For a sphere or a reverse sphere.")
        double radius,

        @Field(
                unit = "m",
                min = PhysicsLimits.MIN_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "For a box: half its size.")
        Vec3 halfExtents,

        @Field(min = 0, max = 1, help = "The share of its speed that a bounce keeps. A pair uses the larger.")
        double bounciness,

        @Field(min = 0, max = 1e3, help = "0 slides and 1 grips like rubber. A pair uses the geometric mean.")
        double friction,

        @Field(min = 1e-6, max = 1e6, help = "Below 1, bodies that have sunk in are pushed out more slowly.")
        double hardness,

        @Field(
                unit = "1/s",
                min = 0,
                max = 1e4,
                help = "Slows the spin of bodies that touch it, so that they stop rolling.")
        double angularDrag) {
    public static final CollisionSurface DEFAULT =
            new CollisionSurface(SurfaceShape.PLANE, 0.5, Vec3.all(0.5), 0.5, 0.5, 1, 0);

    public CollisionSurface withShape(SurfaceShape shape) {
        return new CollisionSurface(shape, radius, halfExtents, bounciness, friction, hardness, angularDrag);
    }

    public CollisionSurface withRadius(double radius) {
        return new CollisionSurface(shape, radius, halfExtents, bounciness, friction, hardness, angularDrag);
    }

    public CollisionSurface withHalfExtents(Vec3 halfExtents) {
        return new CollisionSurface(shape, radius, halfExtents, bounciness, friction, hardness, angularDrag);
    }

    public CollisionSurface withBounciness(double bounciness) {
        return new CollisionSurface(shape, radius, halfExtents, bounciness, friction, hardness, angularDrag);
    }

    public CollisionSurface withFriction(double friction) {
        return new CollisionSurface(shape, radius, halfExtents, bounciness, friction, hardness, angularDrag);
    }

    public CollisionSurface withHardness(double hardness) {
        return new CollisionSurface(shape, radius, halfExtents, bounciness, friction, hardness, angularDrag);
    }

    public CollisionSurface withAngularDrag(double angularDrag) {
        return new CollisionSurface(shape, radius, halfExtents, bounciness, friction, hardness, angularDrag);
    }
}
