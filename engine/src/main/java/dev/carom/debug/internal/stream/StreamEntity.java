package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One entity of a stream in one tick. It is immutable, so a rollback only has to put earlier ones back.
 *
 * @param components each component's plain values, by its name
 * @param tick the tick of its pose
 */
record StreamEntity(
        Entity handle,
        String name,
        Map<String, ComponentValues> components,
        Optional<PosedCollider> collider,
        Vec3 offset,
        Pose pose,
        long tick) {

    static StreamEntity of(Entity handle, SceneEntry entry, Map<String, ComponentValues> custom, long tick) {
        Map<String, ComponentValues> components = new TreeMap<>(custom);
        put(components, new Name(entry.name()));
        entry.components().forEach(component -> put(components, component));
        return new StreamEntity(
                handle,
                entry.name(),
                components,
                PosedCollider.of(ColliderId.of(handle), entry),
                entry.get(PhysicsBody.class).offset(),
                entry.pose(),
                tick);
    }

    private static void put(Map<String, ComponentValues> components, Record component) {
        components.put(component.getClass().getSimpleName(), ComponentValues.of(component));
    }

    long key() {
        return ColliderKeys.of(ColliderId.of(handle));
    }

    StreamEntity moved(Pose to, Optional<PhysicsVelocity> velocity, long inTick) {
        Map<String, ComponentValues> changed = new TreeMap<>(components);
        put(changed, LocalTransform.of(to));
        velocity.ifPresent(speed -> put(changed, speed));
        Pose shapePose = new Pose(to.toWorld(offset), to.rotation());
        return new StreamEntity(
                handle,
                name,
                changed,
                collider.map(old -> new PosedCollider(
                        old.id(), old.type(), old.shape(), shapePose, old.layer(), old.mask(), old.trigger())),
                offset,
                to,
                inTick);
    }
}
