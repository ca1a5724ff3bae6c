package dev.carom.scene.internal.levels.common;

import dev.carom.physics.PhysicsLayer;

/** All that decides whether one collider meets another. Colliders with equal filters behave alike. */
public record BodyFilter(BodyKind kind, int layer, int mask) {
    static BodyFilter of(BodyKind kind, PhysicsLayer layers) {
        return new BodyFilter(kind, layers.layer(), layers.mask());
    }

    public boolean sees(BodyFilter other) {
        return (mask & other.layer) != 0;
    }

    /** Tells whether it matters if this one, as the moving side, meets another: it is pushed, stopped or detected. */
    public boolean movesAgainst(BodyFilter other) {
        return kind == BodyKind.DYNAMIC || (kind == BodyKind.KINEMATIC && !other.kind.moves());
    }

    BodyFilter plus(int moreLayers, int moreMask) {
        return new BodyFilter(kind, layer | moreLayers, mask | moreMask);
    }
}
