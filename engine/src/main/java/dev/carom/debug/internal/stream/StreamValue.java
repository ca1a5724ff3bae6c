package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A JSON value of a stream with its path, so that a value of the wrong type is refused by name. */
record StreamValue(@Nullable StreamValue parent, Object place, JsonNode json) {
    static StreamValue root(JsonNode json) {
        return new StreamValue(null, "", json);
    }

    /** Returns such as {@code contacts[2].point}. It is made only for a message. */
    String path() {
        String before = parent == null ? "" : parent.path();
        return place instanceof Integer index
                ? before + "[" + index + "]"
                : before + (before.isEmpty() ? "" : ".") + place;
    }

    /** Tells whether the key was given, with a value other than null. */
    boolean isPresent() {
        return !json.isMissingNode() && !json.isNull();
    }

    StreamValue get(String key) {
        require(json.isObject(), "an object");
        return new StreamValue(this, key, json.path(key));
    }

    /** Returns the keys of an object, or none if it is missing. */
    List<String> keys() {
        require(!isPresent() || json.isObject(), "an object");
        List<String> keys = new ArrayList<>();
        json.fieldNames().forEachRemaining(keys::add);
        return keys;
    }

    /** Returns the items of a list, or none if it is missing. */
    List<StreamValue> items() {
        require(!isPresent() || json.isArray(), "a list");
        return IntStream.range(0, json.size())
                .mapToObj(at -> new StreamValue(this, at, json.get(at)))
                .toList();
    }

    String text() {
        require(json.isTextual(), "a text");
        return json.textValue();
    }

    String text(String missing) {
        return isPresent() ? text() : missing;
    }

    double number(double missing) {
        require(!isPresent() || json.isNumber(), "a number");
        return isPresent() ? json.doubleValue() : missing;
    }

    double positive(double missing) {
        require(number(missing) > 0 && Double.isFinite(number(missing)), "a number above 0");
        return number(missing);
    }

    long whole(long min, long max) {
        require(
                json.canConvertToExactIntegral()
                        && json.doubleValue() >= (double) min
                        && json.doubleValue() <= (double) max,
                "a whole number from " + min + " to " + max);
        return json.longValue();
    }

    /** Returns a list of numbers of one of two lengths. A null is NaN, which is how JavaScript writes that. */
    double[] numbers(int length, int otherLength) {
        if (!json.isArray() || (json.size() != length && json.size() != otherLength)) {
            require(false, "a list of " + length + (length == otherLength ? "" : " or " + otherLength) + " numbers");
        }
        double[] numbers = new double[json.size()];
        for (int at = 0; at < numbers.length; at++) {
            require(json.get(at).isNumber() || json.get(at).isNull(), "a list of numbers");
            numbers[at] = json.get(at).asDouble(Double.NaN);
        }
        return numbers;
    }

    Vec3 vector() {
        return Packed.vector(numbers(3, 3), 0);
    }

    Vec3 vector(Vec3 missing) {
        return isPresent() ? vector() : missing;
    }

    Quat rotation() {
        return isPresent() ? Packed.rotation(numbers(4, 4), 0).normalized() : Quat.IDENTITY;
    }

    /** Returns a list of texts. One text stands for a list of one. */
    List<String> texts() {
        return json.isTextual()
                ? List.of(text())
                : items().stream().map(StreamValue::text).toList();
    }

    void require(boolean holds, String expected) {
        if (!holds) {
            throw new IllegalArgumentException(
                    (parent == null ? "the line" : JsonText.shown(path())) + " must be " + expected);
        }
    }
}
