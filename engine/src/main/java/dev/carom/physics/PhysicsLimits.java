package dev.carom.physics;

/** The ranges within which the engine is tested. Files and the inspector refuse values outside them. */
public final class PhysicsLimits {
    /** Metres from the origin, on each axis. */
    public static final double MAX_COORDINATE = 1e7;

    /** Metres, for a radius, a half extent or a height. */
    public static final double MIN_SIZE = 1e-6;

    public static final double MAX_SIZE = 1e6;

    /** Metres or radians a second, on each axis. The solver holds bodies to it. */
    public static final double MAX_SPEED = 1e5;

    /** Metres a second squared. */
    public static final double MAX_ACCELERATION = 1e5;

    /** Kilograms. */
    public static final double MIN_MASS = 1e-9;

    public static final double MAX_MASS = 1e12;

    /** Newtons, or newton metres. */
    public static final double MAX_FORCE = 1e15;

    /** Stands for no value in an optional field: a joint with no upper limit has this, and one with no lower its negative. */
    public static final double UNSET = 1e9;

    /** Dynamic and kinematic bodies in one world. */
    public static final int MAX_BODIES = 4_000_000;

    private PhysicsLimits() {}
}
