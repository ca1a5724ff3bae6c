package dev.carom.debug.internal.tick;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Numbers, layers and values as people read them. */
public final class ValueText {
    private static final MathContext THREE_DIGITS = new MathContext(3);
    private static final int LISTED_ITEMS = 4;

    private ValueText() {}

    /** Returns a number to three digits. */
    public static String rounded(double number) {
        return Double.isFinite(number)
                ? exact(new BigDecimal(number).round(THREE_DIGITS).doubleValue())
                : Double.toString(number);
    }

    /** Returns a number that reads back exactly, without a needless fraction or exponent. */
    public static String exact(double number) {
        boolean isModest = number == 0 || (Math.abs(number) >= 1e-7 && Math.abs(number) < 1e15);
        return isModest ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString() : Double.toString(number);
    }

    /** Returns the layers of a mask, such as "layers 1 (World) and 3". */
    public static String layers(int bits, Map<Integer, String> names) {
        List<String> layers = IntStream.rangeClosed(1, Integer.SIZE)
                .filter(layer -> (bits >>> (layer - 1) & 1) != 0)
                .mapToObj(layer -> layer + (names.containsKey(layer) ? " (" + names.get(layer) + ")" : ""))
                .toList();
        int last = layers.size() - 1;
        if (last <= 0) {
            return last < 0 ? "no layer" : "layer " + layers.get(0);
        }
        return "layers " + String.join(", ", layers.subList(0, last)) + " and " + layers.get(last);
    }

    /** Returns a plain value exactly, but for the end of a long list. */
    public static String value(Object plain) {
        if (plain instanceof Double number) {
            return exact(number);
        } else if (plain instanceof Vec3 vector) {
            return value(List.of(vector.x(), vector.y(), vector.z()));
        } else if (plain instanceof Quat turn) {
            return value(List.of(turn.x(), turn.y(), turn.z(), turn.w()));
        } else if (plain instanceof List<?> list) {
            String end = list.size() > LISTED_ITEMS ? ", … " + list.size() + " in all]" : "]";
            return list.stream().limit(LISTED_ITEMS).map(ValueText::value).collect(Collectors.joining(", ", "[", end));
        }
        return plain.toString();
    }
}
