package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;

/**
 * A first pass over a file that builds nothing. It enforces the size limits before the scene is allocated, and
 * reports a newer format before the reader would report its fields as unknown.
 */
final class LimitScan {
    private LimitScan() {}

    static void check(JsonParser parser) throws IOException {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                JsonStreamContext context = parser.getParsingContext();
                JsonStreamContext holder = token.isStructStart() ? context.getParent() : context;
                if (holder.inArray() && holder.getEntryCount() > SceneLimits.MAX_ENTRIES) {
                    checkLength(parser, holder);
                } else if (token.isNumeric() && isTopLevel(holder, "format")) {
                    checkFormat(parser);
                }
            }
        } catch (JsonProcessingException expected) {
            // The reader will report the same syntax error, with the entity's name.
        }
    }

    private static boolean isTopLevel(JsonStreamContext context, String key) {
        return context.getNestingDepth() == 1 && key.equalsIgnoreCase(context.getCurrentName());
    }

    private static void checkLength(JsonParser parser, JsonStreamContext list) {
        int limit = isTopLevel(list.getParent(), "entities") ? SceneLimits.MAX_ENTRIES : SceneLimits.MAX_LIST_ITEMS;
        if (list.getEntryCount() > limit) {
            String key = list.getParent().getCurrentName();
            throw new SceneParseException(
                    parser.currentTokenLocation().getLineNr(),
                    key == null ? "a list" : JsonText.shown(key),
                    "has more than the " + Counts.text(limit) + " items that a scene file may hold");
        }
    }

    private static void checkFormat(JsonParser parser) throws IOException {
        if (parser.getDoubleValue() > SceneFormat.NEWEST) {
            throw new SceneParseException(
                    parser.currentTokenLocation().getLineNr(),
                    "format",
                    "is " + JsonText.shown(parser.getText()) + ", but this Carom reads up to format "
                            + SceneFormat.NEWEST + "; open the file with a newer Carom");
        }
    }
}
