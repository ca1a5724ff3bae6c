package dev.carom.physics;

/** What a {@link PhysicsJoint} leaves free. */
public enum JointType {
    /** Nothing: a weld. */
    FIXED,
    /** Any turn about the anchor. Its value is the twist about the axis, and a cone limits the swing. */
    BALL,
    /** A turn about the axis. */
    HINGE,
    /** A move along the axis. */
    SLIDER,
    /** All but the distance between two anchors, which is its value: a rod, a rope or a spring. */
    DISTANCE,
    /** Everything, but a spring pulls the anchor toward {@code anchorB}: a mouse joint. */
    TARGET
}
