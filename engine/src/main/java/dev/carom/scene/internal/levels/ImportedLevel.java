package dev.carom.scene.internal.levels;

import dev.carom.scene.Scene;
import java.util.List;

/** A level as a scene, and the report of everything that was skipped or approximated on the way. */
public record ImportedLevel(Scene scene, List<LevelNote> notes) {
    public ImportedLevel {
        notes = List.copyOf(notes);
    }
}
