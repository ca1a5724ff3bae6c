package dev.carom.scene.internal.levels.godot;

import java.util.Map;
import java.util.regex.Pattern;

/**
 * The class of a node or a resource, under one name for both versions.
 *
 * @param name Godot 4's name without its "3D", such as {@code StaticBody}; empty if the class is not known
 * @param legacy whether Godot 3's property names and defaults apply
 */
record GodotType(String name, boolean legacy) {
    /** For a node inside a scene that could not be read. */
    static final GodotType UNKNOWN = new GodotType("", false);

    private static final Map<String, String> RENAMED = Map.of(
            "Node3D",
            "Spatial",
            "Label3D",
            "SpatialLabel",
            "KinematicBody",
            "CharacterBody",
            "PlaneShape",
            "WorldBoundaryShape",
            "WorldMarginShape",
            "WorldBoundaryShape",
            "RayShape",
            "SeparationRayShape",
            "CubeMesh",
            "BoxMesh",
            "RigidDynamicBody",
            "RigidBody");

    /** Anything else counts as 3D, so that a class from a plug-in passes its transform on. */
    private static final Pattern NOT_3D = Pattern.compile("Node|WorldEnvironment|Timer|Tween|Animation(Player|Tree)"
            + "|(Sub)?Viewport|Window|Canvas.*|Control|Panel|Label|.*Rect|.*Button|.*Container|.*2D|Multiplayer.*"
            + "|HTTPRequest|ResourcePreloader|NavigationAgent");

    static GodotType of(String written, GodotFile file) {
        String name = RENAMED.getOrDefault(written, written);
        name = name.endsWith("3D") ? name.substring(0, name.length() - 2) : name;
        return new GodotType(RENAMED.getOrDefault(name, name), file.format() <= 2 && !written.endsWith("3D"));
    }

    static GodotType modern(String name) {
        return new GodotType(name, false);
    }

    boolean is(String other) {
        return name.equals(other);
    }

    boolean isCsg() {
        return name.startsWith("CSG");
    }

    boolean is3d() {
        return !NOT_3D.matcher(name).matches();
    }

    /** Picks between Godot 4's default and Godot 3's. */
    double either(double modern, double old) {
        return legacy ? old : modern;
    }
}
