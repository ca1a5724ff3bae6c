package dev.carom.views.internal.tabs.breakpoints;

import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.Selector;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.views.internal.form.NumberText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A condition as the form holds it: text that may not yet make sense. Each kind reads only the fields that it shows. */
record ConditionDraft(Kind kind, String a, String b, String limit, String corner, String opposite, String field) {
    private static final String LAYER = "layer:";

    /** What can be waited for. */
    enum Kind {
        BEGIN("a contact begins", 2, ""),
        END("a contact ends", 2, ""),
        DEEPER("an overlap passes", 2, "m"),
        HARDER("an impulse passes", 2, "N·s"),
        FASTER("a speed rises above", 1, "m/s"),
        SLOWER("a speed falls below", 1, "m/s"),
        LEAVES("a body leaves a region", 1, ""),
        FORCE("a joint's force passes", 1, "N"),
        ERROR("a joint's error passes", 1, "m"),
        BREAKS("a joint breaks", 1, ""),
        ABOVE("a field rises above", 1, ""),
        BELOW("a field falls below", 1, ""),
        VALUE_ABOVE("a game's value rises above", 0, ""),
        VALUE_BELOW("a game's value falls below", 0, ""),
        MARK("the game puts a mark", 0, ""),
        DIES("a body dies", 1, ""),
        NAN("a body turns NaN", 1, ""),
        DROP("a cap drops a contact", 0, "");

        /** How many things it is about. */
        final int bodyCount;

        /** Of its limit, where that has one. */
        final String unit;

        private final String label;

        Kind(String label, int bodyCount, String unit) {
            this.label = label;
            this.bodyCount = bodyCount;
            this.unit = unit;
        }

        boolean hasField() {
            return this == ABOVE || this == BELOW;
        }

        boolean hasLimit() {
            return hasField() || hasValue() || !unit.isEmpty();
        }

