package dev.carom.ecs;

import java.util.Optional;

/** A component with a rule that no range on a single field expresses. */
public interface Validated {
    /** Returns what is wrong, if anything. It is asked only when every field is in its range. */
    Optional<FieldProblem> problem();
}
