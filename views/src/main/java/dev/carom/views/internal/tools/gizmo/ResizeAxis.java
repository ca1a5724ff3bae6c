package dev.carom.views.internal.tools.gizmo;

import dev.carom.gameplay.Spawner;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.EntryTransforms;
import dev.carom.views.internal.tools.snap.SnapFace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One way in which an entry can be resized: the stretch that it covers on one of its own axes.
 *
 * @param least the shortest that the stretch may be
 * @param isRadius whether both ends always move together
 */
public record ResizeAxis(
        String label, int axis, double low, double high, double least, boolean isRadius, Resizer resizer) {
    private static final double MIN_LENGTH = 2 * PhysicsLimits.MIN_SIZE;

    /** Makes the entry cover another stretch. */
    @FunctionalInterface
    public interface Resizer {
        SceneEntry to(double low, double high);
    }

    /** Returns the dimensions of an entry's collider, or else of what it shows instead. A plane has none. */
    public static List<ResizeAxis> of(SceneEntry entry) {
        if (entry.bodyType().isEmpty()) {
            return withoutCollider(entry);
        } else if (entry.has(CollisionSurface.class)) {
            return ofSurface(entry, entry.get(CollisionSurface.class));
        } else if (entry.has(PhysicsRadius.class)) {
            return round(
                    entry.get(PhysicsRadius.class).value(), radius -> entry.with(new PhysicsRadius(radius)), 0, 1, 2);
        } else if (entry.has(PhysicsBox.class)) {
            return box(entry.get(PhysicsBox.class).halfExtents(), MIN_LENGTH, half -> entry.with(new PhysicsBox(half)));
        } else if (entry.has(PhysicsCapsule.class)) {
            PhysicsCapsule capsule = entry.get(PhysicsCapsule.class);
            return upright(
                    capsule.radius(),
                    capsule.height(),
                    2 * capsule.radius(),
                    (radius, height) -> entry.with(new PhysicsCapsule(radius, Math.max(height, 2 * radius))));
        } else if (entry.has(PhysicsCylinder.class)) {
            PhysicsCylinder cylinder = entry.get(PhysicsCylinder.class);
            return upright(
                    cylinder.radius(),
                    cylinder.height(),
                    MIN_LENGTH,
                    (radius, height) -> entry.with(new PhysicsCylinder(radius, height)));
        } else if (entry.has(PhysicsHull.class)) {
            return points(entry.get(PhysicsHull.class).points(), points -> entry.with(new PhysicsHull(points)));
        } else if (entry.has(PhysicsMesh.class)) {
            PhysicsMesh mesh = entry.get(PhysicsMesh.class);
            return points(mesh.vertices(), points -> entry.with(new PhysicsMesh(points, mesh.triangles())));
        }
        return withoutCollider(entry);
    }

    double length() {
        return high - low;
    }

    double middle() {
        return (low + high) / 2;
    }

    private static List<ResizeAxis> withoutCollider(SceneEntry entry) {
        if (entry.has(ReferenceArt.class)) {
            ReferenceArt art = entry.get(ReferenceArt.class);
            return points(art.vertices(), points -> entry.with(new ReferenceArt(points, art.triangles())));
        } else if (entry.has(Spawner.class)) {
            Spawner spawner = entry.get(Spawner.class);
            return box(spawner.halfExtents(), 0, half -> entry.with(spawner.withHalfExtents(half)));
        }
        return entry.find(SphericalGravitySource.class)
                .map(source -> round(
                        source.radius(),
                        radius -> entry.with(new SphericalGravitySource(source.surfaceGravity(), radius)),
                        0,
                        1,
                        2))
                .orElse(List.of());
    }

    private static List<ResizeAxis> ofSurface(SceneEntry entry, CollisionSurface surface) {
        return switch (surface.shape()) {
            case PLANE -> List.of();
            case BOX -> box(surface.halfExtents(), MIN_LENGTH, half -> entry.with(surface.withHalfExtents(half)));
            case SPHERE, REVERSE_SPHERE ->
                round(surface.radius(), radius -> entry.with(surface.withRadius(radius)), 0, 1, 2);
        };
    }

    private static List<ResizeAxis> box(Vec3 half, double least, Function<Vec3, SceneEntry> resized) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> centred(
                        "Size " + Axes.name(axis),
                        axis,
                        2 * half.get(axis),
                        least,
                        length -> resized.apply(half.with(axis, length / 2))))
                .toList();
    }

    private static List<ResizeAxis> upright(
            double radius, double height, double least, BiFunction<Double, Double, SceneEntry> resized) {
        List<ResizeAxis> all = new ArrayList<>(round(radius, next -> resized.apply(next, height), 0, 2));
        all.add(1, centred("Height", 1, height, least, next -> resized.apply(radius, next)));
        return all;
    }

    /** The shape stays centred on its entry, so the entry moves to the middle of the new stretch. */
    private static ResizeAxis centred(
            String label, int axis, double length, double least, DoubleFunction<SceneEntry> resized) {
        return new ResizeAxis(label, axis, -length / 2, length / 2, least, false, (low, high) -> {
            SceneEntry entry = resized.apply(Decimals.tidy(high - low));
            return EntryTransforms.moved(
                    entry, Axes.of(entry.pose().rotation(), axis).times((low + high) / 2));
        });
    }

    private static List<ResizeAxis> round(double radius, DoubleFunction<SceneEntry> resized, int... axes) {
        return IntStream.of(axes)
                .mapToObj(axis -> new ResizeAxis(
                        "Radius",
                        axis,
                        -radius,
                        radius,
                        MIN_LENGTH,
                        true,
                        (low, high) -> resized.apply(Decimals.tidy(high))))
                .toList();
    }

    /** Points are stretched, and the entry stays. On an axis where they are flat there is nothing to stretch. */
    private static List<ResizeAxis> points(List<Vec3> points, Function<List<Vec3>, SceneEntry> resized) {
        Aabb box = points.isEmpty() ? new Aabb(Vec3.ZERO, Vec3.ZERO) : SnapFace.boundsOf(points);
        return IntStream.range(0, 3)
                .filter(axis -> box.halfExtents().get(axis) > 0)
                .mapToObj(axis -> {
                    double from = box.min().get(axis);
                    double to = box.max().get(axis);
                    Resizer stretch = (low, high) -> resized.apply(points.stream()
                            .map(point -> point.with(
                                    axis, Decimals.tidy(low + (high - low) * (point.get(axis) - from) / (to - from))))
                            .toList());
                    return new ResizeAxis("Size " + Axes.name(axis), axis, from, to, MIN_LENGTH, false, stretch);
                })
                .toList();
    }
}