        boolean hasValue() {
            return this == VALUE_ABOVE || this == VALUE_BELOW;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    /** Returns the form's fields for a condition. A quantity that the form can only see rise is read as rising. */
    static ConditionDraft of(Condition condition, Map<Integer, String> layerNames) {
        List<String> names = Stream.concat(
                        condition.selectors().stream().map(selector -> textOf(selector, layerNames)), Stream.of("", ""))
                .toList();
        String limit = condition instanceof Condition.Limit passed
                ? ValueText.exact(passed.limit())
                : condition instanceof Condition.FieldLimit passed
                        ? ValueText.exact(passed.limit())
                        : condition instanceof Condition.ValueLimit passed ? ValueText.exact(passed.limit()) : "";
        Optional<Aabb> region =
                condition instanceof Condition.Leaves leaves ? Optional.of(leaves.region()) : Optional.empty();
        return new ConditionDraft(
                kindOf(condition),
                names.get(0),
                names.get(1),
                limit,
                region.map(box -> textOf(box.min())).orElse(""),
                region.map(box -> textOf(box.max())).orElse(""),
                fieldOf(condition));
    }

    private static String fieldOf(Condition condition) {
        if (condition instanceof Condition.FieldLimit limit) {
            return limit.path();
        } else if (condition instanceof Condition.ValueLimit limit) {
            return limit.name();
        }
        return condition instanceof Condition.Mark mark ? mark.text().text() : "";
    }

    private static Kind kindOf(Condition condition) {
        if (condition instanceof Condition.Touch touch) {
            return touch.begins() ? Kind.BEGIN : Kind.END;
        } else if (condition instanceof Condition.Limit limit) {
            return switch (limit.quantity()) {
                case DEPTH -> Kind.DEEPER;
                case IMPULSE -> Kind.HARDER;
                case SPEED -> limit.above() ? Kind.FASTER : Kind.SLOWER;
                case FORCE -> Kind.FORCE;
                case ERROR -> Kind.ERROR;
            };
        } else if (condition instanceof Condition.FieldLimit limit) {
            return limit.above() ? Kind.ABOVE : Kind.BELOW;
        } else if (condition instanceof Condition.ValueLimit limit) {
            return limit.above() ? Kind.VALUE_ABOVE : Kind.VALUE_BELOW;
        } else if (condition instanceof Condition.Mark) {
            return Kind.MARK;
        } else if (condition instanceof Condition.Fate fate) {
            return fate.dies() ? Kind.DIES : Kind.NAN;
        }
        return condition instanceof Condition.Leaves
                ? Kind.LEAVES
                : condition instanceof Condition.Break ? Kind.BREAKS : Kind.DROP;
    }

    private static String textOf(Selector selector, Map<Integer, String> layerNames) {
        return selector.isLayer()
                ? layerText(layerNames, Integer.numberOfTrailingZeros(selector.layerBit(layerNames)) + 1)
                : selector.equals(Selector.ANY) ? "" : selector.text();
    }

    private static String textOf(Vec3 point) {
        return ValueText.exact(point.x()) + ", " + ValueText.exact(point.y()) + ", " + ValueText.exact(point.z());
    }

    /** Returns the text that chooses a layer. */
    static String layerText(Map<Integer, String> layerNames, int layer) {
        return LAYER + layerNames.getOrDefault(layer, Integer.toString(layer));
    }

    /**
     * Makes the condition.
     *
     * @throws IllegalArgumentException with the reason, for people
     */
    Condition condition(Map<Integer, String> layerNames) {
        Selector first = kind.bodyCount > 0 ? selector(a, layerNames) : Selector.ANY;
        Selector second = kind.bodyCount > 1 ? selector(b, layerNames) : Selector.ANY;
        return switch (kind) {
            case BEGIN, END -> new Condition.Touch(kind == Kind.BEGIN, first, second);
            case DEEPER -> new Condition.Limit(Condition.Quantity.DEPTH, true, limitValue(), first, second);
            case HARDER -> new Condition.Limit(Condition.Quantity.IMPULSE, true, limitValue(), first, second);
            case FASTER, SLOWER ->
                new Condition.Limit(Condition.Quantity.SPEED, kind == Kind.FASTER, limitValue(), first, second);
            case FORCE -> new Condition.Limit(Condition.Quantity.FORCE, true, limitValue(), first, second);
            case ERROR -> new Condition.Limit(Condition.Quantity.ERROR, true, limitValue(), first, second);
            case BREAKS -> new Condition.Break(first);
            case ABOVE, BELOW ->
                Condition.FieldLimit.of(field.strip(), kind == Kind.ABOVE, number("The limit", limit), first);
            case LEAVES -> new Condition.Leaves(region(), first);
            case DIES, NAN -> new Condition.Fate(kind == Kind.DIES, first);
            case DROP -> new Condition.Drop();
            case VALUE_ABOVE, VALUE_BELOW ->
                new Condition.ValueLimit(valueName(), kind == Kind.VALUE_ABOVE, number("The limit", limit));
            case MARK -> new Condition.Mark(field.isBlank() ? Selector.ANY : new Selector(field.strip(), false));
        };
    }

    /** Returns the region, if this is about one and its corners can be read. */
    Optional<Aabb> regionIfWhole() {
        try {
            return kind == Kind.LEAVES ? Optional.of(region()) : Optional.empty();
        } catch (IllegalArgumentException unfinished) {
            return Optional.empty();
        }
    }

    /** Returns the condition as a sentence. */
    String sentence() {
        String one = who(a, "a body");
        String both = a.isBlank() && b.isBlank() ? "any two things" : who(a, "anything") + " and " + who(b, "anything");
        String amount = limit.strip() + " " + kind.unit;
        return switch (kind) {
            case BEGIN -> both + " begin to touch";
            case END -> both + " part";
            case DEEPER -> both + " overlap by more than " + amount;
            case HARDER -> both + " meet with more than " + amount;
            case FASTER -> one + " gets faster than " + amount;
            case SLOWER -> one + " gets slower than " + amount;
            case LEAVES -> one + " leaves the box from (" + corner.strip() + ") to (" + opposite.strip() + ")";
            case FORCE -> who(a, "a joint") + " bears more than " + amount;
            case ERROR -> who(a, "a joint") + " is pulled apart by more than " + amount;
            case BREAKS -> who(a, "a joint") + " breaks";
            case ABOVE, BELOW ->
                "the " + field.strip() + " of " + who(a, "anything")
                        + (kind == Kind.ABOVE ? " rises above " : " falls below ") + limit.strip();
            case DIES -> one + " dies";
            case NAN -> one + " turns NaN";
            case DROP -> kind.label;
            case VALUE_ABOVE, VALUE_BELOW ->
                field.strip() + (kind == Kind.VALUE_ABOVE ? " rises above " : " falls below ") + limit.strip();
            case MARK -> field.isBlank() ? kind.label : "the game marks " + field.strip();
        };
    }

    private static String who(String text, String ifBlank) {
        String name = text.strip();
        if (name.startsWith(LAYER)) {
            return "anything on layer " + name.substring(LAYER.length()).strip();
        }
        return name.isEmpty() || name.equals("*") ? ifBlank : name;
    }

    /** A layer is kept by its number, so that renaming it breaks nothing. */
    private static Selector selector(String text, Map<Integer, String> layerNames) {
        String name = text.strip();
        if (name.startsWith(LAYER)) {
            int bit = new Selector(LAYER + name.substring(LAYER.length()).strip(), false).layerBit(layerNames);
            return Selector.onLayer(Integer.numberOfTrailingZeros(bit) + 1);
        }
        return name.isEmpty() ? Selector.ANY : new Selector(name, false);
    }

    private String valueName() {
        if (field.isBlank()) {
            throw new IllegalArgumentException("The value's name is missing");
        }
        return field.strip();
    }

    private double limitValue() {
        double value = number("The limit", limit);
        if (value < 0) {
            throw new IllegalArgumentException("The limit must not be negative");
        }
        return value;
    }

    private Aabb region() {
        Vec3 one = point(corner);
        Vec3 other = point(opposite);
        if (one.x() == other.x() || one.y() == other.y() || one.z() == other.z()) {
            throw new IllegalArgumentException("The region is flat: its corners must differ in x, in y and in z");
        }
        return new Aabb(one.min(other), one.max(other));
    }

    private static Vec3 point(String text) {
        String[] parts = text.strip().split("[\\s,;]+", -1);
        if (parts.length != 3) {
            throw new IllegalArgumentException("A corner needs three numbers, such as -10, 0, 2.5");
        }
        return new Vec3(number("A corner", parts[0]), number("A corner", parts[1]), number("A corner", parts[2]));
    }

    private static double number(String what, String text) {
        double value;
        try {
            value = NumberText.parse(text, false).doubleValue();
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException(what + (text.isBlank() ? " " : ": ") + refusal.getMessage(), refusal);
        }
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(what + " is too large");
        }
        return value;
    }
}
