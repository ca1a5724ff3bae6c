package dev.carom.physics.internal.broadphase;

import dev.carom.physics.BodyType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The spatial indices over the statics, the triggers and the kinematics. */
public final class ColliderBroadphase {
    final ColliderIndex statics = new ColliderIndex();
    final ColliderIndex staticTriggers = new ColliderIndex();
    final ColliderIndex kinematics = new ColliderIndex();
    final ColliderIndex kinematicTriggers = new ColliderIndex();
    ColliderProxy[] surfaces = {};
    private final PhysicsContext context;

    public ColliderBroadphase(PhysicsContext context) {
        this.context = context;
    }

    /** Takes in the colliders that have changed, each at the cost of what it touches. */
    public void update() {
        List<ColliderProxy> changed = context.colliders.changed;
        for (int at = 0; at < changed.size(); at++) {
            ColliderProxy proxy = changed.get(at);
            boolean isListed = !proxy.isRemoved
                    && !(proxy.type == BodyType.KINEMATIC && context.bodies.has(proxy.entity, Bodies.DISABLED));
            if (proxy.type == BodyType.SURFACE) {
                surfaces = Stream.concat(Arrays.stream(surfaces), Stream.of(proxy))
                        .filter(each -> !each.isRemoved)
                        .distinct()
                        .toArray(ColliderProxy[]::new);
            } else if (isListed) {
                indexOf(proxy).put(proxy);
            } else if (proxy.slot >= 0) {
                indexOf(proxy).remove(proxy);
            }
        }
        changed.clear();
    }

    private ColliderIndex indexOf(ColliderProxy proxy) {
        return proxy.type == BodyType.KINEMATIC
                ? (proxy.isTrigger ? kinematicTriggers : kinematics)
                : (proxy.isTrigger ? staticTriggers : statics);
    }

    public void clear() {
        List.of(statics, staticTriggers, kinematics, kinematicTriggers).forEach(ColliderIndex::clear);
        surfaces = new ColliderProxy[0];
    }

    public void expect(double reach) {
        statics.expect(reach);
        staticTriggers.expect(reach);
    }

    public boolean hasTriggers() {
        return kinematicTriggers.size() + staticTriggers.size() > 0;
    }

    /** Tells whether any kinematic is solid. */
    public boolean hasKinematics() {
        return kinematics.size() > 0;
    }

    /** Tells whether there are blockers besides the statics, for which every body must look. */
    public boolean hasUnlisted() {
        return surfaces.length > 0 || hasKinematics();
    }
}
