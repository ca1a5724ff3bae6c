package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.stream.internal.PackedContacts;
import dev.carom.stream.internal.PackedPoses;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/**
 * Parses one line into a tree. The packed columns are most of a line, and making strings of them would take longer than
 * all else, so each is a {@link ByteBuffer} over the line's own bytes.
 */
final class LineParser {
    static final int MAX_LINE_BYTES = 64 << 20;

    /** Bounds the memory that a line's tree takes. */
    private static final int MAX_LINE_TOKENS = 16_000_000;

    private static final Set<String> PACKED_KEYS = Set.of(PackedPoses.KEY, PackedContacts.KEY);

    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_LINE_BYTES)
                            .maxTokenCount(MAX_LINE_TOKENS)
                            .build())
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private LineParser() {}

    /** Returns a missing node for a blank line. The tree is valid for as long as the bytes stay as they are. */
    static JsonNode parse(byte[] bytes, int start, int end) throws IOException {
        try (JsonParser in = JSON.createParser(bytes, start, end - start)) {
            JsonToken first = in.nextToken();
            if (first == null) {
                return JSON.missingNode();
            }
            JsonNode tree = first == JsonToken.START_OBJECT ? readKeys(in, bytes, start, end) : JSON.readTree(in);
            if (in.nextToken() != null) {
                throw new JsonParseException(in, "there is more after the value that the line should end with");
            }
            return tree;
        }
    }

    private static ObjectNode readKeys(JsonParser in, byte[] bytes, int start, int end) throws IOException {
        ObjectNode line = JSON.createObjectNode();
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            boolean isPacked = in.nextToken() == JsonToken.START_OBJECT && PACKED_KEYS.contains(key);
            line.set(key, isPacked ? readColumns(in, bytes, start, end) : JSON.readTree(in));
        }
        return line;
    }

    private static ObjectNode readColumns(JsonParser in, byte[] bytes, int start, int end) throws IOException {
        ObjectNode table = JSON.createObjectNode();
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            if (in.nextToken() == JsonToken.VALUE_STRING) {
                table.putPOJO(key, textOf(in, bytes, start, end));
            } else {
                table.set(key, JSON.readTree(in));
            }
        }
        return table;
    }

    /** Some writers escape Base64's slash or its padding. Only such a text is copied. */
    private static ByteBuffer textOf(JsonParser in, byte[] bytes, int start, int end) throws IOException {
        int from = start + (int) in.currentTokenLocation().getByteOffset() + 1;
        int to = from > start ? ByteSearch.indexOfEither(bytes, from, end, '"', '\\') : -1;
        return to >= 0 && bytes[to] == '"'
                ? ByteBuffer.wrap(bytes, from, to - from)
                : ByteBuffer.wrap(in.getText().getBytes(StandardCharsets.ISO_8859_1));
    }
}
