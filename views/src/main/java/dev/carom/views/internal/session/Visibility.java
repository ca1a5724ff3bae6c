package dev.carom.views.internal.session;

import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.SceneEntry;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** What is hidden or locked. An entry's own flags are in the document; hidden layers belong to the window. */
public final class Visibility {
    private final IntegerProperty hiddenLayers = new SimpleIntegerProperty();

    /** Holds a bit for each hidden layer. */
    public IntegerProperty hiddenLayersProperty() {
        return hiddenLayers;
    }

    /** Tells whether all of these layers are hidden. What is on no layer stays in sight. */
    public boolean hidesLayers(int layers) {
        return layers != 0 && (layers & ~hiddenLayers.get()) == 0;
    }

    public boolean isHidden(SceneEntry entry) {
        return entry.get(EditorFlags.class).hidden()
                || (hidesLayers(entry.get(PhysicsLayer.class).layer())
                        && entry.bodyType().isPresent());
    }

    public boolean isLocked(SceneEntry entry) {
        return entry.get(EditorFlags.class).locked();
    }

    /** Tells whether the pointer may pick or move an entry in the 3D view. */
    public boolean isPickable(SceneEntry entry) {
        return !isHidden(entry) && !isLocked(entry);
    }
}
