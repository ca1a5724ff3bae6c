package dev.carom.scene.internal.levels;

import dev.carom.scene.Problem;
import dev.carom.scene.Scene;
import java.util.List;

/** A level as a scene, and the report of everything that was skipped or approximated on the way. */
public record ImportedLevel(Scene scene, List<LevelNote> notes) {
    public ImportedLevel {
        notes = List.copyOf(notes);
    }

    /** Returns the level with its unread parts recorded in the scene, where {@code check} finds them. */
    public static ImportedLevel of(Scene scene, List<LevelNote> notes) {
        List<Problem> unread = notes.stream()
                .filter(note -> note.kind() == LevelNote.Kind.UNREAD)
                .map(LevelNote::toProblem)
                .toList();
        return new ImportedLevel(scene.withUnreadParts(unread), notes);
    }
}
