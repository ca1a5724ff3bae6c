package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A typed view of a buffer. Its bounds are checked once, and it decodes nothing until it is asked. */
final class Accessor {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    private final int count;
    private final boolean normalized;
    private final @Nullable Span dense;

    /** The positions of the items that a sparse accessor replaces, in rising order, and their values. */
    private final @Nullable Span sparseIndices;

    private final @Nullable Span sparseValues;
    private final int sparseCount;

    private record Span(ByteBuffer bytes, int start, int stride, int type) {
        double read(int item, int part, boolean normalized) {
            int at = start + item * stride + part * size(type);
            return switch (type) {
                case BYTE -> normalized ? Math.max(bytes.get(at) / 127.0, -1) : bytes.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at)) / (normalized ? 255.0 : 1);
                case SHORT -> normalized ? Math.max(bytes.getShort(at) / 32767.0, -1) : bytes.getShort(at);
                case UNSIGNED_SHORT -> bytes.getChar(at) / (normalized ? 65535.0 : 1);
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
                default -> Decimals.widen(bytes.getFloat(at));
            };
        }
    }

    /** Takes the number of parts in an item: 1 for indices, 3 for positions. */
    Accessor(GltfFile file, JsonNode accessor, int parts) {
        if (!accessor.path("type").asText().equals(parts == 1 ? "SCALAR" : "VEC" + parts)) {
            throw new UnusableException("An accessor of the mesh has the wrong type.");
        }
        count = GltfJson.natural(accessor, "count", 0);
        normalized = accessor.path("normalized").asBoolean();
        int type = accessor.path("componentType").asInt();
        dense = accessor.has("bufferView") ? span(file, accessor, type, parts, count) : null;
        JsonNode sparse = accessor.path("sparse");
        sparseCount = GltfJson.natural(sparse, "count", 0);
        JsonNode indices = sparse.path("indices");
        sparseIndices = sparseCount == 0
                ? null
                : span(file, indices, indices.path("componentType").asInt(), 1, sparseCount);
        sparseValues = sparseCount == 0 ? null : span(file, sparse.path("values"), type, parts, sparseCount);
        if (dense == null && sparseCount == 0) {
            throw new UnusableException("An accessor of the mesh has no data.");
        }
    }

    private static Span span(GltfFile file, JsonNode user, int type, int parts, int count) {
        JsonNode view = file.item("bufferViews", user.path("bufferView"));
        if (!GltfJson.extension(view, "EXT_meshopt_compression", "KHR_meshopt_compression")
                .isMissingNode()) {
            throw new UnusableException("The mesh is compressed with meshopt. Export it without compression.");
        }
        ByteBuffer bytes = file.buffer(view.path("buffer"));
        int itemSize = parts * size(type);
        int stride = Math.max(GltfJson.natural(view, "byteStride", 0), itemSize);
        long viewStart = GltfJson.natural(view, "byteOffset", 0);
        long start = viewStart + GltfJson.natural(user, "byteOffset", 0);
        long end = start + (long) Math.max(count - 1, 0) * stride + itemSize;
        if (end > Math.min(bytes.limit(), viewStart + GltfJson.natural(view, "byteLength", 0))) {
            throw new UnusableException("An accessor of the mesh runs past the end of its buffer.");
        }
        return new Span(bytes, (int) start, stride, type);
    }

    private static int size(int type) {
        return switch (type) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default ->
                throw new UnusableException("An accessor of the mesh has the unknown componentType " + type + ".");
        };
    }

    int count() {
        return count;
    }

    Vec3 point(int item) {
        if (item < 0 || item >= count) {
            throw new UnusableException("The mesh names vertex " + item + ", but has " + count + ".");
        }
        return new Vec3(value(item, 0), value(item, 1), value(item, 2));
    }

    double value(int item, int part) {
        if (sparseIndices != null && sparseValues != null) {
            for (int low = 0, high = sparseCount - 1; low <= high; ) {
                int middle = (low + high) >>> 1;
                double replaced = sparseIndices.read(middle, 0, false);
                if (replaced == item) {
                    return sparseValues.read(middle, part, normalized);
                } else if (replaced < item) {
                    low = middle + 1;
                } else {
                    high = middle - 1;
                }
            }
        }
        return dense == null ? 0 : dense.read(item, part, normalized);
    }
}
