package dev.carom.views.internal.viewport.camera;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A camera that circles a target. Every move returns a new one.
 *
 * @param yaw the turn about Y in radians; at 0 the eye is on the target's +Z side
 * @param pitch how far the eye is above the target's horizon, in radians
 * @param distance from the eye to the target; it also sets the scale of an orthographic view
 * @param width of the view, in pixels
 */
public record Camera(
        Vec3 target, double yaw, double pitch, double distance, boolean orthographic, double width, double height) {
    public static final Camera DEFAULT =
            new Camera(Vec3.ZERO, Math.toRadians(30), Math.toRadians(29), 20, false, 1280, 720);

    /** The tangent of half the vertical field of view, which is 40°. A wider one stretches balls near the edges. */
    private static final double SPREAD = Math.tan(Math.toRadians(20));

    private static final double RADIANS_PER_PIXEL = 0.006;
    private static final double MIN_DISTANCE = 1e-3;
    private static final double MAX_DISTANCE = 1e8;

    /** The share of the view that framed things fill. */
    private static final double FILL = 0.88;

    /** An orthographic view also shows what lies behind its eye, up to this many times its distance. */
    private static final double ORTHOGRAPHIC_REACH = 200;

    public Camera {
        pitch = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch));
        distance = Math.max(MIN_DISTANCE, Math.min(MAX_DISTANCE, distance));
        width = Math.max(1, width);
        height = Math.max(1, height);
    }

    public Vec3 forward() {
        return new Vec3(-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
    }

    public Vec3 right() {
        return new Vec3(Math.cos(yaw), 0, -Math.sin(yaw));
    }

    public Vec3 up() {
        return right().cross(forward());
    }

    public Vec3 eye() {
        return target.minus(forward().times(distance));
    }

    /** Returns the pose of the eye, which looks along its local −Z. */
    public Pose pose() {
        return new Pose(eye(), Quat.fromEuler(new Vec3(-pitch, yaw, 0)));
    }

    /** Returns the depth at which the image starts. It is negative in an orthographic view. */
    public double near() {
        return orthographic ? -ORTHOGRAPHIC_REACH * distance : distance / 200;
    }

    /** Returns the pixels that one metre covers at a depth of one metre in a perspective view. */
    public double focalLength() {
        return height / 2 / SPREAD;
    }

    /** Returns the ray through a pixel. In an orthographic view it starts far behind the eye, where the image does. */
    public Ray ray(double x, double y) {
        Vec3 aside = right().times((x - width / 2) / focalLength()).plus(up().times((height / 2 - y) / focalLength()));
        return orthographic
                ? new Ray(eye().plus(aside.times(distance)).plus(forward().times(near())), forward())
                : new Ray(eye(), forward().plus(aside).normalized());
    }

    /** Returns where a point appears, which may be outside the view, or nothing if it is behind the camera. */
    public Optional<Pixel> project(Vec3 point) {
        Vec3 offset = point.minus(eye());
        double depth = offset.dot(forward());
        if (!(depth >= near())) {
            return Optional.empty();
        }
        double scale = 1 / metresPerPixel(point);
        return Optional.of(new Pixel(width / 2 + offset.dot(right()) * scale, height / 2 - offset.dot(up()) * scale));
    }

    /** Returns the length that covers one pixel at a point: a handle of 80 times this keeps its size on screen. */
    public double metresPerPixel(Vec3 point) {
        double depth =
                orthographic ? distance : Math.max(near(), point.minus(eye()).dot(forward()));
        return depth / focalLength();
    }

    /** Returns the unit direction in which the camera sees a point. */
    public Vec3 directionTo(Vec3 point) {
        return orthographic ? forward() : point.minus(eye()).normalized();
    }

    public Camera withSize(double width, double height) {
        return new Camera(target, yaw, pitch, distance, orthographic, width, height);
    }

    public Camera withOrthographic(boolean orthographic) {
        return new Camera(target, yaw, pitch, distance, orthographic, width, height);
    }

    public Camera withTarget(Vec3 target, double distance) {
        return new Camera(target, yaw, pitch, distance, orthographic, width, height);
    }

    public Camera withAngles(double yaw, double pitch) {
        return new Camera(target, yaw, pitch, distance, orthographic, width, height);
    }

    /** Returns the orthographic view from one side, at the same scale. */
    public Camera from(Side side) {
        return withAngles(side.yaw, side.pitch).withOrthographic(true);
    }

    /** Returns the side from which an orthographic camera looks, if it looks along an axis. */
    public Optional<Side> side() {
        return Arrays.stream(Side.values()).filter(side -> equals(from(side))).findFirst();
    }

    /** Circles the target as the pointer moves by this many pixels. Leaving a side view brings perspective back. */
    public Camera orbit(double dx, double dy) {
        return withAngles(yaw - dx * RADIANS_PER_PIXEL, pitch + dy * RADIANS_PER_PIXEL)
                .withOrthographic(orthographic && side().isEmpty());
    }

    /** Turns as {@link #orbit} does, but about the eye. */
    public Camera look(double dx, double dy) {
        Camera turned = orbit(dx, dy);
        return turned.withTarget(eye().plus(turned.forward().times(distance)), distance);
    }

    /** Slides sideways, so that things as deep as the target follow the pointer. */
    public Camera pan(double dx, double dy) {
        double scale = metresPerPixel(target);
        return withTarget(target.minus(right().times(dx * scale)).plus(up().times(dy * scale)), distance);
    }

    /** Multiplies the distance to a point by a factor. The point stays on its pixel. */
    public Camera zoom(double factor, Vec3 toward) {
        double allowed = withTarget(target, distance * factor).distance / distance;
        return withTarget(toward.lerp(target, allowed), distance * allowed);
    }

    /** Zooms toward whatever lies under a pixel at the target's depth. */
    public Camera zoom(double factor, double x, double y) {
        return zoom(factor, ray(x, y).meetPlane(target, forward()).orElse(target));
    }

    /** Moves by this many metres to the right, up the world's Y and ahead. */
    public Camera fly(double toRight, double upward, double ahead) {
        Vec3 move =
                right().times(toRight).plus(Vec3.Y.times(upward)).plus(forward().times(ahead));
        return withTarget(target.plus(move), distance);
    }

    /** Keeps the direction, and comes as near to a box as shows all of it around its centre. An endless box changes nothing. */
    public Camera frame(Aabb box) {
        if (!box.isFinite()) {
            return this;
        }
        return frame(List.of(box), box.center());
    }

    /** Frames finite boxes, with a point in the centre of the view. */
    public Camera frame(List<Aabb> boxes, Vec3 centre) {
        Camera tight = frame(boxes);
        Vec3 shift = tight.target.minus(centre);
        double across = Math.abs(shift.dot(right())) * height / width;
        return withTarget(centre, tight.distance + Math.max(across, Math.abs(shift.dot(up()))) / (SPREAD * FILL));
    }

    /** Frames one or more finite boxes tightly, with their outline centred in the view. */
    public Camera frame(List<Aabb> boxes) {
        Vec3 centre = boxes.stream().reduce(Aabb::union).orElseThrow().center();
        double[] slopes = {SPREAD * FILL * width / height, SPREAD * FILL};
        Vec3[] axes = {right(), up()};
        Vec3 ahead = orthographic ? Vec3.ZERO : forward();
        Vec3 middle = centre;
        double needed = 0;
        for (int axis = 0; axis < 2; axis++) {
            // Slide each of the two sloping sides of the view in until it touches a box. The eye is where they meet.
            double high = reach(boxes, centre, axes[axis].minus(ahead.times(slopes[axis])));
            double low = reach(boxes, centre, axes[axis].negated().minus(ahead.times(slopes[axis])));
            middle = middle.plus(axes[axis].times((high - low) / 2));
            needed = Math.max(needed, (high + low) / (2 * slopes[axis]));
        }
        return withTarget(middle, needed > 0 ? needed : distance);
    }

    /** Returns the camera part of the way to another, turning the short way round. */
    public Camera toward(Camera goal, double fraction) {
        double turn = Math.IEEEremainder(goal.yaw - yaw, 2 * Math.PI);
        return new Camera(
                target.lerp(goal.target, fraction),
                yaw + turn * fraction,
                pitch + (goal.pitch - pitch) * fraction,
                distance + (goal.distance - distance) * fraction,
                goal.orthographic,
                goal.width,
                goal.height);
    }

    private static double reach(List<Aabb> boxes, Vec3 from, Vec3 direction) {
        return boxes.stream()
                .mapToDouble(box -> box.center().minus(from).dot(direction)
                        + box.halfExtents().dot(direction.abs()))
                .max()
                .orElse(0);
    }
}
