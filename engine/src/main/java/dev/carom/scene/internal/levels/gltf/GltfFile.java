package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** The JSON of a {@code .gltf} or {@code .glb} file, and its buffers. */
final class GltfFile {
    static final int MAGIC = 0x46546C67;
    static final int JSON_CHUNK = 0x4E4F534A;
    static final int BINARY_CHUNK = 0x004E4942;
    static final int HEADER_BYTES = 12;
    static final int CHUNK_HEADER_BYTES = 8;

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limit.VALUE_DEPTH.max())
                    .maxStringLength(Limit.FILE_BYTES.max())
                    .build())
            .build());

    private final Path path;
    private final JsonNode root;
    private final Map<Integer, ByteBuffer> chunks = new HashMap<>();
    private final Memoizer<String, ByteBuffer> buffers = new Memoizer<>();

    GltfFile(Path path) {
        this.path = path;
        byte[] json = LocalFiles.bytes(path);
        ByteBuffer bytes = ByteBuffer.wrap(json).order(ByteOrder.LITTLE_ENDIAN);
        if (json.length >= HEADER_BYTES && bytes.getInt(0) == MAGIC) {
            json = readChunks(bytes);
        }
        root = parse(LocalFiles.text(json));
        String version = root.path("asset").path("version").asText("");
        if (!version.startsWith("2")) {
            throw new UnusableException(name()
                    + (version.isEmpty()
                            ? " is not glTF: it has no asset.version."
                            : " is glTF " + version + ". Carom reads version 2."));
        }
    }

    private byte[] readChunks(ByteBuffer bytes) {
        if (bytes.getInt(4) != 2) {
            throw new UnusableException(name() + " is GLB version " + bytes.getInt(4) + ". Carom reads version 2.");
        }
        int end = (int) Math.min(bytes.limit(), Integer.toUnsignedLong(bytes.getInt(8)));
        for (int at = HEADER_BYTES; at <= end - CHUNK_HEADER_BYTES; ) {
            int length = bytes.getInt(at);
            int start = at + CHUNK_HEADER_BYTES;
            if (length < 0 || length > end - start) {
                throw new UnusableException(name() + " is cut short: a chunk runs past the end of the file.");
            }
            chunks.putIfAbsent(bytes.getInt(at + 4), bytes.slice(start, length).order(ByteOrder.LITTLE_ENDIAN));
            at = start + length;
        }
        ByteBuffer chunk = chunks.get(JSON_CHUNK);
        if (chunk == null) {
            throw new UnusableException(name() + " has no JSON chunk.");
        }
        byte[] json = new byte[chunk.limit()];
        chunk.get(json);
        return json;
    }

    private JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (StreamConstraintsException tooLarge) {
            throw new UnusableException(name() + " has a nesting depth over " + Limit.VALUE_DEPTH.max()
                    + ", or a number or key that is too long.");
        } catch (JsonProcessingException malformed) {
            JsonLocation place = malformed.getLocation();
            // Jackson appends advice for programmers, in brackets or after a colon.
            String problem =
                    String.valueOf(malformed.getOriginalMessage()).split(" \\(|\n|: enable |: was expecting \\(", 2)[0];
            throw new UnusableException(name() + (place == null ? "" : ", line " + place.getLineNr())
                    + ": not valid JSON: " + problem + ".");
        }
    }

    String name() {
        return LocalFiles.name(path);
    }

    JsonNode root() {
        return root;
    }

    /** Returns the item of a top-level array that an index names. */
    JsonNode item(String array, JsonNode index) {
        return GltfJson.item(root, array, index);
    }

    ByteBuffer buffer(JsonNode index) {
        JsonNode uri = item("buffers", index).path("uri");
        if (uri.isTextual()) {
            return buffers.get(
                    uri.asText(), () -> ByteBuffer.wrap(load(uri.asText())).order(ByteOrder.LITTLE_ENDIAN));
        }
        ByteBuffer chunk = chunks.get(BINARY_CHUNK);
        if (chunk == null || index.asInt() != 0) {
            throw new UnusableException("Buffer " + index + " has no data.");
        }
        return chunk;
    }

    private byte[] load(String uri) {
        if (uri.regionMatches(true, 0, "data:", 0, 5)) {
            try {
                return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
            } catch (IllegalArgumentException malformed) {
                throw new UnusableException("An embedded buffer is not valid base64.");
            }
        }
        if (LocalFiles.isAddress(uri)) {
            throw new UnusableException(
                    "The buffer " + uri + " is not a file beside the model, and Carom fetches nothing.");
        }
        Path folder = LocalFiles.folderOf(path);
        return LocalFiles.bytes(LocalFiles.find(folder, unescaped(uri))
                .or(() -> LocalFiles.find(folder, uri))
                .orElseThrow(() -> new UnusableException("The buffer " + uri + " is missing.")));
    }

    private static String unescaped(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEscaped) {
            return uri;
        }
    }
}
