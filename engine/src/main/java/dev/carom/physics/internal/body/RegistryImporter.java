package dev.carom.physics.internal.body;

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

    /** Compares only what lies between the colliders that both lists start and end with. */
    @SuppressWarnings("ReferenceEquality") // The same object is the only proof of no change that costs nothing.
    void run() {
        StaticRegistry current = context.world.singleton(StaticRegistry.class);
        if (current == registry) {
            return;
        }
        List<StaticCollider> now =
                current.count() == current.colliders().size() ? current.colliders() : current.active();
        int common = Math.min(now.size(), known.size());
        int head = 0;
        int tail = 0;
        while (head < common && now.get(head) == known.get(head)) {
            head++;
        }
        while (head + tail < common && now.get(now.size() - 1 - tail) == known.get(known.size() - 1 - tail)) {
            tail++;
        }
        Map<Integer, StaticCollider> gone = new HashMap<>();
        known.subList(head, known.size() - tail).forEach(collider -> gone.put(collider.id(), collider));
        List<ColliderProxy> changed = now.subList(head, now.size() - tail).stream()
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
