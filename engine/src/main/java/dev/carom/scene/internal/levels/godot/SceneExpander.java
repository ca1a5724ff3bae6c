package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.ModelFiles;
import dev.carom.scene.internal.levels.common.LevelException;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.UnusableException;
import dev.carom.scene.internal.levels.model.ModelAsset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Builds a scene's tree of nodes, with its instanced and inherited scenes and their overrides. */
final class SceneExpander {
    /** Godot's importer adds these to a model, and its imitation does not. They have no transform. */
    private static final Set<String> GENERATED_NODES = Set.of("Skeleton3D", "Skeleton", "AnimationPlayer");

    private final GodotProject project;
    private final boolean legacy;
    private final Memoizer<Path, Expanded> expanded = new Memoizer<>();
    private final Map<Path, LevelReport> modelReports = new LinkedHashMap<>();
    private final List<Path> opening = new ArrayList<>();

    /** A tree, and its numbers of nodes and shapes with all instances, for checking limits before the walk. */
    static final class Expanded {
        final GodotNode root;
        long nodes;
        long shapes;

        Expanded(GodotNode root) {
            this.root = root;
        }

        void count(long moreNodes, long moreShapes, String culprit) {
            nodes += moreNodes;
            shapes += moreShapes;
            Limit.NODES.check(nodes, culprit);
            Limit.COLLIDERS.check(shapes, culprit);
        }
    }

    SceneExpander(GodotProject project, boolean legacy) {
        this.legacy = legacy;
        this.project = project;
    }

    Expanded expand(Path written) {
        Path path = real(written);
        if (opening.contains(path)) {
            List<Path> loop = new ArrayList<>(opening.subList(opening.indexOf(path), opening.size()));
            loop.add(path);
            throw new LevelException("A scene instances itself, in a cycle: "
                    + loop.stream().map(LocalFiles::name).collect(Collectors.joining(" -> ")) + ".");
        }
        Limit.INSTANCE_DEPTH.check(opening.size(), LocalFiles.name(path));
        opening.add(path);
        try {
            return expanded.get(path, () -> read(written));
        } finally {
            opening.remove(path);
        }
    }

    /** Passes on what the instanced models reported. Their shapes are built late, so this comes after the walk. */
    void reportModels(LevelReport report) {
        modelReports.forEach((model, own) -> own.notes()
                .forEach(note -> report.add(new LevelNote(
                        note.kind(), NodePaths.join(LocalFiles.name(model), note.path()), note.reason()))));
    }

    /** A cycle through a symbolic link is still a cycle. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path;
        }
    }

    private Expanded read(Path path) {
        String name = LocalFiles.name(path);
        if (GodotProject.isNative(path)) {
            return read(project.open(path));
        }
        Optional<Path> imported = project.importedScene(path);
        if (imported.isPresent()) {
            return read(project.open(imported.get()));
        } else if (!ModelFiles.isModel(name)) {
            throw new UnusableException(
                    name
                            + " is a model that only Godot can read. Open the project in Godot, which imports it, or export it as glTF.");
        }
        ModelAsset model = ModelFiles.readAsGodot(path);
        modelReports.put(path, model.report());
        Expanded scene = new ModelScene(path, model, legacy).expand();
        if (scene.shapes > 0) {
            model.report()
                    .approximated(
                            "",
                            "Godot has not imported this version of the model, so Carom imitates its importer. Open the project in Godot for the exact colliders.");
        }
        return scene;
    }

    private Expanded read(GodotFile file) {
        String name = file.name();
        List<GodotFile.Section> sections = file.sections("node");
        if (sections.isEmpty()) {
            throw new UnusableException(name + " has no nodes.");
        }
        Expanded first = create(sections.get(0), file);
        Expanded scene = new Expanded(first.root);
        scene.count(first.nodes, first.shapes, name);
        for (GodotFile.Section section : sections.subList(1, sections.size())) {
            place(section, file, scene);
        }
        return scene;
    }

    private void place(GodotFile.Section section, GodotFile file, Expanded scene) {
        Properties attributes = section.attributes();
        GodotNode parent = scene.root;
        String[] steps = attributes.text("parent").split("/", -1);
        Limit.NODE_DEPTH.check(steps.length, file.name());
        double[] parentIds = attributes.packed("parent_id_path", 1);
        for (String step : steps) {
            parent = step.isEmpty() || step.equals(".")
                    ? parent
                    : editableChild(parent, currentName(parent, step, parentIds), file, scene);
        }
        if (attributes.has("type") || attributes.has("instance") || attributes.has("instance_placeholder")) {
            Expanded added = create(section, file);
            scene.count(added.nodes, added.shapes, file.name() + ", at " + added.root.name + ",");
            parent.moveChild(parent.adopt(added.root), index(attributes));
        } else {
            GodotNode node = editableChild(
                    parent, currentName(parent, nameOf(section), attributes.packed("unique_id", 1)), file, scene);
            node.properties = node.properties.overriddenBy(section.properties());
        }
    }

    /** A text scene writes the index in quotes. */
    private static int index(Properties attributes) {
        String index = attributes.text("index");
        return index.matches("[0-9]{1,9}") ? Integer.parseInt(index) : -1;
    }

