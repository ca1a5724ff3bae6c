package dev.carom.geometry.internal;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import java.util.List;

/**
 * How a convex shape of even density holds its mass.
 *
 * @param moments the inertia about the centroid for each kilogram, on the shape's X, Y and Z
 * @param products the inertia tensor's YZ, ZX and XY entries
 * @param innerRadius of the largest sphere about the centroid that fits inside
 * @param outerRadius of the smallest sphere about the centroid that holds it
 */
public record MassProperties(
        double volume, Vec3 centroid, Vec3 moments, Vec3 products, double innerRadius, double outerRadius) {
    /** Takes a sphere, a box, a capsule, a cylinder or a hull. */
    public static MassProperties of(Shape shape) {
        if (shape instanceof Box box) {
            Vec3 half = box.halfExtents();
            Vec3 spread = half.times(half).times(1.0 / 3);
            return new MassProperties(
                    8 * half.x() * half.y() * half.z(),
                    Vec3.ZERO,
                    momentsOf(spread),
                    Vec3.ZERO,
                    Math.min(half.x(), Math.min(half.y(), half.z())),
                    half.length());
        } else if (shape instanceof Cylinder cylinder) {
            double r = cylinder.radius();
            double h = cylinder.height() / 2;
            return round(2 * Math.PI * r * r * h, r * r / 4, h * h / 3, Math.min(r, h), Math.sqrt(r * r + h * h));
        } else if (shape instanceof Capsule capsule) {
            return capsule(capsule.radius(), capsule.halfSegment());
        } else if (shape instanceof Sphere sphere) {
            return capsule(sphere.radius(), 0);
        }
        return Support.facets(shape).mass();
    }

    /** A shaft, and two half balls whose own centroids lie 3r/8 beyond its ends. */
    private static MassProperties capsule(double r, double h) {
        double shaft = h == 0 ? 0 : h / (h + 2 * r / 3);
        double across = shaft * r * r / 4 + (1 - shaft) * r * r / 5;
        double along = shaft * h * h / 3 + (1 - shaft) * (r * r / 5 + h * h + 0.75 * h * r);
        return round(Math.PI * r * r * (2 * h + 4 * r / 3), across, along, r, r + h);
    }

    private static MassProperties round(double volume, double across, double along, double inner, double outer) {
        return new MassProperties(
                volume, Vec3.ZERO, momentsOf(new Vec3(across, along, across)), Vec3.ZERO, inner, outer);
    }

    /** Turns the means of x², y² and z² into moments of inertia. */
    private static Vec3 momentsOf(Vec3 spread) {
        return new Vec3(spread.y() + spread.z(), spread.z() + spread.x(), spread.x() + spread.y());
    }

    /**
     * Sums over the tetrahedra between each triangle and one vertex, or over the triangles of a flat hull. The mean of
     * p·pᵀ over a simplex of n corners is (Σ c·cᵀ + s·sᵀ) / (n·(n + 1)), where s = Σ c.
     */
    static MassProperties ofHull(Facets facets) {
        Vec3 origin = facets.corner(0, 0);
        int corners = facets.solid ? 4 : 3;
        double total = 0;
        Vec3 first = Vec3.ZERO;
        Vec3 squares = Vec3.ZERO;
        Vec3 mixed = Vec3.ZERO;
        for (int triangle = 0; triangle < facets.count; triangle++) {
            Vec3 a = facets.corner(triangle, 0).minus(origin);
            Vec3 b = facets.corner(triangle, 1).minus(origin);
            Vec3 c = facets.corner(triangle, 2).minus(origin);
            double weight = facets.solid
                    ? a.dot(b.cross(c)) / 6
                    : b.minus(a).cross(c.minus(a)).length() + 1e-100;
            Vec3 sum = a.plus(b).plus(c);
            total += weight;
            first = first.plus(sum.times(weight / corners));
            for (Vec3 p : List.of(a, b, c, sum)) {
                squares = squares.plus(p.times(p).times(weight / (corners * (corners + 1))));
                mixed = mixed.plus(mixed(p).times(weight / (corners * (corners + 1))));
            }
        }
        Vec3 mean = first.times(1 / total);
        Vec3 centroid = origin.plus(mean);
        double inner = Double.POSITIVE_INFINITY;
        double outer = 0;
        for (int corner = 0; corner < facets.corners.length; corner++) {
            inner = Math.min(inner, Math.abs(facets.height(corner / 3, centroid.x(), centroid.y(), centroid.z())));
            outer = Math.max(outer, facets.corner(corner / 3, corner % 3).distanceTo(centroid));
        }
        return new MassProperties(
                facets.solid ? total : 0,
                centroid,
                momentsOf(squares.times(1 / total).minus(mean.times(mean))),
                mixed(mean).minus(mixed.times(1 / total)),
                inner,
                outer);
    }

    private static Vec3 mixed(Vec3 p) {
        return new Vec3(p.y() * p.z(), p.z() * p.x(), p.x() * p.y());
    }
}
