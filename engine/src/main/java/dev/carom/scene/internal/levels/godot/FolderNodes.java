package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.NameAllocator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns the slashes in exported names into plain nodes, so that {@code Walls/North} is a node path in Godot too. */
final class FolderNodes {
    static final String ROOT = ".";

    /** A deeper name stays one node, well within what an import takes. */
    private static final int MAX_PARTS = 16;

    private final Set<String> bodies;
    private final Map<String, NameAllocator> names = new HashMap<>();

    FolderNodes(List<String> bodies) {
        this.bodies = new HashSet<>(bodies);
        bodies.stream()
                .flatMap(body -> above(body).stream())
                .filter(folder -> !folder.contains("/"))
                .distinct()
                .forEach(namesIn(ROOT)::claim);
    }

    static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /**
     * Returns the paths of the folders that a body lies in, outermost first. There are none if Godot would refuse a part
     * of its name, or if a folder would need another body's name.
     */
    List<String> above(String body) {
        List<String> parts = List.of(body.split("/", -1));
        if (parts.size() > MAX_PARTS
                || !parts.stream().allMatch(part -> !part.isBlank() && part.equals(GodotExporter.nodeName(part)))) {
            return List.of();
        }
        List<String> folders = IntStream.range(1, parts.size())
                .mapToObj(depth -> String.join("/", parts.subList(0, depth)))
                .toList();
        return folders.stream().anyMatch(bodies::contains) ? List.of() : folders;
    }

    /** Returns the names that are taken in a folder. */
    NameAllocator namesIn(String folder) {
        return names.computeIfAbsent(folder, unused -> new NameAllocator(""));
    }
}
