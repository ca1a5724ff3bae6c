package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A JSON value of a stream with its path, so that a value of the wrong type is refused by name. */
record StreamValue(String path, JsonNode json) {
    /** Tells whether the key was given, with a value other than null. */
    boolean isPresent() {
        return !json.isMissingNode() && !json.isNull();
    }

    StreamValue get(String key) {
        require(json.isObject(), "an object");
        return new StreamValue((path.isEmpty() ? "" : path + ".") + key, json.path(key));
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
                .mapToObj(at -> new StreamValue(path + "[" + at + "]", json.get(at)))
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
        require(
                json.isArray() && (json.size() == length || json.size() == otherLength),
                "a list of " + length + (length == otherLength ? "" : " or " + otherLength) + " numbers");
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

    void require(boolean holds, String expected) {
        if (!holds) {
            throw new IllegalArgumentException(
                    (path.isEmpty() ? "the line" : JsonText.shown(path)) + " must be " + expected);
        }
    }
}
