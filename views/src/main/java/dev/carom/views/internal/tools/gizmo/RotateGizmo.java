package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.stream.IntStream;

/** A ring about each axis. Only the near half of a ring shows, unless it faces the eye. */
public final class RotateGizmo {
    public static final String VERB = "Rotate";

    private static final double RADIANS_PER_CORNER = Math.toRadians(5);

    private RotateGizmo() {}

    public static List<Handle> handles(GizmoTarget subject, Camera camera) {
        if (camera.project(subject.pivot()).isEmpty()) {
            return List.of();
        }
        return IntStream.range(0, 3)
                .mapToObj(axis -> ring(subject, camera, axis))
                .toList();
    }

    private static Handle ring(GizmoTarget subject, Camera camera, int axis) {
        Vec3 normal = subject.axis(axis);
        boolean isWhole = Math.abs(camera.directionTo(subject.pivot()).dot(normal)) > 0.9;
        Vec3 nearest = isWhole ? subject.axis((axis + 1) % 3) : nearSide(camera, subject.pivot(), normal);
        double half = isWhole ? Math.PI : 0.56 * Math.PI;
        List<Vec3> points = arc(camera, subject.pivot(), normal, nearest, -half, half);
        return new Handle(
                "rotate " + Axes.name(axis),
                VERB,
                ScreenShape.of(ColorRole.ofAxis(axis), ScreenShape.through(camera, points, 2.5, 0)),
                points.get(points.size() * 5 / 8),
                (start, nearby) -> new RotateDrag(subject, axis, start));
    }

    /** Returns the direction from a ring's middle to its point nearest the eye. */
    static Vec3 nearSide(Camera camera, Vec3 pivot, Vec3 normal) {
        return Axes.across(camera.directionTo(pivot).negated(), normal).normalized();
    }

    /** Returns points of a ring between two angles, which count from a direction in its plane. */
    static List<Vec3> arc(Camera camera, Vec3 pivot, Vec3 normal, Vec3 zero, double from, double to) {
        Vec3 spoke = zero.times(Handle.PIXELS * camera.metresPerPixel(pivot));
        int sides = Math.max(1, (int) Math.ceil(Math.abs(to - from) / RADIANS_PER_CORNER));
        return IntStream.rangeClosed(0, sides)
                .mapToObj(corner -> pivot.plus(
                        Quat.about(normal, from + (to - from) * corner / sides).rotate(spoke)))
                .toList();
    }
}
