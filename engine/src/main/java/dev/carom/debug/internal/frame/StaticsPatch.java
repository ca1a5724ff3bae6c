package dev.carom.debug.internal.frame;

import dev.carom.ecs.internal.ListChange;
import java.util.List;
import java.util.function.BiFunction;

/** A list with an item for each of a frame's statics, brought up to a later frame, and the items that left and joined it. */
public record StaticsPatch<T>(List<T> items, List<T> removed, List<T> added) {
    /**
     * Keeps the items of the statics that stayed.
     *
     * @param remake makes the items of the statics that changed, and is given the items that they replace
     */
    public static <T> StaticsPatch<T> of(
            List<T> oldItems,
            List<PosedCollider> old,
            List<PosedCollider> now,
            BiFunction<List<PosedCollider>, List<T>, List<T>> remake) {
        ListChange change = ListChange.between(old, now);
        List<T> removed = change.removed(oldItems);
        List<T> added = remake.apply(change.added(now), removed);
        return new StaticsPatch<>(change.applyTo(oldItems, added), removed, added);
    }
}