    /** Since Godot 4.6, an override finds a node that was renamed in its own scene by the node's unique id. */
    private static String currentName(GodotNode parent, String written, double[] ids) {
        return parent.children.containsKey(written) || ids.length == 0
                ? written
                : parent.children.values().stream()
                        .filter(child ->
                                child.uniqueId != 0 && Arrays.stream(ids).anyMatch(id -> id == child.uniqueId))
                        .map(child -> child.name)
                        .findFirst()
                        .orElse(written);
    }

    /** Returns a child that this file may change. A missing one gets a placeholder for its overrides and children. */
    private static GodotNode editableChild(GodotNode parent, String name, GodotFile file, Expanded scene) {
        GodotNode child = parent.children.get(name);
        if (child == null) {
            child = new GodotNode(name, GodotType.UNKNOWN, Properties.NONE, file.path());
            if (!parent.type.is("") && !GENERATED_NODES.contains(name)) {
                child.report(
                        LevelNote.Kind.APPROXIMATED,
                        "Override ignored: the instanced scene has no node of this name. Nodes added under it are placed"
                                + " as if it had no transform.");
            }
            scene.count(1, 0, file.name());
        } else if (!child.owner.equals(file.path())) {
            child = child.copy(name, file.path());
        }
        parent.children.put(name, child);
        return child;
    }

    private Expanded create(GodotFile.Section section, GodotFile file) {
        Properties attributes = section.attributes();
        GodotNode node = new GodotNode(
                nameOf(section), GodotType.of(attributes.text("type"), file), section.properties(), file.path());
        node.uniqueId = attributes.integer("unique_id", 0);
        Optional<Variant> instance = attributes.find("instance");
        if (instance.isPresent()) {
            try {
                return instantiate(expand(project.locate(instance.get())), node);
            } catch (UnusableException unusable) {
                node.note = unusable.noteAt("");
            }
        } else if (attributes.has("instance_placeholder")) {
            node.report(
                    LevelNote.Kind.SKIPPED,
                    attributes.text("instance_placeholder") + " is a placeholder, which only the game's code loads.");
        }
        Expanded single = new Expanded(node);
        single.count(1, node.isShape() || node.type.isCsg() ? 1 : 0, file.name());
        return single;
    }

    private static Expanded instantiate(Expanded source, GodotNode instance) {
        Expanded copy = new Expanded(source.root.copy(instance.name, instance.owner));
        copy.root.properties = source.root.properties.overriddenBy(instance.properties);
        copy.root.uniqueId = instance.uniqueId;
        copy.root.isInstance = true;
        copy.count(source.nodes, source.shapes, instance.name);
        return copy;
    }

    private static String nameOf(GodotFile.Section section) {
        String name = section.attributes().text("name");
        return name.isBlank() ? "Node" : name;
    }
}
