package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One entity of a stream as its last entry described it. Its pose and velocity since then are in {@link MotionColumns}.
 *
 * @param hash of its components, but for the transform and the velocity
 */
record StreamEntity(
        Entity handle,
        String name,
        List<ComponentValues> components,
        Optional<PosedCollider> collider,
        Vec3 offset,
        long hash) {
    static StreamEntity of(Entity handle, SceneEntry entry, List<ComponentValues> custom) {
        Optional<PosedCollider> collider = PosedCollider.of(ColliderId.of(handle), entry);
        SceneEntry whole = collider.filter(PosedCollider::moves).isPresent() && !entry.has(PhysicsPart.class)
                ? entry.with(entry.get(PhysicsVelocity.class))
                : entry;
        List<ComponentValues> components = new ArrayList<>(custom);
        components.add(ComponentValues.of(new Name(entry.name())));
        whole.components().forEach(component -> components.add(ComponentValues.of(component)));
        long hash = components.stream()
                .filter(component -> !MotionColumns.COMPONENTS.contains(component.name()))
                .mapToLong(StreamEntity::hashOf)
                .sum();
        return new StreamEntity(
                handle,
                entry.name(),
                components,
                collider,
                entry.get(PhysicsBody.class).offset(),
                hash);
    }

    /** Plain values hash alike in every process. */
    static long hashOf(ComponentValues component) {
        long hash = component.name().hashCode();
        for (Object value : component.values()) {
            hash = mix(hash, value.hashCode());
        }
        return hash;
    }

    static long mix(long hash, long value) {
        return Long.rotateLeft((hash + value) * 0x9E3779B97F4A7C15L, 29);
    }

    long key() {
        return ColliderKeys.ofEntity(handle.index(), handle.version());
    }
}
