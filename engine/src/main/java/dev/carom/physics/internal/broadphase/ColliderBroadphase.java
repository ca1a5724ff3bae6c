package dev.carom.physics.internal.broadphase;

import dev.carom.physics.BodyType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.Arrays;
import java.util.function.Predicate;

/** The spatial indices over the statics, the triggers and the kinematics. */
public final class ColliderBroadphase {
    final ColliderIndex statics = new ColliderIndex();
    final ColliderIndex staticTriggers = new ColliderIndex();
    final ColliderIndex kinematics = new ColliderIndex();
    ColliderProxy[] surfaces = {};
    boolean hasKinematicTriggers;
    private final PhysicsContext context;

    public ColliderBroadphase(PhysicsContext context) {
        this.context = context;
    }

    /** Indexes the statics if any has changed, and tells whether one had. */
    public boolean indexStatics() {
        if (!context.colliders.areStaticsStale) {
            return false;
        }
        context.colliders.areStaticsStale = false;
        context.colliders.fixedColliders = null;
        surfaces = select(proxy -> proxy.type == BodyType.SURFACE);
        statics.build(select(proxy -> proxy.type == BodyType.STATIC && !proxy.isTrigger));
        staticTriggers.build(select(proxy -> proxy.isTrigger));
        return true;
    }

    private ColliderProxy[] select(Predicate<ColliderProxy> test) {
        return context.colliders.byCode.values().stream().filter(test).toArray(ColliderProxy[]::new);
    }

    /** Indexes the enabled kinematics by the space that they sweep. */
    public void indexKinematics() {
        if (!context.colliders.kinematicsByCode.isEmpty() || kinematics.proxies().length > 0) {
            kinematics.build(context.colliders.kinematicsByCode.values().stream()
                    .filter(proxy -> !context.bodies.has(proxy.entity, Bodies.DISABLED))
                    .toArray(ColliderProxy[]::new));
            hasKinematicTriggers = Arrays.stream(kinematics.proxies()).anyMatch(proxy -> proxy.isTrigger);
        }
    }

    public void expect(double reach) {
        statics.expect(reach);
        staticTriggers.expect(reach);
    }

    public boolean hasTriggers() {
        return hasKinematicTriggers || staticTriggers.proxies().length > 0;
    }

    public boolean hasKinematics() {
        return kinematics.proxies().length > 0;
    }

    /** Tells whether there are blockers besides the statics, for which every body must look. */
    public boolean hasUnlisted() {
        return surfaces.length > 0 || hasKinematics();
    }
}
