package dev.carom.views.internal.tools.gizmo;

import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.snap.FaceSnap;
import dev.carom.views.internal.tools.snap.PointerState;
import java.util.List;
import java.util.Optional;

/** A drag of a gizmo handle. */
@FunctionalInterface
public interface HandleDrag {
    /** Returns the whole change since the start, or nothing while the pointer is off the handle's line or plane. */
    Optional<Step> follow(PointerState pointer);

    /** Returns how many numbers can be typed in the pointer's place. */
    default int numbers() {
        return 0;
    }

    /**
     * Where a drag has got to.
     *
     * @param entries as they would be if it ended now
     * @param readout the number being changed
     * @param figures drawn in place of the gizmo
     * @param faceSnaps the faces that it has snapped to
     */
    record Step(List<SceneEntry> entries, String readout, List<ScreenShape> figures, List<FaceSnap> faceSnaps) {}
}
