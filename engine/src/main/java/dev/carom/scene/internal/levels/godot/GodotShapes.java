package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Plane;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Reads collision shapes and physics materials. A shape that many nodes use is built once. */
final class GodotShapes {
    static final SurfaceMaterial DEFAULT_MATERIAL = new SurfaceMaterial(1, 0);

    /** Turns Y to Z, along which Godot 3's capsules lie. */
    static final Affine Y_TO_Z = new Affine(Vec3.X, Vec3.Z, Vec3.Y.negated(), Vec3.ZERO);

    /** Terrain tools mark a hole in a height map with the largest float. */
    private static final double HOLE = 1e30;

    private final GodotProject project;
    private final Memoizer<Variant, SourceShape> forms = new Memoizer<>();

    GodotShapes(GodotProject project) {
        this.project = project;
    }

    SourceShape form(Variant shape, String path) {
        return forms.get(
                shape,
                () -> shape instanceof Variant.ModelShape shaped
                        ? shaped.form().get()
                        : read(project.resource(shape), path));
    }

    private static SourceShape read(GodotProject.Resource resource, String path) {
        GodotType type = resource.type();
        Properties shape = resource.properties();
        double radius = shape.number("radius", type.either(0.5, 1));
        return switch (type.name()) {
            case "BoxShape" ->
                SourceShape.box(
                        type.legacy() || shape.has("extents")
                                ? shape.vector("extents", Vec3.all(1)).times(2)
                                : shape.vector("size", Vec3.all(1)));
            case "SphereShape" -> SourceShape.sphere(radius);
            case "CapsuleShape" ->
                type.legacy()
                        ? new SourceShape.Primitive(
                                SourceShape.capsule(radius, shape.number("height", 1) + 2 * radius)
                                        .shape(),
                                Y_TO_Z)
                        : capsule(radius, shape);
            case "CylinderShape" -> SourceShape.cylinder(radius, shape.number("height", 2));
            case "ConvexPolygonShape" -> new SourceShape.Hull(shape.points("points"));
            case "ConcavePolygonShape" -> faces(shape.points("data"), path);
            case "HeightMapShape" -> heightMap(shape, path);
            case "WorldBoundaryShape" -> plane(shape.numbers("plane", 0, 1, 0, 0));
            case "SeparationRayShape" -> throw new UnusableException("Carom has no ray shape.");
            default ->
                throw new UnusableException(
                        "Carom does not support " + (type.is("") ? "this shape" : type.name()) + ".");
        };
    }

    /** Godot 4 sets the radius first, and a height that is too small for it then shrinks it. */
    private static SourceShape capsule(double radius, Properties shape) {
        double height = shape.number("height", Math.max(2, 2 * radius));
        return SourceShape.capsule(Math.min(radius, height / 2), height);
    }

    /** Godot's front faces run clockwise. */
    private static SourceShape faces(List<Vec3> corners, String path) {
        if (corners.size() % 3 != 0) {
            throw new UnusableException("The concave shape's points do not make whole triangles.");
        }
        MeshBuilder mesh = new MeshBuilder(path);
        for (int corner = 0; corner < corners.size(); corner += 3) {
            mesh.triangle(corners.get(corner), corners.get(corner + 2), corners.get(corner + 1));
        }
        return mesh.build();
    }

    /** The samples lie a metre apart, around the origin. One that is huge or not a number makes a hole. */
    private static SourceShape heightMap(Properties shape, String path) {
        int width = shape.integer("map_width", 2);
        int depth = shape.integer("map_depth", 2);
        if (width < 2 || depth < 2) {
            throw new UnusableException("The height map has fewer than 2 by 2 samples.");
        }
        Limit.TRIANGLES.check(2L * (width - 1) * (depth - 1), path);
        double[] heights = shape.values().get("map_data") instanceof Variant.Numbers data
                ? data.values
                : shape.packed("map_data", 1);
        if (heights.length != 0 && heights.length != width * depth) {
            throw new UnusableException(
                    "The height map is " + width + " by " + depth + ", but has " + heights.length + " heights.");
        }
        IntFunction<Vec3> sample = index -> {
            int row = index / width;
            return new Vec3(
                    index % width - (width - 1) / 2.0,
                    heights.length == 0 ? 0 : heights[index],
                    row - (depth - 1) / 2.0);
        };
        MeshBuilder mesh = new MeshBuilder(path);
        for (int index = 0; index < width * (depth - 1); index++) {
            if (index % width != width - 1) {
                Vec3 right = sample.apply(index + 1);
                Vec3 below = sample.apply(index + width);
                addUnlessHole(mesh, sample.apply(index), below, right);
                addUnlessHole(mesh, right, below, sample.apply(index + width + 1));
            }
        }
        return mesh.build();
    }

    private static void addUnlessHole(MeshBuilder mesh, Vec3 a, Vec3 b, Vec3 c) {
        if (Math.abs(a.y()) + Math.abs(b.y()) + Math.abs(c.y()) < HOLE) {
            mesh.triangle(a, b, c);
        }
    }

    private static SourceShape plane(double[] plane) {
        Vec3 normal = new Vec3(plane[0], plane[1], plane[2]);
        if (normal.length() == 0) {
            throw new UnusableException("The plane has no normal.");
        }
        Vec3 point = normal.times(plane[3] / normal.dot(normal));
        return new SourceShape.Primitive(new Plane(), Affine.of(new Pose(point, Quat.between(Vec3.Y, normal))));
    }

    /** Returns a body's material. One that cannot be read is reported, and the default stands in. */
    SurfaceMaterial material(NodeVisit visit, String key, LevelReport report) {
        Properties body = visit.properties();
        String path = visit.path();
        try {
            Optional<Variant> value = body.find(key);
            if (value.isPresent() && value.get() instanceof Variant.ModelMaterial declared) {
                return declared.material();
            }
            // A bone has friction and bounce as its own properties, as any body had before Godot 3.1.
            GodotType type = visit.node().type;
            boolean inline =
                    type.is("PhysicalBone") || (type.legacy() && (type.is("StaticBody") || type.is("RigidBody")));
            Properties material =
                    value.map(found -> project.resource(found).properties()).orElse(inline ? body : Properties.NONE);
            Optional<Double> exported = ExportedBounces.original(material);
            boolean absorbent = exported.isEmpty() && material.flag("absorbent", false);
            if (absorbent || material.flag("rough", false)) {
                report.approximated(
                        path, "Its material is rough or absorbent. Carom mixes every pair of materials the same way.");
            }
            return new SurfaceMaterial(
                    material.number("friction", 1), exported.orElse(absorbent ? 0 : material.number("bounce", 0)));
        } catch (UnusableException unusable) {
            report.approximated(path, "It has the default material: " + unusable.reason());
            return DEFAULT_MATERIAL;
        }
    }

    static PhysicsLayer layers(Properties body) {
        // Godot 3.0 had these in the plural.
        return new PhysicsLayer(
                body.bits("collision_layer", body.bits("collision_layers", 1)), body.bits("collision_mask", 1));
    }
}
