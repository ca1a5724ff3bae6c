package dev.carom.scene.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Suggests the known name nearest to a mistyped one. */
public final class Spelling {
    private static final int MAX_LENGTH = 80;

    private Spelling() {}

    /** Returns a question such as {@code ; did you mean "mass"?}, or nothing if no name is near. */
    public static String suggestion(String typed, Collection<String> names) {
        return nearest(typed, names, 1 + typed.length() / 4)
                .map(name -> "; did you mean \"" + JsonText.shown(name) + "\"?")
                .orElse("");
    }

    /** Names the nearest of a few choices, however far it is, and lists them all. */
    static String choices(String typed, Collection<String> names) {
        return nearest(typed, names, Integer.MAX_VALUE)
                .map(name -> "; the nearest is \"" + name + "\""
                        + (names.size() > 1 ? " (of " + String.join(", ", names) + ")" : ""))
                .orElse("; it has none");
    }

    private static Optional<String> nearest(String typed, Collection<String> names, int mostEdits) {
        Optional<String> best = Optional.empty();
        long fewest = mostEdits + 1L;
        for (String name : names) {
            int edits = edits(folded(typed), folded(name));
            if (edits < fewest) {
                fewest = edits;
                best = Optional.of(name);
            }
        }
        return best;
    }

    private static String folded(String name) {
        return name.substring(0, Math.min(name.length(), MAX_LENGTH)).toLowerCase(Locale.ROOT);
    }

    /** The restricted Damerau-Levenshtein (optimal string alignment) distance. */
    private static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
