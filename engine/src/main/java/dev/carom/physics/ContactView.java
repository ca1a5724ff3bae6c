package dev.carom.physics;

/**
 * One contact of a pass, from the side of the body that a job was given. It copies nothing, so do not keep it. Methods
 * that take an axis (0, 1 or 2) allocate nothing. Triggers, and pairs with no dynamic body, change no velocity.
 */
public interface ContactView {
    ColliderId other();

    /** Returns the other's entity index, or -1 for a registry static. */
    int otherIndex();

    int otherLayer();

    boolean isTrigger();

    /** Tells whether the other is a {@link CollisionSurface}. */
    boolean isSurface();

    double point(int axis);

    /** Returns an axis of the normal, which points from the other toward this body. */
    double normal(int axis);

    double depth();

    /** Returns the normal impulse, in newton seconds. */
    double impulse();

    /** Returns this body's share of the push that parts an overlap. */
    double pushOutShare();

    /** Returns an axis of what the contact did to this body's velocity. */
    double velocityChange(int axis);

    double angularVelocityChange(int axis);

    /** Replaces what the contact did to this dynamic body's velocity. Zeros undo it. */
    void setVelocityChange(double x, double y, double z);

    void setAngularVelocityChange(double x, double y, double z);
}
