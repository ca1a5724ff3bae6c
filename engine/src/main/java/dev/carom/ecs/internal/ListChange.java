package dev.carom.ecs.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Where a list differs from an earlier one: all before the start is the same objects, and so is all from each one's end on.
 * Finding that reads no item, so an edit of one among thousands of statics costs little.
 */
public record ListChange(int start, int oldEnd, int newEnd) {
    @SuppressWarnings("ReferenceEquality") // That is its purpose.
    public static ListChange between(List<?> old, List<?> now) {
        Object[] before = old.toArray();
        Object[] after = now.toArray();
        int start = 0;
        int oldEnd = before.length;
        int newEnd = after.length;
        while (start < oldEnd && start < newEnd && before[start] == after[start]) {
            start++;
        }
        while (start < oldEnd && start < newEnd && before[oldEnd - 1] == after[newEnd - 1]) {
            oldEnd--;
            newEnd--;
        }
        return new ListChange(start, oldEnd, newEnd);
    }

    /** Returns what left the old list, or a list that runs parallel to it. */
    public <T> List<T> removed(List<T> old) {
        return old.subList(start, oldEnd);
    }

    public <T> List<T> added(List<T> now) {
        return now.subList(start, newEnd);
    }

    /** Makes the same change to a list that runs parallel to the old one. */
    public <T> List<T> applyTo(List<T> parallel, List<T> added) {
        List<T> changed = new ArrayList<>(parallel);
        removed(changed).clear();
        changed.addAll(start, added);
        return Collections.unmodifiableList(changed);
    }
}
