package dev.carom.views.internal.files;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Which file the window shows, and the state in which the window last saw it on disk. */
public final class OpenFile {
    private final ReadOnlyObjectWrapper<SceneOrigin> origin =
            new ReadOnlyObjectWrapper<>(SceneOrigin.named("untitled"));
    private FileStamp stamp = FileStamp.MISSING;

    public SceneOrigin origin() {
        return origin.get();
    }

    public ReadOnlyObjectProperty<SceneOrigin> originProperty() {
        return origin.getReadOnlyProperty();
    }

    FileStamp stamp() {
        return stamp;
    }

    void set(SceneOrigin next, FileStamp seen) {
        stamp = seen;
        origin.set(next);
    }
}
