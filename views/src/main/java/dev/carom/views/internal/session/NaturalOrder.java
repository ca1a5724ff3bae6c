package dev.carom.views.internal.session;

/** Orders names as people do: in any letter case, and with a number at the end counted as a number. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String one, String other) {
        int stem = stemLength(one);
        int otherStem = stemLength(other);
        for (int at = 0; at < Math.min(stem, otherStem); at++) {
            int order = Character.toLowerCase(one.charAt(at)) - Character.toLowerCase(other.charAt(at));
            if (order != 0) {
                return order;
            }
        }
        if (stem != otherStem) {
            return stem - otherStem;
        }
        return one.length() == other.length() ? one.compareTo(other) : one.length() - other.length();
    }

    private static int stemLength(String name) {
        int length = name.length();
        while (length > 0 && Character.isDigit(name.charAt(length - 1))) {
            length--;
        }
        return length;
    }
}
