package dev.carom.debug.internal.analysis;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the text form of a {@link Condition}. */
final class ConditionParser {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"]|\"\")*+\"|'(?:[^']|'')*+'|[<>]=?|[^\\s<>,]+");

    private final String text;
    private final Deque<String> tokens = new ArrayDeque<>();

    ConditionParser(String text) {
        this.text = text;
        TOKEN.matcher(text).results().forEach(match -> tokens.add(match.group()));
    }

    Condition parse() {
        String word = next("a condition");
        Condition condition = switch (word.toLowerCase(Locale.ROOT)) {
            case "begin", "begins", "contact" -> new Condition.Touch(true, selector(), selector());
            case "end", "ends" -> new Condition.Touch(false, selector(), selector());
            case "depth" -> new Condition.Limit(Condition.Quantity.DEPTH, isAbove(), number(), selector(), selector());
            case "impulse" ->
                new Condition.Limit(Condition.Quantity.IMPULSE, isAbove(), number(), selector(), selector());
            case "speed" ->
                new Condition.Limit(Condition.Quantity.SPEED, isAbove(), number(), selector(), Selector.ANY);
            case "force" ->
                new Condition.Limit(Condition.Quantity.FORCE, isAbove(), number(), selector(), Selector.ANY);
            case "error" ->
                new Condition.Limit(Condition.Quantity.ERROR, isAbove(), number(), selector(), Selector.ANY);
            case "break", "breaks" -> new Condition.Break(selector());
            case "leaves", "leave" -> new Condition.Leaves(region(), selector());
            case "death", "dies" -> new Condition.Fate(true, selector());
            case "value" -> new Condition.ValueLimit(selector().text(), isAbove(), number());
            case "mark" -> new Condition.Mark(selector());
            case "nan" -> new Condition.Fate(false, selector());
            case "drop", "drops" -> new Condition.Drop();
            default -> fieldLimit(word);
        };
        if (!tokens.isEmpty()) {
            throw refusal("'" + tokens.peek() + "' is one word too many. Put a name with spaces in quotes");
        }
        return condition;
    }

    private Condition fieldLimit(String path) {
        if (!path.contains(".")) {
            throw refusal(
                    "'" + path
                            + "' is not one of begin, end, depth, impulse, speed, leaves, force, error, break, value, mark, death, nan and drop, nor a field such as Health.value");
        }
        return Condition.FieldLimit.of(path, isAbove(), number(), selector());
    }

    private String next(String wanted) {
        if (tokens.isEmpty()) {
            throw refusal(wanted + " is missing");
        }
        return tokens.remove();
    }

    private boolean isAbove() {
        String sign = next("> and a limit");
        if (!sign.equals(">") && !sign.equals("<")) {
            throw refusal("> or < must come before the limit, not '" + sign + "'");
        }
        return sign.equals(">");
    }

    private double number() {
        String word = next("a number");
        double number =
                word.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?") ? Double.parseDouble(word) : Double.NaN;
        if (!Double.isFinite(number)) {
            throw refusal("'" + word + "' is not a finite number");
        }
        return number;
    }

    private Aabb region() {
        Vec3 corner = new Vec3(number(), number(), number());
        Vec3 opposite = new Vec3(number(), number(), number());
        return new Aabb(corner.min(opposite), corner.max(opposite));
    }

    private Selector selector() {
        if (tokens.isEmpty()) {
            return Selector.ANY;
        }
        String word = tokens.remove();
        String quote = word.substring(0, 1);
        if (!quote.equals("\"") && !quote.equals("'")) {
            return new Selector(word, false);
        }
        if (word.length() < 2 || !word.endsWith(quote)) {
            throw refusal("the quote before " + word.substring(1) + " is not closed");
        }
        String name = word.substring(1, word.length() - 1).replace(quote + quote, quote);
        return quote.equals("'") ? Selector.named(name) : new Selector(name, false);
    }

    private IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException("Cannot read the condition \"" + text + "\": " + reason);
    }
}
