package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;

/** The meshes of an export, and the one buffer that holds them. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is allocated here, at its exact size.
final class GltfBuffer {
    private static final int VERTEX_TARGET = 34962;
    private static final int INDEX_TARGET = 34963;

    private final ObjectNode root;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    GltfBuffer(ObjectNode root) {
        this.root = root;
    }

    /** Adds a mesh, and returns its index. */
    int addMesh(List<Vec3> vertices, List<Triangle> triangles) {
        ByteBuffer points = allocate(12 * vertices.size());
        vertices.forEach(vertex ->
                points.putFloat((float) vertex.x()).putFloat((float) vertex.y()).putFloat((float) vertex.z()));
        ByteBuffer corners = allocate(12 * triangles.size());
        triangles.forEach(face -> corners.putInt(face.a()).putInt(face.b()).putInt(face.c()));
        ArrayNode accessors = root.withArrayProperty("accessors");
        ObjectNode primitive = root.withArrayProperty("meshes")
                .addObject()
                .putArray("primitives")
                .addObject();
        primitive.putObject("attributes").put("POSITION", accessors.size());
        primitive.put("indices", accessors.size() + 1);
        ObjectNode positions = addAccessor(points, VERTEX_TARGET, Accessor.FLOAT, "VEC3", vertices.size());
        putFloats(positions.putArray("min"), vertices.stream().reduce(Vec3::min).orElseThrow());
        putFloats(positions.putArray("max"), vertices.stream().reduce(Vec3::max).orElseThrow());
        addAccessor(corners, INDEX_TARGET, Accessor.UNSIGNED_INT, "SCALAR", 3 * triangles.size());
        return root.path("meshes").size() - 1;
    }

    private static void putFloats(ArrayNode array, Vec3 vector) {
        array.add((float) vector.x()).add((float) vector.y()).add((float) vector.z());
    }

    private ObjectNode addAccessor(ByteBuffer data, int target, int componentType, String type, int count) {
        ArrayNode views = root.withArrayProperty("bufferViews");
        views.addObject()
                .put("buffer", 0)
                .put("byteOffset", bytes.size())
                .put("byteLength", data.capacity())
                .put("target", target);
        bytes.writeBytes(data.array());
        return root.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", views.size() - 1)
                .put("componentType", componentType)
                .put("count", count)
                .put("type", type);
    }

    /** Returns the whole file: JSON with the buffer embedded as base64, or a GLB container. */
    byte[] finish(boolean binary) {
        if (bytes.size() > 0) {
            ObjectNode buffer = root.putArray("buffers").addObject().put("byteLength", bytes.size());
            if (!binary) {
                buffer.put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(bytes.toByteArray()));
            }
        }
        if (!binary) {
            return (root.toPrettyString().replace("\r\n", "\n") + "\n").getBytes(StandardCharsets.UTF_8);
        }
        byte[] json = root.toString().getBytes(StandardCharsets.UTF_8);
        byte[] padding = " ".repeat(-json.length & 3).getBytes(StandardCharsets.UTF_8);
        int binaryLength = bytes.size() == 0 ? 0 : GltfFile.CHUNK_HEADER_BYTES + bytes.size();
        ByteBuffer file = allocate(
                GltfFile.HEADER_BYTES + GltfFile.CHUNK_HEADER_BYTES + json.length + padding.length + binaryLength);
        file.putInt(GltfFile.MAGIC).putInt(2).putInt(file.capacity());
        file.putInt(json.length + padding.length)
                .putInt(GltfFile.JSON_CHUNK)
                .put(json)
                .put(padding);
        if (bytes.size() > 0) {
            file.putInt(bytes.size()).putInt(GltfFile.BINARY_CHUNK).put(bytes.toByteArray());
        }
        return file.array();
    }

    private static ByteBuffer allocate(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
