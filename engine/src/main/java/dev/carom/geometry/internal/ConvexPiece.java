package dev.carom.geometry.internal;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A placed piece of a shape, as a core and a radius around it: a sphere is a point, and a capsule a segment. It can be
 * pointed at one piece after another, and any number of threads may read one that nobody is changing.
 */
public final class ConvexPiece {
    /** The form of the core. The last two are unbounded, and have no support point. */
    public enum Core {
        POINT,
        SEGMENT,
        BOX,
        CYLINDER,
        HULL,
        TRIANGLE,
        PLANE,
        REVERSE_SPHERE
    }

    private static final Shape BALL = new Sphere(0);

    public final RigidTransform transform = new RigidTransform();
    public Shape shape = BALL;
    public int piece;
    public Core core = Core.POINT;
    public double radius;

    /** Half the core's size. A cylinder's radius is x, and a reverse sphere's too. */
    final Vec3d half = new Vec3d();

    private @Nullable Facets facets;

    @SuppressWarnings("ReferenceEquality") // Only a shortcut.
    public ConvexPiece set(Shape newShape, int newPiece) {
        piece = newPiece;
        if (newShape == shape) {
            return this;
        }
        shape = newShape;
        radius = 0;
        half.zero();
        if (shape instanceof Box box) {
            core = Core.BOX;
            half.set(box.halfExtents());
        } else if (shape instanceof Sphere sphere) {
            core = Core.POINT;
            radius = sphere.radius();
        } else if (shape instanceof Capsule capsule) {
            core = Core.SEGMENT;
            radius = capsule.radius();
            half.y = capsule.halfSegment();
        } else if (shape instanceof Cylinder cylinder) {
            core = Core.CYLINDER;
            half.set(cylinder.radius(), cylinder.height() / 2, cylinder.radius());
        } else if (shape instanceof ReverseSphere room) {
            core = Core.REVERSE_SPHERE;
            half.x = room.radius();
        } else if (shape instanceof Plane) {
            core = Core.PLANE;
        } else {
            core = shape instanceof ConvexHull ? Core.HULL : Core.TRIANGLE;
            facets = Support.facets(shape);
        }
        return this;
    }

    public ConvexPiece set(Shape newShape, int newPiece, Pose pose) {
        transform.set(pose);
        return set(newShape, newPiece);
    }

    public ConvexPiece set(ConvexPiece other) {
        transform.set(other.transform);
        core = other.core;
        shape = other.shape;
        piece = other.piece;
        radius = other.radius;
        half.set(other.half);
        facets = other.facets;
        return this;
    }

    /** Becomes a sphere without allocating a shape for it. */
    public ConvexPiece setBall(double ballRadius) {
        set(BALL, 0).radius = ballRadius;
        return this;
    }

    Facets facets() {
        return Objects.requireNonNull(facets);
    }

    public boolean isBounded() {
        return core != Core.PLANE && core != Core.REVERSE_SPHERE;
    }

    /** Writes a point inside a bounded piece. */
    public Vec3d center(Vec3d out) {
        if (core == Core.HULL) {
            return transform.toWorld(out.set(facets().mass().centroid()), out);
        }
        if (core != Core.TRIANGLE) {
            return out.set(transform.position);
        }
        double[] points = facets().points;
        int[] corners = facets().corners;
        int a = corners[3 * piece];
        int b = corners[3 * piece + 1];
        int c = corners[3 * piece + 2];
        return transform.toWorld(
                out.set(
                                points[a] + points[b] + points[c],
                                points[a + 1] + points[b + 1] + points[c + 1],
                                points[a + 2] + points[b + 2] + points[c + 2])
                        .scale(1.0 / 3),
                out);
    }

    /** Writes the core's farthest point along a unit direction times a sign. */
    public Vec3d support(Vec3d direction, double sign, Vec3d out) {
        transform.unrotate(direction, out).scale(sign);
        switch (core) {
            case HULL -> out.load(facets().points, facets().topology().support(out.x, out.y, out.z));
            case TRIANGLE -> out.load(facets().points, Support.farthestCorner(facets(), piece, out.x, out.y, out.z));
            case CYLINDER -> {
                double across = Math.sqrt(out.x * out.x + out.z * out.z);
                double scale = across > 1e-14 ? half.x / across : 0;
                out.set(out.x * scale, Math.copySign(half.y, out.y), out.z * scale);
            }
            default ->
                out.set(Math.copySign(half.x, out.x), Math.copySign(half.y, out.y), Math.copySign(half.z, out.z));
        }
        return transform.toWorld(out, out);
    }

