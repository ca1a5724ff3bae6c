package dev.carom.views.internal.session;

import dev.carom.physics.ColliderId;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * What is selected, in the order of selecting.
 *
 * @param entries the ids of entries of the document
 * @param bodies what has no entry: a spawned body, or anything in a game or a recording
 * @param contact the pair whose contact is selected; its two sides are then selected as well
 */
public record Selected(Set<Integer> entries, Set<ColliderId> bodies, Optional<Pair> contact) {
    public static final Selected NOTHING = new Selected(Set.of(), Set.of(), Optional.empty());

    /** The two sides of a contact. */
    public record Pair(ColliderId a, ColliderId b) {}

    public Selected {
        entries = Collections.unmodifiableSet(new LinkedHashSet<>(entries));
        bodies = Collections.unmodifiableSet(new LinkedHashSet<>(bodies));
    }

    public int size() {
        return entries.size() + bodies.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }
}
