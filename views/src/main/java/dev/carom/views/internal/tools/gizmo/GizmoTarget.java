package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.EntryTransforms;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.List;
import java.util.function.Function;

/**
 * What a gizmo acts on.
 *
 * @param pose the gizmo's pivot and axes
 * @param room the shapes that snap to faces and rest on surfaces
 * @param mover gives the entries after a move
 */
public record GizmoTarget(
        List<SceneEntry> entries, Pose pose, List<WorldShape> room, Function<Vec3, List<SceneEntry>> mover) {
    /** A larger selection snaps as the box around it. */
    private static final int MAX_PIECES = 48;

    /** Returns one or more entries, with the pivot in their middle, and the world's axes or those of the last. */
    public static GizmoTarget of(List<SceneEntry> entries, boolean localAxes) {
        List<WorldShape> room = entries.stream().map(WorldShape::of).toList();
        Pose last = room.get(room.size() - 1).pose();
        Aabb bounds = WorldShape.boundsOf(room);
        // An imported mesh often has its origin far from its triangles.
        boolean usesOrigin = room.size() == 1 && bounds.contains(last.position());
        return new GizmoTarget(
                entries,
                new Pose(usesOrigin ? last.position() : bounds.center(), localAxes ? last.rotation() : Quat.IDENTITY),
                room.size() <= MAX_PIECES ? room : List.of(WorldShape.box(bounds)),
                offset -> entries.stream()
                        .map(entry -> EntryTransforms.moved(entry, offset))
                        .toList());
    }

    /** Returns the subject as it is shown, when a run has carried it away from where its entries start. */
    public GizmoTarget shownAt(Vec3 drift) {
        return new GizmoTarget(
                entries, new Pose(pivot().plus(drift), pose.rotation()), WorldShape.moved(room, drift), mover);
    }

    public Vec3 pivot() {
        return pose.position();
    }

    public Vec3 axis(int axis) {
        return Axes.of(pose.rotation(), axis);
    }
}
