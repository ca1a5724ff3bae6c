package dev.carom.scene;

import java.util.List;

/**
 * How one scene differs from an earlier one. Each list is in the order of the ids.
 *
 * @param changed the entries with the same id and another name or other components, as they are now
 * @param removed the entries that are gone, as they were
 * @param settingsChanged whether a singleton, a layer's name or the description differs
 */
public record SceneDiff(
        List<SceneEntry> added, List<SceneEntry> changed, List<SceneEntry> removed, boolean settingsChanged) {
    public SceneDiff {
        added = List.copyOf(added);
        changed = List.copyOf(changed);
        removed = List.copyOf(removed);
    }

    public boolean isEmpty() {
        return added.isEmpty() && changed.isEmpty() && removed.isEmpty() && !settingsChanged;
    }
}
