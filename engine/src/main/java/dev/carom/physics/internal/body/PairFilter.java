package dev.carom.physics.internal.body;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;

/** Decides whether two colliders may pair at all. The pass and its explanations both ask here. */
public final class PairFilter {
    private PairFilter() {}

    /** Returns what parts of one main entity have in common. */
    public static long group(int mainIndex, int mainVersion) {
        return (long) mainIndex << 32 | mainVersion;
    }

    public static boolean accepts(int mask, int otherLayer) {
        return (mask & otherLayer) != 0;
    }

    /** Registry statics and surfaces have no say. */
    public static boolean accepts(ColliderProxy proxy, int otherLayer) {
        return !proxy.hasMask() || accepts(proxy.mask, otherLayer);
    }

    /** Tells whether two entities may pair. */
    public static boolean allows(Bodies bodies, int a, int b) {
        return accepts(bodies.masks[a], bodies.layers[b])
                && accepts(bodies.masks[b], bodies.layers[a])
                && bodies.groups[a] != bodies.groups[b];
    }

    public static boolean allows(Bodies bodies, int entity, ColliderProxy proxy) {
        return accepts(bodies.masks[entity], proxy.layer)
                && accepts(proxy, bodies.layers[entity])
                && bodies.groups[entity] != proxy.group;
    }

    /** Tells whether the map lets an entity meet a collider: outside it, only surfaces act. */
    public static boolean mapAllows(Bodies bodies, int entity, ColliderProxy proxy) {
        return proxy.type == BodyType.SURFACE || !bodies.has(entity, Bodies.OUTSIDE);
    }

    public static boolean mapAllows(StepSettings settings, ColliderProxy kinematic, ColliderProxy other) {
        return other.type == BodyType.SURFACE
                || (isInMap(settings, kinematic) && (other.type == BodyType.STATIC || isInMap(settings, other)));
    }

    private static boolean isInMap(StepSettings settings, ColliderProxy kinematic) {
        Vec3 center = kinematic.endPose.position();
        return !settings.isOutsideMap(center.x(), center.y(), center.z());
    }

    /** Tells whether a collider stands in a body's way in this pass, given the contacts that the body has. */
    public static boolean blocks(Bodies bodies, int body, ColliderProxy proxy, ContactList contacts) {
        return !proxy.isTrigger
                && allows(bodies, body, proxy)
                && mapAllows(bodies, body, proxy)
                && (!isIdle(bodies, body, proxy) || contacts.find(body, proxy.code) >= 0);
    }

    /** Tells whether either is between its updates, so that they may keep a contact but not begin one. */
    public static boolean isIdle(Bodies bodies, int entity, ColliderProxy proxy) {
        return proxy.type != BodyType.SURFACE
                && (bodies.has(entity, Bodies.IDLE) || (proxy.entity >= 0 && bodies.has(proxy.entity, Bodies.IDLE)));
    }

    /** Tells whether a pair with no dynamic body is tested: one of them must be a sphere or a capsule. */
    public static boolean hasTest(Shape a, Shape b) {
        return a instanceof Sphere || a instanceof Capsule || b instanceof Sphere || b instanceof Capsule;
    }
}
