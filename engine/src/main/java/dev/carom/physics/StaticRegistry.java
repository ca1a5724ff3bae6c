package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The singleton with the level's geometry. To edit it, set a changed copy.
 *
 * @param count how many of the colliders are in use; it is clamped to the list
 * @param lastId the highest id so far. A new collider gets a higher one, so a removed one's is not used again.
 */
@Component(help = "The level's geometry.", role = Role.RUNTIME)
public record StaticRegistry(List<StaticCollider> colliders, int count, int lastId) {
    public static final StaticRegistry DEFAULT = of(List.of());

    /**
     * Gives an id to each collider that has none.
     *
     * @throws IllegalArgumentException if an id is repeated or negative
     */
    public StaticRegistry {
        colliders = identified(colliders, lastId);
        for (StaticCollider collider : colliders) {
            lastId = Math.max(lastId, collider.id());
        }
        count = Math.max(0, Math.min(count, colliders.size()));
    }

    /** Makes a registry that has had no other colliders. */
    public StaticRegistry(List<StaticCollider> colliders, int count) {
        this(colliders, count, 0);
    }

    /** Returns a registry that uses all these colliders. */
    public static StaticRegistry of(List<StaticCollider> colliders) {
        return new StaticRegistry(colliders, colliders.size());
    }

    private static List<StaticCollider> identified(List<StaticCollider> colliders, int lastId) {
        // Rising ids, the usual case, are distinct without a set.
        int previous = 0;
        boolean isRising = true;
        for (StaticCollider collider : colliders) {
            isRising &= collider.id() > previous;
            previous = collider.id();
        }
        if (isRising) {
            return List.copyOf(colliders);
        }
        int highest = colliders.stream().mapToInt(StaticCollider::id).reduce(lastId, Math::max);
        Set<Integer> seen = new HashSet<>();
        List<StaticCollider> result = new ArrayList<>(colliders.size());
        for (StaticCollider collider : colliders) {
            if (collider.id() < 0 || (collider.id() > 0 && !seen.add(collider.id()))) {
                throw new IllegalArgumentException(
                        collider.name() + ": the id " + collider.id() + " is negative or taken");
            }
            result.add(collider.id() == 0 ? collider.withId(++highest) : collider);
        }
        return List.copyOf(result);
    }

    /** Returns the colliders in use. */
    public List<StaticCollider> active() {
        return colliders.subList(0, count);
    }

    public Optional<StaticCollider> find(int id) {
        return active().stream().filter(collider -> collider.id() == id).findFirst();
    }

    /** Returns a registry of the colliders in use, in which this one replaces that with its id, or else comes last. */
    public StaticRegistry with(StaticCollider collider) {
        List<StaticCollider> changed = new ArrayList<>(active());
        changed.replaceAll(old -> old.id() == collider.id() ? collider : old);
        if (find(collider.id()).isEmpty()) {
            changed.add(collider);
        }
        return new StaticRegistry(changed, changed.size(), lastId);
    }

    /** Returns a registry of the colliders in use, but for that with this id. */
    public StaticRegistry without(int id) {
        List<StaticCollider> kept = new ArrayList<>(active());
        kept.removeIf(collider -> collider.id() == id);
        return new StaticRegistry(kept, kept.size(), lastId);
    }
}
