package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every static, surface and kinematic, by its code. */
public final class ColliderSet {
    /** Those that were added, removed, moved or disabled since the broadphase last took them. */
    public final List<ColliderProxy> changed = new ArrayList<>();

    /** The statics that came or went since sleeping bodies were last told. */
    public final Set<ColliderProxy> edited = new HashSet<>();

    private final Map<Integer, ColliderProxy> fixed = new TreeMap<>();

    /** By entity. */
    private @Nullable ColliderProxy[] kinematics = {};

    private @Nullable List<Collider> fixedColliders;

    /** What that list was made from. While statics are only replaced, as in a drag, it is mended and not made anew. */
    private int @Nullable [] listedCodes;

    private Collider[] listed = {};

    public @Nullable ColliderProxy find(int code) {
        ColliderProxy proxy = kinematic(ColliderCodes.entity(code));
        return proxy != null ? proxy : fixed.get(code);
    }

    @Nullable
    ColliderProxy kinematic(int entity) {
        return entity >= 0 && entity < kinematics.length ? kinematics[entity] : null;
    }

    void put(ColliderProxy proxy) {
        boolean isReplacement = proxy.type != BodyType.KINEMATIC && fixed.containsKey(proxy.code);
        int[] codes = listedCodes;
        remove(proxy.code);
        if (proxy.type == BodyType.KINEMATIC) {
            kinematics = proxy.entity < kinematics.length
                    ? kinematics
                    : Arrays.copyOf(kinematics, Capacity.atLeast(proxy.entity + 1));
            kinematics[proxy.entity] = proxy;
        } else {
            fixed.put(proxy.code, proxy);
        }
        note(proxy);
        if (isReplacement && codes != null) {
            listedCodes = codes;
            listed[Arrays.binarySearch(codes, proxy.code)] = proxy.collider();
        }
    }

    @Nullable
    ColliderProxy remove(int code) {
        ColliderProxy proxy = kinematic(ColliderCodes.entity(code));
        if (proxy == null) {
            proxy = fixed.remove(code);
        } else {
            kinematics[proxy.entity] = null;
        }
        if (proxy != null) {
            proxy.isRemoved = true;
            note(proxy);
        }
        return proxy;
    }

    private void note(ColliderProxy proxy) {
        changed.add(proxy);
        if (proxy.type != BodyType.KINEMATIC) {
            fixedColliders = null;
            listedCodes = null;
            // One that comes and goes between two ticks was never there.
            if ((!proxy.isTrigger || proxy.isGravityZone) && !edited.remove(proxy)) {
                edited.add(proxy);
            }
        }
    }

    /** Forgets them all. The broadphase must be cleared too. */
    void clear() {
        fixed.clear();
        Arrays.fill(kinematics, null);
        changed.clear();
        edited.clear();
        fixedColliders = null;
        listedCodes = null;
    }

    /** Returns the statics and surfaces, as the same list until one changes. */
    public List<Collider> fixedColliders() {
        if (listedCodes == null) {
            listedCodes = fixed.keySet().stream().mapToInt(Integer::intValue).toArray();
            listed = fixed.values().stream().map(ColliderProxy::collider).toArray(Collider[]::new);
        }
        if (fixedColliders == null) {
            fixedColliders = Collections.unmodifiableList(Arrays.asList(listed.clone()));
        }
        return fixedColliders;
    }

    public List<Collider> kinematicColliders() {
        return Arrays.stream(kinematics)
                .filter(Objects::nonNull)
                .map(ColliderProxy::collider)
                .toList();
    }
}
