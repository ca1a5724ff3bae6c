package dev.carom.scene.internal.levels.common;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Bakes a node's scale, mirroring and shear into its shape, since an entity has only a pose. A primitive that cannot
 * hold the result becomes a hull.
 */
public final class ShapeBaker {
    /** Metres. A primitive stays one while no point of it is further off than this: files round their transforms. */
    private static final double TOLERANCE = 0.002;

    /** For small shapes, the tolerance is at most this share of their size. */
    private static final double RELATIVE_TOLERANCE = 0.01;

    /** Metres. Sizes of 0, which other engines accept, are raised to this. */
    private static final double MIN_THICKNESS = 0.0005;

    private final LevelReport report;

    /** Copies of a hull or a mesh at the same scale share one component, and so its memory and its tree. */
    private final IdentityHashMap<SourceShape, Map<Affine, Record>> stretched = new IdentityHashMap<>();

    /** A shape component and its pose in the world. */
    record BakedShape(Record shape, Pose pose) {}

    ShapeBaker(LevelReport report) {
        this.report = report;
    }

    BakedShape place(SourceShape form, Affine node, String path) {
        Affine transform = form instanceof SourceShape.Primitive primitive ? node.times(primitive.local()) : node;
        if (!transform.isFinite()) {
            throw new UnusableException("Its transform is not finite.");
        }
        if (transform.scale().length() == 0) {
            throw UnusableException.inactive("It is scaled to nothing.");
        }
        if (form instanceof SourceShape.Primitive primitive) {
            return primitive.shape() instanceof Plane
                    ? plane(transform)
                    : new BakedShape(
                            primitive(primitive.shape(), transform.scaleAndShear(), path),
                            Decimals.tidy(transform.pose()));
        }
        Record shape = stretched
                .computeIfAbsent(form, _form -> new HashMap<>())
                .computeIfAbsent(rounded(transform.scaleAndShear()), stretch -> points(form, stretch));
        return new BakedShape(shape, Decimals.tidy(transform.pose()));
    }

    /** Under shear a plane's normal is not the image of its Y axis, but stays square to the images of X and Z. */
    private static BakedShape plane(Affine transform) {
        Vec3 normal = transform.z().cross(transform.x()).times(transform.isMirrored() ? -1 : 1);
        Affine upright = new Affine(transform.x(), normal, transform.z(), transform.origin());
        return new BakedShape(CollisionSurface.DEFAULT, Decimals.tidy(upright.pose()));
    }

    private Record primitive(Shape shape, Affine stretch, String path) {
        if (shape instanceof Box box) {
            return box(box.halfExtents(), stretch, path);
        } else if (shape instanceof Cylinder cylinder) {
            return cylinder(cylinder, stretch, path);
        } else if (shape instanceof Capsule capsule) {
            return capsule(capsule, stretch, path);
        }
        double radius = ((Sphere) shape).radius();
        Vec3 even = Vec3.all(stretch.y().length());
        return fits(stretch, even, Vec3.all(radius))
                ? new PhysicsRadius(size(radius, even.y(), path))
                : scaledHull("sphere", Tessellation.capsule(radius, radius, 0), stretch, path);
    }

    private Record box(Vec3 half, Affine stretch, String path) {
        Vec3 scale = stretch.scale();
        if (!fits(stretch, scale, half)) {
            report.approximated(path, "The box is sheared, so it became a hull with the same corners.");
            return points(Tessellation.corners(half), stretch);
        }
        return new PhysicsBox(new Vec3(
                size(half.x(), scale.x(), path), size(half.y(), scale.y(), path), size(half.z(), scale.z(), path)));
    }

    private Record cylinder(Cylinder cylinder, Affine stretch, String path) {
        double radius = cylinder.radius();
        Vec3 scale = roundAboutY(stretch);
        return fits(stretch, scale, new Vec3(radius, cylinder.height() / 2, radius))
                ? new PhysicsCylinder(size(radius, scale.x(), path), size(cylinder.height(), scale.y(), path))
                : scaledHull(
                        "cylinder",
                        Tessellation.frustum(radius, radius, cylinder.height(), Tessellation.SIDES),
                        stretch,
                        path);
    }

