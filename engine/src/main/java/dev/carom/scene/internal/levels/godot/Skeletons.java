package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.Limit;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** Finds the hierarchy of the bones that physical bones stand for. */
final class Skeletons {
    private Skeletons() {}

    /** Returns the skeleton of a physical bone: its parent or, since Godot 4.3, the parent of its simulator. */
    static NodeVisit above(NodeVisit bone) {
        NodeVisit parent = bone.follow("..").orElse(bone);
        return parent.node().type.is("PhysicalBoneSimulator")
                ? parent.follow("..").orElse(parent)
                : parent;
    }

    static String boneName(NodeVisit bone) {
        return GodotExporter.nodeName(bone.properties().text("bone_name"));
    }

    /** Returns the name of each bone's parent, which is empty for a root. */
    static Map<String, String> parents(NodeVisit skeleton) {
        Map<String, String> parents = new HashMap<>();
        Properties bones = skeleton.properties();
        IntFunction<String> name = index -> GodotExporter.nodeName(bones.text("bones/" + index + "/name"));
        for (int index = 0; bones.has("bones/" + index + "/name"); index++) {
            parents.put(name.apply(index), name.apply(bones.integer("bones/" + index + "/parent", -1)));
        }
        if (parents.isEmpty()) {
            // In a glTF model that Godot has not imported, the bones are plain nodes where the skeleton will be.
            skeleton.follow("..").ifPresent(armature -> addNodes(armature.node(), parents, 0));
        }
        return parents;
    }

    private static void addNodes(GodotNode parent, Map<String, String> parents, int depth) {
        Limit.NODE_DEPTH.check(depth, parent.name);
        for (GodotNode child : parent.children.values()) {
            if (child.type.is("Spatial") && parents.putIfAbsent(child.name, parent.name) == null) {
                addNodes(child, parents, depth + 1);
            }
        }
    }
}
