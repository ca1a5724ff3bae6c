package dev.carom.scene.internal.levels.common;

import dev.carom.physics.PhysicsLayer;

/** A collider's kind, layer and mask, which together decide what it collides with. */
public record BodyFilter(BodyKind kind, int layer, int mask) {
    static BodyFilter of(BodyKind kind, PhysicsLayer layers) {
        return new BodyFilter(kind, layers.layer(), layers.mask());
    }

    public boolean accepts(BodyFilter other) {
        return (mask & other.layer) != 0;
    }

    /** Tells whether this is the moving side of a pair that the physics tests. */
    public boolean movesAgainst(BodyFilter other) {
        return kind == BodyKind.DYNAMIC || (kind == BodyKind.KINEMATIC && !other.kind.moves());
    }

    BodyFilter plus(int moreLayers, int moreMask) {
        return new BodyFilter(kind, layer | moreLayers, mask | moreMask);
    }
}
