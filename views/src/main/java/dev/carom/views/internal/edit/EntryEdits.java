package dev.carom.views.internal.edit;

import dev.carom.debug.internal.ErrorText;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.Selection;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Edits of whole entries, each one undo step. Menus and the outliner share them. */
public final class EntryEdits {
    private final Document document;
    private final Selection selection;

    public EntryEdits(Document document, Selection selection) {
        this.document = document;
        this.selection = selection;
    }

    /** Copies the selection in place, and selects the copies. */
    public void duplicate() {
        append(
                DisplayNames.step("Duplicate", selection.entries()),
                Assemblies.withAttached(document.scene(), selection.entries()));
    }

    /** Adds entries under new ids and free names, and selects them. */
    public void append(String label, List<SceneEntry> entries) {
        changeAndSelectAdded(() -> document.edit(label, scene -> scene.addAll(entries)));
    }

    public void delete(String verb) {
        Set<Integer> ids = selection.get().entries();
        document.edit(label(verb, ids), scene -> scene.removeAll(ids));
    }

    public void undo() {
        changeAndSelectAdded(document::undo);
    }

    public void redo() {
        changeAndSelectAdded(document::redo);
    }

    public void setHidden(Collection<Integer> ids, boolean hidden) {
        setFlags(hidden ? "Hide" : "Show", ids, flags -> flags.withHidden(hidden));
    }

    public void setLocked(Collection<Integer> ids, boolean locked) {
        setFlags(locked ? "Lock" : "Unlock", ids, flags -> flags.withLocked(locked));
    }

    /** Renames an entry, or says why not. */
    public Optional<String> rename(int id, String name) {
        return rename("Rename", List.of(id), old -> name.strip());
    }

    /** Gives each entry a function of its name, or says why not. */
    public Optional<String> rename(String label, Collection<Integer> ids, UnaryOperator<String> newName) {
        try {
            return document.tryEdit(
                    label, scene -> scene.updateAll(ids, entry -> entry.withName(newName.apply(entry.name()))));
        } catch (IllegalArgumentException blankOrTaken) {
            return Optional.of(ErrorText.describe(blankOrTaken));
        }
    }

    /** Puts the selection into a new folder. */
    public Optional<String> group() {
        List<SceneEntry> entries = selection.entries();
        String parent = commonFolder(entries);
        Set<String> taken = document.scene().entries().stream()
                .map(SceneEntry::name)
                .filter(name -> name.startsWith(parent + "group") && name.indexOf('/', parent.length()) > 0)
                .map(name -> name.substring(0, name.indexOf('/', parent.length())))
                .collect(Collectors.toSet());
        String folder = parent + "group";
        for (int number = 2; taken.contains(folder); number++) {
            folder = parent + "group " + number;
        }
        String prefix = folder + "/";
        return rename("Group", selection.get().entries(), name -> prefix + name.substring(parent.length()));
    }

    /** Returns the deepest folder that holds them all, with its closing slash. */
    private static String commonFolder(List<SceneEntry> entries) {
        String folder = entries.isEmpty() ? "" : entries.get(0).name();
        folder = folder.substring(0, folder.lastIndexOf('/') + 1);
        for (SceneEntry entry : entries) {
            while (!entry.name().startsWith(folder)) {
                folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
            }
        }
        return folder;
    }

    private void setFlags(String verb, Collection<Integer> ids, UnaryOperator<EditorFlags> change) {
        document.edit(
                label(verb, ids),
                scene -> scene.updateAll(ids, entry -> {
                    EditorFlags flags = change.apply(entry.get(EditorFlags.class));
                    return flags.equals(EditorFlags.DEFAULT) ? entry.without(EditorFlags.class) : entry.with(flags);
                }));
    }

    private void changeAndSelectAdded(Runnable change) {
        Scene before = document.scene();
        change.run();
        List<SceneEntry> added = document.scene().changesSince(before).added();
        if (!added.isEmpty()) {
            selection.selectEntries(added.stream().map(SceneEntry::id).toList());
        }
    }

    private String label(String verb, Collection<Integer> ids) {
        return DisplayNames.step(verb, ids.stream().map(document.scene()::get).toList());
    }
}
