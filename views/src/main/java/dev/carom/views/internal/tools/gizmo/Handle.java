package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.viewport.camera.Camera;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A part of a gizmo that can be dragged.
 *
 * @param name such as "move X" or "size +Y"
 * @param verb starts the name of the undo step
 * @param grip a point of the world that is drawn on the figure
 * @param start begins a drag from where the pointer went down
 */
public record Handle(
        String name,
        String verb,
        ScreenShape figure,
        Vec3 grip,
        BiFunction<PointerState, NearbyColliders, HandleDrag> start) {
    /** The length of an arrow and the radius of a ring, whatever the zoom. */
    static final double PIXELS = 84;

    private static final double REACH_PIXELS = 7;

    /** Returns the nearest handle within reach of a pixel. Of two as near, the earlier wins. */
    public static Optional<Handle> at(List<Handle> handles, double x, double y) {
        return handles.stream()
                .filter(handle -> handle.figure.distanceTo(x, y) <= REACH_PIXELS)
                .min(Comparator.comparingDouble(handle -> handle.figure.distanceTo(x, y)));
    }

    /** Returns whether a direction points so nearly at the eye that a drag along it could not be steered. */
    static boolean isEndOn(Camera camera, Vec3 point, Vec3 direction) {
        return Math.abs(camera.directionTo(point).dot(direction)) > 0.985;
    }
}
