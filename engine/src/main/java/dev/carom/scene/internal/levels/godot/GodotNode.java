package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.common.Affine;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node of an expanded scene. Instances of one scene share its nodes, copy-on-write: an override copies the path
 * to its node.
 */
final class GodotNode {
    final String name;
    final GodotType type;
    final Map<String, GodotNode> children;
    Properties properties;

    /** What the report says of this node, such as that its instance is missing. The walk fills in the path. */
    @Nullable
    LevelNote note;

    /** The id that Godot 4.6 gives a node within its scene, or 0. */
    int uniqueId;

    /** Whether this is the root of an instanced or inherited scene. */
    boolean isInstance;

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
        copy.note = note;
        copy.uniqueId = uniqueId;
        copy.isInstance = isInstance;
        return copy;
    }

    void report(LevelNote.Kind kind, String reason) {
        note = new LevelNote(kind, "", reason);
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

    /** Moves the last child to a position, if that is not negative. The order decides what a CSG cut removes. */
    void moveChild(GodotNode last, int index) {
        if (index >= 0 && type.isCsg()) {
            for (GodotNode later : children.values().stream()
                    .skip(index)
                    .filter(child -> !child.equals(last))
                    .toList()) {
                children.put(later.name, children.remove(later.name));
            }
        }
    }

    /** Godot 3 calls the position "translation". In each version the other name is free for scripts. */
    Affine transform() {
        if (!is3d()) {
            return Affine.IDENTITY;
        }
        Map<String, Variant> own = new LinkedHashMap<>(properties.values());
        if (properties.has("script")) {
            own.remove(type.legacy() ? "position" : "translation");
        }
        return Transforms.of(new Properties(own));
    }

    /** A node of unknown class is taken for 2D if its transform properties are. */
    boolean is3d() {
        return type.is3d()
                && !(properties.values().get("rotation") instanceof Variant.Numeric)
                && !isFlat("position")
                && !isFlat("scale");
    }

    private boolean isFlat(String key) {
        return properties.values().get(key) instanceof Variant.Numbers vector && vector.values.length == 2;
    }

    boolean followsParent() {
        return is3d() && !properties.flag("top_level", false);
    }

    boolean isShape() {
        return type.is("CollisionShape")
                || type.is("CollisionPolygon")
                || (type.is("") && properties.values().get("shape") instanceof Variant.Reference);
    }
}
