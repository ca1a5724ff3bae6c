package dev.carom.views.internal.session;

import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An edit in the making, such as a drag. It shows each preview, and becomes one undo step when it is committed.
 * Anything else that changes the document cancels it, and from then on its methods do nothing.
 */
public final class Gesture {
    private final Document document;
    private final String label;
    private final Scene start;

    private @Nullable Scene checked;

    Gesture(Document document, String label, Scene start) {
        this.document = document;
        this.label = label;
        this.start = start;
    }

    /** Returns the scene as it was before the gesture, from which to make each preview. */
    public Scene start() {
        return start;
    }

    public boolean isOpen() {
        return document.isMaking(this);
    }

    public void preview(Scene scene) {
        if (isOpen()) {
            document.show(scene);
        }
    }

    /** Shows a scene only if a file could hold it, and otherwise says why not. */
    public Optional<String> tryPreview(Scene scene) {
        Optional<String> problem = EditCheck.problemWith(start, scene);
        if (problem.isEmpty()) {
            checked = scene;
            preview(scene);
        }
        return problem;
    }

    /** Keeps the last preview. If no file could hold it, the user is told why and it is cancelled. */
    public void commit() {
        if (!isOpen()) {
            return;
        }
        Scene result = document.scene();
        if (result.equals(checked)) {
            document.accept(label, result);
        } else {
            document.edit(label, before -> result);
        }
    }

    public void cancel() {
        if (isOpen()) {
            document.settle();
        }
    }

    /** Returns the ids of the entries that the document has gained since the gesture began. */
    public List<Integer> added() {
        return document.scene().changesSince(start).added().stream()
                .map(SceneEntry::id)
                .toList();
    }
}