    /** Writes the normal of the flat face that best faces a direction, and returns that normal's dot product with the face. */
    public double faceToward(Vec3d direction, Vec3d normal) {
        transform.unrotate(direction, normal);
        double offset;
        if (core == Core.HULL || core == Core.TRIANGLE) {
            int triangle =
                    core == Core.HULL ? facets().topology().supportTriangle(normal.x, normal.y, normal.z) : piece;
            double side = HullTopology.dot(facets().normals, 3 * triangle, normal.x, normal.y, normal.z) < 0 ? -1 : 1;
            normal.load(facets().normals, 3 * triangle).scale(side);
            offset = -side * facets().height(triangle, 0, 0, 0);
        } else {
            double x = Math.abs(normal.x);
            double y = Math.abs(normal.y);
            double z = Math.abs(normal.z);
            int axis = core != Core.BOX || (y >= x && y >= z) ? 1 : x >= z ? 0 : 2;
            double side = normal.get(axis) < 0 ? -1 : 1;
            normal.set(axis == 0 ? side : 0, axis == 1 ? side : 0, axis == 2 ? side : 0);
            offset = half.get(axis);
        }
        return offset + transform.rotate(normal, normal).dot(transform.position);
    }

    /** Writes the lowest and the highest corner of a box around a bounded piece. */
    public void bounds(Vec3d scratch, double[] box) {
        if (core != Core.HULL && core != Core.TRIANGLE) {
            scratch.set(
                    extent(transform.x.x, transform.y.x, transform.z.x),
                    extent(transform.x.y, transform.y.y, transform.z.y),
                    extent(transform.x.z, transform.y.z, transform.z.z));
            scratch.add(transform.position).store(box, 3);
            scratch.scale(-1).add(transform.position, 2).store(box, 0);
            return;
        }
        for (int side = 0; side < 6; side++) {
            int axis = side % 3;
            double sign = side < 3 ? -1 : 1;
            box[side] = support(scratch.set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0), sign, scratch)
                            .get(axis)
                    + sign * radius;
        }
    }

    private double extent(double x, double y, double z) {
        return Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z + radius;
    }

    /** Returns the signed distance to a point, and writes the normal toward it. */
    public double distanceTo(Vec3d point, Proximity near, Vec3d normal) {
        transform.toLocal(point, normal);
        if (core == Core.POINT) {
            near.setOffset(normal.x, normal.y, normal.z, radius, true);
        } else {
            PointDistance.measure(shape, piece, normal.x, normal.y, normal.z, near);
        }
        transform.rotate(normal.set(near.nx, near.ny, near.nz), normal);
        return near.distance;
    }

    /** Returns how many points {@link #corner} offers: the vertices, or some on each rim of a cylinder. */
    public int cornerCount() {
        return switch (core) {
            case POINT -> 1;
            case SEGMENT -> 2;
            case TRIANGLE -> 3;
            case BOX -> 8;
            case CYLINDER -> 16;
            case HULL -> facets().points.length / 3;
            case PLANE, REVERSE_SPHERE -> 0;
        };
    }

    public Vec3d corner(int index, Vec3d out) {
        double y = (index & 1) == 0 ? half.y : -half.y;
        switch (core) {
            case HULL -> out.load(facets().points, 3 * index);
            case TRIANGLE -> out.load(facets().points, facets().corners[3 * piece + index]);
            case CYLINDER ->
                out.set(half.x * SupportFace.cosine(index >> 1), y, half.x * SupportFace.cosine((index >> 1) + 2));
            default -> out.set((index & 2) == 0 ? half.x : -half.x, y, (index & 4) == 0 ? half.z : -half.z);
        }
        return transform.toWorld(out, out);
    }
}
