package dev.carom.physics;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Shape;
import dev.carom.math.Vec3;

/**
 * One body inside a tick, as a job sees it. It copies nothing and moves on to the next body when the job returns, so do
 * not keep it. Methods that take an axis (0, 1 or 2) allocate nothing. Only dynamic bodies can be written. A part
 * follows its body: it shows the velocity that the last tick left it, and ignores a new pose or velocity.
 *
 * <p>A new pose or velocity is exported. A new size or material lasts until the end of the tick.
 */
public interface BodyView {
    Entity entity();

    /** Returns the entity's index, which suits an array that jobs fill in parallel. */
    int index();

    /** Returns the entity that it is a part of, or itself. */
    Entity main();

    BodyType bodyType();

    Shape shape();

    boolean isTrigger();

    boolean isAsleep();

    int layer();

    int mask();

    int lodIndex();

    /** Returns the seconds between its updates. */
    double interval();

    /** Returns the seconds until its next update, or -1 for a static that has no interval. */
    double timeElapsed();

    /** Returns the seconds that the pass took, which is what a force multiplies by. */
    double passSeconds();

    /** Returns a coordinate of the collider's centre. */
    double position(int axis);

    /** Returns the radius of a sphere, a capsule or a cylinder, and otherwise 0. */
    double radius();

    /** Returns the direction of the collider's local Y, which is a capsule's axis. A ball gives the world's Y. */
    Vec3 up();

    /** Returns an axis of the rotation vector that a dynamic body has gathered in this tick. */
    double rotationOffset(int axis);

    double velocity(int axis);

    double angularVelocity(int axis);

    boolean isRotationBlocked();

    double mass();

    double bounciness();

    double friction();

    double hardness();

    /** Returns a surface's angular drag, and otherwise 0. */
    double angularDrag();

    void setPosition(double x, double y, double z);

    void setRotationOffset(double x, double y, double z);

    void setVelocity(double x, double y, double z);

    void setAngularVelocity(double x, double y, double z);

    void setRadius(double radius);

    void setMass(double mass);

    void setRotationBlocked(boolean blocked);

    void setMaterial(double bounciness, double friction, double hardness);

    default boolean isDynamic() {
        return bodyType() == BodyType.DYNAMIC;
    }

    default void addVelocity(double x, double y, double z) {
        setVelocity(velocity(0) + x, velocity(1) + y, velocity(2) + z);
    }
}
