package dev.carom.scene.internal.levels;

import dev.carom.scene.EditorFlags;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A level's own meshes in a scene of its colliders: locked reference art, in a folder of its own. */
public final class LevelArt {
    public static final String FOLDER = "Level art/";

    private LevelArt() {}

    public static boolean isIn(Scene scene) {
        return scene.entries().stream().anyMatch(LevelArt::is);
    }

    public static boolean is(SceneEntry entry) {
        return entry.name().startsWith(FOLDER)
                && entry.has(ReferenceArt.class)
                && entry.shape().isEmpty();
    }

    /** Returns a scene with these pieces in place of its level art. A piece that it had keeps its id and its flags. */
    public static Scene replaced(Scene scene, List<SceneEntry> pieces) {
        Map<String, SceneEntry> old = new HashMap<>();
        scene.entries().stream().filter(LevelArt::is).forEach(entry -> old.put(entry.name(), entry));
        List<SceneEntry> kept = new ArrayList<>();
        List<SceneEntry> added = new ArrayList<>();
        for (SceneEntry piece : pieces) {
            SceneEntry same = old.remove(FOLDER + piece.name());
            if (same == null) {
                added.add(piece.withName(FOLDER + piece.name()).withId(0).with(EditorFlags.DEFAULT.withLocked(true)));
            } else {
                kept.add(same.with(piece.components().toArray(Record[]::new)));
            }
        }
        return scene.removeAll(old.values().stream().map(SceneEntry::id).toList())
                .putAll(kept)
                .addAll(added);
    }
}
