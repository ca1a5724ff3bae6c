package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.GravityZone;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The arrows that show what a collider does to bodies: a conveyor's motion, and a gravity zone's pull. */
final class FieldArrows {
    private static final int MAX_CHEVRONS = 40;

    private FieldArrows() {}

    /** Draws chevrons along the side of a collider that faces up. They move at the belt's speed. */
    static void conveyor(DebugDraw.Builder debugDraw, PosedCollider belt, Vec3 velocity, double seconds) {
        Aabb box = belt.shape().bounds(Pose.IDENTITY);
        Vec3 along = velocity.normalized();
        Vec3 sky = belt.pose().rotation().inverse().rotate(Vec3.Y);
        Vec3 across =
                along.cross(nearestAxis(sky.minus(along.times(sky.dot(along))))).normalized();
        Vec3 up = across.cross(along);
        Vec3 top = box.center().plus(up.times(reach(box, up)));
        double length = reach(box, along);
        if (!(length > 0 && Double.isFinite(length)) || across.length() == 0) {
            return;
        }
        double size = 0.45 * Math.min(length, reach(box, across));
        int count = (int) Math.max(1, Math.min(MAX_CHEVRONS, length / (1.2 * size)));
        double spacing = (2 * length - size) / count;
        for (int index = 0; index < count; index++) {
            Vec3 back = top.plus(along.times(index * spacing + (velocity.length() * seconds) % spacing - length));
            debugDraw.path(Stream.of(
                            back.plus(across.times(size)), back.plus(along.times(size)), back.minus(across.times(size)))
                    .map(belt.pose()::toWorld)
                    .toList());
        }
    }

    /** Draws the direction of a zone's gravity at eight places in it. */
    static void gravity(DebugDraw.Builder debugDraw, PosedCollider trigger, GravityZone zone) {
        Aabb box = trigger.shape().bounds(Pose.IDENTITY);
        Vec3 half = box.halfExtents();
        double length = 0.22 * Math.min(half.x(), Math.min(half.y(), half.z()));
        for (int corner = 0; corner < 8; corner++) {
            Vec3 side = new Vec3((corner & 1) - 0.5, (corner >> 1 & 1) - 0.5, (corner >> 2) - 0.5);
            Vec3 place =
                    trigger.pose().toWorld(box.center().plus(half.times(side).times(0.9)));
            Vec3 way = zone.gravity()
                    .plus(trigger.pose().position().minus(place).normalized().times(zone.pull()))
                    .normalized()
                    .times(length);
            if (way.length() > 0) {
                debugDraw.arrow(place.minus(way), place.plus(way));
            } else {
                debugDraw.marker(place);
            }
        }
    }

    /** Returns how far a box's centre is from its surface in a unit direction. */
    private static double reach(Aabb box, Vec3 direction) {
        return IntStream.range(0, 3)
                .filter(axis -> direction.get(axis) != 0)
                .mapToDouble(axis -> box.halfExtents().get(axis) / Math.abs(direction.get(axis)))
                .min()
                .orElse(0);
    }

    /** A belt that runs straight up has no upper side, and takes the one toward +Z. */
    private static Vec3 nearestAxis(Vec3 direction) {
        Vec3 size = direction.abs();
        int axis = size.length() < 1e-6 || size.z() > Math.max(size.x(), size.y()) ? 2 : size.x() > size.y() ? 0 : 1;
        return Vec3.ZERO.with(axis, direction.get(axis) < -1e-6 ? -1 : 1);
    }
}
