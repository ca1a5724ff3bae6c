package dev.carom.physics.internal.broadphase;

import dev.carom.physics.internal.body.ColliderProxy;
import java.util.Arrays;

/** A reusable list of colliders in the order of their codes, which does not depend on how they were found. */
public final class ProxyList {
    private ColliderProxy[] proxies = new ColliderProxy[16];
    private int size;

    public int size() {
        return size;
    }

    public ColliderProxy get(int index) {
        return proxies[index];
    }

    void clear() {
        size = 0;
    }

    /** Adds a collider in its place, unless it is there already. */
    public void add(ColliderProxy proxy) {
        int at = size;
        while (at > 0 && proxies[at - 1].code > proxy.code) {
            at--;
        }
        if (at > 0 && proxies[at - 1].code == proxy.code) {
            return;
        }
        if (size == proxies.length) {
            proxies = Arrays.copyOf(proxies, 2 * size);
        }
        System.arraycopy(proxies, at, proxies, at + 1, size++ - at);
        proxies[at] = proxy;
    }
}
