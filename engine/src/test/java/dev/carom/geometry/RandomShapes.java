package dev.carom.geometry;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded shapes and poses. On a lattice they meet edge on edge and centre on centre, and often have no size. */
final class RandomShapes {
    private final Random random;
    private final boolean lattice;

    RandomShapes(long seed, boolean lattice) {
        this.random = new Random(seed);
        this.lattice = lattice;
    }

    double size() {
        return lattice ? random.nextInt(4) * 0.5 : 0.05 + 1.5 * random.nextDouble();
    }

    Vec3 point(double reach) {
        return new Vec3(coordinate(reach), coordinate(reach), coordinate(reach));
    }

    private double coordinate(double reach) {
        return reach * (lattice ? random.nextInt(5) * 0.5 - 1 : 2 * random.nextDouble() - 1);
    }

    Vec3 direction() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
    }

    Pose pose(double reach) {
        Quat rotation = lattice
                ? Quat.about(Vec3.ZERO.with(random.nextInt(3), 1), random.nextInt(3) * Math.PI / 4)
                : Quat.about(direction(), 7 * random.nextDouble());
        return new Pose(point(reach), rotation);
    }

    List<Vec3> points(int count) {
        return Stream.generate(() -> point(1)).limit(count).toList();
    }

    TriangleMesh mesh(int triangles) {
        return TriangleMesh.of(
                points(3 * triangles),
                IntStream.range(0, triangles)
                        .mapToObj(i -> new Triangle(3 * i, 3 * i + 1, 3 * i + 2))
                        .toList());
    }

    Shape convex() {
        return switch (random.nextInt(6)) {
            case 0 -> new Sphere(size());
            case 1 -> new Box(new Vec3(size(), size(), size()));
            case 2 -> new Capsule(size() / 2, 3 * size());
            case 3 -> new Cylinder(size(), 2 * size());
            case 4 -> ConvexHull.of(points(1 + random.nextInt(12)));
            default -> mesh(1);
        };
    }

    /** Returns how far a placed shape reaches in a unit direction, read off its bounds and not off the tested code. */
    static double reach(Shape shape, Pose pose, Vec3 direction) {
        Pose turned = new Pose(Vec3.ZERO, Quat.between(direction, direction.x() < 0 ? Vec3.X.negated() : Vec3.X));
        var bounds = shape.bounds(turned.times(pose));
        return direction.x() < 0 ? -bounds.min().x() : bounds.max().x();
    }
}
