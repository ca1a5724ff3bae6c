package dev.carom.views.internal.edit;

import dev.carom.debug.internal.Command;
import dev.carom.physics.ColliderId;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Selection;
import dev.carom.views.internal.session.Session;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.feather.Feather;

/** The Edit menu. */
public final class EditActions {
    private final Session session;
    private final Actions actions;
    private final EntryEdits edits;
    private final ObservableValue<Boolean> hasDocument;
    private final ObservableValue<Boolean> hasEntries;

    private EditActions(Session session, Actions actions) {
        this.session = session;
        this.actions = actions;
        edits = new EntryEdits(session.document(), session.selection());
        hasDocument = session.playback().modeProperty().map(Mode::hasDocument);
        hasEntries = session.selection()
                .selectedProperty()
                .map(selected -> !selected.entries().isEmpty());
    }

    public static void install(Session session, Actions actions) {
        EditActions menu = new EditActions(session, actions);
        menu.addHistory();
        menu.addClipboard();
        menu.addSelecting();
        menu.addFlags();
    }

    private void addHistory() {
        Document document = session.document();
        actions.add(history("Undo", edits::undo, document.undoLabelProperty())
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut(KeyCode.Z));
        actions.add(history("Redo", edits::redo, document.redoLabelProperty())
                .icon(Feather.CORNER_UP_RIGHT)
                .shiftShortcut(KeyCode.Z)
                .shortcut(KeyCode.Y));
    }

    private static Action history(String name, Runnable effect, ReadOnlyStringProperty step) {
        return Action.of(name, effect)
                .labelled(step.map(label -> (name + " " + label).strip()))
                .enabledWhen(step.isNotEmpty())
                .in(MenuGroup.EDIT_HISTORY);
    }

    private void addClipboard() {
        SceneClipboard clipboard = new SceneClipboard(session, edits);
        onEntries("Cut", clipboard::cut, MenuGroup.EDIT_CLIPBOARD)
                .icon(Feather.SCISSORS)
                .shortcut(KeyCode.X);
        onEntries("Copy", clipboard::copy, MenuGroup.EDIT_CLIPBOARD)
                .icon(Feather.COPY)
                .shortcut(KeyCode.C);
        actions.add(Action.of("Paste", clipboard::paste)
                .icon(Feather.CLIPBOARD)
                .shortcut(KeyCode.V)
                .enabledWhen(hasDocument)
                .in(MenuGroup.EDIT_CLIPBOARD));
        onEntries("Duplicate", edits::duplicate, MenuGroup.EDIT_CLIPBOARD).shortcut(KeyCode.D);
        actions.add(Action.of("Delete", this::delete)
                .icon(Feather.TRASH_2)
                .key(KeyCode.DELETE)
                .key(KeyCode.BACK_SPACE)
                .enabledWhen(Bindings.createBooleanBinding(
                        this::canDelete,
                        session.selection().selectedProperty(),
                        session.playback().modeProperty()))
                .in(MenuGroup.EDIT_CLIPBOARD));
    }

    private boolean canDelete() {
        Selected selected = session.selection().get();
        Mode mode = session.playback().mode();
        return !selected.entries().isEmpty() || (!selected.isEmpty() && mode != Mode.EDITING && mode.hasSimulation());
    }

    private void delete() {
        Set<ColliderId> bodies = session.selection().get().bodies();
        edits.delete("Delete");
        if (session.playback().mode() != Mode.EDITING) {
            bodies.forEach(id -> session.playback().send(new Command.Destroy(id)));
        }
        session.selection().clear();
    }

    private void addSelecting() {
        actions.add(Action.of(
                        "Select All", () -> session.selection().selectEntries(ids(session.visibility()::isPickable)))
                .shortcut(KeyCode.A)
                .enabledWhen(hasDocument)
                .in(MenuGroup.EDIT_SELECT));
        actions.add(Action.of("Select None", session.selection()::clear)
                .shiftShortcut(KeyCode.A)
                .enabledWhen(session.selection().selectedProperty().map(selected -> !selected.isEmpty()))
                .in(MenuGroup.EDIT_SELECT));
    }

    private void addFlags() {
        Selection selection = session.selection();
        onEntries("Group into Folder", () -> edits.group().ifPresent(session.notices()::warn), MenuGroup.EDIT_ENTRY)
                .icon(Feather.FOLDER_PLUS)
                .shortcut(KeyCode.G);
        onEntries(
                        "Hide or Show",
                        () -> edits.setHidden(selection.get().entries(), !all(EditorFlags::hidden)),
                        MenuGroup.EDIT_ENTRY)
                .icon(Feather.EYE_OFF)
                .key(KeyCode.H);
        actions.add(Action.of("Show All", this::showAll)
                .key(KeyCode.H, KeyCombination.SHIFT_DOWN)
                .in(MenuGroup.EDIT_ENTRY));
        onEntries(
                        "Lock or Unlock",
                        () -> edits.setLocked(selection.get().entries(), !all(EditorFlags::locked)),
                        MenuGroup.EDIT_ENTRY)
                .icon(Feather.LOCK)
                .shortcut(KeyCode.L);
    }

    private void showAll() {
        edits.setHidden(ids(entry -> entry.get(EditorFlags.class).hidden()), false);
        session.visibility().hiddenLayersProperty().set(0);
    }

    private boolean all(Predicate<EditorFlags> flag) {
        return session.selection().entries().stream().allMatch(entry -> flag.test(entry.get(EditorFlags.class)));
    }

    private List<Integer> ids(Predicate<SceneEntry> wanted) {
        return session.document().scene().entries().stream()
                .filter(wanted)
                .map(SceneEntry::id)
                .toList();
    }

    private Action onEntries(String name, Runnable effect, MenuGroup place) {
        return actions.add(Action.of(name, effect).enabledWhen(hasEntries).in(place));
    }
}
