package dev.carom.views.internal.session;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Numbers and names as the window writes them. */
public final class Words {
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");

    private Words() {}

    /** Returns a whole number such as {@code 41,200}. */
    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static String count(long count, String one, String many) {
        return number(count) + " " + (count == 1 ? one : many);
    }

    /** Turns {@code halfExtents} into "Half extents". */
    public static String label(String camelCase) {
        String words = WORD_START.matcher(camelCase).replaceAll(" ").toLowerCase(Locale.ROOT);
        return words.isEmpty() ? "" : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Returns a layer's name, or else its number. Layers count from 1. */
    public static String layer(Map<Integer, String> names, int layer) {
        return names.getOrDefault(layer, "Layer " + layer);
    }
}
