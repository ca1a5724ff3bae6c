package dev.carom.views.internal.session;

import dev.carom.scene.LevelLink;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * The scene being edited, with labelled undo.
 *
 * <p>During a run, edits have a history of their own and leave the {@linkplain #authored authored scene} alone. When
 * the run ends they are dropped, or kept as one step.
 */
public final class Document {
    private final Consumer<String> refusals;
    private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>(Scene.EMPTY);
    private final ReadOnlyObjectWrapper<Scene> committed = new ReadOnlyObjectWrapper<>(Scene.EMPTY);
    private final ReadOnlyStringWrapper undoLabel = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper redoLabel = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Workspace> workspace = new SimpleObjectProperty<>(Workspace.DEFAULT);
    private Workspace savedWorkspace = Workspace.DEFAULT;
    private boolean hasFile;
    private UndoHistory history = new UndoHistory(Scene.EMPTY);
    private @Nullable UndoHistory runHistory;
    private @Nullable Scene saved = Scene.EMPTY;
    private @Nullable Gesture gesture;

    /** Makes an empty document that tells {@code refusals} why an edit was not made. */
    Document(Consumer<String> refusals) {
        this.refusals = refusals;
        workspace.addListener((source, old, now) -> updateModified());
    }

    /** Returns the scene on show, with the edits of a run and the preview of a gesture. */
    public Scene scene() {
        return scene.get();
    }

    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    /** Follows the scene on show, but skips previews. For work that is too slow to repeat during a drag. */
    public ReadOnlyObjectProperty<Scene> committedProperty() {
        return committed.getReadOnlyProperty();
    }

    /** Returns what Save writes. */
    public Scene authored() {
        return history.current();
    }

    /** Returns the bookmarks, breakpoints and export target. Save writes them too, but undo and Stop leave them alone. */
    public Workspace workspace() {
        return workspace.get();
    }

    public boolean isWorkspaceSaved() {
        return workspace().equals(savedWorkspace);
    }

    public ObjectProperty<Workspace> workspaceProperty() {
        return workspace;
    }

    /**
     * Notes which workspace is on disk now.
     *
     * @param hasFile whether Save has a file to replace. Without one, breakpoints alone are not worth asking about.
     */
    public void markSaved(Workspace written, boolean hasFile) {
        savedWorkspace = written;
        this.hasFile = hasFile;
        updateModified();
    }

    /** Makes one undo step. If no file could hold the result, nothing changes and the user is told why. */
    public void edit(String label, UnaryOperator<Scene> change) {
        tryEdit(label, change).ifPresent(problem -> refusals.accept(label + " was refused: " + problem));
    }

    /** Makes one undo step, or else returns why no file could hold the result. */
    public Optional<String> tryEdit(String label, UnaryOperator<Scene> change) {
        Scene before = active().current();
        Scene after = change.apply(before);
        Optional<String> problem = EditCheck.problemWith(before, after);
        accept(label, problem.isEmpty() ? after : before);
        return problem;
    }

    public Gesture begin(String label) {
        settle();
        Gesture begun = new Gesture(this, label, scene());
        gesture = begun;
        return begun;
    }

    public void undo() {
        if (gesture == null) {
            active().undo();
        }
        settle();
    }

    public void redo() {
        if (gesture == null) {
            active().redo();
        }
        settle();
    }

    /** Holds the label of the step that undo would take back, or nothing. */
    public ReadOnlyStringProperty undoLabelProperty() {
        return undoLabel.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty redoLabelProperty() {
        return redoLabel.getReadOnlyProperty();
    }

    /** Tells whether closing would lose something: the edits of a run count too. */
    public ReadOnlyBooleanProperty modifiedProperty() {
        return modified.getReadOnlyProperty();
    }

    /** Tells whether the scene itself has unsaved edits, whatever the workspace has. */
    public boolean isSceneModified() {
        return !authored().equals(saved) || hasRunEdits();
    }

    public boolean isModified() {
        return modified.get();
    }

    /** Notes which scene is on disk now. Saving takes a while, so it need not be the latest. */
    public void markSaved(Scene written) {
        saved = written;
        updateModified();
    }

    /**
     * Notes that the scene and its level agree on more than before. Earlier steps learn it too, so that undoing an edit
     * that was written is itself an edit to write.
     */
    public void relink(LevelLink link) {
        Optional<LevelLink> old = authored().levelLink();
        UnaryOperator<Scene> change = step -> step.levelLink().equals(old) ? step.withLevelLink(link) : step;
        history.rewrite(change);
        if (runHistory != null) {
            runHistory.rewrite(change);
        }
        settle();
    }

    /** Notes that no file holds this scene. */
    public void markUnsaved() {
        saved = null;
        updateModified();
    }

    public boolean isInGesture() {
        return gesture != null;
    }

    public boolean hasRunEdits() {
        return !active().current().equals(authored());
    }

    void open(Scene opened) {
        history = new UndoHistory(opened);
        runHistory = null;
        saved = opened;
        settle();
    }

    void beginRun() {
        runHistory = new UndoHistory(authored());
        settle();
    }

    void endRun(boolean keepEdits) {
        if (keepEdits) {
            history.push("Keep Edits from Play", active().current());
        }
        runHistory = null;
        settle();
    }

    void accept(String label, Scene checked) {
        active().push(label, checked);
        settle();
    }

    boolean isMaking(Gesture candidate) {
        return gesture == candidate;
    }

    void show(Scene preview) {
        scene.set(preview);
    }

    /** Ends any gesture, and shows the history's present. */
    void settle() {
        gesture = null;
        undoLabel.set(active().undoLabel());
        redoLabel.set(active().redoLabel());
        updateModified();
        scene.set(active().current());
        committed.set(active().current());
    }

    private void updateModified() {
        boolean hasNothingToLose =
                hasFile ? isWorkspaceSaved() : workspace().bookmarks().equals(savedWorkspace.bookmarks());
        modified.set(isSceneModified() || !hasNothingToLose);
    }

    private UndoHistory active() {
        return runHistory == null ? history : runHistory;
    }
}
