package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.Scene;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.ExportedJoint;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.NameAllocator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Adds new colliders and joints to a level. A name's folders are node paths, so {@code Room/Rail} goes under {@code Room}. */
final class NodeAdditions {
    private final GodotSceneText text;
    private final NodeEdits nodes;
    private final NodeMoves moves;
    private final NodeRemovals removals;
    private final NodeVisit root;
    private final LevelReport report = new LevelReport();
    private final GodotNodeWriter writer;
    private final Map<String, Parent> parents = new HashMap<>();

    /** A node that gets children, with the names that are taken in it. */
    private record Parent(String path, Optional<NodeVisit> existing, Affine fromWorld, NameAllocator names) {}

    NodeAdditions(GodotSceneText text, NodeEdits nodes, NodeMoves moves, NodeRemovals removals, NodeVisit root) {
        this.text = text;
        this.nodes = nodes;
        this.moves = moves;
        this.removals = removals;
        this.root = root;
        writer = new GodotNodeWriter(text.spelling, List.of(), text::addResource, report);
    }

    /**
     * Writes some entries of a scene, and returns the path of each one's node by its name.
     *
     * @param existing the nodes of the scene's other entries, by name
     */
    Map<String, String> write(Scene scene, Set<String> added, Map<String, EntryNode> existing) {
        existing.forEach(
                (name, node) -> writer.addExistingBody(name, node.body().nodePath()));
        List<ExportedBody> heads = withHullsAsParts(ExportedBody.of(scene, report), added);
        Map<String, ExportedBody> hosts = new HashMap<>();

        heads.stream()
                .filter(head -> existing.containsKey(head.name()))
                .forEach(head -> hosts.put(
                        Objects.requireNonNull(existing.get(head.name())).body().nodePath(), head));
        for (ExportedBody head : heads) {
            EntryNode own = existing.get(head.name());
            head.parts().stream()
                    .filter(part -> part.kind() != BodyKind.TRIGGER
                            && !(part.layers().equals(head.layers())
                                    && part.material().equals(head.material())))
                    .forEach(part -> report.approximated(
                            part.name(), "As a shape of its body, it has that body's layers and material."));
            List<ExportedBody> parts = head.parts().stream()
                    .filter(part -> added.contains(part.name()))
                    .toList();
            if (own != null && own.isShapeOfBody()) {
                parts.forEach(part -> addTo(own.body(), part));
            } else if (added.contains(head.name())) {

                Optional<EntryNode> host = Optional.ofNullable(hosts.get(folderOf(head.name())))
                        .filter(other -> parts.isEmpty() && isLike(head, other))
                        .map(other -> Objects.requireNonNull(existing.get(other.name())))
                        .filter(EntryNode::isShapeOfBody);
                host.ifPresentOrElse(node -> addTo(node.body(), head), () -> addBody(head, parts));
            }
        }
        addJoints(
                ExportedJoint.of(scene, report).stream()
                        .filter(joint -> added.contains(joint.name()))
                        .toList(),
                existing);
        text.addNodes(writer.text());
        return writer.entryPaths();
    }

    /** The further hulls of a decomposed mesh are named after the first, and go into its body. */
    private static List<ExportedBody> withHullsAsParts(List<ExportedBody> bodies, Set<String> added) {
        Map<String, ExportedBody> heads = new LinkedHashMap<>();
        for (ExportedBody body : bodies) {
            ExportedBody first = heads.get(body.name().replaceFirst(" hull \\d+$", ""));
            if (first != null
                    && added.contains(body.name())
                    && body.kind() != BodyKind.TRIGGER
                    && isLike(body, first)) {
                first.parts().add(body);
            } else {
                heads.put(body.name(), body);
            }
        }
        return List.copyOf(heads.values());
    }

    /** Returns what the format could not hold, by entry name. */
    Map<String, List<String>> notes() {
        return report.notes().stream()
                .collect(Collectors.groupingBy(
                        LevelNote::path, Collectors.mapping(LevelNote::reason, Collectors.toList())));
    }

    /** Tells whether a collider can be one more shape of another's static body or area. */
    private static boolean isLike(ExportedBody one, ExportedBody other) {
        return !one.kind().moves()
                && !other.kind().moves()
                && (one.kind() == BodyKind.TRIGGER) == (other.kind() == BodyKind.TRIGGER)
                && one.layers().equals(other.layers())
                && one.material().equals(other.material())
                && one.motion().components().equals(other.motion().components());
    }

