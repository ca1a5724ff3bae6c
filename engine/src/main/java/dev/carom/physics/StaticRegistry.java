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
        colliders = List.copyOf(colliders);
        int highest = lastOfRisingIds(colliders);
        if (highest < 0) {
            colliders = identified(colliders, lastId);
            highest = colliders.stream().mapToInt(StaticCollider::id).max().orElse(0);
        }
        lastId = Math.max(lastId, highest);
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

    /** Returns the last id if they rise, as they usually do and so are distinct without a set, and otherwise -1. */
    private static int lastOfRisingIds(List<StaticCollider> colliders) {
        int previous = 0;
        for (int index = 0; index < colliders.size(); index++) {
            int id = colliders.get(index).id();
            if (id <= previous) {
                return -1;
            }
            previous = id;
        }
        return previous;
    }

    /** Returns where a collider in use lies, or -1. Among rising ids it is before the place that its id names, and mostly near. */
    private int indexOf(int id) {
        int start = Math.max(0, Math.min(id, count));
        for (int step = 1; step <= count; step++) {
            int index = Math.floorMod(start - step, count);
            if (colliders.get(index).id() == id) {
                return index;
            }
        }
        return -1;
    }

    private static List<StaticCollider> identified(List<StaticCollider> colliders, int lastId) {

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
        return count == colliders.size() ? colliders : colliders.subList(0, count);
    }

    public Optional<StaticCollider> find(int id) {
        int index = indexOf(id);
        return index < 0 ? Optional.empty() : Optional.of(colliders.get(index));
    }

    /** Returns a registry of the colliders in use, in which this one replaces that with its id, or else comes last. */
    public StaticRegistry with(StaticCollider collider) {
        int index = indexOf(collider.id());
        List<StaticCollider> changed = copyInUse();
        if (index < 0) {
            changed.add(collider);
        } else {
            changed.set(index, collider);
        }
        return new StaticRegistry(changed, changed.size(), lastId);
    }

    /** Returns a registry of the colliders in use, but for that with this id. */
    public StaticRegistry without(int id) {
        int index = indexOf(id);
        List<StaticCollider> kept = copyInUse();
        if (index >= 0) {
            kept.remove(index);
        }
        return new StaticRegistry(kept, kept.size(), lastId);
    }

    /** Copies the whole list at once, which a sublist would do one by one. */
    private List<StaticCollider> copyInUse() {
        List<StaticCollider> copy = new ArrayList<>(colliders);
        copy.subList(count, copy.size()).clear();
        return copy;
    }
}
