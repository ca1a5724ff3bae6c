package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.function.IntFunction;

/** Decodes the triangles of a file's meshes, each once. */
final class GltfMeshes {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private final GltfFile file;
    private final LevelReport report;
    private final Memoizer<JsonNode, SourceShape.Mesh> meshes = new Memoizer<>();
    private final Memoizer<JsonNode, SourceShape.Mesh> subtrees = new Memoizer<>();
    private long triangles;
    private long gathered;

    GltfMeshes(GltfFile file, LevelReport report) {
        this.file = file;
        this.report = report;
    }

    SourceShape.Mesh mesh(JsonNode index, String path) {
        return meshes.get(index, () -> {
            JsonNode primitives = file.item("meshes", index).path("primitives");
            // The declared counts are checked against the limit before any buffer is read.
            for (JsonNode primitive : primitives) {
                JsonNode corners = primitive.has("indices")
                        ? primitive.path("indices")
                        : primitive.path("attributes").path("POSITION");
                long count = file.root()
                        .path("accessors")
                        .path(corners.asInt(-1))
                        .path("count")
                        .asLong();
                triangles += Math.min(Math.max(count, 0), Integer.MAX_VALUE)
                        / (primitive.path("mode").asInt(TRIANGLES) == TRIANGLES ? 3 : 1);
                Limit.TRIANGLES.check(triangles, path);
            }
            MeshBuilder mesh = new MeshBuilder(path);
            primitives.forEach(primitive -> add(primitive, mesh, path));
            return mesh.build();
        });
    }

    /** Returns the meshes of a node and its descendants as one, in that node's own axes. */
    SourceShape.Mesh subtree(JsonNode nodeIndex, String path) {
        return subtrees.get(nodeIndex, () -> {
            MeshBuilder whole = new MeshBuilder(path);
            gather(file.item("nodes", nodeIndex), Affine.IDENTITY, whole, path, 0);
            return whole.build();
        });
    }

    private void gather(JsonNode node, Affine transform, MeshBuilder whole, String path, int depth) {
        Limit.NODE_DEPTH.check(depth, path);
        Limit.NODES.check(++gathered, path);
        if (node.has("mesh")) {
            whole.add(mesh(node.path("mesh"), path), transform);
        }
        for (JsonNode index : node.path("children")) {
            JsonNode child = file.item("nodes", index);
            gather(child, transform.times(GltfJson.transform(child)), whole, path, depth + 1);
        }
    }

    private void add(JsonNode primitive, MeshBuilder mesh, String path) {
        int mode = GltfJson.natural(primitive, "mode", TRIANGLES);
        if (mode < TRIANGLES || mode > FAN) {
            report.skipped(path, "Its lines and points have no surface.");
            return;
        }
        JsonNode position = file.item("accessors", primitive.path("attributes").path("POSITION"));
        if (!position.has("bufferView")
                && !GltfJson.extension(primitive, "KHR_draco_mesh_compression").isMissingNode()) {
            throw new UnusableException("The mesh is compressed with Draco. Export it without compression.");
        }
        Accessor points = new Accessor(file, position, 3);
        Accessor indices = primitive.has("indices")
                ? new Accessor(file, file.item("accessors", primitive.path("indices")), 1)
                : null;
        IntFunction<Vec3> corner = at -> points.point(indices == null ? at : (int) indices.value(at, 0));
        int count = indices == null ? points.count() : indices.count();
        for (int at = 0; at + 2 < count; at += mode == TRIANGLES ? 3 : 1) {
            // Every other triangle of a strip runs the other way round.
            int flip = mode == STRIP ? at % 2 : 0;
            mesh.triangle(corner.apply(mode == FAN ? 0 : at), corner.apply(at + 1 + flip), corner.apply(at + 2 - flip));
        }
    }
}
