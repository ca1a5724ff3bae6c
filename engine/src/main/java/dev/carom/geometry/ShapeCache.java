package dev.carom.geometry;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers what was built from a list instance for as long as that list lives. A value must not hold its list. */
final class ShapeCache<V> {
    private final Map<Key, V> values = new HashMap<>();
    private final ReferenceQueue<List<?>> collected = new ReferenceQueue<>();

    /** Returns an immutable copy that is never the list itself, so that a cached value may keep it. */
    static <T> List<T> detached(List<T> list) {
        return list.stream().toList();
    }

    /** Tells whether a list still holds what was copied from it. An immutable list is known to without a look. */
    static boolean unchanged(List<?> list, List<?> copy) {
        return List.copyOf(list) == list || copy.equals(list);
    }

    synchronized @Nullable V get(List<?> list) {
        for (Reference<?> key = collected.poll(); key != null; key = collected.poll()) {
            values.remove(key);
        }
        return values.get(new Key(list, null));
    }

    synchronized void put(List<?> list, V value) {
        values.put(new Key(list, collected), value);
    }

    private static final class Key extends WeakReference<List<?>> {
        private final int hash;

        Key(List<?> list, @Nullable ReferenceQueue<List<?>> queue) {
            super(list, queue);
            hash = System.identityHashCode(list);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            List<?> list = get();
            return this == other || (other instanceof Key key && list != null && key.refersTo(list));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
