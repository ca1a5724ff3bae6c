package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.geometry.Plane;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.Tessellation;
import dev.carom.scene.internal.levels.common.UnusableException;

/** Reads the shapes of the KHR and OMI extensions, which differ in their defaults and in what a capsule's height is. */
final class GltfShapes {
    private final GltfFile file;
    private final GltfMeshes meshes;
    private final LevelReport report;
    private final Memoizer<SourceShape.Mesh, SourceShape> hulls = Memoizer.byIdentity();

    GltfShapes(GltfFile file, LevelReport report) {
        this.file = file;
        this.report = report;
        meshes = new GltfMeshes(file, report);
    }

    GltfMeshes meshes() {
        return meshes;
    }

    /** Returns the shape of a collider or a trigger. Older files have no geometry object, and hold its fields themselves. */
    SourceShape form(JsonNode collider, boolean omi, String path) {
        JsonNode geometry = collider.has("geometry") ? collider.path("geometry") : collider;
        SourceShape form;
        if (geometry.has("mesh")) {
            form = meshes.mesh(geometry.path("mesh"), path);
        } else if (geometry.has("node")) {
            form = meshes.subtree(geometry.path("node"), path);
        } else if (geometry.has("collider")) {
            form = shape(
                    GltfJson.item(
                            GltfJson.extension(file.root(), "OMI_collider"), "colliders", geometry.path("collider")),
                    true,
                    path);
        } else {
            JsonNode shapes = omi
                    ? GltfJson.extension(file.root(), "OMI_physics_shape", "KHR_implicit_shapes")
                    : GltfJson.extension(file.root(), "KHR_implicit_shapes", "KHR_collision_shapes");
            form = shape(GltfJson.item(shapes, "shapes", geometry.path("shape")), omi, path);
        }
        return geometry.path("convexHull").asBoolean() && form instanceof SourceShape.Mesh mesh ? hull(mesh) : form;
    }

    private SourceShape hull(SourceShape.Mesh mesh) {
        return hulls.get(mesh, mesh::hull);
    }

    private SourceShape shape(JsonNode shape, boolean omi, String path) {
        String type = shape.path("type").asText();
        JsonNode sizes = shape.has(type) ? shape.path(type) : shape;
        return switch (type) {
            case "box" -> SourceShape.box(GltfJson.vector(sizes, "size", Vec3.all(1)));
            case "sphere" -> SourceShape.sphere(GltfJson.number(sizes, "radius", 0.5));
            case "capsule", "cylinder" -> round(type, sizes, omi, path);
            case "plane" -> plane(sizes, path);
            case "convex", "hull" -> hull(meshes.mesh(sizes.path("mesh"), path));
            case "trimesh", "concave", "mesh" -> {
                SourceShape.Mesh mesh = meshes.mesh(sizes.path("mesh"), path);
                yield sizes.path("convexHull").asBoolean() ? hull(mesh) : mesh;
            }
            default -> throw new UnusableException("Carom has no shape of the type \"" + type + "\".");
        };
    }

    private SourceShape round(String type, JsonNode sizes, boolean omi, String path) {
        boolean capsule = type.equals("capsule");
        double radius = GltfJson.number(sizes, "radius", omi ? 0.5 : 0.25);
        double bottom = GltfJson.number(sizes, "radiusBottom", radius);
        double top = GltfJson.number(sizes, "radiusTop", radius);
        if (capsule && omi && sizes.has("radius") && !sizes.has("radiusTop")) {
            // Godot's exporter follows an earlier draft, in which the height is from tip to tip.
            return SourceShape.capsule(radius, GltfJson.number(sizes, "height", 2));
        }
        double height = GltfJson.number(sizes, "height", !omi ? 0.5 : capsule ? 1 : 2);
        if (bottom == top) {
            return capsule ? SourceShape.capsule(top, height + 2 * top) : SourceShape.cylinder(top, height);
        }
        report.approximated(path, "The " + type + " tapers, so it became a hull.");
        return capsule
                ? Tessellation.capsule(bottom, top, height)
                : Tessellation.frustum(bottom, top, height, Tessellation.SIDES);
    }

    private SourceShape plane(JsonNode sizes, String path) {
        if (!sizes.has("sizeX") || !sizes.has("sizeZ")) {
            if (sizes.has("sizeX")
                    || sizes.has("sizeZ")
                    || sizes.path("doubleSided").asBoolean()) {
                report.approximated(path, "The plane became one that has no edge and is solid below.");
            }
            return SourceShape.of(new Plane());
        }
        double x = GltfJson.number(sizes, "sizeX", 0) / 2;
        double z = GltfJson.number(sizes, "sizeZ", 0) / 2;
        MeshBuilder sheet = new MeshBuilder(path);
        sheet.quad(new Vec3(-x, 0, -z), new Vec3(-x, 0, z), new Vec3(x, 0, z), new Vec3(x, 0, -z));
        return sheet.build();
    }
}
