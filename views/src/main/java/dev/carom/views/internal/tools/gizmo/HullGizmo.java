package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsHull;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A handle on each point of a {@link PhysicsHull}. A drag moves it horizontally, or with Shift vertically. */
public final class HullGizmo {
    /** More handles than this would hide the hull. */
    private static final int MAX_CORNERS = 64;

    private HullGizmo() {}

    /**
     * Returns the handles of an entry.
     *
     * @param drift how far a run has moved it from where it starts
     */
    public static List<Handle> handles(SceneEntry entry, Vec3 drift, Camera camera) {
        int count =
                entry.find(PhysicsHull.class).map(hull -> hull.points().size()).orElse(0);
        return IntStream.range(0, count <= MAX_CORNERS ? count : 0)
                .boxed()
                .flatMap(index -> handle(corner(entry, index).shownAt(drift), index, camera).stream())
                .toList();
    }

    private static Optional<Handle> handle(GizmoTarget corner, int index, Camera camera) {
        return ScreenShape.pixelOf(camera, corner.pivot())
                .map(pixel -> new Handle(
                        "corner " + index,
                        "Move Corner of",
                        ScreenShape.of(ColorRole.TEXT, ScreenShape.disc(pixel, 3.5, 1)),
                        corner.pivot(),
                        (start, nearby) -> start.shift()
                                ? new MoveDrag(corner, List.of(1), corner.pivot(), start, nearby)
                                : MoveGizmo.slide(corner, corner.pivot(), start, nearby)));
    }

    private static GizmoTarget corner(SceneEntry entry, int index) {
        List<Vec3> points = entry.get(PhysicsHull.class).points();
        Pose pose = entry.colliderPose();
        Vec3 place = pose.toWorld(points.get(index));
        return new GizmoTarget(List.of(entry), Pose.at(place), List.of(WorldShape.point(place)), offset -> {
            List<Vec3> moved = new ArrayList<>(points);
            moved.set(
                    index,
                    Rounding.sum(points.get(index), pose.rotation().inverse().rotate(offset)));
            return List.of(entry.with(new PhysicsHull(moved)));
        });
    }
}
