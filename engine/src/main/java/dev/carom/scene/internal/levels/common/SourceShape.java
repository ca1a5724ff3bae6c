package dev.carom.scene.internal.levels.common;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import java.util.List;

/** A shape as a file describes it, before its node's transform is applied. */
public sealed interface SourceShape {
    /** Returns how much of {@link Limit#TRIANGLES} one copy takes. */
    int weight();

    /** A sphere, box, capsule, cylinder or plane, with the transform that brings it to the format's own axes. */
    record Primitive(Shape shape, Affine local) implements SourceShape {
        @Override
        public int weight() {
            return 0;
        }
    }

    /** The convex hull of some points. */
    record Hull(List<Vec3> points) implements SourceShape {
        public Hull {
            points = List.copyOf(points);
            if (points.isEmpty()) {
                throw UnusableException.inactive("The convex shape has no points.");
            }
        }

        @Override
        public int weight() {
            return points.size();
        }
    }

    /** Triangles, counter-clockwise as seen from their front. */
    record Mesh(List<Vec3> vertices, List<Triangle> triangles) implements SourceShape {
        public Mesh {
            vertices = List.copyOf(vertices);
            triangles = List.copyOf(triangles);
        }

        public Hull hull() {
            return new Hull(vertices);
        }

        @Override
        public int weight() {
            return triangles.size();
        }
    }

    static Primitive of(Shape shape) {
        return new Primitive(shape, Affine.IDENTITY);
    }

    static Primitive sphere(double radius) {
        return of(new Sphere(size(radius)));
    }

    static Primitive box(Vec3 size) {
        return of(new Box(new Vec3(size(size.x()), size(size.y()), size(size.z())).times(0.5)));
    }

    /** Takes the height from tip to tip. */
    static Primitive capsule(double radius, double height) {
        return of(new Capsule(size(radius), Math.max(size(height), 2 * size(radius))));
    }

    static Primitive cylinder(double radius, double height) {
        return of(new Cylinder(size(radius), size(height)));
    }

    private static double size(double metres) {
        if (!(Math.abs(metres) <= PhysicsLimits.MAX_COORDINATE)) {
            throw new UnusableException("A size of " + metres + " m is out of range.");
        }
        return Math.abs(metres);
    }
}
