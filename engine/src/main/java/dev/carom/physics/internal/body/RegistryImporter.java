package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.ListChange;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the colliders of the {@link StaticRegistry} up to date. */
final class RegistryImporter {
    private final PhysicsContext context;
    private List<StaticCollider> known = List.of();
    private StaticRegistry registry = StaticRegistry.DEFAULT;

    RegistryImporter(PhysicsContext context) {
        this.context = context;
    }

    void forget() {
        known = List.of();
        registry = StaticRegistry.DEFAULT;
    }

    @SuppressWarnings("ReferenceEquality") // The same object is the only proof of no change that costs nothing.
    void run() {
        StaticRegistry current = context.world.singleton(StaticRegistry.class);
        if (current == registry) {
            return;
        }
        List<StaticCollider> now = current.active();
        ListChange change = ListChange.between(known, now);
        Map<Integer, StaticCollider> gone = new HashMap<>();
        change.removed(known).forEach(collider -> gone.put(collider.id(), collider));
        List<ColliderProxy> changed = change.added(now).stream()
                .filter(collider -> !collider.equals(gone.remove(collider.id())))
                .map(RegistryImporter::proxyOf)
                .toList();
        changed.forEach(context::addCollider);
        gone.keySet().forEach(id -> context.removeCollider(ColliderCodes.ofRegistry(id)));
        known = now;
        registry = current;
    }

    private static ColliderProxy proxyOf(StaticCollider collider) {
        Shape shape = BodyImporter.shapeOf(collider::name, collider.shapeComponent());
        if (!collider.center().isFinite()
                || !collider.rotation().isFinite()
                || !collider.body().offset().isFinite()) {
            throw new IllegalArgumentException(collider.name() + ": the pose of a static collider must be finite");
        }
        ColliderProxy proxy = new ColliderProxy(
                ColliderId.ofStatic(collider.id()),
                collider.name(),
                BodyType.STATIC,
                shape,
                PhysicsLayer.DEFAULT.withLayer(collider.layer()),
                collider.body(),
                0);
        proxy.place(new Pose(collider.center(), collider.rotation().normalized()));
        return proxy;
    }
}
