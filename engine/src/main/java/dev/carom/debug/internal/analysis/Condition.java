package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.tick.ValueText;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a breakpoint waits for. Its {@code toString} is the text that {@link #parse} reads. */
public sealed interface Condition {
    /** The text forms, for help and error messages. */
    String SYNTAX = """
            begin [A [B]]              a contact begins
            end [A [B]]                a contact ends
            depth > LIMIT [A [B]]      an overlap gets deeper than this, in metres
            impulse > LIMIT [A [B]]    a normal impulse passes this, in N·s
            speed > LIMIT [A]          a body gets faster than this, in m/s; < for slower
            leaves X,Y,Z X,Y,Z [A]     a body leaves the box with these corners
            force > LIMIT [J]          a joint's force passes this, in N
            error > LIMIT [J]          a joint's anchors part by more than this, in metres
            break [J]                  a joint breaks
            Heat.degrees > LIMIT [A]   a field of a component passes this; add .x, .y or
                                       .z for one part of a vector; < for below
            value NAME > LIMIT         a value that the game plots passes this; < for below
            mark [TEXT]                the game puts a mark; * stands for anything
            death [A]                  a body dies
            nan [A]                    a body turns NaN
            drop                       a cap drops a contact
            A and B are names, in which * stands for anything, or layer:N, or layer:NAME.
            J names a joint or one of its bodies. Put a name with spaces in quotes.""";

    /**
     * Reads a condition.
     *
     * @throws IllegalArgumentException with a message for people
     */
    static Condition parse(String text) {
        return new ConditionParser(text).parse();
    }

    /** Returns the selectors of the bodies that it applies to. */
    List<Selector> selectors();

    private static String text(String start, List<Selector> selectors) {
        int count = selectors.size();
        while (count > 0 && selectors.get(count - 1).equals(Selector.ANY)) {
            count--;
        }
        return start
                + selectors.stream()
                        .limit(count)
                        .map(selector -> " " + selector)
                        .collect(Collectors.joining());
    }

    private static String text(Vec3 point) {
        return ValueText.exact(point.x()) + "," + ValueText.exact(point.y()) + "," + ValueText.exact(point.z());
    }

    /** A contact begins, or else ends. The two may come in either order. */
    record Touch(boolean begins, Selector a, Selector b) implements Condition {
        @Override
        public List<Selector> selectors() {
            return List.of(a, b);
        }

        @Override
        public String toString() {
            return text(begins ? "begin" : "end", selectors());
        }
    }

    /** What a {@link Limit} is on. */
    enum Quantity {
        DEPTH("m"),
        IMPULSE("N·s"),
        SPEED("m/s"),
        FORCE("N"),
        ERROR("m");

        private final String unit;

        Quantity(String unit) {
            this.unit = unit;
        }

        String unit() {
            return unit;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A quantity passes a limit. It holds in the tick in which a pair or a body does so, and not for as long as it stays.
     *
     * @param b is {@link Selector#ANY} for a speed, a force or an error
     */
    record Limit(Quantity quantity, boolean above, double limit, Selector a, Selector b) implements Condition {
        boolean isPassedBy(double value) {
            return above ? value > limit : value < limit;
        }

        @Override
        public List<Selector> selectors() {
            return List.of(a, b);
        }

        @Override
        public String toString() {
            return text(quantity + (above ? " > " : " < ") + ValueText.exact(limit), selectors());
        }
    }

    /** A body's centre was in a region, and now is not. */
    record Leaves(Aabb region, Selector body) implements Condition {
        @Override
        public List<Selector> selectors() {
            return List.of(body);
        }

        @Override
        public String toString() {
            return text("leaves " + text(region.min()) + " " + text(region.max()), selectors());
        }
    }

    /** A body dies, or else turns NaN. */
    record Fate(boolean dies, Selector body) implements Condition {
        @Override
        public List<Selector> selectors() {
            return List.of(body);
        }

        @Override
        public String toString() {
            return text(dies ? "death" : "nan", selectors());
        }
    }

    /** A joint breaks. */
    record Break(Selector joint) implements Condition {
        @Override
        public List<Selector> selectors() {
            return List.of(joint);
        }

        @Override
        public String toString() {
            return text("break", selectors());
        }
    }

    /**
     * A number in any component passes a limit. A boolean counts as 0 or 1, and a vector by its length.
     *
     * @param axis 0 to 2 for one part of a vector, and otherwise -1
     */
    record FieldLimit(String component, String field, int axis, boolean above, double limit, Selector body)
            implements Condition {
        private static final Pattern PATH = Pattern.compile("([^.\\s]+)\\.([^.\\s]+)(\\.[xyz])?");

        /** Reads a path such as {@code Heat.degrees} or {@code PhysicsVelocity.linear.y}. */
        public static FieldLimit of(String path, boolean above, double limit, Selector body) {
            Matcher parts = PATH.matcher(path);
            if (!parts.matches()) {
                throw new IllegalArgumentException("'" + path
                        + "' is not a component and a field, such as Health.value or PhysicsVelocity.linear.y");
            }
            return new FieldLimit(
                    parts.group(1),
                    parts.group(2),
                    parts.group(3) == null ? -1 : parts.group(3).charAt(1) - 'x',
                    above,
                    limit,
                    body);
        }

        public String path() {
            return component + "." + field + (axis < 0 ? "" : "." + "xyz".charAt(axis));
        }

        @Override
        public List<Selector> selectors() {
            return List.of(body);
        }

        @Override
        public String toString() {
            return text(path() + (above ? " > " : " < ") + ValueText.exact(limit), selectors());
        }
    }

    /** A number that the game plots passes a limit. */
    record ValueLimit(String name, boolean above, double limit) implements Condition {
        @Override
        public List<Selector> selectors() {
            return List.of();
        }

        @Override
        public String toString() {
            return "value " + Selector.named(name) + (above ? " > " : " < ") + ValueText.exact(limit);
        }
    }

    /** The game puts a mark whose text fits. */
    record Mark(Selector text) implements Condition {
        @Override
        public List<Selector> selectors() {
            return List.of();
        }

        @Override
        public String toString() {
            return Condition.text("mark", List.of(text));
        }
    }

    /** A cap drops something. */
    record Drop() implements Condition {
        @Override
        public List<Selector> selectors() {
            return List.of();
        }

        @Override
        public String toString() {
            return "drop";
        }
    }
}
