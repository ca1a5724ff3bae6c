package dev.carom.scene.internal.levels.common;

import java.util.HashMap;
import java.util.Map;

/** Hands out each name once. A name that is taken gets a number. */
public final class NameAllocator {
    private final String separator;
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** Takes what goes between a name and its number. */
    public NameAllocator(String separator) {
        this.separator = separator;
    }

    public String claim(String wanted) {
        String name = wanted;
        while (lastNumbers.putIfAbsent(name, 1) != null) {
            name = wanted + separator + lastNumbers.merge(wanted, 1, Integer::sum);
        }
        return name;
    }
}
