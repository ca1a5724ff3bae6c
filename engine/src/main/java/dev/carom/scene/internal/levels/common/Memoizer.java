package dev.carom.scene.internal.levels.common;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Caches a value or a failure for each key. Unlike {@code computeIfAbsent}, it allows recursive calls. */
public final class Memoizer<K, V> {
    private final Map<K, V> made;
    private final Map<K, UnusableException> failed;

    public Memoizer() {
        this(new HashMap<>(), new HashMap<>());
    }

    private Memoizer(Map<K, V> made, Map<K, UnusableException> failed) {
        this.made = made;
        this.failed = failed;
    }

    /** For keys that are costly to compare, such as meshes. */
    public static <K, V> Memoizer<K, V> byIdentity() {
        return new Memoizer<>(new IdentityHashMap<>(), new IdentityHashMap<>());
    }

    public V get(K key, Supplier<V> maker) {
        UnusableException failure = failed.get(key);
        if (failure != null) {
            throw failure;
        }
        V value = made.get(key);
        if (value == null) {
            try {
                value = maker.get();
            } catch (UnusableException unusable) {
                failed.put(key, unusable);
                throw unusable;
            }
            made.put(key, value);
        }
        return value;
    }
}
