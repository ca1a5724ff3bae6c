package dev.carom.views.internal.viewport.look;

import java.util.Locale;

/** A part of the image that has a switch, in the order of a menu. */
public enum Overlay {
    BODIES("Bodies", true),
    COLLIDERS("Colliders", true),
    TRIGGERS("Triggers", true),
    SURFACES("Surfaces", true),
    SPAWNERS("Spawners", true),
    ART("Reference art", true),
    CELLS("Cells", true),
    CONTACTS("Contact points", true),
    NORMALS("Normals", true),
    JOINTS("Joints", true),
    CONVEYORS("Conveyors", true),
    VELOCITIES("Velocities", false),
    CENTERS("Centres of mass", false),
    BOUNDS("Bounds", false),
    GRAVITY("Gravity", true),
    MAP("Map bounds", true),
    LOD("LOD cones", true),
    PATHS("Kinematic paths", true),
    CASTS("Recent casts", true),
    NAVIGATION("Navigation", true),
    DRAWINGS("The game's drawings", true),
    TRAILS("Trails and ghosts", true),
    GRID("Ground grid", true),
    LEGEND("Legend", true);

    private final String label;
    private final boolean onAtFirst;

    Overlay(String label, boolean onAtFirst) {
        this.label = label;
        this.onAtFirst = onAtFirst;
    }

    public String label() {
        return label;
    }

    public boolean isOnAtFirst() {
        return onAtFirst;
    }

    /** Returns the word for it on the command line. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