    private void addTo(NodeVisit body, ExportedBody collider) {
        nodes.makeEditable(body);
        addTo(parentAt(body), body.node().type.is("Area"), collider);
    }

    private void addTo(Parent parent, boolean isArea, ExportedBody collider) {
        String name = FolderNodes.lastPart(collider.name());
        Affine local = parent.fromWorld.times(Affine.of(collider.pose()));
        if (collider.kind() == BodyKind.TRIGGER && !isArea) {
            writer.writeBody(collider, name.isBlank() ? collider.name() : name, parent.path, local, parent.names);
        } else {
            writer.writeShape(collider, name.isBlank() ? collider.name() : name, parent.path, local, parent.names);
        }
    }

    private void addBody(ExportedBody body, List<ExportedBody> parts) {
        Parent parent = parentFor(body.name());
        Affine world = Affine.of(body.pose());
        String path = writer.writeBody(
                body.alone(), nameIn(parent, body.name()), parent.path, parent.fromWorld.times(world), parent.names);
        Parent own = new Parent(path, Optional.empty(), world.inverse(), new NameAllocator(""));
        own.names.claim(text.spelling.type("CollisionShape"));
        parts.forEach(part -> addTo(own, body.kind() == BodyKind.TRIGGER, part));
    }

    private void addJoints(List<ExportedJoint> joints, Map<String, EntryNode> existing) {
        Predicate<String> isBody = name -> writer.entryPaths().containsKey(name)
                || Optional.ofNullable(existing.get(name))
                        .filter(EntryNode::isShapeOfBody)
                        .isPresent();
        List<ExportedJoint> possible = new ArrayList<>();
        for (ExportedJoint joint : joints) {
            if (isBody.test(joint.a()) && joint.b().stream().allMatch(isBody)) {
                possible.add(joint);
            } else {
                report.skipped(joint.name(), "One of its ends is no body in the level.");
            }
        }
        if (possible.stream().anyMatch(joint -> joint.b().isEmpty())) {
            writer.writeAnchor(parentAt(root).names);
        }
        for (ExportedJoint joint : possible) {
            Parent parent = parentFor(joint.name());
            writer.writeJoint(joint, nameIn(parent, joint.name()), parent.path, parent.fromWorld, parent.names);
        }
    }

    private static String folderOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    private static String nameIn(Parent parent, String name) {
        return parent.path.equals(FolderNodes.ROOT)
                ? name
                : name.substring(parent.path.length() + 1).replace('/', ' ');
    }

    /** Follows a name's folders as far as they lead, and makes those that are missing. Nothing goes under what moves. */
    private Parent parentFor(String name) {
        Parent parent = parentAt(root);
        for (String folder : new FolderNodes(List.of()).above(name)) {
            String last = FolderNodes.lastPart(folder);
            Optional<NodeVisit> child =
                    parent.existing.flatMap(above -> above.follow(last)).filter(node -> !removals.isRemoved(node));
            if (child.isPresent()) {
                NodeVisit node = child.get();
                if (GodotBodies.kind(node.node()).filter(BodyKind::moves).isPresent()
                        || !moves.worldOf(node).inverse().isFinite()) {
                    break;
                }
                parent = parentAt(node);
            } else if (parents.containsKey(folder)) {
                parent = parents.get(folder);
            } else if (parent.names.claim(last).equals(last)) {
                parent.existing.ifPresent(nodes::makeEditable);
                writer.writeFolder(last, parent.path);
                parent = new Parent(folder, Optional.empty(), parent.fromWorld, new NameAllocator(""));
                parents.put(folder, parent);
            } else {
                break;
            }
        }
        parent.existing.ifPresent(nodes::makeEditable);
        return parent;
    }

    private Parent parentAt(NodeVisit node) {
        return parents.computeIfAbsent(node.nodePath(), path -> {
            NameAllocator names = new NameAllocator("");
            node.node().children.values().stream()
                    .filter(child -> !removals.isRemoved(node.child(child)))
                    .forEach(child -> names.claim(child.name));
            return new Parent(path, Optional.of(node), moves.worldOf(node).inverse(), names);
        });
    }
}
