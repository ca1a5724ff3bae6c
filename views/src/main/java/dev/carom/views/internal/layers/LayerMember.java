package dev.carom.views.internal.layers;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.SceneEntry;
import java.util.Optional;

/**
 * How one collider, or the bodies of one spawner, take part in the layer filter.
 *
 * @param oneWay whether its own mask is ignored, as a registry static's and a surface's are
 */
record LayerMember(int layer, int mask, boolean moves, boolean oneWay) {
    static Optional<LayerMember> of(SceneEntry entry) {
        PhysicsLayer layers = entry.get(PhysicsLayer.class);
        Optional<BodyType> type = entry.has(Spawner.class) ? Optional.of(BodyType.DYNAMIC) : entry.bodyType();
        return type.map(known -> of(layers.layer(), layers.mask(), known, entry.has(WorldStatic.class)));
    }

    static LayerMember of(PosedCollider collider) {
        return of(
                collider.layer(),
                collider.mask(),
                collider.type(),
                collider.id().isRegistryStatic());
    }

    private static LayerMember of(int layer, int mask, BodyType type, boolean inRegistry) {
        boolean moves = type == BodyType.DYNAMIC || type == BodyType.KINEMATIC;
        return new LayerMember(layer, mask, moves, inRegistry || type == BodyType.SURFACE);
    }

    boolean isOn(int bit) {
        return (layer >>> bit & 1) != 0;
    }

    boolean accepts(LayerMember other) {
        return oneWay || (mask & other.layer) != 0;
    }

    /** Returns its mask once two layers have been made to collide, or not to. */
    int maskWith(int bit, int otherBit, boolean collide) {
        int partners = (isOn(bit) ? 1 << otherBit : 0) | (isOn(otherBit) ? 1 << bit : 0);
        if (oneWay) {
            return mask;
        }
        return collide ? mask | partners : mask & ~partners;
    }
}
