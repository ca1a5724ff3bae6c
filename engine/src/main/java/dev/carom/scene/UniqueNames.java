package dev.carom.scene;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers names that are taken: {@code ball} and {@code ball 2} are followed by {@code ball 3}. */
final class UniqueNames {
    private static final Pattern NUMBER = Pattern.compile(" ([1-9][0-9]{0,7})\\z");

    private final Predicate<String> isTaken;

    /** Where the search for each stem stopped, so that many copies cost no more each than one. */
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    UniqueNames(Predicate<String> isTaken) {
        this.isTaken = isTaken;
    }

    String next(String wanted) {
        String name = wanted.isBlank() ? "entity" : wanted;
        if (!isTaken.test(name)) {
            return name;
        }
        Matcher numbered = NUMBER.matcher(name);
        boolean hasNumber = numbered.find();
        String stem = hasNumber ? name.substring(0, numbered.start()) : name;
        int number = Math.max(hasNumber ? Integer.parseInt(numbered.group(1)) : 1, lastNumbers.getOrDefault(stem, 1));
        do {
            number++;
        } while (isTaken.test(stem + " " + number));
        lastNumbers.put(stem, number);
        return stem + " " + number;
    }
}