    private Record capsule(Capsule capsule, Affine stretch, String path) {
        double radius = capsule.radius();
        Vec3 scale = roundAboutY(stretch);
        double width = size(radius, scale.x(), path);
        double height = size(capsule.height(), scale.y(), path);
        if (!fits(stretch, scale, new Vec3(radius, capsule.height() / 2, radius)) || height < 2 * width - TOLERANCE) {
            return scaledHull(
                    "capsule", Tessellation.capsule(radius, radius, 2 * capsule.halfSegment()), stretch, path);
        }
        if (Math.abs(scale.x() - scale.y()) * radius > TOLERANCE) {
            report.approximated(
                    path, "The capsule is scaled unevenly. It keeps that width and height, but with round caps.");
        }
        return new PhysicsCapsule(width, Math.max(height, 2 * width));
    }

    private static Vec3 roundAboutY(Affine stretch) {
        Vec3 scale = stretch.scale();
        double across = (scale.x() + scale.z()) / 2;
        return new Vec3(across, scale.y(), across);
    }

    /** Tells whether a plain scale moves the corners of a box to where the stretch does. Primitives are symmetric in Z. */
    private static boolean fits(Affine stretch, Vec3 scale, Vec3 half) {
        Vec3 z = stretch.z().z() < 0 ? stretch.z().negated() : stretch.z();
        double error = stretch.x().distanceTo(Vec3.X.times(scale.x())) * half.x()
                + stretch.y().distanceTo(Vec3.Y.times(scale.y())) * half.y()
                + z.distanceTo(Vec3.Z.times(scale.z())) * half.z();
        double reach = half.times(scale).length();
        // The last term is the rounding of a six-digit transform, which grows with the shape.
        return error <= Math.min(TOLERANCE, RELATIVE_TOLERANCE * reach) + 2e-5 * reach;
    }

    private Record scaledHull(String kind, SourceShape.Hull hull, Affine stretch, String path) {
        report.approximated(path, "The " + kind + " is scaled unevenly, so it became a hull.");
        return points(hull, stretch);
    }

    private double size(double metres, double scale, String path) {
        double size = Decimals.tidy(metres * rounded(scale));
        if (size >= PhysicsLimits.MIN_SIZE) {
            return size;
        }
        report.approximated(path, "One of its sizes is 0, and became half a millimetre.");
        return MIN_THICKNESS;
    }

    private static Record points(SourceShape form, Affine stretch) {
        if (form instanceof SourceShape.Hull hull) {
            return new PhysicsHull(stretched(hull.points(), stretch));
        }
        SourceShape.Mesh mesh = (SourceShape.Mesh) form;
        List<Triangle> triangles = stretch.isMirrored()
                ? mesh.triangles().stream()
                        .map(face -> new Triangle(face.a(), face.c(), face.b()))
                        .toList()
                : mesh.triangles();
        return new PhysicsMesh(stretched(mesh.vertices(), stretch), triangles);
    }

    private static List<Vec3> stretched(List<Vec3> points, Affine stretch) {
        return stretch.equals(Affine.IDENTITY)
                ? points
                : points.stream()
                        .map(point -> Decimals.tidy(stretch.direction(point)))
                        .toList();
    }

    private static Affine rounded(Affine stretch) {
        return new Affine(rounded(stretch.x()), rounded(stretch.y()), rounded(stretch.z()), Vec3.ZERO);
    }

    private static Vec3 rounded(Vec3 axis) {
        double noise = 3e-6 * axis.length();
        return new Vec3(
                Math.abs(axis.x()) < noise ? 0 : rounded(axis.x()),
                Math.abs(axis.y()) < noise ? 0 : rounded(axis.y()),
                Math.abs(axis.z()) < noise ? 0 : rounded(axis.z()));
    }

    /** A rotation written with six digits has a scale such as 0.9999997, which was meant to be 1. */
    public static double rounded(double scale) {
        double meant = Math.rint(scale * 1000) / 1000;
        return Math.abs(meant - scale) <= 3e-6 * Math.abs(scale) ? meant : scale;
    }
}
