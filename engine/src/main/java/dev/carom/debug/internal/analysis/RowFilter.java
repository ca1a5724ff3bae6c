package dev.carom.debug.internal.analysis;

import dev.carom.physics.ColliderId;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/**
 * Which pairs to list. They are chosen on the world's thread, since there can be millions.
 *
 * @param involving lists only the pairs with one of these; empty for all
 * @param text lists only the pairs in one of whose names it occurs, in any letter case; empty for all
 * @param limit the most rows to list
 */
public record RowFilter(Set<ColliderId> involving, String text, int limit) {
    public RowFilter {
        involving = Collections.unmodifiableSet(new HashSet<>(involving));
    }

    boolean accepts(ColliderId a, ColliderId b, Function<ColliderId, String> names) {
        return (involving.isEmpty() || involving.contains(a) || involving.contains(b))
                && (text.isEmpty() || occursIn(names.apply(a)) || occursIn(names.apply(b)));
    }

    private boolean occursIn(String name) {
        return name.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
    }
}
