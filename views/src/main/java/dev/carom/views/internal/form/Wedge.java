package dev.carom.views.internal.form;

import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.internal.levels.common.Decimals;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A hull whose six points are the corners of a box without one horizontal edge. It is edited by size and slope. */
record Wedge(List<Vec3> points, Aabb box, int run) {
    static final FieldDescription SIZE = ShownField.describe(
            "size",
            FieldKind.VECTOR,
            "m",
            2 * PhysicsLimits.MIN_SIZE,
            PhysicsLimits.MAX_SIZE,
            "The wedge's size on each local axis. Its base stays where it is.");
    static final FieldDescription SLOPE = ShownField.describe(
            "slope", FieldKind.NUMBER, "°", 0.1, 89.9, "The angle of the sloped face. Setting it changes the height.");

    static Optional<Wedge> of(Object list) {
        if (((List<?>) list).size() != 6) {
            return Optional.empty();
        }
        List<Vec3> points =
                ((List<?>) list).stream().map(Vec3.class::cast).distinct().toList();
        Aabb box = points.stream()
                .map(point -> new Aabb(point, point))
                .reduce(Aabb::union)
                .orElseThrow();
        boolean areCorners = points.size() == 6
                && points.stream()
                        .allMatch(point -> IntStream.range(0, 3)
                                .allMatch(axis -> point.get(axis) == box.min().get(axis)
                                        || point.get(axis) == box.max().get(axis)));
        // Along the wedge's width every point has a twin, so three are left when that axis is flattened.
        return Stream.of(0, 2)
                .filter(width -> areCorners
                        && points.stream()
                                        .map(point -> point.with(width, 0))
                                        .distinct()
                                        .count()
                                == 3)
                .findFirst()
                .map(width -> new Wedge(points, box, 2 - width));
    }

    static boolean isEach(FieldValue points) {
        return points.each().allMatch(list -> of(list).isPresent());
    }

    static FieldValue size(FieldValue points) {
        return points.part(
                list -> of(list).map(Wedge::size).orElse(Vec3.ZERO),
                (list, size) -> of(list).<Object>map(wedge -> wedge.resized((Vec3) size))
                        .orElse(list));
    }

    static FieldValue slope(FieldValue points) {
        return points.part(
                list -> of(list).map(Wedge::slope).orElse(0.0),
                (list, degrees) -> of(list).<Object>map(wedge -> wedge.sloped((Double) degrees))
                        .orElse(list));
    }

    private Vec3 size() {
        return Decimals.tidy(box.max().minus(box.min()));
    }

    private double slope() {
        return Math.toDegrees(Math.atan2(size().y(), size().get(run)));
    }

    private List<Vec3> sloped(double degrees) {
        return resized(size().with(1, size().get(run) * Math.tan(Math.toRadians(degrees))));
    }

    private List<Vec3> resized(Vec3 size) {
        Vec3 base = box.center().with(1, box.min().y());
        Vec3 scale = new Vec3(size.x() / size().x(), size.y() / size().y(), size.z() / size().z());
        return points.stream()
                .map(point -> Decimals.tidy(base.plus(point.minus(base).times(scale))))
                .toList();
    }
}
