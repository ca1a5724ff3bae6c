package dev.carom.physics;

import java.util.EnumSet;
import java.util.Set;

/**
 * Which colliders a cast or an overlap query sees.
 *
 * @param mask a collider must be on one of these layers
 */
public record QueryFilter(int mask, Set<BodyType> types, boolean triggers) {
    /** Everything but triggers. */
    public static final QueryFilter SOLID = new QueryFilter(PhysicsLayer.ALL, EnumSet.allOf(BodyType.class), false);

    public static final QueryFilter ALL = SOLID.withTriggers(true);

    public QueryFilter {
        types = Set.copyOf(types);
    }

    /** Returns a filter that sees only these kinds of body. */
    public QueryFilter only(BodyType first, BodyType... more) {
        return new QueryFilter(mask, EnumSet.of(first, more), triggers);
    }

    public QueryFilter withMask(int mask) {
        return new QueryFilter(mask, types, triggers);
    }

    public QueryFilter withTriggers(boolean triggers) {
        return new QueryFilter(mask, types, triggers);
    }
}
