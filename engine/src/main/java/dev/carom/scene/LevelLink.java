package dev.carom.scene;

import java.util.List;

/**
 * What a scene remembers of the level that it was imported from, so that its edits can be told from changes that were
 * made to the level meanwhile. The fingerprints are opaque.
 *
 * @param file the level's path. A scene file holds it relative to its own folder.
 * @param settings the fingerprint of the singletons and the layer names
 */
public record LevelLink(String file, String settings, List<Node> nodes) {
    /**
     * One imported entry, when the scene and the level last agreed on it.
     *
     * @param entryId an id that the scene lacks if the entry was deleted
     * @param path of its node in the level
     * @param uniqueId what identifies the node after a rename, or the empty text
     * @param inScene the entry's fingerprint
     * @param inLevel the fingerprint of the node's import, which can differ once the entry has been written back
     */
    public record Node(int entryId, String path, String uniqueId, String inScene, String inLevel) {}

    public LevelLink {
        nodes = List.copyOf(nodes);
    }

    public LevelLink withFile(String other) {
        return new LevelLink(other, settings, nodes);
    }
}
