package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Unpacks the positions and triangles of an {@code ArrayMesh} from the buffers that Godot keeps for the GPU. */
final class ArrayMeshes {
    private static final int TRIANGLES = 3;
    private static final int OLD_TRIANGLES = 4;

    /** Godot 3: positions are half floats. */
    private static final long OLD_COMPRESSED = 1L << 9;

    /** Godot 4.2 and later: positions are 16-bit fractions of the bounds. */
    private static final long COMPRESSED = 1L << 29;

    /** Godot 4.2 and later: all positions come first, and are not interleaved with normals. */
    private static final long POSITIONS_FIRST = 1L << 35;

    private ArrayMeshes() {}

    static SourceShape read(Properties resource, String path) {
        MeshBuilder mesh = new MeshBuilder(path);
        resource.items("_surfaces").forEach(surface -> add(Properties.of(surface), false, mesh));
        for (int index = 0; resource.has("surfaces/" + index); index++) {
            add(resource.entries("surfaces/" + index), true, mesh);
        }
        return mesh.build();
    }

    private static void add(Properties surface, boolean legacy, MeshBuilder mesh) {
        if (surface.integer("primitive", -1) != (legacy ? OLD_TRIANGLES : TRIANGLES)) {
            throw new UnusableException("The mesh has a surface that is not a list of triangles.");
        }
        List<Vec3> points = positions(surface, legacy);
        ByteBuffer indices = surface.bytes(legacy ? "array_index_data" : "index_data");
        int indexCount = surface.integer("index_count", 0);
        boolean wide = indices.limit() >= 4L * indexCount;
        if (indices.limit() < 2L * indexCount) {
            throw damaged();
        }
        IntFunction<Vec3> corner = at -> {
            int index = indexCount <= 0 ? at : wide ? indices.getInt(4 * at) : indices.getChar(2 * at);
            if (index < 0 || index >= points.size()) {
                throw damaged();
            }
            return points.get(index);
        };
        for (int at = 0; at + 2 < (indexCount <= 0 ? points.size() : indexCount); at += 3) {
            mesh.triangle(corner.apply(at), corner.apply(at + 2), corner.apply(at + 1));
        }
    }

    private static List<Vec3> positions(Properties surface, boolean legacy) {
        ByteBuffer data = surface.bytes(legacy ? "array_data" : "vertex_data");
        int count = surface.integer("vertex_count", 0);
        long format = (long) surface.number("format", 0);
        boolean compressed = (format & (legacy ? OLD_COMPRESSED : COMPRESSED)) != 0;
        int size = compressed ? 8 : 12;
        if (count <= 0 || data.limit() / count < size) {
            throw damaged();
        }
        int stride = (format & POSITIONS_FIRST) != 0 ? size : data.limit() / count;
        double[] bounds = surface.numbers("aabb", 0, 0, 0, 1, 1, 1);
        List<Vec3> points = new ArrayList<>();
        for (int vertex = 0; vertex < count; vertex++) {
            Vec3 point = Vec3.ZERO;
            for (int axis = 0; axis < 3; axis++) {
                if (compressed) {
                    int bits = data.getChar(vertex * stride + 2 * axis);
                    point = point.with(
                            axis, legacy ? halfFloat(bits) : bounds[axis] + bounds[axis + 3] * bits / 0xFFFF);
                } else {
                    point = point.with(axis, Decimals.widen(data.getFloat(vertex * stride + 4 * axis)));
                }
            }
            points.add(point);
        }
        return points;
    }

    /** One bit of sign, five of exponent and ten of fraction. */
    private static double halfFloat(int bits) {
        int exponent = (bits >> 10) & 0x1F;
        double fraction = bits & 0x3FF;
        double magnitude = exponent == 0 ? Math.scalb(fraction, -24) : Math.scalb(fraction + 0x400, exponent - 25);
        return (bits & 0x8000) == 0 ? magnitude : -magnitude;
    }

    private static UnusableException damaged() {
        return new UnusableException("The mesh's buffers do not match its counts.");
    }
}
