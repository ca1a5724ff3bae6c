package dev.carom.physics.internal.body;

import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every static, surface and kinematic, by its code. */
public final class ColliderSet {
    public final Map<Integer, ColliderProxy> byCode = new TreeMap<>();
    public final Map<Integer, ColliderProxy> kinematicsByCode = new TreeMap<>();

    public @Nullable List<Collider> fixedColliders;

    public boolean areStaticsStale;

    public @Nullable ColliderProxy find(int code) {
        ColliderProxy fixed = byCode.get(code);
        return fixed != null ? fixed : kinematicsByCode.get(code);
    }

    void put(ColliderProxy proxy) {
        if (proxy.type == BodyType.KINEMATIC) {
            kinematicsByCode.put(proxy.code, proxy);
        } else {
            byCode.put(proxy.code, proxy);
            areStaticsStale = true;
        }
    }

    void remove(int code) {
        kinematicsByCode.remove(code);
        areStaticsStale |= byCode.remove(code) != null;
    }

    void clear() {
        byCode.clear();
        kinematicsByCode.clear();
        areStaticsStale = true;
    }

    /** Returns the statics and surfaces, as the same list until one changes. */
    public List<Collider> fixedColliders() {
        if (fixedColliders == null) {
            fixedColliders =
                    byCode.values().stream().map(ColliderProxy::collider).toList();
        }
        return fixedColliders;
    }

    public List<Collider> kinematicColliders() {
        return kinematicsByCode.values().stream().map(ColliderProxy::collider).toList();
    }
}
