package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.Scene;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.ExportedJoint;
import dev.carom.scene.internal.levels.common.LevelReport;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a scene's colliders as a Godot scene that needs no other file: a body with a shape for each, in its folder. */
public final class GodotExporter {
    /** The metadata that keeps a name which Godot does not allow for a node. */
    static final String NAME_KEY = "carom_name";

    /** The root's metadata that keeps the names of the layers. */
    static final String LAYERS_KEY = "carom_layer_names";

    private static final Pattern NOT_IN_NODE_NAMES = Pattern.compile("[.:@/\"%\\p{Cc}\\p{Cs}]");

    private final GodotNodeWriter nodes;
    private final StringBuilder resources = new StringBuilder();
    private final Set<String> writtenFolders = new HashSet<>();
    private int resourceCount;

    private GodotExporter(List<ExportedBody> bodies, boolean legacy, LevelReport report) {
        GodotText text = new GodotText(legacy);
        nodes = new GodotNodeWriter(
                text,
                bodies,
                (type, properties) -> {
                    String id = String.valueOf(++resourceCount);
                    resources.append(text.resourceHeading(type, id)).append(properties);
                    return text.subResource(id);
                },
                report);
    }

    /** Returns the file, in format 2 for Godot 3 or in format 3 for Godot 4. */
    public static byte[] write(Scene scene, String rootName, boolean legacy, LevelReport report) {
        List<ExportedBody> bodies = ExportedBody.of(scene, report);
        GodotExporter exporter = new GodotExporter(bodies, legacy, report);
        String root = "\n[node name=" + GodotText.quoted(nodeName(rootName))
                + (legacy ? " type=\"Spatial\"]\n" : " type=\"Node3D\"]\n");
        exporter.writeLayerNames(scene.layerNames());
        exporter.writeNodes(bodies, ExportedJoint.of(scene, report));
        String header = "[gd_scene load_steps=" + (exporter.resourceCount + 1) + " format=" + (legacy ? 2 : 3) + "]\n";
        return (header + exporter.resources + root + exporter.nodes.text()).getBytes(StandardCharsets.UTF_8);
    }

    private void writeNodes(List<ExportedBody> bodies, List<ExportedJoint> joints) {
        FolderNodes folders = new FolderNodes(Stream.concat(
                        bodies.stream().map(ExportedBody::name), joints.stream().map(ExportedJoint::name))
                .toList());
        for (ExportedBody body : bodies) {
            String parent = writeFolders(folders.above(body.name()));
            nodes.writeBody(body, nameIn(parent, body.name()), parent, Affine.of(body.pose()), folders.namesIn(parent));
        }
        if (joints.stream().anyMatch(joint -> joint.b().isEmpty())) {
            nodes.writeAnchor(folders.namesIn(FolderNodes.ROOT));
        }
        for (ExportedJoint joint : joints) {
            String parent = writeFolders(folders.above(joint.name()));
            nodes.writeJoint(joint, nameIn(parent, joint.name()), parent, Affine.IDENTITY, folders.namesIn(parent));
        }
    }

    /** Writes those of some nested folders that are new, and returns the innermost. */
    private String writeFolders(List<String> nested) {
        String parent = FolderNodes.ROOT;
        for (String folder : nested) {
            if (writtenFolders.add(folder)) {
                nodes.writeFolder(FolderNodes.lastPart(folder), parent);
            }
            parent = folder;
        }
        return parent;
    }

    private static String nameIn(String parent, String name) {
        return parent.equals(FolderNodes.ROOT) ? name : FolderNodes.lastPart(name);
    }

    /** Replaces the characters that a node's name may not hold, as Godot does. */
    static String nodeName(String name) {
        return NOT_IN_NODE_NAMES.matcher(name).replaceAll("_");
    }

    /** Godot keeps layer names in the project, which an export must not touch. The root's metadata carries them. */
    private void writeLayerNames(Map<Integer, String> names) {
        if (!names.isEmpty()) {
            nodes.writeMetadata(
                    LAYERS_KEY,
                    names.entrySet().stream()
                            .map(named -> "\"" + named.getKey() + "\": " + GodotText.quoted(named.getValue()))
                            .collect(Collectors.joining(", ", "{", "}")));
        }
    }
}
