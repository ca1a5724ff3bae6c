package dev.carom.views.internal.files;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Which file the window shows, and the state in which the window last saw it on disk. */
public final class OpenFile {
    private final ReadOnlyObjectWrapper<Origin> origin = new ReadOnlyObjectWrapper<>(Origin.named("untitled"));
    private Stamp stamp = Stamp.MISSING;

    public Origin origin() {
        return origin.get();
    }

    public ReadOnlyObjectProperty<Origin> originProperty() {
        return origin.getReadOnlyProperty();
    }

    Stamp stamp() {
        return stamp;
    }

    void set(Origin next, Stamp seen) {
        stamp = seen;
        origin.set(next);
    }
}
