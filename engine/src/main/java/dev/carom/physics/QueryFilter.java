package dev.carom.physics;

import dev.carom.ecs.Entity;
import java.util.EnumSet;
import java.util.Set;

/**
 * Which colliders a cast or an overlap query sees.
 *
 * @param mask a collider must be on one of these layers
 * @param ignored an entity that is not seen, nor are its parts; {@link Entity#NULL} for none
 */
public record QueryFilter(int mask, Set<BodyType> types, boolean triggers, Entity ignored) {
    /** Everything but triggers. */
    public static final QueryFilter SOLID = new QueryFilter(PhysicsLayer.ALL, EnumSet.allOf(BodyType.class), false);

    public static final QueryFilter ALL = SOLID.withTriggers(true);

    public QueryFilter {
        types = Set.copyOf(types);
    }

    /** Makes a filter that ignores no entity. */
    public QueryFilter(int mask, Set<BodyType> types, boolean triggers) {
        this(mask, types, triggers, Entity.NULL);
    }

    /** Returns a filter that does not see an entity, its parts, or the colliders whose main it is. */
    public QueryFilter ignoring(Entity entity) {
        return new QueryFilter(mask, types, triggers, entity);
    }

    /** Returns a filter that sees only these kinds of body. */
    public QueryFilter only(BodyType first, BodyType... more) {
        return new QueryFilter(mask, EnumSet.of(first, more), triggers, ignored);
    }

    public QueryFilter withMask(int mask) {
        return new QueryFilter(mask, types, triggers, ignored);
    }

    public QueryFilter withTriggers(boolean triggers) {
        return new QueryFilter(mask, types, triggers, ignored);
    }
}
