package dev.carom.ecs;

import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** A list of records that belongs to one entity. It is a live view, and empty once the entity is dead. */
public interface DynamicBuffer<T extends Record> extends Iterable<T> {
    int size();

    T get(int index);

    /**
     * Appends an element.
     *
     * @throws IllegalArgumentException if the entity is dead
     */
    void add(T element);

    void clear();

    default boolean isEmpty() {
        return size() == 0;
    }

    /** Returns a copy of the elements. */
    default List<T> toList() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    @Override
    default Iterator<T> iterator() {
        return toList().iterator();
    }
}
