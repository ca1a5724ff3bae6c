package dev.carom.ecs;

/** Who writes a component or a field, and so where it is kept. */
public enum Role {
    /** Set by people: saved in scene files and edited in the inspector. */
    AUTHORED,
    /** Set by the simulation and needed to continue it: in snapshots, but not in scene files. */
    RUNTIME,
    /** Worked out anew in every tick. Writing it has no effect. */
    DERIVED
}
