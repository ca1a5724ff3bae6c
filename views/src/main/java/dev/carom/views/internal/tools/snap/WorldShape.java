package dev.carom.views.internal.tools.snap;

import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import java.util.List;

/** A shape at a place in the world. */
public record WorldShape(Shape shape, Pose pose) {
    private static final Shape POINT = new Sphere(0);

    public static WorldShape point(Vec3 position) {
        return new WorldShape(POINT, Pose.at(position));
    }

    public static WorldShape box(Aabb box) {
        return new WorldShape(new Box(box.halfExtents()), Pose.at(box.center()));
    }

    /** Returns the room that an entry takes up when it is moved about. It is never endless. */
    public static WorldShape of(SceneEntry entry) {
        Shape shape = entry.shape()
                .map(own -> entry.bodyType().isEmpty() ? roomOf(entry.get(Spawner.class), own) : own)
                .or(() -> entry.find(ReferenceArt.class).map(ReferenceArt::shape))
                .or(() -> entry.find(Spawner.class).map(WorldShape::roomOf))
                .orElse(POINT);
        if (shape instanceof ReverseSphere room) {
            return new WorldShape(new Sphere(room.radius()), entry.colliderPose());
        }
        return new WorldShape(shape instanceof Plane ? POINT : shape, entry.colliderPose());
    }

    private static Shape roomOf(Spawner spawner, Shape spawned) {
        return new Box(spawner.halfExtents().plus(spawned.bounds(Pose.IDENTITY).halfExtents()));
    }

    private static Shape roomOf(Spawner spawner) {
        return new Box(spawner.halfExtents().plus(Vec3.all(spawner.radius() + spawner.radiusSpread())));
    }

    /** Returns the box around one or more things. */
    public static Aabb boundsOf(List<WorldShape> things) {
        return things.stream().map(WorldShape::bounds).reduce(Aabb::union).orElseThrow();
    }

    /** Returns the furthest that any of them reaches in a unit direction, from the world's origin. */
    public static double reachOf(List<WorldShape> things, Vec3 direction) {
        return things.stream()
                .mapToDouble(thing -> thing.reach(direction))
                .max()
                .orElseThrow();
    }

    public static List<WorldShape> moved(List<WorldShape> things, Vec3 offset) {
        return things.stream().map(thing -> thing.movedBy(offset)).toList();
    }

    public Aabb bounds() {
        return shape.bounds(pose);
    }

    public WorldShape movedBy(Vec3 offset) {
        return new WorldShape(shape, new Pose(pose.position().plus(offset), pose.rotation()));
    }

    /** Returns how far it reaches in a unit direction, from the world's origin. */
    public double reach(Vec3 direction) {
        Pose turned = new Pose(Vec3.ZERO, Quat.between(direction, Vec3.Y).times(pose.rotation()));
        return pose.position().dot(direction) + shape.bounds(turned).max().y();
    }

    public Separation separationFrom(WorldShape other) {
        return Geometry.separation(shape, pose, other.shape, other.pose);
    }
}
