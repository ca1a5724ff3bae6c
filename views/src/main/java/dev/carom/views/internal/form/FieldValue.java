package dev.carom.views.internal.form;

import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A lens onto a value, or a part of one, in each of several owners. It is changed by a function, so that setting one
 * axis of several positions leaves their other axes alone.
 */
final class FieldValue {
    private final Supplier<Stream<Object>> each;
    private final Supplier<PendingEdit> changes;

    FieldValue(Supplier<Stream<Object>> each, Supplier<PendingEdit> changes) {
        this.each = each;
        this.changes = changes;
    }

    /** Returns the value that all owners have, or nothing if they differ. */
    Optional<Object> common() {
        return each.get().findFirst().filter(first -> each.get().allMatch(first::equals));
    }

    /** Changes it in one step, or says why not. */
    Optional<String> change(UnaryOperator<Object> function) {
        if (each().findAny().isEmpty()) {
            return Optional.of("is no longer there");
        }
        PendingEdit change = begin();
        Optional<String> problem = change.preview(function);
        (problem.isEmpty() ? change.committer() : change.canceller()).run();
        return problem;
    }

    Optional<String> set(Object value) {
        return change(old -> value);
    }

    /** Returns one axis of a vector. */
    FieldValue axis(int axis) {
        return part(
                vector -> ((Vec3) vector).get(axis), (vector, number) -> ((Vec3) vector).with(axis, (Double) number));
    }

    /** Returns an item of a list, or a field of a nested record. A list may have become too short to have it. */
    FieldValue item(int index) {
        FieldValue longEnough = new FieldValue(() -> each().filter(list -> ((List<?>) list).size() > index), changes);
        return longEnough.part(
                list -> ((List<?>) list).get(index), (list, item) -> replace((List<?>) list, index, item));
    }

    /** Returns one of 32 bits, as a boolean. */
    FieldValue bit(int bit) {
        return part(
                bits -> ((Integer) bits >>> bit & 1) != 0,
                (bits, on) -> (Boolean) on ? (Integer) bits | 1 << bit : (Integer) bits & ~(1 << bit));
    }

    PendingEdit begin() {
        return changes.get();
    }

    Stream<Object> each() {
        return each.get();
    }

    /** Returns a part of the value, given how to read it from the whole and how to put it back. */
    FieldValue part(UnaryOperator<Object> read, BiFunction<Object, Object, Object> write) {
        return new FieldValue(() -> each.get().map(read), () -> {
            PendingEdit whole = begin();
            return new PendingEdit(
                    function -> whole.preview(old -> write.apply(old, function.apply(read.apply(old)))),
                    whole::commit,
                    whole::cancel);
        });
    }

    static List<Object> replace(List<?> list, int index, Object item) {
        List<Object> copy = new ArrayList<>(list);
        copy.set(index, item);
        return copy;
    }
}
