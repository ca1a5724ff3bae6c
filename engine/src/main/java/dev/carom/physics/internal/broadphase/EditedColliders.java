package dev.carom.physics.internal.broadphase;

import dev.carom.geometry.internal.Bvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Pieces;
import dev.carom.geometry.internal.PointDistance;
import dev.carom.geometry.internal.Proximity;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Wakes the bodies that touch a static which has been added, moved, changed or removed, and no others. */
public final class EditedColliders {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final Bvh tree = new Bvh();
    private final IntList found = new IntList();
    private final IntList pieces = new IntList();
    private final Proximity near = new Proximity();

    public EditedColliders(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
    }

    public void wakeTouching(boolean hasSleepers) {
        boolean matters = hasSleepers || bodies.rigidCount > 0;
        Set<ColliderProxy> edited = context.colliders.edited;
        if (edited.isEmpty()) {
            return;
        }
        List<ColliderProxy> proxies = matters ? List.copyOf(edited) : List.of();
        edited.clear();
        tree.build(
                proxies.stream()
                        .flatMapToDouble(proxy -> Arrays.stream(proxy.bounds))
                        .toArray(),
                proxies.size());
        for (int body = 0; matters && body < bodies.count; body++) {
            if (bodies.isActive(body) && bodies.has(body, Bodies.ASLEEP | Bodies.RIGID)) {
                double x = bodies.spheres[body * Bodies.SPHERE];
                double y = bodies.spheres[body * Bodies.SPHERE + 1];
                double z = bodies.spheres[body * Bodies.SPHERE + 2];
                double reach = bodies.radius(body) + context.settings.slop;
                tree.overlapping(x - reach, y - reach, z - reach, x + reach, y + reach, z + reach, found);
                for (int index = 0; index < found.size(); index++) {
                    if (isNear(proxies.get(found.get(index)), bodies.center(body), reach)) {
                        bodies.wake(body);
                    }
                }
            }
        }
    }

    private boolean isNear(ColliderProxy proxy, Vec3 center, double reach) {
        Vec3 local = proxy.pose().toLocal(center);
        Pieces.alongSegment(proxy.shape, local.x(), local.y(), local.z(), 0, 0, 0, reach, pieces);
        for (int index = 0; index < pieces.size(); index++) {
            PointDistance.measure(proxy.shape, pieces.get(index), local.x(), local.y(), local.z(), near);
            if (near.distance <= reach) {
                return true;
            }
        }
        return false;
    }
}
