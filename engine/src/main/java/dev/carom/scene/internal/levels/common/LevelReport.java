package dev.carom.scene.internal.levels.common;

import dev.carom.scene.internal.levels.LevelNote;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what an import or an export skipped or approximated, in order, each line once. */
public final class LevelReport {
    /** A missing scene that is instanced a million times must not fill the heap. */
    private static final int MAX_NOTES = 50_000;

    private long unlisted;
    private final Set<LevelNote> notes = new LinkedHashSet<>();

    public void skipped(String path, String reason) {
        add(new LevelNote(LevelNote.Kind.SKIPPED, path, reason));
    }

    public void unread(String path, String reason) {
        add(new LevelNote(LevelNote.Kind.UNREAD, path, reason));
    }

    public void approximated(String path, String reason) {
        add(new LevelNote(LevelNote.Kind.APPROXIMATED, path, reason));
    }

    public void add(LevelNote note) {
        if (notes.size() < MAX_NOTES) {
            notes.add(note);
        } else {
            unlisted++;
        }
    }

    /** Runs the work for one node. An {@link UnusableException} becomes a note, and the import continues. */
    public void attempt(String path, Runnable work) {
        try {
            work.run();
        } catch (UnusableException unusable) {
            add(unusable.noteAt(path));
        }
    }

    /** Returns the notes, the most serious kind first. */
    public List<LevelNote> notes() {
        List<LevelNote> all = new ArrayList<>(notes);
        all.sort(Comparator.comparing(LevelNote::kind));
        if (unlisted > 0) {
            all.add(new LevelNote(
                    LevelNote.Kind.SKIPPED, "the rest of this report", unlisted + " more lines are not listed."));
        }
        return all;
    }
}
