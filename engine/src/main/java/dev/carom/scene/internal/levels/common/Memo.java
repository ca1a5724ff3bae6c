package dev.carom.scene.internal.levels.common;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers what was made for each key, or why it could not be. Making one thing may ask for others. */
public final class Memo<K, V> {
    private final Map<K, V> made;
    private final Map<K, Unusable> failed;

    public Memo() {
        this(new HashMap<>(), new HashMap<>());
    }

    private Memo(Map<K, V> made, Map<K, Unusable> failed) {
        this.made = made;
        this.failed = failed;
    }

    /** For keys that are costly to compare, such as meshes. */
    public static <K, V> Memo<K, V> byIdentity() {
        return new Memo<>(new IdentityHashMap<>(), new IdentityHashMap<>());
    }

    public V get(K key, Supplier<V> maker) {
        Unusable failure = failed.get(key);
        if (failure != null) {
            throw failure;
        }
        V value = made.get(key);
        if (value == null) {
            try {
                value = maker.get();
            } catch (Unusable unusable) {
                failed.put(key, unusable);
                throw unusable;
            }
            made.put(key, value);
        }
        return value;
    }
}
