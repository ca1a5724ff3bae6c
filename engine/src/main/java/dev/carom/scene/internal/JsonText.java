package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;

/** The lenient JSON parser for scene files, and the canonical spelling of values. */
public final class JsonText {
    /** NaN and Infinity are let through, so that the field that holds one can refuse it by name. */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(SceneLimits.MAX_NESTING)
                    .maxStringLength(SceneLimits.MAX_TEXT_LENGTH)
                    .build())
            .build();

    private JsonText() {}

    /**
     * Returns a value on one line, without comments. Numbers keep their spelling, and keys their order.
     *
     * @throws IllegalArgumentException if the text is not one JSON value
     */
    public static String normalize(String json) {
        try (JsonParser parser = FACTORY.createParser(json)) {
            String value = parser.nextToken() == null ? "" : copy(parser);
            if (value.isEmpty() || parser.nextToken() != null) {
                throw new IllegalArgumentException("Expected exactly one JSON value");
            }
            return value;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    e instanceof JsonProcessingException bad ? explain(bad) : e.toString(), e);
        }
    }

    /** Returns the value that starts at the current token, as {@link #normalize} does, and stops on its last token. */
    static String copy(JsonParser parser) throws IOException {
        StringBuilder text = new StringBuilder();
        copy(parser, text);
        return text.toString();
    }

    private static void copy(JsonParser parser, StringBuilder text) throws IOException {
        JsonToken first = parser.currentToken();
        text.append(first == JsonToken.VALUE_STRING ? quote(parser.getText()) : parser.getText());
        if (!first.isStructStart()) {
            return;
        }
        Set<String> keys = new HashSet<>();
        for (String comma = ""; !parser.nextToken().isStructEnd(); comma = ", ") {
            text.append(comma);
            if (first == JsonToken.START_OBJECT) {
                if (!keys.add(parser.currentName())) {
                    throw new JsonParseException(parser, "the key " + quote(parser.currentName()) + " is given twice");
                }
                text.append(quote(parser.currentName())).append(": ");
                parser.nextToken();
            }
            copy(parser, text);
        }
        text.append(parser.getText());
    }

    /** Returns text as a JSON string. Half a surrogate pair is escaped, because UTF-8 cannot hold it. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        for (int at = 0; at < quoted.length(); at += Character.charCount(quoted.codePointAt(at))) {
            int point = quoted.codePointAt(at);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                quoted.replace(at, at + 1, "\\u" + Integer.toHexString(point));
            }
        }
        return quoted.append('"').toString();
    }

    /** Returns the shortest decimal that reads back as the same number, spelled alike on every JDK. */
    public static String number(double value) {
        if (value == (int) value && Double.compare(value, -0.0) != 0) {
            return Integer.toString((int) value);
        }
        return withoutExponent(NumberOutput.toString(value, true), value);
    }

    static String floatNumber(float value) {
        return value == (int) value ? number(value) : withoutExponent(NumberOutput.toString(value, true), value);
    }

    private static String withoutExponent(String text, double value) {
        boolean isModest = Math.abs(value) >= 1e-7 && Math.abs(value) < 1e15;
        return isModest && text.indexOf('E') >= 0
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text;
    }

    /** Returns text from a file in a form that is fit for one line of a message. */
    public static String shown(String text) {
        String start = text.length() > 120 ? text.substring(0, 120) + "…" : text;
        return start.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "\uFFFD");
    }

    /** Rewords a Jackson error for the user, without its hints about parser features. */
    public static String explain(JsonProcessingException failure) {
        String message = String.valueOf(failure.getOriginalMessage());
        if (failure instanceof JsonEOFException || message.contains("end-of-input")) {
            return "the file ends too early; it is cut off, or lacks a closing bracket or quote";
        }
        if (failure instanceof StreamConstraintsException) {
            if (message.contains("nesting")) {
                return "objects and lists are nested more than " + SceneLimits.MAX_NESTING + " deep";
            }
            return message.startsWith("String")
                    ? "a text is longer than " + Counts.text(SceneLimits.MAX_TEXT_LENGTH) + " characters"
                    : "a number or a key is too long";
        }
        String plain = message.replaceAll(" \\(code [^)]*\\)", "")
                .replaceAll("(?s) \\(for \\w+ starting at.*|[:,;] enable `.*|: maybe a .*", "")
                .replaceAll("(?s)a valid value \\(JSON .*", "a value")
                .replace("('\u00a0')", "(a no-break space)");
        return "not valid JSON: " + shown(plain);
    }
}
