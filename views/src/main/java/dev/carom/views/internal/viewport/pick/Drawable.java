package dev.carom.views.internal.viewport.pick;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Box;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Overlay;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A static, kinematic, surface or piece of art, with its bounds cached for drawing and picking.
 *
 * @param overlay the overlay that shows it
 * @param radius of its bounding sphere; infinite for a plane
 * @param slabBreadth the middle one of a flat box's three sizes, and 0 for anything else
 * @param isFitted whether it is a static that fits closely around a piece of art, or such a piece
 * @param isLevelArt whether it is one of a level's own meshes
 */
public record Drawable(
        PosedCollider solid,
        Overlay overlay,
        ColorRole role,
        Aabb bounds,
        Vec3 centre,
        double radius,
        double slabBreadth,
        boolean isFitted,
        boolean isLevelArt) {
    static Drawable of(PosedCollider collider) {
        if (collider.trigger()) {
            return of(collider, Overlay.TRIGGERS, ColorRole.TRIGGER);
        }
        return switch (collider.type()) {
            case SURFACE -> of(collider, Overlay.SURFACES, ColorRole.SURFACE);
            case KINEMATIC -> of(collider, Overlay.COLLIDERS, ColorRole.KINEMATIC);
            case STATIC, DYNAMIC -> of(collider, Overlay.COLLIDERS, ColorRole.STATIC);
        };
    }

    static Drawable of(PosedCollider collider, Overlay overlay, ColorRole role) {
        Vec3 position = collider.pose().position();
        // A round room is solid for ever, but only its wall is seen.
        Aabb bounds = collider.shape() instanceof ReverseSphere room
                ? Aabb.around(position, Vec3.all(room.radius()))
                : collider.shape().bounds(collider.pose());
        return bounds.isFinite()
                ? new Drawable(
                        collider,
                        overlay,
                        role,
                        bounds,
                        bounds.center(),
                        bounds.halfExtents().length(),
                        slabBreadthOf(collider.shape()),
                        false,
                        false)
                : new Drawable(collider, overlay, role, bounds, position, Double.POSITIVE_INFINITY, 0, false, false);
    }

    Drawable withFitted(boolean fitted) {
        return fitted == isFitted
                ? this
                : new Drawable(solid, overlay, role, bounds, centre, radius, slabBreadth, fitted, isLevelArt);
    }

    Drawable withLevelArt(boolean levelArt) {
        return levelArt == isLevelArt
                ? this
                : new Drawable(solid, overlay, role, bounds, centre, radius, slabBreadth, isFitted, levelArt);
    }

    public ColliderId id() {
        return solid.id();
    }

    public Shape shape() {
        return solid.shape();
    }

    public Pose pose() {
        return solid.pose();
    }

    /**
     * Returns boxes that together have about the drawable's outline from any side. A ball's bounds would be too wide.
     */
    Stream<Aabb> outline() {
        boolean isRound = shape() instanceof Sphere || shape() instanceof ReverseSphere;
        return isRound ? outlineOfBall(centre, bounds.halfExtents().x()) : Stream.of(bounds);
    }

    static Stream<Aabb> outlineOfBall(Vec3 centre, double radius) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> Aabb.around(centre, Vec3.all(0.45 * radius).with(axis, radius)));
    }

    private static double slabBreadthOf(Shape shape) {
        if (!(shape instanceof Box box)) {
            return 0;
        }
        Vec3 half = box.halfExtents();
        double least = Math.min(half.x(), Math.min(half.y(), half.z()));
        double middle = half.x() + half.y() + half.z() - least - Math.max(half.x(), Math.max(half.y(), half.z()));
        return middle >= 5 * least ? 2 * middle : 0;
    }

    /** Returns whether none of its axes is vertical, as with a box that makes a ramp. */
    boolean isTilted() {
        Vec3 up = pose().rotation().inverse().rotate(Vec3.Y).abs();
        return Math.max(up.x(), Math.max(up.y(), up.z())) < 0.9999;
    }

    public boolean isEndless() {
        return radius == Double.POSITIVE_INFINITY;
    }
}
