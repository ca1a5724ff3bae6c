package dev.carom.debug.internal.analysis;

import java.util.Map;

/**
 * Chooses the bodies and colliders that a condition is about.
 *
 * @param text {@code *} for anything; a name, in which {@code *} stands for any run of characters; or {@code layer:}
 *     and a layer's number or name
 * @param literal whether the text is one name, just as it is written
 */
public record Selector(String text, boolean literal) {
    public static final Selector ANY = new Selector("*", false);

    private static final String LAYER = "layer:";

    /** Chooses by a name, whatever characters it holds. */
    public static Selector named(String name) {
        return new Selector(name, name.contains("*") || name.startsWith(LAYER));
    }

    /** Chooses what is on a layer from 1 to 32. */
    public static Selector onLayer(int layer) {
        return new Selector(LAYER + layer, false);
    }

    public boolean isLayer() {
        return !literal && text.startsWith(LAYER);
    }

    /**
     * Returns the bit of a layer selector.
     *
     * @throws IllegalArgumentException if there is no such layer
     */
    public int layerBit(Map<Integer, String> layerNames) {
        String layer = text.substring(LAYER.length());
        for (int number = 1; number <= Integer.SIZE; number++) {
            if (layer.equals(Integer.toString(number)) || layer.equalsIgnoreCase(layerNames.get(number))) {
                return 1 << (number - 1);
            }
        }
        throw new IllegalArgumentException("There is no layer '" + layer + "'. Give a number from 1 to 32"
                + (layerNames.isEmpty() ? "" : " or one of " + String.join(", ", layerNames.values())));
    }

    /** Tells whether a name fits. A spawner's name also fits the bodies that it makes, such as {@code rain#12}. */
    public boolean fits(String name) {
        int number = name.lastIndexOf('#');
        return fitsWhole(name) || (number > 0 && fitsWhole(name.substring(0, number)));
    }

    private boolean fitsWhole(String name) {
        if (literal || !text.contains("*")) {
            return name.equals(text);
        }
        String[] pieces = text.split("\\*", -1);
        int at = name.startsWith(pieces[0]) ? pieces[0].length() : -1;
        for (int piece = 1; piece < pieces.length - 1 && at >= 0; piece++) {
            int found = name.indexOf(pieces[piece], at);
            at = found < 0 ? -1 : found + pieces[piece].length();
        }
        String tail = pieces[pieces.length - 1];
        return at >= 0 && name.length() - at >= tail.length() && name.endsWith(tail);
    }

    /** Returns the form that {@link Condition#parse} reads. */
    @Override
    public String toString() {
        if (literal) {
            return "'" + text.replace("'", "''") + "'";
        }
        return text.matches("[^\\s\"'<>,]+") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
