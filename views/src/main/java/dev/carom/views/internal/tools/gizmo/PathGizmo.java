package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A knob on each point of a {@link KinematicPath}, and a smaller one wherever a point can be added. */
public final class PathGizmo {
    private static final String POINT = "point ";

    /** A longer path is edited in the inspector. */
    private static final int MAX_POINTS = 200;

    /** The knob that lengthens the path lies so far past its end, clear of the arrows of a path of one point. */
    private static final double BEYOND_PIXELS = 40;

    private PathGizmo() {}

    public static List<Handle> handles(SceneEntry entry, Camera camera) {
        List<Vec3> points = pointsOf(entry);
        if (!entry.has(KinematicPath.class) || points.size() > MAX_POINTS) {
            return List.of();
        }
        List<Handle> handles = new ArrayList<>();
        for (int index = 0; index < points.size(); index++) {
            knob(POINT + index, "Move Point of", point(entry, index), camera, 1).ifPresent(handles::add);
        }
        SceneEntry begun =
                points.isEmpty() ? withPoints(entry, List.of(entry.pose().position())) : entry;
        List<Vec3> known = pointsOf(begun);
        for (int index = 1; index <= known.size(); index++) {
            Vec3 place =
                    index < known.size() ? known.get(index - 1).lerp(known.get(index), 0.5) : beyond(known, camera);
            knob("new " + POINT + index, "Add Point to", inserted(begun, index, place), camera, 0.25)
                    .ifPresent(handles::add);
        }
        return handles;
    }

    /** Returns the number of the point that a handle moves or adds. */
    public static OptionalInt indexOf(Handle handle) {
        int at = handle.name().indexOf(POINT);
        return at < 0
                ? OptionalInt.empty()
                : OptionalInt.of(Integer.parseInt(handle.name().substring(at + POINT.length())));
    }

    /** Returns whether a handle stands for a point that the path has already. */
    public static boolean isPoint(Handle handle) {
        return handle.name().startsWith(POINT);
    }

    public static List<Vec3> pointsOf(SceneEntry entry) {
        return entry.get(KinematicPath.class).points();
    }

    /** Returns one point of a path as something to move. It snaps as the collider would that stood there. */
    public static GizmoTarget point(SceneEntry entry, int index) {
        Vec3 point = pointsOf(entry).get(index);
        WorldShape there =
                WorldShape.of(entry).movedBy(point.minus(pointsOf(entry).get(0)));
        return new GizmoTarget(List.of(entry), Pose.at(point), List.of(there), offset -> {
            List<Vec3> points = new ArrayList<>(pointsOf(entry));
            points.set(index, Rounding.sum(point, offset));
            return List.of(withPoints(entry, points));
        });
    }

    public static SceneEntry without(SceneEntry entry, int index) {
        List<Vec3> points = new ArrayList<>(pointsOf(entry));
        points.remove(index);
        return withPoints(entry, points);
    }

    private static GizmoTarget inserted(SceneEntry entry, int index, Vec3 place) {
        List<Vec3> points = new ArrayList<>(pointsOf(entry));
        points.add(index, Decimals.tidy(place));
        return point(withPoints(entry, points), index);
    }

    private static Vec3 beyond(List<Vec3> points, Camera camera) {
        Vec3 last = points.get(points.size() - 1);
        Vec3 way = points.size() > 1 ? last.minus(points.get(points.size() - 2)).normalized() : Vec3.ZERO;
        return last.plus(
                (way.equals(Vec3.ZERO) ? Vec3.X.negated() : way).times(BEYOND_PIXELS * camera.metresPerPixel(last)));
    }

    /** The entry goes where its path starts, since that is where a run will put it. */
    private static SceneEntry withPoints(SceneEntry entry, List<Vec3> points) {
        SceneEntry changed = entry.update(KinematicPath.class, path -> path.withPoints(points));
        boolean startsElsewhere =
                !points.isEmpty() && !pointsOf(entry).stream().limit(1).toList().equals(points.subList(0, 1));
        return startsElsewhere ? changed.update(LocalTransform.class, at -> at.withPosition(points.get(0))) : changed;
    }

    private static Optional<Handle> knob(String name, String verb, GizmoTarget point, Camera camera, double fill) {
        return ScreenShape.pixelOf(camera, point.pivot())
                .map(pixel -> new Handle(
                        name,
                        verb,
                        ScreenShape.of(ColorRole.TEXT, ScreenShape.disc(pixel, fill == 1 ? 5 : 3.5, fill)),
                        point.pivot(),
                        (start, nearby) -> MoveGizmo.slide(point, point.pivot(), start, nearby)));
    }
}
