package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.carom.scene.internal.levels.common.LevelException;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.UnusableException;
import dev.carom.scene.internal.levels.model.ModelAsset;
import dev.carom.scene.internal.levels.model.ModelNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the default scene of a glTF file as a tree of nodes. */
public final class GltfReader {
    private final GltfFile file;
    private final LevelReport report = new LevelReport();
    private final GltfShapes shapes;
    private final GltfPhysics physics;
    private final Set<Integer> visited = new HashSet<>();
    private final List<ModelAsset.DeclaredJoint> joints = new ArrayList<>();
    private final boolean ignoresKhr;
    private boolean declaresPhysics;

    private GltfReader(Path path, boolean ignoresKhr) {
        this.ignoresKhr = ignoresKhr;
        file = new GltfFile(path);
        shapes = new GltfShapes(file, report);
        physics = new GltfPhysics(file.root(), shapes, report);
    }

    /** Reads a file. Godot's importer knows the OMI physics extensions and ignores the KHR ones, and so can this. */
    public static ModelAsset read(Path path, boolean ignoresKhr) {
        GltfReader reader = new GltfReader(path, ignoresKhr);
        List<ModelNode> roots = reader.nodes(reader.rootIndices(), "", false, 0);
        boolean isSingleRoot = roots.size() == 1
                && reader.file
                        .root()
                        .path("extensionsUsed")
                        .valueStream()
                        .anyMatch(name -> name.asText().equals("GODOT_single_root"));
        return new ModelAsset(
                roots, reader.declaresPhysics, reader.physics.layerNames(), reader.joints, isSingleRoot, reader.report);
    }

    /** A file with no scene is a library. Its nodes without a parent then serve as one. */
    private Iterable<JsonNode> rootIndices() {
        JsonNode root = file.root();
        JsonNode scenes = root.path("scenes");
        if (!scenes.isEmpty()) {
            int chosen = root.path("scene").asInt(0);
            if (!scenes.has(chosen)) {
                throw new UnusableException(file.name() + " starts with scene " + chosen + ", which it does not have.");
            }
            if (scenes.size() > 1) {
                report.skipped(file.name(), "It has " + scenes.size() + " scenes, and only the default one is read.");
            }
            return scenes.path(chosen).path("nodes");
        }
        Set<Integer> children = new HashSet<>();
        root.path("nodes").forEach(node -> node.path("children").forEach(child -> children.add(child.asInt())));
        ArrayNode orphans = JsonNodeFactory.instance.arrayNode();
        IntStream.range(0, root.path("nodes").size())
                .filter(index -> !children.contains(index))
                .forEach(orphans::add);
        return orphans;
    }

    private List<ModelNode> nodes(Iterable<JsonNode> indices, String parentPath, boolean inEarlyTrigger, int depth) {
        List<ModelNode> nodes = new ArrayList<>();
        for (JsonNode index : indices) {
            JsonNode node = file.root().path("nodes").path(index.asInt(-1));
            String name = nameOf(node, index.asInt(-1));
            String path = NodePaths.join(parentPath, name);
            Limit.NODE_DEPTH.check(depth, path);
            if (node.isObject() && !visited.add(index.asInt())) {
                throw new LevelException("The node " + name + " is reached twice, at " + path
                        + ": it is in a cycle or has two parents.");
            }
            Limit.NODES.check(visited.size(), file.name());
            report.attempt(
                    path,
                    () -> nodes.add(node(file.item("nodes", index), index.asInt(), name, path, inEarlyTrigger, depth)));
        }
        return nodes;
    }

    private String nameOf(JsonNode node, int index) {
        String name = node.path("name").asText("");
        name = name.isBlank() ? meshName(node) : name;
        return name.isBlank() ? "Node" + index : name;
    }

    private String meshName(JsonNode node) {
        return file.root()
                .path("meshes")
                .path(node.path("mesh").asInt(-1))
                .path("name")
                .asText("");
    }

    private ModelNode node(JsonNode node, int index, String name, String path, boolean inEarlyTrigger, int depth) {
        JsonNode declared = ignoresKhr && !GltfPhysics.isOmi(node) ? MissingNode.getInstance() : node;
        if (declared.isMissingNode()) {
            report.skipped(path, "Godot does not import KHR_physics_rigid_bodies, so it does not collide there.");
        }
        declaresPhysics |= GltfPhysics.isOn(declared);
        boolean trigger = inEarlyTrigger || GltfPhysics.isEarlyTrigger(declared);
        List<ModelNode.DeclaredShape> colliders = new ArrayList<>();
        report.attempt(path, () -> colliders.addAll(physics.colliders(declared, trigger, path)));
        report.attempt(
                path,
                () -> GltfJoints.read(file.root(), declared, index, path, report)
                        .ifPresent(joints::add));
        return new ModelNode(
                index,
                name,
                GltfJson.transform(node),
                node.has("mesh") ? () -> mesh(node, path) : null,
                meshName(node),
                node.path("mesh").asInt(-1),
                physics.moving(declared, path),
                colliders,
                physics.gravity(declared, path),
                nodes(node.path("children"), path, trigger, depth + 1));
    }

    private SourceShape.Mesh mesh(JsonNode node, String path) {
        if (node.has("skin")
                || node.has("weights")
                || file.item("meshes", node.path("mesh")).has("weights")) {
            report.approximated(path, "The mesh is read at rest, without its skin and morph targets.");
        }
        if (!GltfJson.extension(node, "EXT_mesh_gpu_instancing").isMissingNode()) {
            report.approximated(path, "The mesh is read once, without its GPU instances.");
        }
        return shapes.meshes().mesh(node.path("mesh"), path);
    }
}
