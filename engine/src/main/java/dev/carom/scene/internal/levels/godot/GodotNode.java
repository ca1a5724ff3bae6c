package dev.carom.scene.internal.levels.godot;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A node of an expanded scene. Instances of one scene share its nodes, so a tree of any size takes the memory of its
 * files. A scene that overrides a node inside an instance first takes its own copy of the way there.
 */
final class GodotNode {
    final String name;
    final GodotType type;
    final Map<String, GodotNode> children;
    Properties properties;

    /** What was lost at this node, such as an instance that is missing. Empty if nothing was. */
    String skipReason = "";

    /** What stands in here for something that Carom cannot make. Empty if nothing does. */
    String approximation = "";

    /** The file whose expansion made this node, and which alone may change it. */
    final Path owner;

    GodotNode(String name, GodotType type, Properties properties, Path owner) {
        this.name = name;
        this.type = type;
        this.properties = properties;
        this.owner = owner;
        children = new LinkedHashMap<>();
    }

    GodotNode copy(String newName, Path newOwner) {
        GodotNode copy = new GodotNode(newName, type, properties, newOwner);
        copy.children.putAll(children);
        copy.skipReason = skipReason;
        copy.approximation = approximation;
        return copy;
    }

    /** Adds a child. As in Godot, one whose name is taken gets a number. */
    GodotNode adopt(GodotNode child) {
        String free = child.name;
        for (int number = Math.max(2, children.size()); children.containsKey(free); number++) {
            free = child.name + number;
        }
        GodotNode adopted = free.equals(child.name) ? child : child.copy(free, child.owner);
        children.put(free, adopted);
        return adopted;
    }

    /** Returns the metadata, which Godot 4 keeps as properties and Godot 3 in one dictionary. */
    Variant metadata(String key) {
        return properties
                .find("metadata/" + key)
                .or(() -> properties.entries("__meta__").find(key))
                .orElse(Variant.NULL);
    }

    /** A class that is not known, or lies in a missing scene, shows by a flat transform that it is 2D. */
    boolean is3d() {
        return type.is3d()
                && !(properties.values().get("rotation") instanceof Variant.Numeric)
                && !isFlat("position")
                && !isFlat("scale");
    }

    private boolean isFlat(String key) {
        return properties.values().get(key) instanceof Variant.Numbers vector && vector.values.length == 2;
    }

    boolean isShape() {
        return type.is("CollisionShape")
                || type.is("CollisionPolygon")
                || (type.is("") && properties.values().get("shape") instanceof Variant.Reference);
    }
}
